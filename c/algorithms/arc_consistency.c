// Arc consistency (Mackworth's AC-3). If a square attacks every square in another row's
// domain, it can never be used, so remove it. That may rule out other squares, so repeat
// until nothing changes, before the search and after every queen. Fill the row with the
// fewest squares first. A test is one queen tried, with all its propagation.
#include "inside.h"

typedef struct {
  Mask empty_rows, untried;
  Square queen;
} Level;

typedef struct {
  Search search;
  int placed;
  int starved, blamed;     // the row left with no square, and the row that took its last
  Level levels[MAX_N + 1]; // the stack of the recursion
  Mask remaining[];        // n rows for each level
} State;

// The squares of a row that leave at least one square for the other row.
static Mask supported(const Mask *rows, int row, int other) {
  Mask kept = 0;
  FOR_EACH(column, rows[row])
    if (rows[other] & ~attacked_in_row((Square){row, column}, other)) kept |= bit(column);
  return kept;
}

// `changed` is the queue of rows to check the others against. False if one is emptied.
static bool make_consistent(State *s, Mask *rows, Mask changed, int n) {
  while (changed) {
    const int other = lowest_column(changed);
    changed ^= bit(other);
    if (count_columns(rows[other]) > 3) continue; // no queen attacks four of them
    for (int row = 0; row < n; row++) {
      Mask kept = row == other ? rows[row] : supported(rows, row, other);
      if (kept != rows[row]) changed |= bit(row);
      rows[row] = kept;
      if (kept) continue;
      s->starved = row;
      s->blamed = other;
      return false;
    }
  }
  return true;
}

static void choose_row(State *s, int n) {
  Level *level = &s->levels[s->placed];
  int first = s->placed * n, shortest = n + 1;
  level->untried = 0;
  FOR_EACH(row, level->empty_rows) {
    Mask squares = s->remaining[first + row];
    if (count_columns(squares) >= shortest) continue;
    shortest = count_columns(squares);
    level->queen.row = row;
    level->untried = squares;
  }
}

// Placing a queen leaves its row one square. Propagation then removes what it attacks.
static bool try_next_square(State *s, int n) {
  Level *level = &s->levels[s->placed];
  const int row = level->queen.row, next = (s->placed + 1) * n;
  level->queen.column = lowest_column(level->untried);
  level->untried ^= bit(level->queen.column);
  level[1].empty_rows = level->empty_rows ^ bit(row);
  for (int i = 0; i < n; i++) s->remaining[next + i] = s->remaining[next - n + i];
  s->remaining[next + row] = bit(level->queen.column);
  return make_consistent(s, s->remaining + next, bit(row), n);
}

static Square tried(const State *s) { return s->levels[s->placed].queen; }

static void run(Search *search, Budget budget) {
  State *s = (State *)search;
  const int n = search->n;
  RESUMABLE {
    for (int row = 0; row < n; row++) s->remaining[row] = search->givens.open[row];
    s->levels[0].empty_rows = all_columns(n);
    if (make_consistent(s, s->remaining, all_columns(n), n)) choose_row(s, n);
    while (true) {
      while (s->levels[s->placed].untried) {
        search->tests++;
        if (try_next_square(s, n)) {
          s->placed++;
          choose_row(s, n);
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

static Call call(const Search *search, int depth) {
  const Level *level = &((const State *)search)->levels[depth];
  return (Call){level->queen, ROWS, level->untried};
}

static void variables(const Search *search, Json *out) {
  const State *s = (const State *)search;
  json_number(out, "placed", s->placed);
  if (s->placed < search->n) json_number(out, "row", s->levels[s->placed].queen.row);
  json_mask(out, "untried", s->levels[s->placed].untried, search->n);
}

static void inside(const Search *search, Json *out) {
  const State *s = (const State *)search;
  const int n = search->n, depth = depth_of_step(search, s->placed), first = depth * n;
  write_remaining(s->remaining + first, call(search, depth), n, out);
  json_masks(out, "consistent", s->remaining + first + n, n);
  if (search->event.type == REJECT) json_number(out, "blamed", s->blamed);
  if (s->placed < n) write_next_line((Line){ROWS, tried(s).row}, out);
}

const Algorithm arc_consistency = {
    .id = "arc-consistency",
    .name = "Arc consistency",
    .family = BACKTRACKING,
    .max_n = MAX_N,
    .completes = true,
    .size = sizeof(State),
    .extra_size = extra_size,
    .run = run,
    .queen = queen,
    .call = call,
    .variables = variables,
    .inside = inside,
};
