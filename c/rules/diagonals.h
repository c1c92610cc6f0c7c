// The diagonals that hold a queen, on a board of any size.
#pragma once

#include <string.h>

#include "rules/bit_set.h"
#include "rules/square.h"

typedef uint32_t Diagonals;

static inline size_t size_of_diagonals(int n) {
  return words_for(4 * n) * sizeof(Diagonals);
}

static inline void clear_diagonals(Diagonals *taken, int n) {
  memset(taken, 0, size_of_diagonals(n));
}

static inline bool is_on_diagonals(const Diagonals *taken, int n, Square square) {
  // Both lookups start at once: on a huge board each is a slow trip to memory.
  int count = holds(taken, rising_diagonal(square));
  count += holds(taken, 2 * n + falling_diagonal(square, n));
  return count;
}

static inline void toggle_diagonals(Diagonals *taken, int n, Square queen) {
  toggle(taken, rising_diagonal(queen));
  toggle(taken, 2 * n + falling_diagonal(queen, n));
}
