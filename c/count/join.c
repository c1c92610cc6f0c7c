// Long lists are first split on the diagonal where they clash most: the halves that take
// it need meet only those of the other list that do not. Lists that fit in the cache are
// joined through tables, a block of the longer at a time.

#include "join.h"

enum { MOST_KEYS_AT_ONCE = 40000 };

typedef struct {
  Plan plan;
  Lookups lookups;
  Pairs *pairs;
} Join;

static void meet(Block block, void *context) {
  const Join *join = context;
  count_partners(&join->plan, block, &join->lookups, join->pairs);
}

static void join_at_once(TagRule tags, Halves longer, Halves shorter, Pairs *pairs) {
  Join join = {.plan = plan_join(tags, longer, shorter), .pairs = pairs};
  join.lookups = sort_for_lookups(&join.plan, shorter);
  for_each_block(&join.plan, longer, meet, &join);
  free_lookups(join.lookups);
}

// Moves those that lack the bit to the front, and returns them. It swaps every key, for a
// branch would be mispredicted half the time.
SEPARATE static Halves gather_lacking(Halves halves, int bit) {
  Key *end = halves.keys;
#pragma GCC unroll 4
  for (Key *next = end; next < halves.keys + halves.count; next++) {
    Key key = *next;
    *next = *end;
    *end = key;
    end += ~key >> bit & 1;
  }
  return (Halves){halves.keys, end - halves.keys};
}

// NOLINTNEXTLINE(misc-no-recursion): each call has one diagonal fewer on which to clash
static void add_pairs(TagRule tags, Halves one, Halves other, Pairs *pairs) {
  if (!one.count || !other.count) return;
  Halves longer = one.count > other.count ? one : other;
  Halves shorter = one.count > other.count ? other : one;
  bool fits = one.count + other.count <= MOST_KEYS_AT_ONCE;
  int bit = fits ? -1 : worst_clash(tags, longer, shorter);
  if (bit < 0) {
    join_at_once(tags, longer, shorter, pairs);
    return;
  }
  Halves lacking = gather_lacking(longer, bit);
  Halves taking = {longer.keys + lacking.count, longer.count - lacking.count};
  assert(taking.count > 0);
  add_pairs(tags, taking, gather_lacking(shorter, facing_bit(bit)), pairs);
  add_pairs(tags, lacking, shorter, pairs);
}

Pairs join(TagRule tags, Halves one, Halves other) {
  assert(tags.shift + tags.width <= 64 && tags.limit >> tags.width == 0);
  Pairs pairs = {0};
  add_pairs(tags, one, other, &pairs);
  assert(pairs.tied <= pairs.all);
  return pairs;
}
