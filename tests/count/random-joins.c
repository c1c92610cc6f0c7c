// Joins lists of random keys, which need come from no board, and prints the pairs beside
// those of a naive join. Reads lines of "N SEED ONE OTHER PERCENT": the lengths of the
// lists, and how often a key takes a diagonal.

#include "count/join.h"
#include "count/memory.h"

#include <inttypes.h>
#include <stdio.h>

static uint64_t state;

static unsigned below(unsigned bound) {
  state = state * 6364136223846793005 + 1442695040888963407;
  return (state >> 33) % bound;
}

static Halves random_halves(TagRule tags, int count, unsigned percent) {
  Halves halves = {allocate(count + LANES, sizeof(Key)), count};
  for (int i = 0; i < count; i++) {
    Key key = below(4) ? below(1U << tags.width) : tags.limit;
    for (int bit = 0; bit < tags.shift; bit++) key = 2 * key + (below(100) < percent);
    halves.keys[i] = key;
  }
  return halves;
}

static Pairs naive_join(TagRule tags, Halves one, Halves other) {
  Pairs pairs = {0};
  for (int i = 0; i < one.count; i++) {
    Key clashing = 0, tag = one.keys[i] >> tags.shift;
    for (int bit = 0; bit < tags.shift; bit++)
      clashing |= (one.keys[i] >> bit & 1) << (bit ^ 1);
    for (int j = 0; j < other.count && tag <= tags.limit; j++) {
      Key key = other.keys[j];
      if (key & clashing || key >> tags.shift > tags.limit) continue;
      pairs.all++;
      pairs.tied += tag == tags.limit || key >> tags.shift == tags.limit;
    }
  }
  return pairs;
}

int main(void) {
  for (char line[64]; fgets(line, sizeof line, stdin);) {
    char *rest;
    int n = strtol(line, &rest, 10);
    state = strtol(rest, &rest, 10);
    int ones = strtol(rest, &rest, 10), others = strtol(rest, &rest, 10),
        percent = strtol(rest, &rest, 10);
    TagRule tags = {diagonal_count(n), n % 2 ? 1 : n / 2 - 1, 0};
    tags.limit = n % 2 ? 1 : below(1U << tags.width);
    Halves one = random_halves(tags, ones, percent),
           other = random_halves(tags, others, percent);
    Pairs naive = naive_join(tags, one, other), ours = join(tags, one, other);
    printf("%" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", ours.all, ours.tied,
           naive.all, naive.tied);
    free(one.keys);
    free(other.keys);
  }
  return 0;
}
