#include "plan.h"

#include "memory.h"
#include "transpose.h"

#include <string.h>

enum {
  // More buckets skip more pairs, but each has to be visited, and filled up to a four.
  LOOKUPS_PER_BUCKET = 40,
  // A wider table takes longer to fill, and more of the first-level cache.
  WIDEST_WANTED = 10,
  HALVES_PER_SAMPLE = 4096,
  MOST_SAMPLES = 4,
};

static _Alignas(CACHE_LINE) Lanes rows[TABLES << MAX_PATTERN_BITS];

// How many of an evenly spread sample of the halves take each diagonal.
SEPARATE static void sample(Halves halves, int bits, int *takers) {
  assert(halves.count > 0);
  int blocks = least(1 + halves.count / HALVES_PER_SAMPLE, MOST_SAMPLES);
  uint64_t step = ((uint64_t)halves.count << 16) / blocks / LANES, place = 0;
  while (blocks--) {
    Key keys[LANES];
    Lanes having[64];
    for (int i = 0; i < LANES; i++, place += step) keys[i] = halves.keys[place >> 16];
    transpose(keys, bits, having);
    for (int bit = 0; bit < bits; bit++) takers[bit] += count_lanes(having[bit]);
  }
}

static void sample_clashes(int bits, Halves longer, Halves shorter, int *clashes) {
  int in_longer[2 * MAX_N] = {0}, in_shorter[2 * MAX_N] = {0};
  sample(longer, bits, in_longer);
  sample(shorter, bits, in_shorter);
  for (int bit = 0; bit < bits; bit++)
    clashes[bit] = in_longer[bit] * in_shorter[facing_bit(bit)];
}

int worst_clash(TagRule tags, Halves longer, Halves shorter) {
  int clashes[2 * MAX_N], worst = -1, most_clashes = 0;
  sample_clashes(tags.shift, longer, shorter, clashes);
  for (int bit = 0; bit < tags.shift; bit++)
    if (clashes[bit] > most_clashes) most_clashes = clashes[worst = bit];
  return worst;
}

SEPARATE static Key taken_by_any(Halves halves) {
  enum { AT_ONCE = 16 };
  const Key *key = halves.keys, *end = key + halves.count;
  Lanes pairs = {0};
  for (; end - key >= AT_ONCE; key += AT_ONCE) {
    Lanes some[AT_ONCE / 2];
    memcpy(some, key, sizeof some);
    for (int i = 0; i < AT_ONCE / 2; i++) pairs |= some[i];
  }
  Key taken = pairs[0] | pairs[1];
  for (; key < end; key++) taken |= *key;
  return taken;
}

// Lists the diagonals that both lists take, the most clashing first, and says how many.
static int rank_diagonals(int bits, Halves longer, Halves shorter, uint8_t *ranked) {
  int clashes[2 * MAX_N], scores[2 * MAX_N], count = 0;
  sample_clashes(bits, longer, shorter, clashes);
  Key shared = taken_by_any(longer) & facing(taken_by_any(shorter));
  for (int bit = 0; bit < bits; bit++)
    if (shared >> bit & 1) scores[count++] = clashes[bit] * 64 + bit;
  for (int i = 0; i < count; i++) {
    int higher = 0;
    for (int j = 0; j < count; j++) higher += scores[j] > scores[i];
    ranked[higher] = scores[i] % 64;
  }
  return count;
}

Plan plan_join(TagRule tags, Halves longer, Halves shorter) {
  // The first table needs one diagonal at least. Where none clashes, any will do.
  uint8_t ranked[2 * MAX_N] = {0};
  int count = most(1, rank_diagonals(tags.shift, longer, shorter, ranked)), first = 1;
  while (shorter.count >> first > LOOKUPS_PER_BUCKET) first++;
  first = most(first, count - (TABLES - 1) * WIDEST_WANTED);
  first = least(first, MAX_PATTERN_BITS);

  Plan plan = {.tags = tags};
  for (int i = count - 1; i >= 0; i--) {
    Table *table = &plan.tables[i < first ? 0 : 1 + i % (TABLES - 1)];
    assert(table->width < MAX_PATTERN_BITS);
    table->bits[table->width++] = ranked[i];
  }
  // End to end, so that they share the cache evenly.
  Lanes *next = rows;
  for (Table *table = plan.tables; table < plan.tables + TABLES; table++) {
    table->rows = next;
    next += most(1 << table->width, MIN_ROWS);
  }
  return plan;
}
