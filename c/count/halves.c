// For each way to share the columns between the two quarters, every outer quarter is
// tried against the inner ones, 64 at a time. Each pair that fits is a half.

#include "halves.h"

#include "lanes.h"
#include "memory.h"
#include "quarters.h"

#include <string.h>

enum {
  // Enough of each for long loops, and few enough for the first-level cache.
  PAIRINGS_AT_ONCE = 32,
  MATCHES_AT_ONCE = 128,
  TAKEN_AT_ONCE = 4, // about as many halves as a match holds
};

// One way to share a half's columns between its quarters.
typedef struct {
  Inners inners;
  Outers outers;
  Columns outer_columns;
} Pairing;

// An outer quarter, and the inner ones of a bundle that fit it.
typedef struct {
  uint64_t fitting;
  const Outer *outer;
  const Key *inner_keys;
} Match;

static Pairing pairings[PAIRINGS_AT_ONCE];
static Match matches[MATCHES_AT_ONCE + MAX_PLACEMENTS + 1];
static volatile uint64_t fetched;

// Goes on from the pairing whose inner columns are `*next`, which becomes 0 after the
// last. From one subset to the next, the lowest run of columns carries into the column
// above it, and what is left of the run falls to the lowest columns.
SEPARATE static int list_pairings(Columns columns, Columns *next) {
  Columns inner = *next, lowest[MAX_QUARTER_ROWS + 1];
  int rows = count_bits(inner), count = 0;
  for (int i = 0; i <= rows; i++) lowest[i] = lowest_columns(columns, i);
  while (inner && count < PAIRINGS_AT_ONCE) {
    Inners inners = inner_quarters(inner);
    if (inners.first < inners.end)
      pairings[count++] =
          (Pairing){inners, outer_quarters(columns ^ inner), columns ^ inner};
    Columns carried = ((inner | ~columns) + (inner & -inner)) & columns;
    inner = carried ? carried | lowest[rows - count_bits(carried)] : 0;
  }
  *next = inner;
  return count;
}

// WebAssembly has no prefetch. Loads that nothing waits for miss the cache side by side,
// where the loops that follow would miss one at a time.
SEPARATE static void fetch(int n, int pairing_count, unsigned max_rank) {
  uint64_t sum = 0;
  for (const Pairing *pairing = pairings; pairing < pairings + pairing_count; pairing++) {
    const uint64_t *bundle = pairing->inners.first, *keys = bundle + first_key_word(n);
    sum += bundle[max_rank];
    for (Columns rest = pairing->outer_columns; rest; rest &= rest - 1)
      sum += bundle[square_word(n, 1, lowest_bit(rest))];
    for (int line = 0; line < 4; line++) sum += keys[line * (CACHE_LINE / sizeof(Key))];
    for (int line = 0; line < 3; line++)
      sum += pairing->outers.first[line * (CACHE_LINE / sizeof(Outer))].key;
  }
  fetched = sum;
}

static inline Match *match_words(const uint64_t *bundle, const Key *keys,
                                 uint64_t unwanted, Outers outers, int words,
                                 Match *next) {
  for (const Outer *outer = outers.first; outer < outers.end; outer++) {
    uint64_t out = unwanted;
    for (int i = 0; i < words; i++) out |= bundle[outer->rules_out[i]];
    *next = (Match){~out, outer, keys};
    next += ~out != 0;
  }
  return next;
}

// With the number of words a constant, the compiler unrolls their loop.
static inline Match *match_bundle(const uint64_t *bundle, const Key *keys,
                                  uint64_t unwanted, Outers outers, int words,
                                  Match *next) {
  if (words <= 4) return match_words(bundle, keys, unwanted, outers, 4, next);
  if (words == 5) return match_words(bundle, keys, unwanted, outers, 5, next);
  if (words == 6) return match_words(bundle, keys, unwanted, outers, 6, next);
  return match_words(bundle, keys, unwanted, outers, MAX_QUARTER_ROWS + 1, next);
}

// Takes a few halves from every match, and keeps the matches that have more. A loop over
// each match's bits would be mispredicted every time, so a match that runs out yields
// rubbish, which the next one overwrites.
SEPARATE static Match *take_round(const Match *end, Halves *halves) {
  Match *kept = matches;
  Key *keys = halves->keys + halves->count;
  for (const Match *next = matches; next < end; next++) {
    Match match = *next;
    Key outer_key = match.outer->key;
    int taken = least(count_bits(match.fitting), TAKEN_AT_ONCE);
    for (int i = 0; i < TAKEN_AT_ONCE; i++) {
      int member = match.fitting ? lowest_bit(match.fitting) : BUNDLE_SIZE;
      keys[i] = outer_key ^ match.inner_keys[member];
      match.fitting &= match.fitting - 1;
    }
    keys += taken;
    *kept = match;
    kept += match.fitting != 0;
  }
  halves->count = keys - halves->keys;
  return kept;
}

static void make_room(Halves *halves, int more, Room *room) {
  int size = halves->count + more + LANES;
  if (size > room->size) {
    Room larger = {allocate(size + size / 2, sizeof(Key)), size + size / 2};
    if (halves->count) memcpy(larger.keys, halves->keys, halves->count * sizeof(Key));
    free(room->keys);
    *room = larger;
  }
  halves->keys = room->keys;
}

static Match *take_until(Match *end, int leaving, Halves *halves, Room *room) {
  while (end - matches > leaving) {
    make_room(halves, TAKEN_AT_ONCE * (end - matches), room);
    end = take_round(end, halves);
    assert(halves->count + LANES <= room->size);
  }
  return end;
}

SEPARATE static Match *add_halves(int n, Match *end, int pairing_count, int words,
                                  unsigned max_rank, Halves *halves, Room *room) {
  int key_word = first_key_word(n);
  for (const Pairing *pairing = pairings; pairing < pairings + pairing_count; pairing++) {
    const uint64_t *bundle = pairing->inners.first;
    for (; bundle < pairing->inners.end && ~bundle[max_rank];
         bundle += key_word + BUNDLE_SIZE) {
      end = match_bundle(bundle, bundle + key_word, bundle[max_rank], pairing->outers,
                         words, end);
      end = take_until(end, MATCHES_AT_ONCE, halves, room);
    }
  }
  return end;
}

Halves list_halves(int n, Columns columns, const Blocked *blocked, unsigned max_rank,
                   Room *room) {
  int rows = count_bits(columns);
  assert((rows == n / 2 || rows == top_rows(n)) && max_rank < RANKS);
  // Only in the top half of an odd board does an outer quarter's rank rule anything out.
  int words = rows - inner_rows(n) + (rows > n / 2);
  Halves halves = {0};
  Match *end = matches;
  quarters_avoid(blocked);
  for (Columns inner = lowest_columns(columns, inner_rows(n)); inner;) {
    if (!quarters_have_room(PAIRINGS_AT_ONCE)) {
      end = take_until(end, 0, &halves, room); // matches point into the quarters
      quarters_forget();
    }
    int pairing_count = list_pairings(columns, &inner);
    fetch(n, pairing_count, max_rank);
    end = add_halves(n, end, pairing_count, words, max_rank, &halves, room);
  }
  take_until(end, 0, &halves, room);
  return halves;
}
