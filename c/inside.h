// What several algorithms' pictures have in common.
#pragma once

#include "algorithm.h"

// The depth of the call that took the present step, which has left `placed` queens.
static inline int depth_of_step(const Search *search, int placed) {
  const EventType type = search->event.type;
  return type == REJECT || type == BACKTRACK ? placed : placed - 1;
}

// How many calls are open, down to the one that took the present step.
int count_calls(const Algorithm *algorithm, const Search *search);

// A call that goes along a row from the left, and has come to this square.
static inline Call call_along_row(Square square, int n) {
  return (Call){square, ROWS, all_columns(n) & ~all_columns(square.column + 1)};
}

// How far a square is from each of the first `count` queens, and whether each attacks it.
void write_distances(const Search *search, Square (*queen)(const Search *, int),
                     int count, Square square, Json *out);

// Each row's squares before a call's queen, and those of them that it does not attack.
void write_remaining(const Mask *before, Call call, int n, Json *out);

// The line that the search will fill next.
void write_next_line(Line line, Json *out);
