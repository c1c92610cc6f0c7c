#include "search.h"

void note_step(Search *search, int line, EventType type) {
  search->line = line;
  search->event = (Event){.type = type};
}

// Kept as calls even where the linker could copy them into every STEP.
__attribute__((noinline)) void note_square(Search *search, int row, int column) {
  search->event.has_square = true;
  search->event.square = (Square){row, column};
}

__attribute__((noinline)) void note_other(Search *search, int row, int column) {
  search->event.has_other = true;
  search->event.other = (Square){row, column};
}
