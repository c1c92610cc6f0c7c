#include "diagnosis/leftover.h"

// Fewer placings after a mark was left are too few to show that it is heeded.
enum { TELLING_ARRIVALS = 2 };

// The last step that so many changes of the log lead to.
static int step_after(const Course *course, int changes) {
  int low = 0, high = course->last - 1;
  while (low < high) {
    const int middle = (low + high + 1) / 2;
    if (course->steps[middle].changes <= changes)
      low = middle;
    else
      high = middle - 1;
  }
  return low;
}

static Relic relic_of(const Course *course, const Leftover *mark) {
  int placed = step_after(course, mark->made);
  placed -= course->steps[placed].type == SOLUTION;
  const Step *arrival = &course->steps[placed];
  if (arrival->type == PLACE)
    for (int step = placed; step < course->last; step++)
      if (course->steps[step].queens < arrival->queens)
        return (Relic){mark, step, arrival->square};
  return (Relic){mark, step_after(course, mark->noticed), NOWHERE};
}

// Whether a variable's marks number the lines of this direction, from either end.
static bool stands_for(const Course *course, const Evidence *evidence, Relic relic,
                       int direction) {
  const int line = line_of(relic.queen, direction, course->n), key = relic.mark->key;
  bool is_same_way = true, is_other_way = true;
  FOR_EACH_LEFTOVER(other, evidence) {
    if (other->variable != relic.mark->variable || !other->made) continue;
    const Square queen = relic_of(course, other).queen;
    if (!is_somewhere(queen)) continue;
    const int further = line_of(queen, direction, course->n) - line;
    // Python counts a negative index from the end of a list.
    const int64_t apart = (int64_t)other->key - key;
    const bool wraps = llabs(apart - further) >= course->n ||
                       llabs(apart + further) >= 2LL * course->n - 1;
    is_same_way &= apart == further || (wraps && direction == FALLING);
    is_other_way &= apart == -further || (wraps && direction == FALLING);
  }
  return is_same_way || is_other_way;
}

// An entry that is never cleared does no harm if the program ignores it, as it shows by
// going on from a queen who shares a line with one.
static bool heeds_stale_entries(const Course *course, int since) {
  Square stale[MAX_N];
  int deepest = 0, arrivals = 0;
  for (int at = 1; at < course->last; at++) {
    const Step *step = &course->steps[at];
    if (step->type != PLACE) continue;
    arrivals += at > since;
    const bool is_kept = !course->tests_after || step[1].type != BACKTRACK;
    for (int depth = step->queens; is_kept && depth < deepest; depth++)
      if (clash_between(course->n, stale[depth], step->square) & ~DIAGONALS) return false;
    stale[step->queens - 1] = step->square;
    if (step->queens > deepest) deepest = step->queens;
  }
  return arrivals >= TELLING_ARRIVALS;
}

Relic leftover_behind(const Course *course, const Evidence *evidence,
                      const Refusal *refusal) {
  Relic loose = {0};
  FOR_EACH_LEFTOVER(mark, evidence) {
    const Relic relic = relic_of(course, mark);
    if (!is_somewhere(relic.queen) || relic.step > refusal->step) continue;
    const Directions clash = clash_between(course->n, relic.queen, refusal->square);
    if (!clash || (mark->is_overwritten && !heeds_stale_entries(course, relic.step)))
      continue;
    FOR_EACH(direction, clash)
      if (stands_for(course, evidence, relic, direction)) return relic;
    if (!loose.mark) loose = relic;
  }
  return loose;
}

Relic first_leftover(const Course *course, const Evidence *evidence) {
  FOR_EACH_LEFTOVER(mark, evidence) {
    const Relic relic = relic_of(course, mark);
    // A program that has filled its board and stopped need not tidy up.
    const bool is_after_success =
        course->last_full == course->last_arrival && relic.step >= course->last_full;
    if (!mark->is_overwritten && !is_after_success) return relic;
  }
  return (Relic){0};
}

Relic first_unlifted(const Course *course) {
  const Step *steps = course->steps;
  if (!course->is_nested || course->most_queens < course->arrivals ||
      course->arrivals < 3)
    return (Relic){0};
  const int direction = steps[2].square.row == steps[1].square.row + 1 ? ROWS : COLUMNS;
  for (int later = 2; later < course->last; later++) {
    const int line = line_of(steps[later].square, direction, course->n);
    if (steps[later].type != PLACE || line == later - 1) continue;
    const bool is_filled = line < later - 1 && later > 2;
    return is_filled ? (Relic){NULL, later, steps[line + 1].square} : (Relic){0};
  }
  return (Relic){0};
}
