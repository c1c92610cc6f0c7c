// Which column sets are counted, and in what order. Any long stretch of the schedule is a
// fair sample of the whole, which keeps shards even and the time left believable.
//
// Saved counts refer to places in it: it may not change.
#pragma once

#include "board.h"

typedef struct {
  Columns *bottoms; // the bottom half's columns; to be given back with `free`
  int count;
} Schedule;

Schedule schedule_for(int n);
