// Finds each half's bucket, and how many each bucket gets: the first step of both sorts.
#pragma once

#include "plan.h"

// Neighbours often share a bucket, so the processor learns to hold every load back until
// it knows where the stores before it go. Loops over buckets therefore load a batch
// before they store anything, which makes them up to three times as fast.
enum { BATCH = 4 };

// After the patterns' buckets come these. Only the shorter list keeps its ties apart.
enum { TIES, LEFT_OUT, EXTRA_BUCKETS };

typedef struct {
  int count;         // whole blocks: what lies beyond the last half is left out
  uint16_t *of_half; // to be given back with `free`
  const int *sizes;  // until the next call
} Buckets;

Buckets bucket_longer(const Plan *plan, Halves halves);

// Also writes each half's four patterns, 16 bits each.
Buckets bucket_shorter(const Plan *plan, Halves halves, uint64_t *patterns);

// Of a transposed block: the halves whose tag is not above the limit, and those at it.
typedef struct {
  Lanes wanted, ties;
} Tags;

Tags read_tags(TagRule rule, const Lanes *having);
