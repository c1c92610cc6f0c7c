// Every way to put queens on a few rows and as many columns, from which quarters are
// made.
#pragma once

#include "board.h"

enum { MAX_QUARTER_ROWS = 7, MAX_PLACEMENTS = 5040 }; // 7!

static inline int order_count(int rows) {
  static const int factorials[MAX_QUARTER_ROWS + 1] = {1,  1,   2,   6,
                                                       24, 120, 720, MAX_PLACEMENTS};
  return factorials[rows];
}

// Squares that a half may not use: for each depth, their columns.
typedef struct {
  Columns at[MAX_HALF_ROWS];
} Blocked;

typedef struct {
  Key key;
  uint8_t columns[MAX_QUARTER_ROWS]; // of each row's queen, starting nearest the cut
} Placement;

typedef struct {
  const Placement *list;
  int count;
} Placements;

void placements_open(void);

// On the rows from `first_depth` on. The list lasts until the next call.
Placements list_placements(int n, int first_depth, Columns set, const Blocked *blocked);
