// Brute force: generate every choice of n squares out of the n * n, and check each
// full board. A test is one board checked.
#include "algorithm.h"

typedef struct {
  Search search;
  Square queens[MAX_N]; // in reading order
} State;

static bool is_legal(const Square *queens, int n) {
  // In reading order, queens that share a row are neighbours.
  for (int i = 1; i < n; i++)
    if (queens[i - 1].row == queens[i].row) return false;
  for (int i = 1; i < n; i++)
    for (int j = 0; j < i; j++)
      if (attacks(queens[i], queens[j])) return false;
  return true;
}

// Like an odometer: move the last queen that can move, and
// line up the rest behind it. They all finish on the bottom row.
static bool next_choice(Square *queens, int n) {
  int i = n - 1;
  if (queens[i].column < i) { // most of the time
    queens[i].column++;
    return true;
  }
  while (queens[i].row == n - 1 && queens[i].column == i)
    if (--i < 0) return false;
  queens[i] = square_after(queens[i], n);
  for (i++; i < n; i++) queens[i] = square_after(queens[i - 1], n);
  return true;
}

static void run(Search *search, Budget budget) {
  Square *queens = ((State *)search)->queens;
  const int n = search->n;
  RESUMABLE {
    for (int i = 0; i < n; i++) queens[i] = (Square){0, i};
    do {
      search->tests++;
      if (is_legal(queens, n))
        STEP(SOLUTION);
      else
        STEP(REJECT);
    } while (next_choice(queens, n));
    STEP(END);
  }
}

// The lesson ends here. The rest tells the engine and the pictures about it.

static Square queen(const Search *search, int i) {
  return ((const State *)search)->queens[i];
}

static void write_choice(const char *key, const Square *queens, int n, Json *out) {
  json_open(out, key, '[');
  for (int i = 0; i < n; i++) json_square(out, NULL, queens[i]);
  json_close(out, ']');
}

static void variables(const Search *search, Json *out) {
  write_choice("queens", ((const State *)search)->queens, search->n, out);
}

static void inside(const Search *search, Json *out) {
  State copy = *(const State *)search;
  write_choice("now", copy.queens, search->n, out);
  if (next_choice(copy.queens, search->n))
    write_choice("then", copy.queens, search->n, out);
}

const Algorithm enumerate_all = {
    .id = "enumerate-all",
    .name = "Brute force (every board)",
    .family = ENUMERATION,
    .max_n = MAX_N,
    .size = sizeof(State),
    .run = run,
    .queen = queen,
    .variables = variables,
    .inside = inside,
};
