// Simulated annealing. Start with one queen per row, and propose random moves. Accept
// every move that adds no conflicts. Accept a worse move too, with a probability that
// shrinks with the conflicts added and as the temperature falls, so that the search can
// escape a local minimum. A test is one move proposed.
#include "algorithm.h"
#include "random.h"
#include "rules/tally.h"

enum { TEMPERATURE, COOLING, MOVES };

typedef struct {
  Search search;
  double temperature, draw;
  int conflicts, harm;
  Square move, from;
  int columns[MAX_N];
  int tally[TALLY_PER_ROW * MAX_N];
} State;

// e to the power of -x, as 1 / (1 + x / 1024)^1024. C libraries
// round exp() differently, and a seed must replay everywhere.
static double decay(double x) {
  double growth = 1 + x / 1024;
  for (int i = 0; i < 10; i++) growth *= growth;
  return 1 / growth;
}

static void propose(State *s, int n) {
  int row = random_below(&s->search, n);
  int shift = 1 + random_below(&s->search, n - 1);
  s->from = (Square){row, s->columns[row]};
  s->move = (Square){row, (s->from.column + shift) % n};
  s->harm = attackers(s->tally, n, s->move) -
            other_attackers(s->tally, n, s->from, s->from.column);
}

static bool is_lucky(State *s) {
  s->draw = random_fraction(&s->search);
  return s->draw < decay(s->harm / s->temperature);
}

static void make_move(State *s, int n) {
  s->conflicts -= lift_queen(s->tally, n, s->from);
  s->conflicts += put_queen(s->tally, n, s->move);
  s->columns[s->move.row] = s->move.column;
}

static void run(Search *search, Budget budget) {
  State *s = (State *)search;
  const int n = search->n;
  RESUMABLE {
    if (!search->has_start) scatter(search, s->columns);
    s->conflicts = tally_board(s->tally, n, s->columns);
    s->temperature = search->options[TEMPERATURE];
    if (search->has_start)
      STEP(MOVE, WHY("start"));
    else
      STEP(MOVE, WHY("scatter"));
    while (s->conflicts > 0 && search->tests < search->options[MOVES]) {
      search->tests++;
      propose(s, n);
      if (s->harm <= 0) {
        make_move(s, n);
        STEP(MOVE, AT(s->move), OTHER(s->from), WHY("harmless"));
      } else if (is_lucky(s)) {
        make_move(s, n);
        STEP(MOVE, AT(s->move), OTHER(s->from), WHY("worse"));
      } else {
        STEP(REJECT, AT(s->move), OTHER(s->from), WHY("worse"));
      }
      if (s->temperature > 0.001) s->temperature *= search->options[COOLING];
    }
    if (s->conflicts == 0) STEP(SOLUTION);
    STEP(END);
  }
}

// The lesson ends here. The rest tells the engine and the pictures about it.

static Square queen(const Search *search, int row) {
  return (Square){row, ((const State *)search)->columns[row]};
}

static int cost(const Search *search, Square move) {
  const State *s = (const State *)search;
  if (!search->tests || move.row != s->move.row || move.column != s->move.column)
    return NO_COST;
  return s->conflicts + (s->columns[move.row] == move.column ? 0 : s->harm);
}

static void variables(const Search *search, Json *out) {
  const State *s = (const State *)search;
  json_list(out, "columns", s->columns, search->n);
  json_number(out, "conflicts", s->conflicts);
  json_number(out, "harm", s->harm);
  json_number(out, "temperature", s->temperature);
}

static void inside(const Search *search, Json *out) {
  const State *s = (const State *)search;
  json_number(out, "temperature", s->temperature);
  json_number(out, "hottest", search->options[TEMPERATURE]);
  if (!search->event.has_square) return;
  json_number(out, "harm", s->harm);
  json_number(out, "chance", s->harm > 0 ? decay(s->harm / s->temperature) : 1);
  if (s->harm > 0) json_number(out, "draw", s->draw);
}

static void start(Search *search, Square queen) {
  ((State *)search)->columns[queen.row] = queen.column;
}

const Algorithm annealing = {
    .id = "annealing",
    .name = "Simulated annealing",
    .family = LOCAL_SEARCH,
    .max_n = MAX_N,
    .options = {[TEMPERATURE] = {"temperature", .default_value = 0.5, .min = 0.01,
                                 .max = 100, .fractional = true},
                [COOLING] = {"cooling", .default_value = 0.9999, .min = 0.5, .max = 1,
                             .fractional = true},
                [MOVES] = {"moves", .default_value = 200000, .min = 1, .max = 1e9}},
    .size = sizeof(State),
    .run = run,
    .queen = queen,
    .variables = variables,
    .inside = inside,
    .start = start,
    .cost = cost,
};
