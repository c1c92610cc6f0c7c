// Tries halves against a whole block at once. Each table says, for every pattern, which
// halves of the block keep clear of it. So four lookups find all of a half's partners.
#pragma once

#include "blocks.h"
#include "lookups.h"

typedef struct {
  uint64_t all;
  uint64_t tied; // those in which either half is a tie
} Pairs;

// Adds to `pairs` those of a half of the block and one of the lookups.
void count_partners(const Plan *plan, Block block, const Lookups *lookups, Pairs *pairs);
