// Where a search first let an attack through.
#pragma once

#include "diagnosis/result.h"

typedef struct {
  int step; // 0 if it never did
  Square queen, attacker;
  int direction;
  Directions missed; // all that it lets through
} Attack;

// `total` is the count of solutions that the program gave, if that is all it gave; or 0.
Attack first_attack(const Case *c, int total);
