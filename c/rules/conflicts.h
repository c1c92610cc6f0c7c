// Judging a board of any size, in time linear in its side and its queens.
#pragma once

#include "rules/square.h"

enum { OUT_OF_MEMORY = -1 };

// 1 if one queen a row on these columns solves the puzzle, 0 if not, or OUT_OF_MEMORY.
int is_solution(int n, const int *columns);

// The same for any queens on the board, in any order.
int solves(int n, const Square *queens, int count);

// How many pairs of queens share a line, or OUT_OF_MEMORY. The first `limit` pairs, in
// the order of the queens, go to `pairs`. No two queens may be on one square.
int64_t find_conflicts(int n, const Square *queens, int count, Pair *pairs, int limit);
