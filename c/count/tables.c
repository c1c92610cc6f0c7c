#include "tables.h"

#include "buckets.h"
#include "transpose.h"

#define RARELY(bits) __builtin_expect((bits) != 0, 0)

// Counts upwards in the `open` bits alone, and comes round to 0.
static inline unsigned next_within(unsigned pattern, unsigned open) {
  return (pattern - open) & open;
}

static inline void fill_four(Lanes *rows, Lanes rest, Lanes a, Lanes b) {
  rows[0] = rest, rows[1] = rest & a, rows[2] = rest & b, rows[3] = rest & a & b;
}

// Rows are made sixteen at a time from values in registers. Most of those whose pattern
// has a `skipped` bit are left as they were.
SEPARATE static void fill_table(const Table *table, const Lanes *having, Lanes present,
                                unsigned skipped) {
  const uint8_t *bits = table->bits;
  Lanes a = ~having[bits[0]], b = ~having[bits[1]], c = ~having[bits[2]],
        d = ~having[bits[3]];
  Lanes *first = table->rows, rest = present;
  unsigned open = all_columns(table->width) & ~skipped & -MIN_ROWS;
  for (unsigned row = 0;;) {
    Lanes *rows = first + row;
    fill_four(rows, rest, a, b);
    fill_four(rows + 4, rest & c, a, b);
    fill_four(rows + 8, rest & d, a, b);
    fill_four(rows + 12, rest & d & c, a, b);
    row = next_within(row, open);
    if (!row) return;
    rest = first[row & (row - 1)] & ~having[bits[__builtin_ctz(row)]];
  }
}

static inline Lanes partners(const Lookup *lookup, Lanes first_row) {
  return *lookup->rows[1] & *lookup->rows[2] & *lookup->rows[3] & first_row;
}

// A carry-save adder: adds `a` and `b` to `*sum` in every lane, and returns the carries.
static inline Lanes add(Lanes *sum, Lanes a, Lanes b) {
  Lanes either = a ^ b, carries = (a & b) | (either & *sum);
  *sum ^= either;
  return carries;
}

// The hot loop, over the buckets that have only `open` bits. Those that differ only in
// the lowest bits are neighbours, and go in one stretch. Counting bits costs more than
// finding them, so only the carries of four are counted.
SEPARATE static void look_up_buckets(const Lookup *const *starts, unsigned open,
                                     const Lanes *ties, Pairs *pairs) {
  Lanes ones = {0}, twos = {0};
  uint64_t fours = 0, low_ties = (*ties)[0], high_ties = (*ties)[1];
  unsigned bucket = 0, stretch = ~open & (open + 1);
  open &= -stretch;
  do {
    const Lookup *end = starts[bucket + stretch];
    for (const Lookup *four = starts[bucket]; four < end; four += FOUR) {
      Lanes among = *four->rows[0];
      Lanes first = add(&ones, partners(four, among), partners(four + 1, among));
      Lanes second = add(&ones, partners(four + 2, among), partners(four + 3, among));
      Lanes carries = add(&twos, first, second);
      uint64_t low = carries[0], high = carries[1];
      fours += count_bits(low) + count_bits(high);
      if (RARELY(low & low_ties)) pairs->tied += 4ULL * count_bits(low & low_ties);
      if (RARELY(high & high_ties)) pairs->tied += 4ULL * count_bits(high & high_ties);
    }
    bucket = next_within(bucket, open);
  } while (bucket);
  pairs->all += 4 * fours + 2ULL * count_lanes(twos) + count_lanes(ones);
  pairs->tied += 2ULL * count_lanes(twos & *ties) + count_lanes(ones & *ties);
}

// Ties are too few to fill buckets, so they are picked one by one.
SEPARATE static uint64_t look_up_ties(const Lookups *lookups, unsigned common) {
  enum { AT_ONCE = 256 };
  uint64_t count = 0;
  for (int first = 0; first < lookups->tie_count; first += AT_ONCE) {
    uint8_t picked[AT_ONCE], *end = picked;
    const uint16_t *patterns = lookups->tie_patterns + first;
    int size = least(AT_ONCE, lookups->tie_count - first);
#pragma GCC unroll 4
    for (int i = 0; i < size; i++) {
      *end = i;
      end += !(patterns[i] & common);
    }
    for (const uint8_t *next = picked; next < end; next++) {
      const Lookup *tie = lookups->ties + first + *next;
      count += count_lanes(partners(tie, *tie->rows[0]));
    }
  }
  return count;
}

SEPARATE void count_partners(const Plan *plan, Block block, const Lookups *lookups,
                             Pairs *pairs) {
  assert(block.count > 0 && block.count <= LANES &&
         block.common < (unsigned)bucket_count(plan));
  Lanes having[64], present = first_lanes(block.count);
  transpose(block.keys, plan->tags.shift + plan->tags.width, having);
  Tags tags = read_tags(plan->tags, having);
  assert(count_lanes(tags.wanted & present) == block.count);
  for (int i = 0; i < TABLES; i++)
    fill_table(&plan->tables[i], having, present, i == 0 ? block.common : 0);
  look_up_buckets(lookups->starts, (bucket_count(plan) - 1) & ~block.common, &tags.ties,
                  pairs);
  uint64_t with_ties = look_up_ties(lookups, block.common);
  pairs->all += with_ties;
  pairs->tied += with_ties;
}
