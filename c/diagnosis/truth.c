#include "diagnosis/truth.h"

#include "rules/symmetry.h"

extern const Algorithm bitmask, enumerate_rows, forward_checking, min_conflicts,
    permutations, tightest_line;

enum { LARGEST_COUNTED = 13, MOST_STEPS = 5000000 };

static const Budget WHOLE_RUN = {UINT64_MAX, UINT64_MAX, 0};

Truth truth_for(int n) {
  const bool is_counted = n <= LARGEST_COUNTED;
  Run *run =
      or_trap(create_run(is_counted ? &bitmask : &tightest_line, n, 0, is_counted, 0));
  int columns[MAX_N], classes = 0;
  for (advance(run, WHOLE_RUN); run->status == RUNNING; advance(run, WHOLE_RUN)) {
    read_columns(run, columns);
    classes += is_fundamental(n, columns, &run->search.givens);
  }
  const int found = (int)run->solutions;
  free(run);
  return is_counted ? (Truth){found > 0, found, classes}
                    : (Truth){found > 0, UNKNOWN, UNKNOWN};
}

// Whether each queen stands on the line beside that of the one before it.
static bool keeps_to_order(const SearchHistory *history) {
  Square path[MAX_N];
  int rows = 0, columns = 0, pairs = 0;
  for (const Step *step = history->steps; step < history->steps + history->last; step++) {
    if (step->type != PLACE) continue;
    path[step->queens - 1] = step->square;
    if (step->queens == 1) continue;
    pairs++;
    rows += abs(step->square.row - path[step->queens - 2].row) == 1;
    columns += abs(step->square.column - path[step->queens - 2].column) == 1;
  }
  return rows == pairs || columns == pairs;
}

const Algorithm *nearest_to(const SearchHistory *history) {
  if (history->is_nested)
    return keeps_to_order(history) ? &enumerate_rows : &forward_checking;
  if (2 * history->full_boards < history->arrivals) return &enumerate_rows;
  // Queens may share a column for a few steps, while the first permutation is set up.
  int sharing = 0;
  for (int step = 1; step < history->last; step++)
    sharing += (history->steps[step].clashes & ~DIAGONALS) != 0;
  return 10 * sharing > history->last ? &min_conflicts : &permutations;
}

int arrivals_of(const Algorithm *algorithm, int n, bool find_all) {
  if (n > algorithm->max_n) return UNKNOWN;
  Run *run =
      or_trap(create_run(algorithm, n, 1, find_all && is_exhaustive(algorithm), 0));
  const Budget budget = {MOST_STEPS, UINT64_MAX, event_bit(PLACE) | event_bit(MOVE)};
  int arrivals = 0;
  while (run->status == RUNNING && run->search.step < MOST_STEPS) {
    advance(run, budget);
    arrivals += run->search.event.type == PLACE || run->search.event.type == MOVE;
  }
  if (algorithm->family == ENUMERATION) arrivals = (int)run->search.tests;
  if (run->status == RUNNING) arrivals = UNKNOWN;
  free(run);
  return arrivals;
}

bool complete(int n, const Square *queens, int count, const Mask *blocked,
              const BoardSet *known, int64_t *tests, Square *solution) {
  if (*tests <= 0) return false;
  Run *run = or_trap(create_run(&tightest_line, n, 0, true, 0));
  for (int row = 0; row < n; row++)
    FOR_EACH(column, blocked[row])
      block_square(&run->search.givens, (Square){row, column});
  for (int i = 0; i < count; i++) add_given_queen(run, queens[i]);
  bool is_found = false;
  while (!is_found) {
    advance(run, (Budget){UINT64_MAX, *tests, 0});
    if (run->search.event.type != SOLUTION) break;
    for (int i = 0; i < n; i++) solution[i] = tightest_line.queen(&run->search, i);
    is_found = !has_board(known, fingerprint_of(n, solution, n, 0));
  }
  // Setting the board up is work too.
  *tests -= (int64_t)run->search.tests + n / 2;
  free(run);
  return is_found;
}
