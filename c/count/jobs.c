// A job is one column set, or on the largest boards one part of it: list the tops, list
// the bottoms, and join the two lists.

#include "jobs.h"

#include "join.h"
#include "quarters.h"
#include "schedule.h"
#include "turns.h"

#include <stdlib.h>

static int n;
static Schedule schedule;

// From N = 26 a whole set would take too long, and too much memory. A part fixes the
// top's first queen, the one by the cut.
static int parts_of_a_set(void) { return n < 26 ? 1 : top_rows(n); }

static int job_count(void) { return schedule.count * parts_of_a_set(); }

int open_board(int size) {
  assert(size >= 1 && size <= MAX_N);
  n = size;
  if (n == 1) return schedule.count = 1; // one square has no halves
  quarters_open(n);
  free(schedule.bottoms);
  schedule = schedule_for(n);
  return job_count();
}

typedef struct {
  Columns top, bottom;
  Blocked in_top, in_bottom;
} Job;

static Job job_at(int number) {
  assert(number >= 0 && number < job_count());
  int place = number % schedule.count;
  Job job = {.bottom = schedule.bottoms[place]};
  job.top = all_columns(n) & ~job.bottom;
  if (parts_of_a_set() == 1) return job;

  // Parts differ in size, so each pass through the schedule has some of every kind.
  int part = (number / schedule.count + place) % parts_of_a_set();
  Columns queen = lowest_columns(job.top, part + 1) ^ lowest_columns(job.top, part);
  job.in_top.at[0] = ~queen;
  for (int depth = 0; depth < n / 2; depth++)
    job.in_bottom.at[depth] = queen << (depth + 1) | queen >> (depth + 1);
  return job;
}

uint64_t solutions_in(int number) {
  static Room for_tops, for_bottoms;
  if (n == 1) return 1;
  Job job = job_at(number);
  Rule rule = rule_for(n, job.bottom);
  Halves tops = list_halves(n, job.top, &job.in_top, rule.max_rank, &for_tops);
  if (!tops.count) return 0;
  Halves bottoms =
      list_halves(n, job.bottom, &job.in_bottom, rule.max_rank, &for_bottoms);
  Pairs pairs = join(rule.tags, tops, bottoms);
  return (pairs.all - pairs.tied) * rule.plain_weight + pairs.tied * rule.tie_weight;
}

static int first_piece(int job) { return (int64_t)job * turn_pieces(n) / job_count(); }

uint64_t symmetries_in(int job) {
  uint64_t count = 0;
  for (int piece = first_piece(job); piece < first_piece(job + 1); piece++)
    count += count_unchanged(n, piece);
  return count;
}
