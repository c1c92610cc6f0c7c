// The shorter list of a join, sorted into buckets and made ready to be looked up.
#pragma once

#include "plan.h"

typedef uintptr_t Addresses __attribute__((vector_size(TABLES * sizeof(uintptr_t))));

// A half, as the row that its pattern selects in each table.
typedef union {
  const Lanes *rows[TABLES];
  Addresses addresses;
} Lookup;

// A bucket is looked up four at a time. Lookups that find nobody fill up its last four.
enum { FOUR = 4 };

typedef struct {
  Lookup *memory;
  const Lookup *const *starts; // bucket b runs from `starts[b]` to `starts[b + 1]`
  const Lookup *ties;          // they are in no pattern's bucket
  uint16_t *tie_patterns;      // in the first table
  int tie_count;
} Lookups;

// Leaves out the halves whose tag is above the limit. One list at a time.
Lookups sort_for_lookups(const Plan *plan, Halves halves);
void free_lookups(Lookups lookups);
