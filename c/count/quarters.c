#include "quarters.h"

#include "memory.h"

#include <string.h>

enum { LOW_COLUMNS = MAX_N / 2, HIGH_COLUMNS = MAX_N - LOW_COLUMNS };

// The smaller holds every list up to N = 20. The larger keeps N = 22 under 256 MB in all.
static size_t store_size(int n) { return (n <= 20 ? 56 : 96) << 20; }

typedef struct {
  uint32_t start, end; // in the store; an end of 0 means not made yet
} Place;

// Where the lists are for all column sets of one size, in the order of the sets as
// numbers.
typedef struct {
  int first_with_high[1 << HIGH_COLUMNS];
  int set_count;
  Place *places;
} Index;

typedef struct {
  const Placement *placement;
  Marks marks;
} Inner;

static int n;
static Blocked blocked;
static uint16_t number_of_low[1 << LOW_COLUMNS]; // among the sets with as many columns
static Index inner_index;
static Index outer_indexes[2]; // by parity: the halves of an odd board differ by a row
// Bundles fill the store from its start, and outer quarters from its end.
static char *store;
static uint32_t free_start, free_end;
static uint32_t most_bytes; // that a list of each kind can take together

static Index *outer_index(int rows) { return &outer_indexes[rows % 2]; }

static size_t bundle_bytes(int quarters) {
  return (first_key_word(n) + quarters) * sizeof(uint64_t);
}

static void clear(Index *index) {
  memset(index->places, 0, index->set_count * sizeof(Place));
}

void quarters_forget(void) {
  clear(&inner_index);
  for (int rows = n / 2 - inner_rows(n); rows <= outer_rows(n); rows++)
    clear(outer_index(rows));
  free_start = CACHE_LINE;
  free_end = store_size(n) - bundle_bytes(BUNDLE_SIZE);
}

static void open_index(Index *index, int size, const int *lows_of_size) {
  index->set_count = 0;
  for (int high = 0; high <= (int)all_columns(n) >> LOW_COLUMNS; high++) {
    index->first_with_high[high] = index->set_count;
    if (count_bits(high) <= size)
      index->set_count += lows_of_size[size - count_bits(high)];
  }
  free(index->places);
  index->places = allocate(index->set_count, sizeof(Place));
}

void quarters_open(int size) {
  n = size;
  placements_open();
  free(store);
  store = allocate(store_size(n), 1);
  int lows_of_size[LOW_COLUMNS + 1] = {0};
  for (int low = 0; low < 1 << LOW_COLUMNS; low++)
    number_of_low[low] = lows_of_size[count_bits(low)]++;
  open_index(&inner_index, inner_rows(n), lows_of_size);
  for (int rows = n / 2 - inner_rows(n); rows <= outer_rows(n); rows++)
    open_index(outer_index(rows), rows, lows_of_size);
  int most_quarters = order_count(inner_rows(n));
  most_bytes = (most_quarters / BUNDLE_SIZE + 2) * bundle_bytes(BUNDLE_SIZE) +
               most_quarters * sizeof(Outer);
  quarters_forget();
}

void quarters_avoid(const Blocked *squares) {
  if (memcmp(squares, &blocked, sizeof blocked) != 0) quarters_forget();
  blocked = *squares;
}

bool quarters_have_room(int lists) { return free_start + lists * most_bytes <= free_end; }

SEPARATE static void add_bundle(const Inner *quarters, int count) {
  int rows = inner_rows(n), farther_rows = outer_rows(n);
  uint64_t *bundle = (uint64_t *)(store + free_start), *keys = bundle + first_key_word(n);
  free_start += bundle_bytes(count);
  assert(free_start <= free_end);
  uint64_t of_rank[RANKS + 1] = {0}, on_sum[2 * MAX_N] = {0},
                           on_difference[2 * MAX_N] = {0};
  for (int i = 0; i < count; i++) {
    const Placement *placement = quarters[i].placement;
    uint64_t member = 1ULL << i;
    of_rank[quarters[i].marks.rank] |= member;
    keys[i] = placement->key | (Key)quarters[i].marks.tag << diagonal_count(n);
    for (int depth = 0; depth < rows; depth++) {
      on_sum[placement->columns[depth] + depth] |= member;
      on_difference[placement->columns[depth] - depth + MAX_N] |= member;
    }
  }
  uint64_t above = count < BUNDLE_SIZE ? ~0ULL << count : 0;
  for (int rank = RANKS - 1; rank >= 0; rank--) bundle[rank] = above |= of_rank[rank + 1];
  uint64_t *square = bundle + square_word(n, 0, 0);
  for (int column = 0; column < n; column++)
    for (int depth = rows; depth < rows + farther_rows; depth++)
      *square++ = on_sum[column + depth] | on_difference[column - depth + MAX_N];
}

// Returns how many are wanted; they come first.
SEPARATE static int sort_by_rank(Placements all, Inner *sorted) {
  static Marks marks[MAX_PLACEMENTS];
  int places[UNWANTED + 2] = {0};
  for (int i = 0; i < all.count; i++) {
    marks[i] = inner_marks(n, all.list[i].columns);
    assert(marks[i].rank <= UNWANTED);
    places[marks[i].rank + 1]++;
  }
  for (int rank = 0; rank < UNWANTED; rank++) places[rank + 1] += places[rank];
  int wanted = places[UNWANTED];
  for (int i = 0; i < all.count; i++)
    sorted[places[marks[i].rank]++] = (Inner){&all.list[i], marks[i]};
  return wanted;
}

SEPARATE static Place make_inners(Columns columns) {
  static Inner sorted[MAX_PLACEMENTS];
  int count = sort_by_rank(list_placements(n, 0, columns, &blocked), sorted);
  uint32_t start = free_start = round_up(free_start, CACHE_LINE);
  for (int i = 0; i < count; i += BUNDLE_SIZE)
    add_bundle(&sorted[i], least(count - i, BUNDLE_SIZE));
  return (Place){start, free_start};
}

SEPARATE static Place make_outers(Columns columns) {
  Placements all = list_placements(n, inner_rows(n), columns, &blocked);
  int rows = count_bits(columns);
  uint32_t end = free_end, start = free_end -= all.count * sizeof(Outer);
  assert(free_start <= free_end);
  Outer *outers = (Outer *)(store + start);
  for (int i = 0; i < all.count; i++) {
    const Placement *placement = &all.list[i];
    Marks marks = outer_marks(n, rows, placement->columns);
    outers[i].key = placement->key | (Key)marks.tag << diagonal_count(n);
    memset(outers[i].rules_out, marks.rank, sizeof outers[i].rules_out);
    for (int row = 0; row < rows; row++)
      outers[i].rules_out[row] = square_word(n, row, placement->columns[row]);
  }
  return (Place){start, end};
}

static Place *place_of(Index *index, Columns columns) {
  int number = index->first_with_high[columns >> LOW_COLUMNS] +
               number_of_low[columns & all_columns(LOW_COLUMNS)];
  assert(number < index->set_count);
  return &index->places[number];
}

Inners inner_quarters(Columns columns) {
  assert(count_bits(columns) == inner_rows(n));
  Place *place = place_of(&inner_index, columns);
  if (!place->end) *place = make_inners(columns);
  return (Inners){(uint64_t *)(store + place->start), (uint64_t *)(store + place->end)};
}

Outers outer_quarters(Columns columns) {
  Place *place = place_of(outer_index(count_bits(columns)), columns);
  if (!place->end) *place = make_outers(columns);
  return (Outers){(Outer *)(store + place->start), (Outer *)(store + place->end)};
}
