// Min-conflicts. Place each row's queen where the fewest others attack it. Then keep
// picking a random queen that is in conflict, and move it to the square in its row with
// the fewest conflicts. Ties are broken at random. A test is one square evaluated.
#include "algorithm.h"
#include "random.h"
#include "rules/tally.h"

enum { MOVES, RESTARTS };

typedef struct {
  Search search;
  int placed, conflicts, moves, restarts;
  Square move, from;
  int columns[]; // n of them, and then the tally
} State;

static void put_on_best_square(State *s, int row, int n) {
  int *tally = s->columns + n;
  int fewest = 3 * n, ties = 0;
  for (Square square = {row, 0}; square.column < n; square.column++) {
    s->search.tests++;
    int count = attackers(tally, n, square);
    if (count < fewest) {
      fewest = count;
      ties = 0;
    }
    if (count == fewest && wins_tie(&s->search, ++ties)) s->move = square;
  }
  s->columns[row] = s->move.column;
  s->conflicts += put_queen(tally, n, s->move);
}

static Square pick_queen_in_conflict(State *s, int n) {
  while (true) {
    int row = random_below(&s->search, n);
    Square queen = {row, s->columns[row]};
    if (other_attackers(s->columns + n, n, queen, queen.column)) return queen;
  }
}

static void run(Search *search, Budget budget) {
  State *s = (State *)search;
  const int n = search->n;
  int *tally = s->columns + n;
  RESUMABLE {
    if (search->has_start) STEP(MOVE, WHY("start"));
    while (true) {
      while (s->placed < n) {
        put_on_best_square(s, s->placed++, n);
        STEP(PLACE, AT(s->move));
      }
      while (s->conflicts > 0 && s->moves < search->options[MOVES]) {
        s->moves++;
        s->from = pick_queen_in_conflict(s, n);
        s->conflicts -= lift_queen(tally, n, s->from);
        put_on_best_square(s, s->from.row, n);
        STEP(MOVE, AT(s->move), OTHER(s->from));
      }
      if (s->conflicts == 0 || s->restarts++ == search->options[RESTARTS]) break;
      s->placed = s->conflicts = s->moves = 0;
      clear_tally(tally, n);
      STEP(MOVE, WHY("restart"));
    }
    if (s->conflicts == 0) STEP(SOLUTION);
    STEP(END);
  }
}

// The lesson ends here. The rest tells the engine and the pictures about it.

static size_t extra_size(int n) { return sizeof(int) * n * (1 + TALLY_PER_ROW); }

static Square queen(const Search *search, int row) {
  const State *s = (const State *)search;
  return row < s->placed ? (Square){row, s->columns[row]} : NOWHERE;
}

static int cost(const Search *search, Square move) {
  const State *s = (const State *)search;
  if (!s->placed || !search->tests || move.row != s->move.row) return NO_COST;
  return other_attackers(s->columns + search->n, search->n, move, s->move.column);
}

static void variables(const Search *search, Json *out) {
  const State *s = (const State *)search;
  json_list(out, "columns", s->columns, s->placed);
  json_number(out, "conflicts", s->conflicts);
  json_number(out, "moves", s->moves);
  json_number(out, "restarts", s->restarts);
}

static void inside(const Search *search, Json *out) {
  const Event *event = &search->event;
  if (!event->has_square) return;
  json_open(out, "attackers", '[');
  for (int column = 0; column < search->n; column++)
    json_number(out, NULL, cost(search, (Square){event->square.row, column}));
  json_close(out, ']');
}

static void start(Search *search, Square queen) {
  State *s = (State *)search;
  s->columns[s->placed++] = queen.column;
  s->conflicts += put_queen(s->columns + search->n, search->n, queen);
}

const Algorithm min_conflicts = {
    .id = "min-conflicts",
    .name = "Min-conflicts",
    .family = LOCAL_SEARCH,
    .max_n = 10000,
    .options = {[MOVES] = {"moves", .default_value = 200, .max = 1e9},
                [RESTARTS] = {"restarts", .default_value = 50, .max = 1e6}},
    .size = sizeof(State),
    .extra_size = extra_size,
    .run = run,
    .queen = queen,
    .variables = variables,
    .inside = inside,
    .start = start,
    .cost = cost,
};
