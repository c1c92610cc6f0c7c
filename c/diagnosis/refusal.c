// When the search leaves a board for good, a solution is lost if it has that board's
// queens and none of the squares that were followed up. Our exact solver looks for one.
#include "diagnosis/refusal.h"

#include "diagnosis/truth.h"

// About a second on the largest board.
enum { MOST_TESTS = 2000000 };

// A queen on the path, or a finished child of one who is.
typedef struct {
  Square square;
  int placed, lifted; // steps
  bool went_on;
} Visit;

typedef struct {
  const SearchHistory *history;
  bool slips_only;
  bool by_columns;
  int order;            // +1 if it tries each line from its start, -1 from its end, or 0
  int lines[MAX_N + 1]; // the one that it last filled at each depth
  Mask used[MAX_N];     // for each line, the places where it ever put a queen
  Visit *visits;
  int count;
  int first_child[MAX_N + 1]; // at each depth, among the visits
  Square path[MAX_N];
  int64_t tests;
  Refusal first;
} Walk;

static int line_at(const Walk *walk, Square square) {
  return walk->by_columns ? square.column : square.row;
}

static int place_at(const Walk *walk, Square square) {
  return walk->by_columns ? square.row : square.column;
}

// A queen who follows a lifted one shows which kind of line is filled, and in what order.
static void learn_habits(Walk *walk) {
  const Step *steps = walk->history->steps, *end = steps + walk->history->last;
  int along_rows = 0, along_columns = 0, onward = 0, backward = 0;
  for (const Step *step = steps + 1; step < end; step++) {
    if (step->type != PLACE) continue;
    const int down = step->square.row - step[-1].square.row;
    const int across = step->square.column - step[-1].square.column;
    if (step[-1].type == BACKTRACK) {
      along_rows += down == 0;
      along_columns += across == 0;
      onward += down + across > 0;
      backward += down + across < 0;
    } else if (step->queens == 2 && !onward && !backward) {
      along_columns += abs(across) == 1 && abs(down) != 1;
    }
  }
  walk->by_columns = along_columns > along_rows;
  walk->order = !backward - (backward && !onward);
  for (int depth = 0; depth <= MAX_N; depth++) walk->lines[depth] = depth;
  for (const Step *step = steps + 1; step < end; step++)
    if (step->type == PLACE)
      walk->used[line_at(walk, step->square)] |= bit(place_at(walk, step->square));
}

static bool is_on_path(const Walk *walk, int depth, Square square) {
  for (int i = 0; i < depth; i++)
    if (is_same(walk->path[i], square)) return true;
  return false;
}

// The solution's queen on the line that was being filled, or else on the first empty one.
static Square next_queen(const Walk *walk, int depth, const Square *solution) {
  Square next = solution[0];
  for (int i = 0; i < walk->history->n; i++) {
    if (is_on_path(walk, depth, solution[i])) continue;
    const int line = line_at(walk, solution[i]);
    if (line == walk->lines[depth]) return solution[i];
    if (is_on_path(walk, depth, next) || line < line_at(walk, next)) next = solution[i];
  }
  return next;
}

static void find_step(const Walk *walk, int depth, Refusal *refusal) {
  const Visit *end = walk->visits + walk->count;
  for (const Visit *child = walk->visits + walk->first_child[depth]; child < end;
       child++) {
    const int beyond = place_at(walk, child->square) - place_at(walk, refusal->square);
    refusal->was_tried = is_same(child->square, refusal->square);
    if (!refusal->was_tried && beyond * walk->order <= 0) continue;
    refusal->step = refusal->was_tried ? child->lifted : child->placed;
    return;
  }
}

static bool may_be_meant(const Walk *walk, const Refusal *refusal) {
  int step = refusal->step;
  while (step > 0 && walk->history->steps[step].type == BACKTRACK) step--;
  return refusal->queens == 0 || walk->history->steps[step].type == SOLUTION ||
         count_columns(walk->used[line_at(walk, refusal->square)]) == 1;
}

// The search leaves the board of `depth` queens at `step`.
static void leave(Walk *walk, int depth, int step) {
  const SearchHistory *history = walk->history;
  const int arrival = depth ? walk->visits[walk->first_child[depth] - 1].placed : 0;
  const bool has_children = walk->count > walk->first_child[depth];
  if (depth >= history->n || history->steps[arrival].clashes) return;
  if (walk->first.step && arrival >= walk->first.step) return;
  // This queen was only tried, so its parent must answer.
  if (history->tests_after && depth > 0 && !has_children) return;

  Mask blocked[MAX_N] = {0};
  for (const Visit *visit = walk->visits; visit < walk->visits + walk->count; visit++)
    if (visit->lifted && (visit->went_on || !history->tests_after))
      blocked[visit->square.row] |= bit(visit->square.column);
  for (int i = 0; i < depth; i++)
    blocked[walk->path[i].row] &= ~bit(walk->path[i].column);

  Refusal lost = {.queens = depth};
  while (complete(history->n, walk->path, depth, blocked, &history->solutions,
                  &walk->tests, lost.solution)) {
    lost.square = next_queen(walk, depth, lost.solution);
    lost.step = step;
    find_step(walk, depth, &lost);
    blocked[lost.square.row] |= bit(lost.square.column);
    if (walk->slips_only && may_be_meant(walk, &lost)) continue;
    const int beyond = place_at(walk, lost.square) - place_at(walk, walk->first.square);
    const bool is_nearer =
        lost.step == walk->first.step && depth == walk->first.queens && beyond < 0;
    if (!walk->first.step || lost.step < walk->first.step || is_nearer)
      walk->first = lost;
  }
}

static void descend(Walk *walk, int depth, int step) {
  const Square queen = walk->history->steps[step].square;
  if (depth > 0) walk->visits[walk->first_child[depth] - 1].went_on = true;
  walk->path[depth] = queen;
  walk->lines[depth] = line_at(walk, queen);
  walk->visits[walk->count++] = (Visit){.square = queen, .placed = step};
  walk->first_child[depth + 1] = walk->count;
}

static void ascend(Walk *walk, int depth, int step) {
  leave(walk, depth, step);
  walk->count = walk->first_child[depth];
  walk->visits[walk->count - 1].lifted = step;
}

Refusal first_refusal(const SearchHistory *history, bool slips_only) {
  Walk walk = {.history = history, .slips_only = slips_only, .tests = MOST_TESTS};
  if (!history->is_nested) return walk.first;
  walk.visits = or_trap(calloc(history->last, sizeof *walk.visits));
  learn_habits(&walk);
  int depth = 0;
  for (int step = 1; step < history->last; step++) {
    if (history->steps[step].type == PLACE) descend(&walk, depth++, step);
    if (history->steps[step].type == BACKTRACK) ascend(&walk, depth--, step);
  }
  while (depth > 0) ascend(&walk, depth--, history->last);
  leave(&walk, 0, history->last);
  free(walk.visits);
  return walk.first;
}
