// What weights can prove. Give each column and diagonal a price, none below 0 for a
// diagonal, and let a queen pay for the three that it stands on. A completion pays for
// each unfilled column once and for each diagonal at most once, so the sum of all the
// prices is enough for it. Yet each row must pay at least for its cheapest square. What
// is left after that is the slack: no completion has a square that costs more than the
// slack above its row's cheapest, and if the slack is below 0 there is no completion.
//
// That holds for any prices, and they are whole numbers. The weights only suggest them,
// so rounding can lose a proof but never make one.
#pragma once

#include "rules/weights.h"

// Strikes out the squares that are too costly. False if there is no completion, and then
// the lines are of no further use.
bool prune_by_bound(Lines *lines, const Weights *weights);
