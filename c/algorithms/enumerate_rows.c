// Backtracking with one queen per row. In each row, try the columns from the left. When
// none is left, backtrack and move the previous queen. A test is one square tried.
#include "estimate.h"
#include "inside.h"

typedef struct {
  Search search;
  Square square; // being tried
  int placed;
  int columns[MAX_N]; // the stack of the recursion
} State;

static bool is_safe(const State *s, Square square) {
  for (int row = 0; row < square.row; row++)
    if (attacks((Square){row, s->columns[row]}, square)) return false;
  return is_open(&s->search.givens, square);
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
        STEP(BACKTRACK, AT(s->square));
      } else {
        search->tests++;
        if (is_safe(s, s->square)) {
          s->columns[s->placed++] = s->square.column;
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

static void variables(const Search *search, Json *out) {
  const State *s = (const State *)search;
  json_number(out, "row", s->square.row);
  json_number(out, "column", s->square.column);
  json_list(out, "columns", s->columns, s->placed);
}

static Call call(const Search *search, int depth) {
  const State *s = (const State *)search;
  return call_along_row(depth < s->placed ? queen(search, depth) : s->square, search->n);
}

static void inside(const Search *search, Json *out) {
  const int depth = depth_of_step(search, ((const State *)search)->placed);
  write_distances(search, queen, depth, call(search, depth).square, out);
}

const Algorithm enumerate_rows = {
    .id = "enumerate-rows",
    .name = "Backtracking (one queen per row)",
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
