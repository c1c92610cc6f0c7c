#include "search.h"

void note_step(Search *search, int line, EventType type) {
  search->line = line;
  search->event = (Event){.type = type};
}

void note_square(Search *search, int row, int column) {
  search->event.has_square = true;
  search->event.square = (Square){row, column};
}

void note_other(Search *search, int row, int column) {
  search->event.has_other = true;
  search->event.other = (Square){row, column};
}
