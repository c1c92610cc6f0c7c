// A genetic algorithm. A board's fitness is its number of non-attacking pairs. A child
// takes its top rows from one fit parent and the rest from another (crossover), and may
// have a queen moved at random (mutation). The fittest board always survives. A test is
// one board evaluated.
#include "algorithm.h"
#include "random.h"
#include "rules/tally.h"

enum { POPULATION, MUTATION, GENERATIONS };
enum { MAX_POPULATION = 200 };

typedef struct {
  int fitness;
  uint8_t columns[MAX_N];
} Board;

typedef struct {
  Board mother, father, child;
  int cut;     // the first row that is the father's
  int mutated; // the row whose queen was moved, or -1
} Birth;

typedef struct {
  Search search;
  int generation;
  int best;    // the fittest board
  Birth birth; // of this generation's fittest child
  Board boards[MAX_POPULATION];
} State;

static int all_pairs(int n) { return n * (n - 1) / 2; }

static void score(Search *search, Board *board) {
  const int n = search->n;
  int tally[TALLY_PER_ROW * MAX_N];
  search->tests++;
  clear_tally(tally, n);
  board->fitness = all_pairs(n);
  for (int row = 0; row < n; row++)
    board->fitness -= put_queen(tally, n, (Square){row, board->columns[row]});
}

// The fitter of two boards drawn at random.
static const Board *pick_parent(State *s, int size) {
  const Board *a = &s->boards[random_below(&s->search, size)];
  const Board *b = &s->boards[random_below(&s->search, size)];
  return a->fitness >= b->fitness ? a : b;
}

static Birth breed(State *s, int size, int n) {
  Search *search = &s->search;
  Birth birth = {.mother = *pick_parent(s, size), .mutated = -1};
  birth.father = *pick_parent(s, size);
  birth.cut = random_below(search, n);
  birth.child = birth.mother;
  for (int row = birth.cut; row < n; row++)
    birth.child.columns[row] = birth.father.columns[row];
  if (random_fraction(search) < search->options[MUTATION]) {
    birth.mutated = random_below(search, n);
    birth.child.columns[birth.mutated] = random_below(search, n);
  }
  score(search, &birth.child);
  return birth;
}

static void find_best(State *s, int size) {
  s->best = 0;
  for (int i = 1; i < size; i++)
    if (s->boards[i].fitness >= s->boards[s->best].fitness) s->best = i;
}

static void next_generation(State *s, int size, int n) {
  Board children[MAX_POPULATION];
  children[0] = s->boards[s->best];
  for (int i = 1; i < size; i++) {
    Birth birth = breed(s, size, n);
    children[i] = birth.child;
    if (i == 1 || birth.child.fitness >= s->birth.child.fitness) s->birth = birth;
  }
  memcpy(s->boards, children, size * sizeof(Board));
  s->generation++;
}

static void run(Search *search, Budget budget) {
  State *s = (State *)search;
  const int n = search->n, size = (int)search->options[POPULATION];
  RESUMABLE {
    for (int i = 0; i < size; i++) {
      for (int row = 0; row < n; row++)
        s->boards[i].columns[row] =
            search->has_start ? s->boards[0].columns[row] : random_below(search, n);
      score(search, &s->boards[i]);
    }
    find_best(s, size);
    if (search->has_start)
      STEP(MOVE, WHY("start"));
    else
      STEP(MOVE, WHY("scatter"));
    while (s->boards[s->best].fitness < all_pairs(n) &&
           s->generation < search->options[GENERATIONS]) {
      next_generation(s, size, n);
      find_best(s, size);
      STEP(MOVE, WHY("generation"));
    }
    if (s->boards[s->best].fitness == all_pairs(n)) STEP(SOLUTION);
    STEP(END);
  }
}

// The lesson ends here. The rest tells the engine and the pictures about it.

static Square queen(const Search *search, int row) {
  const State *s = (const State *)search;
  return (Square){row, s->boards[s->best].columns[row]};
}

static void variables(const Search *search, Json *out) {
  const State *s = (const State *)search;
  json_number(out, "generation", s->generation);
  json_number(out, "best", s->boards[s->best].fitness);
  json_number(out, "goal", all_pairs(search->n));
  json_open(out, "fitness", '[');
  for (int i = 0; i < search->options[POPULATION]; i++)
    json_number(out, NULL, s->boards[i].fitness);
  json_close(out, ']');
}

static void write_board(const char *key, const Board *board, int n, Json *out) {
  json_open(out, key, '{');
  json_number(out, "fitness", board->fitness);
  json_open(out, "columns", '[');
  for (int row = 0; row < n; row++) json_number(out, NULL, board->columns[row]);
  json_close(out, ']');
  json_close(out, '}');
}

static void inside(const Search *search, Json *out) {
  const State *s = (const State *)search;
  if (s->generation == 0) return;
  write_board("mother", &s->birth.mother, search->n, out);
  write_board("father", &s->birth.father, search->n, out);
  write_board("child", &s->birth.child, search->n, out);
  json_number(out, "cut", s->birth.cut);
  json_number(out, "mutated", s->birth.mutated);
}

static void start(Search *search, Square queen) {
  ((State *)search)->boards[0].columns[queen.row] = queen.column;
}

const Algorithm genetic = {
    .id = "genetic",
    .name = "Genetic algorithm",
    .family = LOCAL_SEARCH,
    .max_n = MAX_N,
    .options = {[POPULATION] = {"population", .default_value = 50, .min = 2,
                                .max = MAX_POPULATION},
                [MUTATION] = {"mutation", .default_value = 0.8, .max = 1,
                              .fractional = true},
                [GENERATIONS] = {"generations", .default_value = 5000, .max = 1e9}},
    .size = sizeof(State),
    .run = run,
    .queen = queen,
    .variables = variables,
    .inside = inside,
    .start = start,
};
