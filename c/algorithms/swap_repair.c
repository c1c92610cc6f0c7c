// Based on work by Sosič and Gu. Shuffle the columns, so that queens can only attack
// along diagonals. For each row, swap in columns from below until one is safe, which
// usually takes about three tries. If none is, swap with a queen above so that both end
// up safe. A test is one swap tried.
#include "algorithm.h"
#include "random.h"
#include "rules/diagonals.h"

enum { RESTARTS };

typedef struct {
  Search search;
  int row; // the queens above it are settled
  int shuffled, partner, tries, restarts;
  int columns[]; // n of them, and then the settled queens' diagonals
} State;

static Diagonals *taken(State *s, int n) { return (Diagonals *)(s->columns + n); }

static bool is_safe(State *s, int n, Square square) {
  return !is_on_diagonals(taken(s, n), n, square);
}

static Square queen_of(const State *s, int row) { return (Square){row, s->columns[row]}; }

// Where the row's queen would go, and where its partner would.
static Square hers(const State *s) { return (Square){s->row, s->columns[s->partner]}; }
static Square theirs(const State *s) { return (Square){s->partner, s->columns[s->row]}; }

static void swap_and_settle(State *s, int n) {
  Square her_square = hers(s);
  s->columns[s->partner] = s->columns[s->row];
  s->columns[s->row] = her_square.column;
  toggle_diagonals(taken(s, n), n, her_square);
}

// The rows below are shuffled, so taking them in turn is as good as a random choice.
static bool try_swap_below(State *s, int n) {
  if (++s->partner >= n || s->partner < s->row) s->partner = s->row;
  if (!is_safe(s, n, hers(s))) return false;
  swap_and_settle(s, n);
  return true;
}

static bool try_swap_above(State *s, int n) {
  s->partner = random_below(&s->search, s->row);
  toggle_diagonals(taken(s, n), n, queen_of(s, s->partner));
  bool safe =
      is_safe(s, n, hers(s)) && is_safe(s, n, theirs(s)) && !attacks(hers(s), theirs(s));
  if (safe) swap_and_settle(s, n);
  toggle_diagonals(taken(s, n), n, queen_of(s, s->partner));
  return safe;
}

// Tries for one row before the next remedy: from below, and then from above.
static int tries_below(const State *s, int n) {
  return n - s->row < 128 ? n - s->row : 128;
}
static int tries_above(const State *s) { return 2 * s->row < 7000 ? 2 * s->row : 7000; }

static void start_afresh(State *s, int n) {
  clear_diagonals(taken(s, n), n);
  s->shuffled = s->row = s->partner = s->tries = 0;
}

// A huge board is shuffled over many steps, since a search can only stop between them.
static void shuffle_more(State *s, int n) {
  do {
    int row = s->shuffled++, other = random_below(&s->search, row + 1);
    s->columns[row] = s->columns[other];
    s->columns[other] = row;
  } while (s->shuffled < n && s->shuffled % MAX_N);
}

static void run(Search *search, Budget budget) {
  State *s = (State *)search;
  const int n = search->n;
  RESUMABLE {
    do {
      start_afresh(s, n);
      if (search->has_start && s->restarts == 0) {
        s->shuffled = n;
        s->partner = n - 1; // the turn begins with a queen's own column
        STEP(MOVE, WHY("start"));
      }
      while (s->shuffled < n) {
        shuffle_more(s, n);
        STEP(MOVE, WHY("shuffle"));
      }
      while (s->row < n && s->tries < tries_below(s, n) + tries_above(s)) {
        search->tests++;
        if (s->tries++ < tries_below(s, n)) {
          if (!try_swap_below(s, n)) {
            STEP(REJECT, AT(hers(s)), OTHER(theirs(s)), WHY("below"));
            continue;
          }
          STEP(PLACE, AT(queen_of(s, s->row)), OTHER(queen_of(s, s->partner)));
        } else {
          if (!try_swap_above(s, n)) {
            STEP(REJECT, AT(hers(s)), OTHER(theirs(s)), WHY("above"));
            continue;
          }
          STEP(MOVE, AT(queen_of(s, s->row)), OTHER(queen_of(s, s->partner)));
        }
        s->row++;
        s->tries = 0;
      }
    } while (s->row < n && s->restarts++ < search->options[RESTARTS]);
    if (s->row == n) STEP(SOLUTION);
    STEP(END);
  }
}

// The lesson ends here. The rest tells the engine and the pictures about it.

static size_t extra_size(int n) { return sizeof(int) * n + size_of_diagonals(n); }

static Square queen(const Search *search, int row) {
  return queen_of((const State *)search, row);
}

// The conflicts of the whole board with the swap made.
static int cost(const Search *search, Square move) {
  const State *s = (const State *)search;
  const Event *event = &search->event;
  if (!event->has_square || move.row != s->row || move.column != event->square.column)
    return NO_COST;
  Square queens[MAX_N];
  for (int row = 0; row < search->n; row++) queens[row] = queen_of(s, row);
  queens[s->row] = event->square;
  queens[s->partner] = event->other;
  int conflicts = 0;
  for (int i = 0; i < search->n; i++)
    for (int j = 0; j < i; j++) conflicts += attacks(queens[i], queens[j]);
  return conflicts;
}

static void variables(const Search *search, Json *out) {
  const State *s = (const State *)search;
  json_list(out, "columns", s->columns, search->n);
  json_number(out, "row", s->row);
  json_number(out, "partner", s->partner);
  json_number(out, "restarts", s->restarts);
}

static void inside(const Search *search, Json *out) {
  const State *s = (const State *)search;
  json_list(out, "columns", s->columns, search->n);
  json_number(out, "settled", s->row);
}

static void start(Search *search, Square queen) {
  ((State *)search)->columns[queen.row] = queen.column;
}

const Algorithm swap_repair = {
    .id = "swap-repair",
    .name = "Swap and repair",
    .family = LOCAL_SEARCH,
    .max_n = 10000000,
    .options = {[RESTARTS] = {"restarts", .default_value = 1000, .max = 1e6}},
    .size = sizeof(State),
    .extra_size = extra_size,
    .run = run,
    .queen = queen,
    .variables = variables,
    .inside = inside,
    .start = start,
    .cost = cost,
};
