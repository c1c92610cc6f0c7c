// All the orders of the columns are tried at once, as the bits of a set. Those in which
// two queens share a diagonal are struck out, and what is left is listed.

#include "placements.h"

#include <string.h>

enum { WORDS = (MAX_PLACEMENTS + 63) / 64 };

// `orders[p][row]` says which of the columns, counted from the left, the row has. The
// first k! orders move only the first k columns, so one table serves every number of
// rows.
static uint8_t orders[MAX_PLACEMENTS][MAX_QUARTER_ROWS + 1];
static uint64_t putting[MAX_QUARTER_ROWS][MAX_QUARTER_ROWS][WORDS]; // by row and column

void placements_open(void) {
  for (int row = 0; row < MAX_QUARTER_ROWS; row++) {
    for (int p = 0; p < MAX_PLACEMENTS; p++) {
      int other = row - p / order_count(row) % (row + 1);
      orders[p][row] = orders[p][other];
      orders[p][other] = row;
    }
  }
  for (int p = 0; p < MAX_PLACEMENTS; p++)
    for (int row = 0; row < MAX_QUARTER_ROWS; row++)
      putting[row][orders[p][row]][p / 64] |= 1ULL << p % 64;
}

SEPARATE static void strike_out(uint64_t *legal, int words, const uint64_t *one,
                                const uint64_t *other) {
  for (int i = 0; i < words; i++) legal[i] &= ~(one[i] & other[i]);
}

static void keep_legal(uint64_t *legal, int words, int rows, const uint8_t *columns,
                       const Columns *blocked) {
  for (int left = 0; left < rows; left++) {
    for (int row = 0; row < rows; row++)
      if (blocked[row] >> columns[left] & 1)
        strike_out(legal, words, putting[row][left], putting[row][left]);
    for (int right = left + 1; right < rows; right++)
      for (int row = 0, later = columns[right] - columns[left]; later < rows;
           row++, later++) {
        strike_out(legal, words, putting[row][left], putting[later][right]);
        strike_out(legal, words, putting[row][right], putting[later][left]);
      }
  }
}

SEPARATE Placements list_placements(int n, int first_depth, Columns set,
                                    const Blocked *blocked) {
  static Placement list[MAX_PLACEMENTS];
  int rows = count_bits(set);
  assert(rows <= MAX_QUARTER_ROWS && first_depth + rows <= top_rows(n));
  int words = (order_count(rows) + 63) / 64;

  // Rows beyond the last add nothing, which lets the last loop have a constant length.
  uint8_t columns[MAX_QUARTER_ROWS] = {0};
  Key keys[MAX_QUARTER_ROWS][MAX_QUARTER_ROWS + 1] = {0};
  for (int i = 0; i < rows; i++, set &= set - 1) {
    columns[i] = lowest_bit(set);
    for (int row = 0; row < rows; row++)
      keys[row][i] = key_of_queen(n, first_depth + row, columns[i]);
  }

  uint64_t legal[WORDS];
  memset(legal, 0xFF, sizeof legal);
  legal[words - 1] >>= 64 * words - order_count(rows);
  keep_legal(legal, words, rows, columns, blocked->at + first_depth);

  Placement *next = list;
  for (int word = 0; word < words; word++)
    for (uint64_t rest = legal[word]; rest; rest &= rest - 1, next++) {
      const uint8_t *order = orders[64 * word + lowest_bit(rest)];
      Key key = 0;
      for (int row = 0; row < MAX_QUARTER_ROWS; row++) {
        key |= keys[row][order[row]];
        next->columns[row] = columns[order[row]];
      }
      next->key = key;
    }
  return (Placements){list, next - list};
}
