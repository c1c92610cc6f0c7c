// Backtracks over the top half, from the middle upwards. Each queen brings its image
// under a half turn, which fills the bottom half.

#include "turns.h"

#include "board.h"

#include <stdbool.h>

typedef struct {
  Columns columns;
  uint64_t sums, differences; // bit row + column, and bit n - 1 - row + column
} Taken;

static int column_of[MAX_N];

static Taken with_queen(int n, Taken taken, int row, int column) {
  column_of[row] = column;
  return (Taken){taken.columns | 1U << column, taken.sums | 1ULL << (row + column),
                 taken.differences | 1ULL << (n - 1 - row + column)};
}

static Taken with_pair(int n, Taken taken, int row, int column) {
  return with_queen(n, with_queen(n, taken, row, column), n - 1 - row, n - 1 - column);
}

static Columns open_columns(int n, Taken taken, int row) {
  return all_columns(n) &
         ~(taken.columns | taken.sums >> row | taken.differences >> (n - 1 - row));
}

static bool survives_quarter_turn(int n) {
  for (int row = 0; row < n; row++)
    if (column_of[column_of[row]] != n - 1 - row) return false;
  return true;
}

// NOLINTNEXTLINE(misc-no-recursion): n / 2 calls deep at most
static uint64_t complete(int n, Taken taken, int row, Columns allowed) {
  if (row < 0) return survives_quarter_turn(n) ? 3 : 1;
  uint64_t count = 0;
  for (Columns open = allowed & open_columns(n, taken, row); open; open &= open - 1)
    count += complete(n, with_pair(n, taken, row, lowest_bit(open)), row - 1, ~0U);
  return count;
}

// A piece fixes the first two queens. The first stays on the left, and stands for its
// mirror image too.
int turn_pieces(int n) { return n < 4 ? 1 : n / 2 * n; }

uint64_t count_unchanged(int n, int piece) {
  if (n < 4) return n == 1 ? 7 : 0; // nothing moves a single square; 2 and 3 have no room
  // On a long diagonal a queen would attack its own image.
  Taken taken = {0, 1ULL << (n - 1), 1ULL << (n - 1)};
  if (n % 2) taken = with_queen(n, taken, n / 2, n / 2);
  int row = n / 2 - 1, first = piece / n, second = piece % n;
  if (!(open_columns(n, taken, row) >> first & 1)) return 0;
  return 2 * complete(n, with_pair(n, taken, row, first), row - 1, 1U << second);
}
