// Which mark, left behind in a variable, a program tripped over.
#pragma once

#include "diagnosis/evidence.h"
#include "diagnosis/refusal.h"

typedef struct {
  const Leftover *mark; // NULL if no variable is to blame
  int step;             // at which it was left
  Square queen;         // whose it was, or NOWHERE
} Relic;

// One from a lifted queen who attacks the square that was passed over.
Relic leftover_behind(const Course *course, const Evidence *evidence,
                      const Refusal *refusal);

// The first in a variable that no right program leaves so.
Relic first_leftover(const Course *course, const Evidence *evidence);

// With no variables to go by: in a search that never lifts a queen, the first step that
// puts one on a line that it had already filled, and the queen who is still there.
Relic first_unlifted(const Course *course);
