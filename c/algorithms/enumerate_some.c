// Backtracking over all squares. Place the queens one at a time, on any empty square, and
// backtrack as soon as two attack each other. A test is one square tried.
#include "inside.h"

typedef struct {
  Search search;
  int placed;
  Square square;        // being tried
  Square queens[MAX_N]; // the stack of the recursion
} State;

static bool is_empty(const State *s, Square square) {
  for (int i = 0; i < s->placed; i++)
    if (s->queens[i].row == square.row && s->queens[i].column == square.column)
      return false;
  return true;
}

static bool is_attacked(const State *s, Square square) {
  for (int i = 0; i < s->placed; i++)
    if (attacks(s->queens[i], square)) return true;
  return false;
}

// A solution is found in all n! orders of its queens. Top to bottom comes first.
static bool is_first_meeting(const State *s) {
  for (int i = 0; i < s->placed; i++)
    if (s->queens[i].row != i) return false;
  return true;
}

static void run(Search *search, Budget budget) {
  State *s = (State *)search;
  const int n = search->n;
  RESUMABLE {
    while (true) {
      if (s->placed == n || s->square.row == n) {
        if (s->placed == 0) break;
        s->square = s->queens[--s->placed];
        STEP(BACKTRACK, AT(s->square));
      } else if (is_empty(s, s->square)) {
        search->tests++;
        if (!is_attacked(s, s->square)) {
          s->queens[s->placed++] = s->square;
          STEP(PLACE, AT(s->square));
          if (s->placed == n && is_first_meeting(s)) STEP(SOLUTION);
          s->square = (Square){0, 0};
          continue;
        }
        STEP(REJECT, AT(s->square));
      }
      s->square = square_after(s->square, n);
    }
    STEP(END);
  }
}

// The lesson ends here. The rest tells the engine and the pictures about it.

static Square queen(const Search *search, int i) {
  const State *s = (const State *)search;
  return i < s->placed ? s->queens[i] : NOWHERE;
}

static void variables(const Search *search, Json *out) {
  const State *s = (const State *)search;
  json_square(out, "square", s->square);
  json_number(out, "placed", s->placed);
}

static Call call(const Search *search, int depth) {
  const State *s = (const State *)search;
  return call_along_row(depth < s->placed ? queen(search, depth) : s->square, search->n);
}

static void inside(const Search *search, Json *out) {
  const int depth = depth_of_step(search, ((const State *)search)->placed);
  write_distances(search, queen, depth, call(search, depth).square, out);
}

const Algorithm enumerate_some = {
    .id = "enumerate-some",
    .name = "Backtracking (any square)",
    .family = BACKTRACKING,
    .max_n = MAX_N,
    .size = sizeof(State),
    .run = run,
    .queen = queen,
    .variables = variables,
    .inside = inside,
    .call = call,
};
