// For a board with one queen a row: how many queens stand on each column and diagonal.
// A tally is TALLY_PER_ROW * n ints, and gives a square's attackers in constant time.
#pragma once

#include <string.h>

#include "rules/square.h"

enum { TALLY_PER_ROW = 5 };

static inline void clear_tally(int *tally, int n) {
  memset(tally, 0, (size_t)n * TALLY_PER_ROW * sizeof *tally);
}

// The queens on the three lines through a square. One on the square counts thrice.
static inline int attackers(const int *tally, int n, Square square) {
  return tally[square.column] + tally[n + rising_diagonal(square)] +
         tally[3 * n + falling_diagonal(square, n)];
}

static inline void adjust_tally(int *tally, int n, Square square, int change) {
  assert(is_on_board(square, n));
  tally[square.column] += change;
  tally[n + rising_diagonal(square)] += change;
  tally[3 * n + falling_diagonal(square, n)] += change;
}

// Returns the conflicts that the queen adds.
static inline int put_queen(int *tally, int n, Square queen) {
  int conflicts = attackers(tally, n, queen);
  adjust_tally(tally, n, queen, 1);
  return conflicts;
}

// Returns the conflicts that are removed with the queen.
static inline int lift_queen(int *tally, int n, Square queen) {
  assert(attackers(tally, n, queen) >= 3); // it is on each of its own lines
  adjust_tally(tally, n, queen, -1);
  return attackers(tally, n, queen);
}

// The attackers of a square, not counting the queen of its own row.
static inline int other_attackers(const int *tally, int n, Square square,
                                  int her_column) {
  return attackers(tally, n, square) - (square.column == her_column ? 3 : 0);
}

// Tallies a whole board afresh, and returns its conflicts.
static inline int tally_board(int *tally, int n, const int *columns) {
  int conflicts = 0;
  clear_tally(tally, n);
  for (int row = 0; row < n; row++)
    conflicts += put_queen(tally, n, (Square){row, columns[row]});
  return conflicts;
}
