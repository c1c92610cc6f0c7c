// Allocation that traps when memory runs out, so that no count goes on without it.
#pragma once

#include <stdlib.h>

enum { CACHE_LINE = 64 };

// To be given back with `free`.
static inline void *allocate(size_t count, size_t size) {
  void *bytes = aligned_alloc(CACHE_LINE, (count * size / CACHE_LINE + 1) * CACHE_LINE);
  if (!bytes) __builtin_trap();
  return bytes;
}
