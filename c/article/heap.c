// The allocator of the module that articles carry, a kilobyte smaller than Emscripten's.
// A block is 1, 2, 4... pages of memory, and a freed one waits for the next request of
// its size. That is enough where there are only a few runs, each on a small board.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __wasm__

enum { PAGE_BYTES = 65536, POWERS = 15 };

typedef union Header {
  int power;          // while the block is in use
  union Header *next; // while it is free
  double alignment;
} Header;

static Header *freed[POWERS];

void *calloc(size_t count, size_t size) {
  const uint64_t bytes = (uint64_t)count * size;
  int power = 0;
  while (bytes > ((size_t)PAGE_BYTES << power) - sizeof(Header))
    if (++power == POWERS) return NULL;
  Header *block = freed[power];
  if (block) {
    freed[power] = block->next;
  } else {
    const size_t page = __builtin_wasm_memory_grow(0, 1 << power);
    if (page == SIZE_MAX) return NULL;
    block = (Header *)(page * PAGE_BYTES);
  }
  block->power = power;
  return memset(block + 1, 0, bytes);
}

void *malloc(size_t size) { return calloc(1, size); }

void free(void *memory) {
  if (!memory) return;
  Header *block = (Header *)memory - 1, **list = &freed[block->power];
  block->next = *list;
  *list = block;
}

#endif
