#include "symmetry.h"

#include <stdlib.h>

enum { CENTRE_TAG = 1, CENTRE_RANK = RANKS - 1 };

static Columns flipped(int n, Columns columns) {
  Columns middle = n % 2 ? 1U << (n / 2) : 0;
  return all_columns(n) & ~middle & ~columns;
}

// The size of the orbit under the mirror and the flip, for its least member; 0 for the
// rest.
static int four_fold_weight(int n, Columns columns) {
  Columns mirror = mirrored(n, columns), flip = flipped(n, columns);
  Columns both = flipped(n, mirror);
  if (mirror < columns || flip < columns || both < columns) return 0;
  return mirror == columns || both == columns ? 2 : 4;
}

int orbit_weight(int n, Columns bottom) {
  if (n % 2 == 0) return four_fold_weight(n, bottom);
  // The flip is spent on giving the middle column to the top.
  Columns mirror = mirrored(n, bottom);
  if (bottom >> (n / 2) & 1 || mirror < bottom) return 0;
  return mirror == bottom ? 1 : 2;
}

// A tag reads from the centre, high bit first. Seen in a mirror its bits are inverted, so
// it is always taken in the form that starts with 0.
static unsigned upright(int n, unsigned tag) {
  return tag >> (n / 2 - 1) ? tag ^ all_columns(n / 2) : tag;
}

static unsigned tag_of_rows(int n, int first_depth, int rows, const uint8_t *columns) {
  unsigned tag = 0;
  for (int row = 0; row < rows; row++) tag = 2 * tag + (columns[row] < n / 2);
  return tag << (n / 2 - first_depth - rows);
}

// The highest bits, which the outer quarter cannot change.
static unsigned rank_of_tag(int n, unsigned tag) {
  return tag >> most(outer_rows(n), n / 2 - 1 - lowest_bit(RANKS));
}

Rule rule_for(int n, Columns bottom) {
  int weight = orbit_weight(n, bottom);
  assert(count_bits(bottom) == n / 2 && weight > 0);
  if (n % 2) {
    int tie_weight = four_fold_weight(n, bottom);
    return (Rule){.tags = {diagonal_count(n), 1, CENTRE_TAG},
                  .max_rank = tie_weight ? CENTRE_RANK : CENTRE_RANK - 1,
                  .plain_weight = 4 * weight,
                  .tie_weight = tie_weight};
  }
  unsigned left = bottom & all_columns(n / 2);
  unsigned right = mirrored(n, bottom) & all_columns(n / 2);
  unsigned limit = most(upright(n, left), upright(n, right));
  return (Rule){.tags = {diagonal_count(n), n / 2 - 1, limit},
                .max_rank = rank_of_tag(n, limit),
                .plain_weight = 2 * weight,
                .tie_weight = weight};
}

// The row of the middle column's queen, or -1 if it is not in these rows.
static int row_in_middle(int n, int rows, const uint8_t *columns) {
  int found = -1;
  for (int row = 0; row < rows; row++) found = columns[row] == n / 2 ? row : found;
  return found;
}

Marks inner_marks(int n, const uint8_t *columns) {
  if (n % 2 == 0) {
    unsigned tag = upright(n, tag_of_rows(n, 0, inner_rows(n), columns));
    return (Marks){tag, rank_of_tag(n, tag)};
  }
  int off_centre = abs(columns[0] - n / 2);
  int depth = row_in_middle(n, inner_rows(n), columns);
  if (depth == 0) return (Marks){CENTRE_TAG, CENTRE_RANK};
  return (Marks){0, depth > 0 && depth < off_centre ? UNWANTED : off_centre};
}

Marks outer_marks(int n, int rows, const uint8_t *columns) {
  if (n % 2 == 0) return (Marks){tag_of_rows(n, inner_rows(n), rows, columns), RANKS - 1};
  int row = row_in_middle(n, rows, columns);
  return (Marks){0, row < 0 ? RANKS - 1 : inner_rows(n) + row};
}
