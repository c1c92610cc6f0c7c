#include "lookups.h"

#include "buckets.h"
#include "memory.h"

static const Lookup *starts[MAX_BUCKETS + EXTRA_BUCKETS];
static Lookup *ends[MAX_BUCKETS + EXTRA_BUCKETS]; // where each bucket's next one goes
static const Lanes nobody;

static inline Addresses widen(const uint64_t *patterns) {
#ifdef __wasm_simd128__
  return (Addresses)wasm_u32x4_load16x4(patterns);
#else
  uint64_t four = *patterns;
  return (Addresses){four & 0xFFFF, four >> 16 & 0xFFFF, four >> 32 & 0xFFFF, four >> 48};
#endif
}

SEPARATE static void deal(Buckets buckets, const uint64_t *patterns,
                          const Lookup *first_rows) {
  Addresses tables = first_rows->addresses;
  const uint16_t *of_half = buckets.of_half, *end = of_half + buckets.count;
  for (; of_half < end; of_half += BATCH, patterns += BATCH) {
    unsigned bucket[BATCH];
    Addresses rows[BATCH];
    Lookup *to[BATCH];
    for (int i = 0; i < BATCH; i++) bucket[i] = of_half[i];
    for (int i = 0; i < BATCH; i++) rows[i] = widen(patterns + i);
    for (int i = 0; i < BATCH; i++) to[i] = ends[bucket[i]]++;
    for (int i = 0; i < BATCH; i++) to[i]->addresses = tables + rows[i] * sizeof(Lanes);
  }
}

Lookups sort_for_lookups(const Plan *plan, Halves halves) {
  Lookup first_rows;
  for (int table = 0; table < TABLES; table++)
    first_rows.rows[table] = plan->tables[table].rows;
  Lookup filler = first_rows;
  filler.rows[1] = &nobody;

  uint64_t *patterns = allocate(round_up(halves.count, LANES), sizeof(uint64_t));
  Buckets buckets = bucket_shorter(plan, halves, patterns);
  int count = bucket_count(plan);
  Lookup *memory = allocate(buckets.count + (size_t)FOUR * (count + EXTRA_BUCKETS + 1),
                            sizeof(Lookup));
  Lookup *place = memory + FOUR;
  for (int bucket = 0; bucket < count + EXTRA_BUCKETS; bucket++) {
    starts[bucket] = ends[bucket] = place;
    place += round_up(buckets.sizes[bucket], FOUR);
    // Dealing overwrites those that are not needed.
    for (int i = 1; i < FOUR; i++) place[-i] = filler;
  }
  deal(buckets, patterns, &first_rows);
  assert(ends[count + LEFT_OUT] <= place);
  free(buckets.of_half);
  free(patterns);
  Lookups lookups = {memory, starts, starts[count + TIES], NULL,
                     buckets.sizes[count + TIES]};
  lookups.tie_patterns = allocate(lookups.tie_count, sizeof(uint16_t));
  for (int i = 0; i < lookups.tie_count; i++)
    lookups.tie_patterns[i] = lookups.ties[i].rows[0] - first_rows.rows[0];
  return lookups;
}

void free_lookups(Lookups lookups) {
  free(lookups.tie_patterns);
  free(lookups.memory);
}
