// The counter cuts the board in two between rows, fills each *half* by itself, and counts
// the pairs of halves that share no diagonal. docs/architecture.md works through N
// = 6.
//
// A row's *depth* is its distance from the cut, from 0. On an odd board the top half has
// the middle row as well. A half is known by its *key*: one bit for each diagonal that it
// takes among those that cross the cut.
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

enum { MAX_N = 27, MAX_HALF_ROWS = (MAX_N + 1) / 2 };

typedef uint32_t Columns; // bit c stands for column c
typedef uint64_t Key;

// An engine optimises a WebAssembly function only for its next call, and gives out
// registers by the function. So each hot loop is a small function that is called often.
#define SEPARATE __attribute__((noinline))

static inline int least(int a, int b) { return a < b ? a : b; }
static inline int most(int a, int b) { return a > b ? a : b; }
static inline int count_bits(uint64_t bits) { return __builtin_popcountll(bits); }
static inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }

// `unit` is a power of two.
static inline int round_up(int count, int unit) { return (count + unit - 1) & -unit; }

// A half is made of two *quarters*: the inner rows, by the cut, and the outer rows.
static inline int top_rows(int n) { return (n + 1) / 2; }
static inline int inner_rows(int n) { return (n + 3) / 4; }
static inline int outer_rows(int n) { return top_rows(n) - inner_rows(n); }

static inline Columns all_columns(int n) { return (1U << n) - 1; }

static inline Columns lowest_columns(Columns columns, int count) {
  Columns rest = columns;
  while (count--) rest &= rest - 1;
  return columns ^ rest;
}

// The next larger number with as many bits.
static inline Columns next_set(Columns set) {
  Columns carried = set + (set & -set);
  return carried | (set ^ carried) >> (lowest_bit(set) + 2);
}

static inline Columns mirrored(int n, Columns columns) {
  columns = __builtin_bswap32(columns);
  columns = (columns & 0x0F0F0F0F) << 4 | (columns >> 4 & 0x0F0F0F0F);
  columns = (columns & 0x33333333) << 2 | (columns >> 2 & 0x33333333);
  columns = (columns & 0x55555555) << 1 | (columns >> 1 & 0x55555555);
  return (uint64_t)columns >> (32 - n);
}

// Two diagonals cross the cut in each gap between columns. On its way to the cut one
// heads right and one left, and they are neighbours in a key.
static inline int diagonal_count(int n) { return 2 * (n - 1); }

static inline Key key_of_queen(int n, int depth, int column) {
  int right_gap = column + depth, left_gap = column - depth - 1;
  return (right_gap < n - 1 ? (Key)1 << 2 * right_gap : 0) |
         (left_gap >= 0 ? (Key)2 << 2 * left_gap : 0);
}

// A diagonal that heads right from one half heads left from the other. So the two halves
// have a key's neighbouring bits swapped.
static inline int facing_bit(int bit) { return bit ^ 1; }

static inline Key facing(Key diagonals) {
  const Key even = 0x5555555555555555;
  return (diagonals & even) << 1 | (diagonals >> 1 & even);
}
