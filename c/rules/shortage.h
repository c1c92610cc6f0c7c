// A reason that a person can check, for why a board has no completion: some rows have all
// their open squares on fewer columns, or on fewer diagonals of one direction. So may
// some columns. By Hall's theorem there are such lines if they cannot each have one of
// their own.
#pragma once

#include "rules/givens.h"

typedef struct {
  int axis;
  Mask lines;    // those that need a queen each; none, if nothing is short
  int direction; // of the lines that they share, which are one fewer
} Shortage;

// The smallest that it meets.
Shortage find_shortage(const Givens *givens, int n);
