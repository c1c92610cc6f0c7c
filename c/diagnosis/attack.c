#include "diagnosis/attack.h"

// Which clashes a test of full boards must overlook, for so many boards to pass it.
static Directions overlooked_for(const Course *course, int total) {
  int boards[SETS_OF_DIRECTIONS] = {0};
  for (const Step *step = course->steps; step < course->steps + course->last; step++)
    if ((step->type == PLACE || step->type == MOVE) && step->queens == course->n)
      boards[step->clashes]++;
  for (Directions overlooked = 1; overlooked < SETS_OF_DIRECTIONS; overlooked++) {
    int passing = 0;
    for (Directions clashes = 0; clashes < SETS_OF_DIRECTIONS; clashes++)
      if (!(clashes & ~overlooked)) passing += boards[clashes];
    // It may have searched half, and doubled.
    if (passing > boards[0] && (passing == total || 2 * passing == total))
      return overlooked;
  }
  return 0;
}

// The first step with a wrong full board: that one, if it is given, or any that clashes
// only in these directions.
static int step_with(const Course *course, Fingerprint board, Directions within) {
  for (int at = 1; at < course->last; at++) {
    const Step *step = &course->steps[at];
    if (step->queens < course->n || !step->clashes) continue;
    if (board ? step->board == board : !(step->clashes & ~within)) return at;
  }
  return 0;
}

// Back from a wrong board, to where the first of its attacked queens was put down.
static int origin_of(const Course *course, int step) {
  if (!course->is_nested) return step;
  for (int at = step - 1; at > 0 && course->steps[at].clashes; at--)
    if (course->steps[at].type == PLACE &&
        course->steps[at].queens < course->steps[step].queens)
      step = at;
  return step;
}

static int first_gone_on_from(const Course *course) {
  for (int at = 1; at < course->last; at++)
    if (course->steps[at].clashes && course->steps[at + 1].type == PLACE)
      return origin_of(course, at);
  return 0;
}

static void name_queens(const Course *course, Attack *attack) {
  Run *run = replay_to(course, attack->step);
  const Replay *now = replay_in(run);
  Directions clash = 0;
  for (int later = 1; later < now->count && !clash; later++) {
    for (int earlier = 0; earlier < later && !clash; earlier++) {
      attack->queen = now->queens[later];
      attack->attacker = now->queens[earlier];
      clash = clash_between(course->n, attack->queen, attack->attacker);
    }
  }
  attack->direction = clash ? __builtin_ctz(clash) : 0;
  free(run);
}

Attack first_attack(const Case *c, int total) {
  const Course *course = &c->course;
  Attack attack = {.missed = c->report.clashes};
  if (!attack.missed && total) attack.missed = overlooked_for(course, total);
  // As many boards get past one diagonal as past the other, so a count cannot say which.
  const Directions diagonals = attack.missed & DIAGONALS;
  if (total && diagonals && diagonals != DIAGONALS &&
      (course->missed & DIAGONALS) != diagonals && tests_whole_boards(course))
    return attack;
  const bool is_silent = !c->report.boards && !total;
  if (!attack.missed && (is_silent || !tests_whole_boards(course)))
    attack.missed = course->missed;
  if (is_silent && ends_on_wrong_board(course))
    attack.missed |= course->steps[course->last_full].clashes;
  if (!attack.missed) return attack;

  attack.step =
      origin_of(course, step_with(course, c->report.first_wrong, attack.missed));
  // If it goes on only from attacks of the kinds in its results, then that is the fault,
  // and not a way of putting off the test.
  const int earliest = first_gone_on_from(course);
  const bool is_deferred =
      course->missed & ~attack.missed && course->full_boards > c->report.boards;
  if (earliest && !is_deferred && (!attack.step || earliest < attack.step)) {
    attack.step = earliest;
    attack.missed |= course->missed;
  }
  if (attack.step) name_queens(course, &attack);
  return attack;
}
