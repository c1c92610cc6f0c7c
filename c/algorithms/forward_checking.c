// Forward checking. Keep the domain of every empty row: its remaining safe squares. A new
// queen removes the squares that it attacks, and is rejected if a domain becomes empty.
// Fill the row with the smallest domain (MRV), or else just the top one. A test is one
// queen tried, with its updates to the domains.
#include "inside.h"

enum { FEWEST };

typedef struct {
  Mask empty_rows, untried;
  Square queen;
} Level;

typedef struct {
  Search search;
  int placed;
  int starved;             // the row that a rejected queen would empty
  Level levels[MAX_N + 1]; // the stack of the recursion
  Mask remaining[];        // n rows for each level
} State;

static void choose_row(State *s, int depth, int n) {
  Level *level = &s->levels[depth];
  int fewest = n + 1;
  level->untried = 0;
  for (int row = 0; row < n; row++) {
    Mask squares = s->remaining[depth * n + row];
    if ((level->empty_rows & bit(row)) && count_columns(squares) < fewest) {
      fewest = count_columns(squares);
      level->queen.row = row;
      level->untried = squares;
      if (!s->search.options[FEWEST]) return;
    }
  }
}

// Writes the next level's squares. False if a row is left with none.
static bool strike_out(State *s, int depth, int n) {
  Square queen = s->levels[depth].queen;
  Mask empty_rows = s->levels[depth].empty_rows & ~bit(queen.row);
  s->levels[depth + 1].empty_rows = empty_rows;
  for (int row = 0; row < n; row++) {
    Mask left = s->remaining[depth * n + row] & ~attacked_in_row(queen, row);
    s->remaining[(depth + 1) * n + row] = left;
    s->starved = row;
    if (!left && (empty_rows & bit(row))) return false;
  }
  return true;
}

static void take_next_square(Level *level) {
  level->queen.column = lowest_column(level->untried);
  level->untried ^= bit(level->queen.column);
}

static Square tried(const State *s) { return s->levels[s->placed].queen; }

static void run(Search *search, Budget budget) {
  State *s = (State *)search;
  const int n = search->n;
  RESUMABLE {
    for (int row = 0; row < n; row++) s->remaining[row] = search->givens.open[row];
    s->levels[0].empty_rows = all_columns(n);
    choose_row(s, 0, n);
    while (true) {
      while (s->levels[s->placed].untried) {
        search->tests++;
        take_next_square(&s->levels[s->placed]);
        if (strike_out(s, s->placed, n)) {
          choose_row(s, ++s->placed, n);
          STEP(PLACE, AT(s->levels[s->placed - 1].queen));
          if (s->placed == n) STEP(SOLUTION);
        } else {
          STEP(REJECT, AT(tried(s)), OTHER((Square){s->starved, 0}), WHY("starves"));
        }
      }
      if (s->placed == 0) break;
      s->placed--;
      STEP(BACKTRACK, AT(tried(s)));
    }
    STEP(END);
  }
}

// The lesson ends here. The rest tells the engine and the pictures about it.

static size_t extra_size(int n) { return sizeof(Mask) * n * (n + 1); }

static Square queen(const Search *search, int i) {
  const State *s = (const State *)search;
  return i < s->placed ? s->levels[i].queen : NOWHERE;
}

static void variables(const Search *search, Json *out) {
  const State *s = (const State *)search;
  const int n = search->n;
  if (s->placed < n) json_number(out, "row", s->levels[s->placed].queen.row);
  json_open(out, "remaining", '[');
  for (int row = 0; row < n; row++)
    json_number(out, NULL, count_columns(s->remaining[s->placed * n + row]));
  json_close(out, ']');
}

static Call call(const Search *search, int depth) {
  const Level *level = &((const State *)search)->levels[depth];
  return (Call){level->queen, ROWS, level->untried};
}

static void inside(const Search *search, Json *out) {
  const State *s = (const State *)search;
  const int n = search->n, depth = depth_of_step(search, s->placed), first = depth * n;
  write_remaining(s->remaining + first, call(search, depth), n, out);
  if (s->placed < n) write_next_line((Line){ROWS, tried(s).row}, out);
}

const Algorithm forward_checking = {
    .id = "forward-checking",
    .name = "Forward checking",
    .family = BACKTRACKING,
    .max_n = MAX_N,
    .completes = true,
    .options = {[FEWEST] = {"fewest", .default_value = 1, .max = 1}},
    .size = sizeof(State),
    .extra_size = extra_size,
    .run = run,
    .queen = queen,
    .variables = variables,
    .inside = inside,
    .call = call,
};
