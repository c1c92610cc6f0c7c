// The open squares of a board, kept line by line. Deep in a search a queen strikes out
// only a handful, so placing one costs time for those and none for the size of the board.
#pragma once

#include "rules/givens.h"

typedef struct {
  // A row holds the columns of its open squares; every other line holds their rows.
  Mask open[AXES][MAX_N], rising[2 * MAX_N], falling[2 * MAX_N];
  Mask unfilled[AXES];
  // The unfilled lines with one square left. Most queens go on one of these, and so are
  // found without a look at any other line.
  Mask forced[AXES];
} Lines;

static inline Mask squares_on(const Lines *lines, Line line) {
  return lines->open[line.axis][line.index];
}

static inline Mask rising_through(const Lines *lines, Square square) {
  return lines->rising[rising_diagonal(square)];
}

static inline Mask falling_through(const Lines *lines, Square square) {
  return lines->falling[falling_diagonal(square, MAX_N)];
}

// Here and below, a comparison is shifted into a mask where an `if` would be natural:
// the processor cannot guess its outcome, and a wrong guess costs more than the work.
static inline Mask lines_of_length(const Lines *lines, int axis, int length) {
  Mask found = 0;
  FOR_EACH(i, lines->unfilled[axis])
    found |= (Mask)(count_columns(lines->open[axis][i]) == length) << i;
  return found;
}

// Lists the lines of a direction that have a square still to decide, and counts them.
static inline int list_open_lines(const Lines *lines, int direction, uint8_t *list) {
  int count = 0;
  if (direction < AXES) {
    FOR_EACH(line, lines->unfilled[direction]) list[count++] = line;
    return count;
  }
  const Mask *diagonals = direction == RISING ? lines->rising : lines->falling;
  for (int line = 0; line < 2 * MAX_N; line++) {
    list[count] = line;
    count += (diagonals[line] & lines->unfilled[ROWS]) != 0;
  }
  return count;
}

// The one square of the first line that has no other, or NOWHERE.
static inline Square forced_square(const Lines *lines) {
  for (int axis = ROWS; axis < AXES; axis++) {
    if (!lines->forced[axis]) continue;
    const Line line = {axis, lowest_column(lines->forced[axis])};
    return square_at(line, lowest_column(squares_on(lines, line)));
  }
  return NOWHERE;
}

static inline void toggle_square(Lines *lines, Square square) {
  lines->open[ROWS][square.row] ^= bit(square.column);
  lines->open[COLUMNS][square.column] ^= bit(square.row);
  lines->rising[rising_diagonal(square)] ^= bit(square.row);
  lines->falling[falling_diagonal(square, MAX_N)] ^= bit(square.row);
}

// Fills zeroed lines. False if the givens leave a row or column without a square.
static inline bool open_lines(Lines *lines, const Givens *givens, int n) {
  for (int row = 0; row < n; row++)
    FOR_EACH(column, givens->open[row]) toggle_square(lines, (Square){row, column});
  for (int axis = ROWS; axis < AXES; axis++) {
    lines->unfilled[axis] = all_columns(n);
    lines->forced[axis] = lines_of_length(lines, axis, 1);
    if (lines_of_length(lines, axis, 0)) return false;
  }
  return true;
}

static inline bool strike(Lines *lines, Square square, Mask *forced, Line *bare) {
  assert(lines->open[ROWS][square.row] & bit(square.column));
  toggle_square(lines, square);
  Mask row = lines->open[ROWS][square.row], column = lines->open[COLUMNS][square.column];
  forced[ROWS] |= (Mask)(count_columns(row) == 1) << square.row;
  forced[COLUMNS] |= (Mask)(count_columns(column) == 1) << square.column;
  if (row && column) return true;
  *bare = row ? (Line){COLUMNS, square.column} : (Line){ROWS, square.row};
  return false;
}

// Removes the squares that a queen attacks. If that empties a row or column, it sets
// `bare` and returns false, and the lines are of no further use. The queen's own square
// stays, so that its row and column do not look empty; no other line holds it.
static inline bool strike_out(Lines *lines, Square queen, Line *bare) {
  const int row = queen.row, column = queen.column;
  assert(lines->unfilled[ROWS] & bit(row) && lines->unfilled[COLUMNS] & bit(column));
  Mask forced[] = {lines->forced[ROWS], lines->forced[COLUMNS]}; // stays in registers
  FOR_EACH(c, lines->open[ROWS][row] ^ bit(column))
    if (!strike(lines, (Square){row, c}, forced, bare)) return false;
  FOR_EACH(r, lines->open[COLUMNS][column] ^ bit(row))
    if (!strike(lines, (Square){r, column}, forced, bare)) return false;
  FOR_EACH(r, rising_through(lines, queen) ^ bit(row))
    if (!strike(lines, (Square){r, column + row - r}, forced, bare)) return false;
  FOR_EACH(r, falling_through(lines, queen) ^ bit(row))
    if (!strike(lines, (Square){r, column - row + r}, forced, bare)) return false;
  lines->unfilled[ROWS] ^= bit(row);
  lines->unfilled[COLUMNS] ^= bit(column);
  lines->forced[ROWS] = forced[ROWS] & lines->unfilled[ROWS];
  lines->forced[COLUMNS] = forced[COLUMNS] & lines->unfilled[COLUMNS];
  assert(lines->forced[ROWS] == lines_of_length(lines, ROWS, 1));
  assert(lines->forced[COLUMNS] == lines_of_length(lines, COLUMNS, 1));
  return true;
}
