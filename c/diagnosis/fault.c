#include "diagnosis/fault.h"

static Fault at_step(Cause cause, int step) {
  return (Fault){.cause = cause, .step = step};
}

static Fault attacked(Attack attack) {
  return (Fault){.cause = ATTACKED, .step = attack.step, .attack = attack};
}

static Fault not_undone(Relic leftover, Refusal refusal) {
  return (Fault){.cause = NOT_UNDONE,
                 .step = refusal.step ? refusal.step : leftover.step,
                 .refusal = refusal,
                 .leftover = leftover};
}

static Fault behind_missing(const Case *c) {
  const Course *course = &c->course;
  const Relic untidy = first_leftover(course, &c->evidence);
  if (untidy.mark && course->missed & 1 << ROWS && course->missed & 1 << COLUMNS)
    return not_undone(untidy, (Refusal){0});

  const Refusal refusal = first_refusal(course, false);
  const bool is_at_end = !refusal.step || refusal.step > course->last_arrival;
  if (is_at_end && stops_at_solution(course))
    return at_step(STOPPED_EARLY, course->last_solution);
  // What it then fails to undo does no more harm.
  const bool quits = is_at_end && has_clue(&c->evidence, LEAVES_A_LOOP);
  if (refusal.step && !quits) {
    const Relic leftover = leftover_behind(course, &c->evidence, &refusal);
    if (leftover.mark) return not_undone(leftover, refusal);
  }
  if (untidy.mark && !quits && (!refusal.step || untidy.step <= refusal.step))
    return not_undone(untidy, (Refusal){0});
  if (!refusal.step) return at_step(NOT_FOUND, 0);
  const bool returns =
      quits && has_clue(&c->evidence, WANTS_ALL) && course->solutions.count;
  return (Fault){returns ? STOPPED_EARLY : REFUSED, refusal.step, .refusal = refusal};
}

static Fault behind_wrong_board(const Case *c) {
  const Course *course = &c->course;
  const Shown *example = c->report.example;
  const Relic untidy = first_leftover(course, &c->evidence);
  const bool is_crowded =
      course->most_queens > course->n || (example && example->count > course->n);
  const Attack attack = first_attack(c, 0);
  if (untidy.mark && (is_crowded || untidy.step <= attack.step))
    return not_undone(untidy, (Refusal){0});
  const bool is_unheld = !c->report.first_wrong && !course->missed;
  const bool is_mangled = c->report.boards == 1 && stops_at_solution(course);
  if (example && course->solutions.count && (is_unheld || is_mangled))
    return at_step(WRONG_RESULT, course->first_solution);
  return attack.step ? attacked(attack) : at_step(NOT_FOUND, 0);
}

Fault fault_behind(const Case *c, Result result) {
  const Course *course = &c->course;
  const int passed = course->solutions.count;
  if (result.finding == CRASHED) return at_step(EXCEPTION, course->last - 1);
  if (has_clue(&c->evidence, SHARES_ROWS)) return at_step(SAME_LIST, 1);
  if (result.finding == REPEATED) return at_step(WRONG_RESULT, course->last_solution);
  if (has_clue(&c->evidence, SHARES_RESULTS) && passed && result.finding != WRONG_TOTAL &&
      ((c->report.example && !accepts_attacks(course)) ||
       (c->report.solutions <= 1 && c->report.solutions < passed)))
    return at_step(SAME_LIST, course->first_solution);
  const Relic unlifted = first_unlifted(course);
  if (unlifted.step && !first_leftover(course, &c->evidence).mark)
    return not_undone(unlifted, (Refusal){0});
  if (result.finding == WRONG_BOARD) return behind_wrong_board(c);

  if (result.finding == WRONG_TOTAL && result.found > passed) {
    const Attack attack = first_attack(c, result.found);
    if (attack.step) return attacked(attack);
    if (attack.missed) return at_step(NOT_FOUND, 0);
  }
  const bool has_dropped_all = passed && result.finding == TOO_FEW && !result.found &&
                               (!course->tests_after || stops_at_solution(course));
  // Half of four queens' solutions is also where a search for the first one stops.
  const bool is_halved =
      searches_half(c) && (passed > 1 || !has_clue(&c->evidence, LEAVES_A_LOOP));
  const bool is_misreported =
      is_halved || (result.found != passed && is_search_complete(c));
  if (is_misreported || (has_dropped_all && !first_leftover(course, &c->evidence).mark))
    return at_step(WRONG_RESULT, course->last_solution);
  return behind_missing(c);
}
