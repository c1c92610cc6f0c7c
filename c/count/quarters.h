// The legal quarters on each set of columns. Thousands of jobs ask for the same lists, so
// they are made on first use and kept.
#pragma once

#include "placements.h"
#include "symmetry.h"

// Inner quarters come in order of rank, in *bundles* of up to 64, so that any set of them
// is one word. A bundle is a row of words:
//
//   for each rank, the quarters above it, and the empty places
//   for each square of the outer rows, the quarters that attack it
//   the quarters' keys
//
// A whole bundle's length may be read beyond the end of any list.
enum { BUNDLE_SIZE = 64 };

typedef struct {
  const uint64_t *first, *end;
} Inners;

static inline int square_word(int n, int outer_row, int column) {
  return RANKS + column * outer_rows(n) + outer_row;
}

static inline int first_key_word(int n) { return RANKS + n * outer_rows(n); }

_Static_assert(RANKS + MAX_N * MAX_QUARTER_ROWS <= 256, "a byte names a bundle's word");

typedef struct {
  Key key;
  // The words of a bundle that it rules out: one for each queen, then its rank's.
  uint8_t rules_out[MAX_QUARTER_ROWS + 1];
} Outer;

typedef struct {
  const Outer *first, *end;
} Outers;

void quarters_open(int n);

// Lists from here on keep off these squares. A change forgets those that were made.
void quarters_avoid(const Blocked *squares);

// Whether so many more lists of each kind are sure to fit.
bool quarters_have_room(int lists);
void quarters_forget(void);

Inners inner_quarters(Columns columns);
Outers outer_quarters(Columns columns);
