// Counts the pairs of a top and a bottom that share no diagonal: each is a solution.
#pragma once

#include "tables.h"

// Leaves out the halves whose tag is above the limit. It reorders both lists.
Pairs join(TagRule tags, Halves one, Halves other);
