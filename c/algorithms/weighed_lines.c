// A fractional relaxation. Split each row's queen into shares over its open squares, so
// that every column gets one queen in total and no diagonal more than one. If that is
// impossible, there is no solution. Otherwise, place a queen where the shares give the
// clearest choice. If that fails, rule the square out and compute the shares again. A
// test is one queen tried.
#include "inside.h"
#include "rules/prices.h"

typedef struct {
  Lines lines;
  Weights weights;
  Square tried, next;
} Level;

typedef struct {
  Search search;
  int placed;
  Level levels[]; // the stack of the recursion
} State;

// The greatest share of the row whose shares are least evenly spread.
static Square surest(const Level *level) {
  Square best = NOWHERE;
  double most = -1;
  FOR_EACH(row, level->lines.unfilled[ROWS]) {
    int heaviest = 0;
    double greatest = -1, sureness = 0;
    FOR_EACH(column, level->lines.open[ROWS][row]) {
      double share = share_of(&level->weights, (Square){row, column});
      sureness += share * share;
      if (share <= greatest) continue;
      greatest = share;
      heaviest = column;
    }
    if (sureness <= most) continue;
    most = sureness;
    best = (Square){row, heaviest};
  }
  return best;
}

// Chooses the next square, or finds that there is no room. The last square of a row or
// column needs no weighing.
static bool choose(Level *level) {
  Lines *lines = &level->lines;
  if (lines->unfilled[ROWS] && !is_somewhere(forced_square(lines))) {
    balance(&level->weights, lines);
    if (!prune_by_bound(lines, &level->weights)) return false;
  }
  Square forced = forced_square(lines);
  level->next = is_somewhere(forced) ? forced : surest(level);
  return true;
}

static bool try_next_square(Level *level) {
  Level *below = level + 1;
  Line bare;
  level->tried = level->next;
  *below = *level;
  return strike_out(&below->lines, level->tried, &bare) && choose(below);
}

static void rule_out_tried(Level *level) {
  Line bare;
  if (!strike(&level->lines, level->tried, level->lines.forced, &bare) || !choose(level))
    level->next = NOWHERE;
}

static void run(Search *search, Budget budget) {
  State *s = (State *)search;
  Level *const levels = s->levels;
  RESUMABLE {
    even_weights(&levels->weights);
    if (!open_lines(&levels->lines, &search->givens, search->n) || !choose(levels))
      levels->next = NOWHERE;
    while (true) {
      while (is_somewhere(levels[s->placed].next)) {
        search->tests++;
        if (try_next_square(&levels[s->placed])) {
          s->placed++;
          STEP(PLACE, AT(levels[s->placed - 1].tried));
          if (s->placed == search->n) STEP(SOLUTION);
        } else {
          rule_out_tried(&levels[s->placed]);
          STEP(REJECT, AT(levels[s->placed].tried), WHY("no-room"));
        }
      }
      if (s->placed == 0) break;
      rule_out_tried(&levels[--s->placed]);
      STEP(BACKTRACK, AT(levels[s->placed].tried));
    }
    STEP(END);
  }
}

// The lesson ends here. The rest tells the engine and the pictures about it.

static size_t extra_size(int n) { return sizeof(Level) * (n + 1); }

static Square queen(const Search *search, int i) {
  const State *s = (const State *)search;
  return i < s->placed ? s->levels[i].tried : NOWHERE;
}

static void variables(const Search *search, Json *out) {
  const State *s = (const State *)search;
  json_number(out, "placed", s->placed);
  if (is_somewhere(s->levels[s->placed].next))
    json_square(out, "next", s->levels[s->placed].next);
}

// A call keeps to no one line, but if its queen fails, its row needs one of these.
static Call call(const Search *search, int depth) {
  const Level *level = &((const State *)search)->levels[depth];
  const Square square = level->tried;
  const Mask others = level->lines.open[ROWS][square.row] & ~bit(square.column);
  return (Call){square, ROWS, is_somewhere(level->next) ? others : 0};
}

static void inside(const Search *search, Json *out) {
  const State *s = (const State *)search;
  const Level *level = &s->levels[s->placed];
  const Lines *lines = &level->lines;
  if (!is_somewhere(level->next)) return;
  // The search has not weighed a board with a last square, but the picture needs it.
  Weights weights = level->weights;
  const bool is_forced = is_somewhere(forced_square(lines));
  if (is_forced) balance(&weights, lines);
  json_square(out, "next", level->next);
  json_bool(out, "isForced", is_forced);
  json_open(out, "shares", '[');
  for (Square at = {0, 0}; at.row < search->n; at = square_after(at, search->n)) {
    const bool is_left =
        lines->open[ROWS][at.row] & lines->unfilled[COLUMNS] & bit(at.column);
    json_number(out, NULL, is_left ? share_of(&weights, at) : -1);
  }
  json_close(out, ']');
}

const Algorithm weighed_lines = {
    .id = "weighed-lines",
    .name = "Fractional relaxation",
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
