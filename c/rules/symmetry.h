// The eight symmetries of a square board, acting on solutions.
#pragma once

#include "rules/givens.h"

// Symmetry k is k % 4 quarter turns clockwise, after a left-right mirror if k >= 4.
enum { MIRROR = 4, SYMMETRIES = 8 };

Square square_under(int n, Square square, int symmetry);

// `columns` must be a permutation, as a solution is.
void transform(int n, const int *columns, int symmetry, int *image);

// Writes the lexicographically first member of a solution's class; returns its size.
int classify(int n, const int *columns, int *first);

// Whether a solution comes first among the members of its class that respect the givens.
bool is_fundamental(int n, const int *columns, const Givens *givens);
