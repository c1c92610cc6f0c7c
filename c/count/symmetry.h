// Which solutions are counted, and for how many each one stands.
//
// The mirror and the top-bottom flip map column sets onto each other, so one set of each
// orbit is enough. Reflection in a diagonal halves the work again. For that each half has
// a number, its *tag*, and each column set a *limit*. A half whose tag is above the limit
// is left out, and one whose tag is the limit is a *tie*.
//
// Even boards. From the centre, four lines run to the edges. Each reads as a number: for
// each row or column that it passes, on which side that one's queen stands. The column
// set fixes the left and right numbers, and the greater is its limit. Each half fixes one
// of the others, its tag. The reflection swaps the two pairs, so a solution counts twice,
// or once if either half is a tie.
//
// Odd boards. The reflection swaps the queen of the middle row with the queen of the
// middle column. They cannot be equally far from the centre, for they would share a
// diagonal, so only tops are listed that hold both, the first being the nearer. The tie
// is the top with a queen on the centre.
//
// All this decides a job's sums, and saved counts hold those: none of it may change.
#pragma once

#include "board.h"

// A tag lies in its half's key, just above the diagonals.
typedef struct {
  int shift, width;
  unsigned limit;
} TagRule;

typedef struct {
  TagRule tags;
  unsigned max_rank;
  int plain_weight, tie_weight; // how many solutions a pair stands for
} Rule;

// A half's tag is the exclusive or of its quarters' tags. *Ranks* rule out most unwanted
// halves before they are made: the inner quarter's rank must be at most the outer
// quarter's, and at most `max_rank`.
typedef struct {
  unsigned tag, rank;
} Marks;

enum { RANKS = 32, UNWANTED = RANKS };

// How many column sets `bottom` stands for; 0 if another stands for it.
int orbit_weight(int n, Columns bottom);

Rule rule_for(int n, Columns bottom);

// `columns` holds the quarter's queens, starting nearest the cut.
Marks inner_marks(int n, const uint8_t *columns);
Marks outer_marks(int n, int rows, const uint8_t *columns);
