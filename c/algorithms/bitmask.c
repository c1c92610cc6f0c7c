// Backtracking that never tries an attacked square. Three bit masks hold the columns that
// the queens above attack in this row: straight down, and along each diagonal. In the
// next row, the two diagonal masks shift by one. A test is one queen placed.
#include "estimate.h"
#include "inside.h"

typedef struct {
  Mask down, left, right;
  Mask untried;
  int64_t column;
} Row;

typedef struct {
  Search search;
  int placed;
  Row rows[MAX_N + 1]; // the stack of the recursion
} State;

static void place_next_queen(State *s) {
  Row *row = &s->rows[s->placed++], *below = row + 1;
  row->column = lowest_column(row->untried);
  Mask queen = bit(row->column);
  row->untried ^= queen;
  below->down = row->down | queen;
  below->left = (row->left | queen) >> 1;
  below->right = (row->right | queen) << 1;
  Mask open = s->placed < s->search.n ? s->search.givens.open[s->placed] : 0;
  below->untried = open & ~(below->down | below->left | below->right);
}

static Square queen_of(const State *s, int row) {
  return (Square){row, s->rows[row].column};
}

static void run(Search *search, Budget budget) {
  State *s = (State *)search;
  RESUMABLE {
    s->rows[0].untried = search->givens.open[0];
    while (true) {
      while (s->rows[s->placed].untried) {
        search->tests++;
        place_next_queen(s);
        STEP(PLACE, AT(queen_of(s, s->placed - 1)));
        if (s->placed == search->n) STEP(SOLUTION);
      }
      if (s->placed == 0) break;
      s->placed--;
      STEP(BACKTRACK, AT(queen_of(s, s->placed)));
    }
    STEP(END);
  }
}

// The lesson ends here. The rest tells the engine and the pictures about it.

static Square queen(const Search *search, int row) {
  const State *s = (const State *)search;
  return row < s->placed ? queen_of(s, row) : NOWHERE;
}

static Call call(const Search *search, int depth) {
  const State *s = (const State *)search;
  return (Call){queen_of(s, depth), ROWS, s->rows[depth].untried};
}

static void write_row(const char *key, const Row *row, int n, Json *out) {
  json_open(out, key, '{');
  json_mask(out, "down", row->down, n);
  json_mask(out, "left", row->left, n);
  json_mask(out, "right", row->right, n);
  json_mask(out, "attacked", row->down | row->left | row->right, n);
  json_mask(out, "untried", row->untried, n);
  json_close(out, '}');
}

static void variables(const Search *search, Json *out) {
  const State *s = (const State *)search;
  const Row *row = &s->rows[s->placed];
  json_number(out, "row", s->placed);
  json_mask(out, "down", row->down, search->n);
  json_mask(out, "left", row->left, search->n);
  json_mask(out, "right", row->right, search->n);
  json_mask(out, "untried", row->untried, search->n);
}

static void inside(const Search *search, Json *out) {
  const State *s = (const State *)search;
  const int depth = depth_of_step(search, s->placed);
  write_row("here", &s->rows[depth], search->n, out);
  if (depth < s->placed) write_row("below", &s->rows[s->placed], search->n, out);
}

const Algorithm bitmask = {
    .id = "bitmask",
    .name = "Backtracking (bit masks)",
    .family = BACKTRACKING,
    .max_n = MAX_N,
    .completes = true,
    .size = sizeof(State),
    .run = run,
    .queen = queen,
    .variables = variables,
    .inside = inside,
    .call = call,
    .all_tests = estimate_placements,
};
