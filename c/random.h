// Chance for the local searches: SplitMix64, with its state inside the search, so that a
// seed replays exactly everywhere. Links point at steps, so none of this may change.
#pragma once

#include "search.h"

static inline uint64_t next_random(uint64_t *state) {
  uint64_t mixed = *state += 0x9E3779B97F4A7C15U;
  mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
  mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
  return mixed ^ mixed >> 31;
}

static inline uint32_t random_bits(Search *search) {
  return next_random(&search->random) >> 32;
}

// From 0 to bound - 1.
static inline int random_below(Search *search, int bound) {
  return (int)((uint64_t)random_bits(search) * (uint32_t)bound >> 32);
}

// From 0 up to 1, but never 1.
static inline double random_fraction(Search *search) {
  return random_bits(search) / 4294967296.0;
}

// Taking the k-th of equals with a chance of 1 in k leaves each as likely to be kept.
static inline bool wins_tie(Search *search, int k) {
  return random_below(search, k) == 0;
}

static inline void scatter(Search *search, int *columns) {
  for (int row = 0; row < search->n; row++)
    columns[row] = random_below(search, search->n);
}
