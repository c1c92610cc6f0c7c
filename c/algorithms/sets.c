// One queen per row, with three sets that say which lines already hold a queen. Squares
// on one rising diagonal have the same row + column, and those on one falling diagonal
// have the same row - column. So three lookups decide whether a square is safe, however
// many queens there are. A test is one square tried.
#include "estimate.h"
#include "inside.h"

typedef struct {
  Search search;
  Square square; // being tried
  int placed;
  int columns[MAX_N]; // the stack of the recursion
  // Each set is an array of flags.
  bool taken[MAX_N];
  bool rising[2 * MAX_N - 1];
  bool falling[2 * MAX_N - 1]; // n - 1 is added, since row - column can be negative
} State;

static bool is_safe(const State *s, Square square) {
  const int row = square.row, column = square.column, n = s->search.n;
  return !s->taken[column] && !s->rising[row + column] &&
         !s->falling[row - column + n - 1] && is_open(&s->search.givens, square);
}

// Adds a queen's three lines to the sets, or removes them.
static void mark(State *s, Square queen, bool is_held) {
  const int row = queen.row, column = queen.column, n = s->search.n;
  s->taken[column] = is_held;
  s->rising[row + column] = is_held;
  s->falling[row - column + n - 1] = is_held;
}

static void run(Search *search, Budget budget) {
  State *s = (State *)search;
  const int n = search->n;
  RESUMABLE {
    while (true) {
      if (s->placed == n || s->square.column == n) {
        if (s->placed == 0) break;
        s->placed--;
        s->square = (Square){s->placed, s->columns[s->placed]};
        mark(s, s->square, false);
        STEP(BACKTRACK, AT(s->square));
      } else {
        search->tests++;
        if (is_safe(s, s->square)) {
          s->columns[s->placed++] = s->square.column;
          mark(s, s->square, true);
          STEP(PLACE, AT(s->square));
          if (s->placed == n) STEP(SOLUTION);
          s->square = (Square){s->placed, 0};
          continue;
        }
        STEP(REJECT, AT(s->square));
      }
      s->square.column++;
    }
    STEP(END);
  }
}

// The lesson ends here. The rest tells the engine and the pictures about it.

static Square queen(const Search *search, int row) {
  const State *s = (const State *)search;
  return row < s->placed ? (Square){row, s->columns[row]} : NOWHERE;
}

static Call call(const Search *search, int depth) {
  const State *s = (const State *)search;
  return call_along_row(depth < s->placed ? queen(search, depth) : s->square, search->n);
}

// The members of a set, in rising order. Its first flag stands for `lowest`.
static void write_set(const char *key, const bool *flags, int lowest, int highest,
                      Json *out) {
  json_open(out, key, '[');
  for (int member = lowest; member <= highest; member++)
    if (flags[member - lowest]) json_number(out, NULL, member);
  json_close(out, ']');
}

static void inside(const Search *search, Json *out) {
  const State *s = (const State *)search;
  const int last = search->n - 1;
  write_set("taken", s->taken, 0, last, out);
  write_set("rising", s->rising, 0, 2 * last, out);
  write_set("falling", s->falling, -last, last, out);
}

static void variables(const Search *search, Json *out) {
  const State *s = (const State *)search;
  json_number(out, "row", s->square.row);
  json_number(out, "column", s->square.column);
  json_list(out, "columns", s->columns, s->placed);
  inside(search, out);
}

const Algorithm sets = {
    .id = "sets",
    .name = "Backtracking (sets)",
    .family = BACKTRACKING,
    .max_n = MAX_N,
    .completes = true,
    .size = sizeof(State),
    .run = run,
    .queen = queen,
    .variables = variables,
    .inside = inside,
    .call = call,
    .all_tests = estimate_columns_tried,
};
