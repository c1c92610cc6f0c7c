// Cuts the longer list into blocks whose halves have as many diagonals in common as can
// be. A half of the other list that takes one of those need never meet the block.
#pragma once

#include "plan.h"

typedef struct {
  const Key *keys; // a whole block may be read
  int count;
  unsigned common; // a part of every half's pattern in the first table
} Block;

typedef void UseBlock(Block block, void *context);

// Leaves out the halves whose tag is above the limit.
void for_each_block(const Plan *plan, Halves halves, UseBlock *use, void *context);
