// How one join uses the diagonals. Those that both lists take are dealt out to four
// *tables*, and a half's *pattern* in a table is which of that table's diagonals it
// takes. The first table gets those that clash most, and both lists are sorted by their
// pattern in it, into *buckets*. The plan changes how fast a join is, never its answer.
#pragma once

#include "halves.h"
#include "lanes.h"
#include "symmetry.h"

enum {
  TABLES = 4,
  MAX_PATTERN_BITS = 13,
  MAX_BUCKETS = 1 << MAX_PATTERN_BITS,
  MIN_ROWS = 16, // in a table
};

_Static_assert(2 * (MAX_N - 1) <= TABLES * MAX_PATTERN_BITS, "every diagonal must fit");

typedef struct {
  int width;
  uint8_t bits[MAX_PATTERN_BITS]; // of the longer list's keys, the least clashing first
  Lanes *rows;                    // one for each pattern
} Table;

typedef struct {
  TagRule tags;
  Table tables[TABLES];
} Plan;

static inline int bucket_count(const Plan *plan) { return 1 << plan->tables[0].width; }

// Neither list is empty. All plans share the memory for their rows.
Plan plan_join(TagRule tags, Halves longer, Halves shorter);

// The bit of `longer` on which the two clash most, going by a sample; -1 if it finds
// none.
int worst_clash(TagRule tags, Halves longer, Halves shorter);
