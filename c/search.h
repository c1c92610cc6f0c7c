// What every algorithm's state begins with, and the macros that make it resumable.
//
// An algorithm is one function, `run(Search *search, Budget budget)`, whose body is a
// RESUMABLE block. Each STEP in it is a moment that a viewer can see. When the budget
// runs out at a STEP the function returns, and the next call carries on from that line.
// So whatever must outlive a STEP belongs in the state, and the state points to nothing
// that changes: a copy of its bytes is a snapshot.
#pragma once

#include "rules/givens.h"

typedef enum {
  START,
  PLACE,
  REJECT,
  BACKTRACK,
  MOVE,
  SOLUTION,
  END,
  EVENT_TYPES
} EventType;

typedef struct {
  EventType type;
  int has_square, has_other;
  Square square, other;
  const char *reason; // a literal, or NULL
} Event;

enum { MAX_OPTIONS = 4 };

typedef struct {
  uint64_t step, tests;
  uint64_t random;
  double options[MAX_OPTIONS];
  Givens givens;
  int n;
  int has_start; // a local search's first board is in its state already
  int line;      // of the STEP to resume from
  Event event;
} Search;

// A run pauses at the first step that reaches either number or has one of these types.
typedef struct {
  uint64_t step, tests;
  unsigned events;
} Budget;

static inline unsigned event_bit(EventType type) { return 1U << type; }

static inline bool is_spent(Budget budget, const Search *search, EventType type) {
  return search->step >= budget.step || search->tests >= budget.tests ||
         (budget.events & event_bit(type));
}

void note_step(Search *search, int line, EventType type, const char *reason);
void note_square(Search *search, int row, int column);
void note_other(Search *search, int row, int column);

// A few calls take far less room than the stores, and there is a copy for every STEP.
__attribute__((always_inline)) static inline void pause_at(Search *search, int line,
                                                           Event event) {
  note_step(search, line, event.type, event.reason);
  if (event.has_square) note_square(search, event.square.row, event.square.column);
  if (event.has_other) note_other(search, event.other.row, event.other.column);
}

#define RESUMABLE                                                                        \
  switch (search->line)                                                                  \
  case 0:

// STEP(type), optionally followed by any of AT, OTHER and WHY. Keep it on one line, which
// is the line that the page marks.
#define STEP(...) STEP_WITH(__VA_ARGS__, )
#define AT(...) .has_square = true, .square = (__VA_ARGS__)
#define OTHER(...) .has_other = true, .other = (__VA_ARGS__)
#define WHY(text) .reason = (text)

#define STEP_WITH(event_type, ...)                                                       \
  do {                                                                                   \
    search->step++;                                                                      \
    if (__builtin_expect(is_spent(budget, search, event_type), false)) {                 \
      pause_at(search, __LINE__, (Event){.type = (event_type), __VA_ARGS__});            \
      return;                                                                            \
    }                                                                                    \
    __attribute__((fallthrough));                                                        \
  case __LINE__:;                                                                        \
  } while (0)
