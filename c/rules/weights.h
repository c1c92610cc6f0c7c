// A weight for every row, column and diagonal. A square's share is the product of the
// weights of its four lines. When the shares add up to 1 on each unfilled row and column,
// and to at most 1 on each diagonal, a share says how likely its square is to get a
// queen.
#pragma once

#include "rules/lines.h"

typedef struct {
  double of[DIRECTIONS][2 * MAX_N];
} Weights;

static inline double share_of(const Weights *weights, Square square) {
  return weights->of[ROWS][square.row] * weights->of[COLUMNS][square.column] *
         weights->of[RISING][rising_diagonal(square)] *
         weights->of[FALLING][falling_diagonal(square, MAX_N)];
}

// Gives every line a weight of 1.
void even_weights(Weights *weights);

// Brings the weights nearer to that balance, in under a millisecond. The rows come out
// exact. No unfilled row or column may be bare.
void balance(Weights *weights, const Lines *lines);
