#include "buckets.h"

#include "memory.h"
#include "transpose.h"

#include <string.h>

static int sizes[MAX_BUCKETS + EXTRA_BUCKETS];

Tags read_tags(TagRule rule, const Lanes *having) {
  Lanes below = {0}, equal = ~below;
  for (int bit = rule.width - 1; bit >= 0; bit--) {
    Lanes ones = having[rule.shift + bit];
    if (rule.limit >> bit & 1) {
      below |= equal & ~ones;
      equal &= ones;
    } else {
      equal &= ~ones;
    }
  }
  return (Tags){below | equal, equal};
}

SEPARATE static void add_to_sizes(const uint16_t *of_half) {
  for (const uint16_t *end = of_half + LANES; of_half < end; of_half += BATCH) {
    unsigned buckets[BATCH];
    for (int i = 0; i < BATCH; i++) buckets[i] = of_half[i];
    for (int i = 0; i < BATCH; i++) sizes[buckets[i]]++;
  }
}

SEPARATE static void write_patterns(const Plan *plan, const Lanes *having,
                                    uint64_t *patterns) {
  Lanes picked[64];
  // A call of memset would cost more than the rest of this function.
#pragma GCC unroll 64
  for (int bit = 0; bit < 64; bit++) picked[bit] = (Lanes){0};
  for (int i = 0; i < TABLES; i++)
    for (int bit = 0; bit < plan->tables[i].width; bit++)
      picked[16 * i + bit] = having[facing_bit(plan->tables[i].bits[bit])];
  transpose_back_64(picked, patterns);
}

// Only the shorter list has `patterns`.
SEPARATE static void bucket_block(const Plan *plan, const Key *keys, int count,
                                  uint16_t *of_half, uint64_t *patterns) {
  Lanes having[64], picked[16];
  transpose(keys, plan->tags.shift + plan->tags.width, having);
  Tags tags = read_tags(plan->tags, having);
  Lanes wanted = tags.wanted & first_lanes(count), by_pattern = wanted;
  if (patterns) by_pattern &= ~tags.ties;

  const Table *first = plan->tables;
  for (int bit = 0; bit < 16; bit++) picked[bit] = (Lanes){0};
  for (int bit = 0; bit < first->width; bit++)
    picked[bit] =
        by_pattern & having[patterns ? facing_bit(first->bits[bit]) : first->bits[bit]];
  _Static_assert(TIES == 0 && LEFT_OUT == 1, "the lowest bit tells them apart");
  picked[first->width] = ~by_pattern;
  picked[0] |= ~wanted;
  transpose_back_16(picked, of_half);
  add_to_sizes(of_half);
  if (patterns) write_patterns(plan, having, patterns);
}

static Buckets bucket(const Plan *plan, Halves halves, uint64_t *patterns) {
  int count = round_up(halves.count, LANES);
  uint16_t *of_half = allocate(count, sizeof(uint16_t));
  memset(sizes, 0, (bucket_count(plan) + EXTRA_BUCKETS) * sizeof(int));
  for (int i = 0; i < count; i += LANES)
    bucket_block(plan, halves.keys + i, halves.count - i, of_half + i,
                 patterns ? patterns + i : NULL);
  return (Buckets){count, of_half, sizes};
}

Buckets bucket_longer(const Plan *plan, Halves halves) {
  return bucket(plan, halves, NULL);
}

Buckets bucket_shorter(const Plan *plan, Halves halves, uint64_t *patterns) {
  assert(patterns);
  return bucket(plan, halves, patterns);
}
