// A formula instead of a search. Go down the board in knight's moves, first through the
// odd columns and then through the even ones. When n % 6 is 2 or 3, the two halves would
// share diagonals, so a few columns are reordered. A test is one queen placed.
#include "algorithm.h"

typedef struct {
  Search search;
  int placed;
} State;

// 1, 3, 5, ...
static int odd_column(int i, int n) {
  if (n % 6 == 3) i = (i + 1) % (n / 2); // 1 goes last
  return 2 * i + 1;
}

// 0, 2, 4, ...
static int even_column(int i, int n) {
  const int evens = (n + 1) / 2;
  if (n % 6 == 3) return 2 * ((i + 2) % evens); // 0 and 2 go last
  if (n % 6 != 2) return 2 * i;
  if (i < 2) return 2 - 2 * i;           // 2 comes before 0,
  return i == evens - 1 ? 4 : 2 * i + 2; // and 4 goes last
}

static Square queen_of(int row, int n) {
  return (Square){row, row < n / 2 ? odd_column(row, n) : even_column(row - n / 2, n)};
}

static void run(Search *search, Budget budget) {
  State *s = (State *)search;
  const int n = search->n;
  RESUMABLE {
    if (n != 2 && n != 3) {
      while (s->placed < n) {
        search->tests++;
        s->placed++;
        STEP(PLACE, AT(queen_of(s->placed - 1, n)));
      }
      STEP(SOLUTION);
    }
    STEP(END);
  }
}

// The lesson ends here. The rest tells the engine and the pictures about it.

static Square queen(const Search *search, int row) {
  return row < ((const State *)search)->placed ? queen_of(row, search->n) : NOWHERE;
}

static void variables(const Search *search, Json *out) {
  Square last = queen_of(((const State *)search)->placed - 1, search->n);
  json_number(out, "n % 6", search->n % 6);
  json_number(out, "row", last.row);
  json_number(out, "column", last.column);
}

static void inside(const Search *search, Json *out) {
  json_open(out, "columns", '[');
  for (int row = 0; row < search->n; row++)
    json_number(out, NULL, queen_of(row, search->n).column);
  json_close(out, ']');
}

const Algorithm construction = {
    .id = "construction",
    .name = "Explicit construction",
    .family = FORMULA,
    .max_n = 10000000,
    .size = sizeof(State),
    .run = run,
    .queen = queen,
    .variables = variables,
    .inside = inside,
};
