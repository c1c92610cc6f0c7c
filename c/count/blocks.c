// The halves are sorted into buckets. Then patterns are tried from the fullest to the
// empty one. Each takes as many blocks as it can from the buckets that contain it, and
// what is left over waits for an emptier pattern.

#include "blocks.h"

#include "buckets.h"
#include "memory.h"

#include <string.h>

enum {
  COPIED_AT_ONCE = 8,
  NEARLY_FULL = 112, // a few empty lanes cost less than a common diagonal saves
};

static Key *ends[MAX_BUCKETS + EXTRA_BUCKETS];
static int left[MAX_BUCKETS]; // how many keys, just before each bucket's end, are unused

SEPARATE static void deal(Buckets buckets, const Key *key) {
  const uint16_t *of_half = buckets.of_half, *end = of_half + buckets.count;
  for (; of_half < end; of_half += BATCH, key += BATCH) {
    unsigned bucket[BATCH];
    Key keys[BATCH], *to[BATCH];
    for (int i = 0; i < BATCH; i++) bucket[i] = of_half[i];
    for (int i = 0; i < BATCH; i++) to[i] = ends[bucket[i]]++;
    for (int i = 0; i < BATCH; i++) keys[i] = key[i];
    for (int i = 0; i < BATCH; i++) *to[i] = keys[i];
  }
}

static Key *sort(const Plan *plan, Halves halves) {
  Buckets buckets = bucket_longer(plan, halves);
  Key *sorted = allocate(buckets.count + COPIED_AT_ONCE, sizeof(Key)), *start = sorted;
  for (int bucket = 0; bucket < bucket_count(plan) + EXTRA_BUCKETS; bucket++) {
    ends[bucket] = start;
    start += buckets.sizes[bucket];
  }
  memcpy(left, buckets.sizes, bucket_count(plan) * sizeof(int));
  deal(buckets, halves.keys);
  free(buckets.of_half);
  return sorted;
}

static unsigned next_containing(unsigned bucket, unsigned pattern) {
  return (bucket + 1) | pattern;
}

SEPARATE static int count_containing(unsigned pattern, unsigned all) {
  int count = 0;
  for (unsigned bucket = pattern; bucket <= all;
       bucket = next_containing(bucket, pattern))
    count += left[bucket];
  return count;
}

// Among patterns with as many bits, those with the high bits, which clash most, come
// first.
static unsigned next_pattern(unsigned pattern, unsigned all) {
  unsigned open = all & ~pattern, next = open ? next_set(open) : all + 1;
  return all & ~(next <= all ? next : all_columns(count_bits(open) + 1));
}

// Goes on from `*first_bucket`, and returns what the buckets that it used have in common.
SEPARATE static unsigned collect(unsigned pattern, unsigned *first_bucket, int count,
                                 Key *to) {
  unsigned common = ~0U, bucket = *first_bucket;
  while (count > 0) {
    while (!left[bucket]) bucket = next_containing(bucket, pattern);
    int taken = least(left[bucket], count);
    const Key *from = ends[bucket] - left[bucket];
    for (int i = 0; i < taken; i += COPIED_AT_ONCE)
      for (int j = 0; j < COPIED_AT_ONCE; j += 2)
        memcpy(to + i + j, from + i + j, 2 * sizeof(Key));
    left[bucket] -= taken, count -= taken, to += taken, common &= bucket;
  }
  *first_bucket = bucket;
  assert((common & pattern) == pattern);
  return common;
}

void for_each_block(const Plan *plan, Halves halves, UseBlock *use, void *context) {
  Key *sorted = sort(plan, halves);
  unsigned all = bucket_count(plan) - 1;
  for (unsigned pattern = all;; pattern = next_pattern(pattern, all)) {
    unsigned bucket = pattern;
    for (int unused = count_containing(pattern, all);
         unused >= (pattern ? NEARLY_FULL : 1); unused -= LANES) {
      Key keys[LANES + COPIED_AT_ONCE];
      int count = least(unused, LANES);
      use((Block){keys, count, collect(pattern, &bucket, count, keys)}, context);
    }
    if (!pattern) break;
  }
  assert(count_containing(0, all) == 0);
  free(sorted);
}
