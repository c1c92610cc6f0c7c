// The part of a problem that is fixed beforehand: given queens and blocked squares.
#pragma once

#include "rules/square.h"

typedef struct {
  Mask queens[MAX_N], blocked[MAX_N];
  // Where a search may put each row's queen: in a given queen's row, on its square alone.
  Mask open[MAX_N];
} Givens;

void open_board(Givens *givens, int n);
void give_queen(Givens *givens, int n, Square queen);
void block_square(Givens *givens, Square square);
// How many open squares a row has on average, of the rows with no given queen.
int squares_per_row(const Givens *givens, int n);
bool respects(const Givens *givens, int n, const int *columns);

static inline bool is_open(const Givens *givens, Square square) {
  return givens->open[square.row] & bit(square.column);
}
