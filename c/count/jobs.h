// The counter's interface: a count is a numbered list of independent jobs, whose
// subtotals add up to the answer. JavaScript checks every argument before it gets here.
//
// Saved counts hold sums of subtotals. So no job's subtotal may ever change, nor its
// place in the list.
#pragma once

#include <stdint.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#else
#define EXPORT(name)
#endif

// Prepares to count on an n × n board, and returns the number of jobs.
EXPORT("open_board") int open_board(int n);

// The job's share of the solutions.
EXPORT("solutions_in") uint64_t solutions_in(int job);

// The job's share of the pairs of a solution and a turn or reflection that leaves it
// unchanged. The fundamental count is an eighth of the two sums together.
EXPORT("symmetries_in") uint64_t symmetries_in(int job);
