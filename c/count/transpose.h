// Turns a block of keys on its side: from each key's bits to each bit's keys, and back.
// WebAssembly has no instruction that picks bits out of a word. On their side, they are
// picked from 128 words at once.
#pragma once

#include "lanes.h"

// `having[b]` becomes the keys that have bit b, for the low `bits` bits.
void transpose(const Key keys[LANES], int bits, Lanes having[64]);

// Bit b of each value comes from `having[b]`. They spoil `having`.
void transpose_back_64(Lanes having[64], uint64_t values[LANES]);
void transpose_back_16(Lanes having[16], uint16_t values[LANES]);

// The lanes that `transpose` gives to the first `count` keys.
Lanes first_lanes(int count);
