// Hill climbing. Start with one queen per row. Evaluate every move of a queen along its
// row, and make the best one, breaking ties at random. When no move helps, the search is
// in a local minimum: it may make sideways moves, or restart. A test is one move
// evaluated.
#include "algorithm.h"
#include "random.h"
#include "rules/tally.h"

enum { SIDEWAYS, RESTARTS };

typedef struct {
  Search search;
  int conflicts;
  int sideways, restarts; // sideways counts moves in a row
  int best;               // the conflicts after the best move
  Square move, from;
  int columns[MAX_N];
  int tally[TALLY_PER_ROW * MAX_N];
} State;

static int conflicts_after(const State *s, Square move) {
  const int n = s->search.n, column = s->columns[move.row];
  return s->conflicts - other_attackers(s->tally, n, (Square){move.row, column}, column) +
         attackers(s->tally, n, move);
}

static void find_best_move(State *s, int n) {
  int ties = 0;
  s->best = n * n;
  for (Square move = {0, 0}; move.row < n; move = square_after(move, n)) {
    if (move.column == s->columns[move.row]) continue;
    s->search.tests++;
    int conflicts = conflicts_after(s, move);
    if (conflicts < s->best) {
      s->best = conflicts;
      ties = 0;
    }
    if (conflicts == s->best && wins_tie(&s->search, ++ties)) s->move = move;
  }
}

static void make_move(State *s, int n) {
  s->from = (Square){s->move.row, s->columns[s->move.row]};
  s->columns[s->move.row] = s->move.column;
  s->conflicts = tally_board(s->tally, n, s->columns);
}

static bool is_given(const State *s) { return s->search.has_start && s->restarts == 0; }

static void run(Search *search, Budget budget) {
  State *s = (State *)search;
  const int n = search->n;
  RESUMABLE {
    do {
      if (!is_given(s)) scatter(search, s->columns);
      s->conflicts = tally_board(s->tally, n, s->columns);
      s->sideways = 0;
      if (is_given(s))
        STEP(MOVE, WHY("start"));
      else
        STEP(MOVE, WHY("scatter"));
      while (s->conflicts > 0) {
        find_best_move(s, n);
        if (s->best < s->conflicts) {
          s->sideways = 0;
          make_move(s, n);
          STEP(MOVE, AT(s->move), OTHER(s->from), WHY("better"));
        } else if (s->best == s->conflicts && s->sideways < search->options[SIDEWAYS]) {
          s->sideways++;
          make_move(s, n);
          STEP(MOVE, AT(s->move), OTHER(s->from), WHY("sideways"));
        } else {
          STEP(REJECT, WHY("stuck"));
          break;
        }
      }
    } while (s->conflicts > 0 && s->restarts++ < search->options[RESTARTS]);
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
  return move.column == s->columns[move.row] ? NO_COST : conflicts_after(s, move);
}

static void variables(const Search *search, Json *out) {
  const State *s = (const State *)search;
  json_list(out, "columns", s->columns, search->n);
  json_number(out, "conflicts", s->conflicts);
  json_number(out, "sideways", s->sideways);
  json_number(out, "restarts", s->restarts);
}

// Every move from here, counted by the conflicts that it would leave.
static void inside(const Search *search, Json *out) {
  const State *s = (const State *)search;
  const int n = search->n;
  int moves[2 * MAX_N] = {0}; // a queen has fewer than n attackers, before and after
  for (Square move = {0, 0}; move.row < n; move = square_after(move, n))
    if (move.column != s->columns[move.row])
      moves[n + conflicts_after(s, move) - s->conflicts]++;
  json_number(out, "conflicts", s->conflicts);
  json_list(out, "moves", moves, 2 * n);
}

static void start(Search *search, Square queen) {
  ((State *)search)->columns[queen.row] = queen.column;
}

const Algorithm hill_climbing = {
    .id = "hill-climbing",
    .name = "Hill climbing",
    .family = LOCAL_SEARCH,
    .max_n = MAX_N,
    .options = {[SIDEWAYS] = {"sideways", .default_value = 0, .max = 1e6},
                [RESTARTS] = {"restarts", .default_value = 100, .max = 1e6}},
    .size = sizeof(State),
    .run = run,
    .queen = queen,
    .variables = variables,
    .inside = inside,
    .start = start,
    .cost = cost,
};
