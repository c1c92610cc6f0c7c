// Lists every legal half on a set of columns, by matching inner and outer quarters.
#pragma once

#include "placements.h"

// A whole block of keys may be read beyond the end.
typedef struct {
  Key *keys;
  int count;
} Halves;

// Memory for one list, which grows to the longest so far.
typedef struct {
  Key *keys;
  int size;
} Room;

// Leaves out the halves whose rank is above `max_rank`.
Halves list_halves(int n, Columns columns, const Blocked *blocked, unsigned max_rank,
                   Room *room);
