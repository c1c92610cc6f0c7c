// The oracle for single jobs: plain backtracking for the halves, and a join without
// keys or tables. From the counter it takes only the schedule, to learn a job's columns.
//
// Reads lines of "N PLACE QUEEN" and prints the solutions of the set at that place in the
// schedule. If QUEEN is not negative, the top's first queen is on that one of its
// columns.

#include "count/schedule.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_HALVES = 1 << 24 };
enum { PLAIN, TIE, UNWANTED };

// The board's own diagonals: bit row + column, and bit n - 1 - row + column.
typedef struct {
  uint64_t sums, differences;
} Diagonals;

typedef struct {
  Diagonals *list[UNWANTED];
  int count[UNWANTED];
} Side;

static int n, column_at[MAX_HALF_ROWS];
static unsigned limit;

static unsigned lesser_reading(unsigned sides) {
  unsigned inverse = ~sides & all_columns(n / 2);
  return sides < inverse ? sides : inverse;
}

static int kind_of_half(int rows) {
  if (n % 2 == 0) {
    unsigned sides = 0;
    for (int depth = 0; depth < rows; depth++)
      sides = 2 * sides + (column_at[depth] < n / 2);
    return lesser_reading(sides) < limit    ? PLAIN
           : lesser_reading(sides) == limit ? TIE
                                            : UNWANTED;
  }
  for (int depth = 0; depth < rows; depth++)
    if (column_at[depth] == n / 2)
      return depth == 0 ? TIE : abs(column_at[0] - n / 2) < depth ? PLAIN : UNWANTED;
  return PLAIN;
}

// NOLINTNEXTLINE(misc-no-recursion): one call for each row
static void fill(Side *side, int row, int step, int depth, Columns unused,
                 Columns allowed, Diagonals taken) {
  int kind = unused ? UNWANTED : kind_of_half(depth);
  if (kind != UNWANTED) {
    if (side->count[kind] == MOST_HALVES) abort();
    side->list[kind][side->count[kind]++] = taken;
  }
  Columns attacked = taken.sums >> row | taken.differences >> (n - 1 - row);
  for (Columns rest = unused & allowed & ~attacked; rest; rest &= rest - 1) {
    int column = column_at[depth] = lowest_bit(rest);
    uint64_t sum = 1ULL << (row + column), difference = 1ULL << (n - 1 - row + column);
    fill(side, row + step, step, depth + 1, unused ^ 1U << column, ~0U,
         (Diagonals){taken.sums | sum, taken.differences | difference});
  }
}

static bool clash(Diagonals a, Diagonals b) {
  return (a.sums & b.sums) | (a.differences & b.differences);
}

// Trying every pair would take minutes for the smallest job of N = 27. So a bottom that
// clashes with what some neighbouring tops all take is put aside for them all.
// NOLINTNEXTLINE(misc-no-recursion): each call has half the tops
static uint64_t pairs_among(const Diagonals *tops, int top_count, Diagonals *bottoms,
                            int bottom_count) {
  if (!top_count) return 0;
  Diagonals shared = tops[0];
  for (int i = 1; i < top_count; i++)
    shared =
        (Diagonals){shared.sums & tops[i].sums, shared.differences & tops[i].differences};
  int clear = 0;
  for (int i = 0; i < bottom_count; i++) {
    Diagonals bottom = bottoms[i];
    if (clash(shared, bottom)) continue;
    bottoms[i] = bottoms[clear];
    bottoms[clear++] = bottom;
  }
  if (top_count == 1) return clear;
  int half = top_count / 2;
  return pairs_among(tops, half, bottoms, clear) +
         pairs_among(tops + half, top_count - half, bottoms, clear);
}

static uint64_t pairs(const Side *tops, int top_kind, const Side *bottoms,
                      int bottom_kind) {
  return pairs_among(tops->list[top_kind], tops->count[top_kind],
                     bottoms->list[bottom_kind], bottoms->count[bottom_kind]);
}

// How many different sets there are among these, if the first is the least; otherwise 0.
static uint64_t orbit(const Columns *images, int count) {
  int different = 0;
  for (int i = 0; i < count; i++) {
    int is_new = 1;
    for (int j = 0; j < i; j++) is_new &= images[j] != images[i];
    if (images[i] < images[0]) return 0;
    different += is_new;
  }
  return different;
}

static uint64_t solutions(Columns bottom, int queen) {
  static Diagonals memory[2][UNWANTED][MOST_HALVES];
  Side tops = {{memory[0][PLAIN], memory[0][TIE]}, {0}},
       bottoms = {{memory[1][PLAIN], memory[1][TIE]}, {0}};
  Columns top = all_columns(n) & ~bottom, first = top, half = all_columns(n / 2);
  for (int i = 0; i < queen; i++) first &= first - 1;
  limit = most(lesser_reading(bottom & half), lesser_reading(mirrored(n, bottom) & half));
  fill(&tops, top_rows(n) - 1, -1, 0, top, queen < 0 ? top : first & -first,
       (Diagonals){0});
  fill(&bottoms, top_rows(n), 1, 0, bottom, bottom, (Diagonals){0});

  Columns flipped = n % 2 ? top & ~(1U << n / 2) : top;
  Columns images[] = {bottom, mirrored(n, bottom), flipped, mirrored(n, flipped)};
  uint64_t tied = pairs(&tops, TIE, &bottoms, PLAIN) +
                  pairs(&tops, PLAIN, &bottoms, TIE) + pairs(&tops, TIE, &bottoms, TIE);
  uint64_t plain_weight = n % 2 ? 4 * orbit(images, 2) : 2 * orbit(images, 4);
  return plain_weight * pairs(&tops, PLAIN, &bottoms, PLAIN) + orbit(images, 4) * tied;
}

int main(void) {
  Schedule schedule = {0};
  for (char line[64]; fgets(line, sizeof line, stdin);) {
    char *rest;
    int size = strtol(line, &rest, 10), place = strtol(rest, &rest, 10);
    if (size != n || !schedule.bottoms) {
      free(schedule.bottoms);
      schedule = schedule_for(n = size);
    }
    printf("%" PRIu64 "\n", solutions(schedule.bottoms[place], strtol(rest, &rest, 10)));
  }
  free(schedule.bottoms);
  return 0;
}
