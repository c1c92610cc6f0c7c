// With one queen in each row and each column, a board is a permutation of the columns.
// Take them all in order, and check the diagonals. A test is one permutation checked.
#include "algorithm.h"

typedef struct {
  Search search;
  int columns[MAX_N];
} State;

static bool diagonals_are_clear(const int *columns, int n) {
  for (int row = 1; row < n; row++)
    for (int above = 0; above < row; above++)
      if (abs(columns[row] - columns[above]) == row - above) return false;
  return true;
}

static void swap(int *columns, int a, int b) {
  int kept = columns[a];
  columns[a] = columns[b];
  columns[b] = kept;
}

// Raise the last column that can be raised, by as little as
// possible, and put those after it back in rising order.
static bool next_permutation(int *columns, int n) {
  int row = n - 2;
  while (row >= 0 && columns[row] > columns[row + 1]) row--;
  if (row < 0) return false;
  int larger = n - 1;
  while (columns[larger] < columns[row]) larger--;
  swap(columns, row, larger);
  for (int a = row + 1, b = n - 1; a < b; a++, b--) swap(columns, a, b);
  return true;
}

static void run(Search *search, Budget budget) {
  int *columns = ((State *)search)->columns;
  const int n = search->n;
  RESUMABLE {
    for (int row = 0; row < n; row++) columns[row] = row;
    do {
      search->tests++;
      if (diagonals_are_clear(columns, n))
        STEP(SOLUTION);
      else
        STEP(REJECT);
    } while (next_permutation(columns, n));
    STEP(END);
  }
}

// The lesson ends here. The rest tells the engine and the pictures about it.

static Square queen(const Search *search, int row) {
  return (Square){row, ((const State *)search)->columns[row]};
}

static void variables(const Search *search, Json *out) {
  json_list(out, "columns", ((const State *)search)->columns, search->n);
}

static void inside(const Search *search, Json *out) {
  State copy = *(const State *)search;
  json_list(out, "now", copy.columns, search->n);
  if (next_permutation(copy.columns, search->n))
    json_list(out, "then", copy.columns, search->n);
}

static double all_tests(const Search *search) {
  double boards = 1;
  for (int i = 2; i <= search->n; i++) boards *= i;
  return boards;
}

const Algorithm permutations = {
    .id = "permutations",
    .name = "Brute force (permutations)",
    .family = ENUMERATION,
    .max_n = MAX_N,
    .size = sizeof(State),
    .run = run,
    .queen = queen,
    .variables = variables,
    .inside = inside,
    .all_tests = all_tests,
};
