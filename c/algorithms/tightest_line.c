// Every row and every column needs a queen, so always fill the one with the fewest open
// squares (MRV). In a tie, take the line whose squares rule out the most, to find a dead
// end early. On that line, try the least constraining square first. Reject a queen that
// leaves a row or column with no square. A test is one queen tried.
#include "inside.h"
#include "rules/lines.h"

typedef struct {
  int board; // its place in `boards`
  Line line;
  Square queen;
  Mask untried;
} Level;

typedef struct {
  Search search;
  int placed;
  Line bare;
  Level levels[MAX_N + 1]; // the stack of the recursion
  Lines boards[];          // one for each choice that is still open, and the current one
} State;

// A square ruled out along a diagonal is lost to both a row and a column.
static int harm(const Lines *lines, Square queen) {
  return count_columns(lines->open[ROWS][queen.row]) +
         count_columns(lines->open[COLUMNS][queen.column]) +
         2 * count_columns(rising_through(lines, queen)) +
         2 * count_columns(falling_through(lines, queen));
}

static Line tightest(const Lines *lines) {
  for (int axis = ROWS; axis < AXES; axis++)
    if (lines->forced[axis]) return (Line){axis, lowest_column(lines->forced[axis])};
  Line best = {0};
  for (int length = 2, most = 0; !most; length++)
    for (int axis = ROWS; axis < AXES; axis++)
      FOR_EACH(index, lines_of_length(lines, axis, length)) {
        Line line = {axis, index};
        int sum = 0;
        FOR_EACH(i, squares_on(lines, line)) sum += harm(lines, square_at(line, i));
        if (sum <= most) continue;
        most = sum;
        best = line;
      }
  return best;
}

static void choose_line(State *s) {
  Level *level = &s->levels[s->placed];
  level->line = tightest(&s->boards[level->board]);
  level->untried = squares_on(&s->boards[level->board], level->line);
}

static int least_harmful(const Lines *lines, const Level *level) {
  int best = 0, least = INT32_MAX;
  FOR_EACH(i, level->untried) {
    int amount = harm(lines, square_at(level->line, i));
    if (amount >= least) continue;
    least = amount;
    best = i;
  }
  return best;
}

// The last square of a line needs no way back, so only the others are tried on a copy.
static bool try_next_square(State *s) {
  Level *level = &s->levels[s->placed];
  int board = level->board, place = lowest_column(level->untried);
  if (level->untried != bit(place)) {
    place = least_harmful(&s->boards[board], level);
    s->boards[board + 1] = s->boards[board];
    board++;
  }
  level->untried ^= bit(place);
  level->queen = square_at(level->line, place);
  s->levels[s->placed + 1].board = board;
  return strike_out(&s->boards[board], level->queen, &s->bare);
}

static Square tried(const State *s) { return s->levels[s->placed].queen; }

static void run(Search *search, Budget budget) {
  State *s = (State *)search;
  const int n = search->n;
  RESUMABLE {
    if (open_lines(s->boards, &search->givens, n)) choose_line(s);
    while (true) {
      while (s->levels[s->placed].untried) {
        search->tests++;
        if (try_next_square(s)) {
          if (++s->placed < n) choose_line(s);
          STEP(PLACE, AT(s->levels[s->placed - 1].queen));
          if (s->placed == n) STEP(SOLUTION);
        } else if (s->bare.axis == ROWS) {
          STEP(REJECT, AT(tried(s)), OTHER(square_at(s->bare, 0)), WHY("bare-row"));
        } else {
          STEP(REJECT, AT(tried(s)), OTHER(square_at(s->bare, 0)), WHY("bare-column"));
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

static size_t extra_size(int n) { return sizeof(Lines) * n; }

static Square queen(const Search *search, int i) {
  const State *s = (const State *)search;
  return i < s->placed ? s->levels[i].queen : NOWHERE;
}

static void variables(const Search *search, Json *out) {
  const State *s = (const State *)search;
  const Level *level = &s->levels[s->placed];
  if (s->placed == search->n) return;
  json_number(out, level->line.axis == ROWS ? "row" : "column", level->line.index);
  json_mask(out, "untried", level->untried, search->n);
}

static Call call(const Search *search, int depth) {
  const Level *level = &((const State *)search)->levels[depth];
  return (Call){level->queen, level->line.axis, level->untried};
}

// The lines that a last square was tried on are gone, so its rows are computed again.
static void inside(const Search *search, Json *out) {
  const State *s = (const State *)search;
  const int n = search->n, depth = depth_of_step(search, s->placed);
  Mask before[MAX_N];
  for (int row = 0; row < n; row++) {
    before[row] = search->givens.open[row];
    for (int i = 0; i < depth; i++)
      before[row] &= ~attacked_in_row(s->levels[i].queen, row);
  }
  write_remaining(before, call(search, depth), n, out);
  if (s->placed < n) write_next_line(s->levels[s->placed].line, out);
}

const Algorithm tightest_line = {
    .id = "tightest-line",
    .name = "Most constrained row or column",
    .family = BACKTRACKING,
    .max_n = MAX_N,
    .completes = true,
    .size = sizeof(State),
    .extra_size = extra_size,
    .run = run,
    .queen = queen,
    .variables = variables,
    .inside = inside,
    .call = call,
};
