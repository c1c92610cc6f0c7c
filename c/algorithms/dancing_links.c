// Exact cover, by Knuth's Algorithm X. Every row and column must be covered once, and
// every diagonal at most once; a square covers four such lines. Each line keeps its
// squares in a ring (a circular linked list). An unlinked node still points to its
// neighbours, so backtracking just links it in again. A test is one queen placed.
#include "algorithm.h"

// Nodes 4k to 4k + 3 are square k in its row, column and two diagonals.
// After the squares comes one head for each line.
typedef struct {
  uint16_t up, down, head;
  uint8_t length, covered; // in heads only
} Node;

typedef struct {
  Search search;
  int placed;
  int node;          // being tried
  int chosen[MAX_N]; // the stack of the recursion
  Node nodes[];
} State;

static int first_head(int n) { return 4 * n * n; }
static int sibling(int node, int k) { return node / 4 * 4 + (node + k) % 4; }
static Square square_of(int node, int n) { return (Square){node / 4 / n, node / 4 % n}; }

static void link_in(Node *nodes, int node) {
  nodes[nodes[node].up].down = nodes[nodes[node].down].up = node;
  nodes[nodes[node].head].length++;
}

static void link_out(Node *nodes, int node) {
  nodes[nodes[node].up].down = nodes[node].down;
  nodes[nodes[node].down].up = nodes[node].up;
  nodes[nodes[node].head].length--;
}

static void build_rings(State *s, int n) {
  for (int head = first_head(n); head < first_head(n) + 6 * n; head++)
    s->nodes[head] = (Node){.up = head, .down = head, .head = head};
  for (int node = 0; node < first_head(n); node++) {
    Square at = square_of(node, n);
    if (!is_open(&s->search.givens, at)) continue;
    int lines[] = {at.row, n + at.column, 2 * n + rising_diagonal(at),
                   4 * n + falling_diagonal(at, n)};
    int head = first_head(n) + lines[node % 4];
    s->nodes[node] = (Node){.up = s->nodes[head].up, .down = head, .head = head};
    link_in(s->nodes, node);
  }
}

// A covered line's squares leave their other three rings.
static void cover(Node *nodes, int head) {
  nodes[head].covered = true;
  for (int node = nodes[head].down; node != head; node = nodes[node].down)
    for (int k = 1; k < 4; k++) link_out(nodes, sibling(node, k));
}

static void uncover(Node *nodes, int head) {
  for (int node = nodes[head].up; node != head; node = nodes[node].up)
    for (int k = 3; k > 0; k--) link_in(nodes, sibling(node, k));
  nodes[head].covered = false;
}

// The first node of the shortest uncovered row or column.
static int choose_line(const Node *nodes, int n) {
  int best = 0;
  for (int head = first_head(n); head < first_head(n) + 2 * n; head++)
    if (!nodes[head].covered && (!best || nodes[head].length < nodes[best].length))
      best = head;
  return best ? nodes[best].down : first_head(n);
}

static void run(Search *search, Budget budget) {
  State *s = (State *)search;
  Node *nodes = s->nodes;
  const int n = search->n;
  RESUMABLE {
    build_rings(s, n);
    s->node = choose_line(nodes, n);
    while (true) {
      while (s->node < first_head(n)) {
        search->tests++;
        for (int k = 0; k < 4; k++) cover(nodes, nodes[sibling(s->node, k)].head);
        s->chosen[s->placed++] = s->node;
        STEP(PLACE, AT(square_of(s->node, n)));
        if (s->placed == n) STEP(SOLUTION);
        s->node = choose_line(nodes, n);
      }
      if (s->placed == 0) break;
      s->node = s->chosen[--s->placed];
      for (int k = 3; k >= 0; k--) uncover(nodes, nodes[sibling(s->node, k)].head);
      STEP(BACKTRACK, AT(square_of(s->node, n)));
      s->node = nodes[s->node].down;
    }
    STEP(END);
  }
}

// The lesson ends here. The rest tells the engine and the pictures about it.

static size_t extra_size(int n) { return sizeof(Node) * (first_head(n) + 6 * n); }

static Square queen(const Search *search, int i) {
  const State *s = (const State *)search;
  return i < s->placed ? square_of(s->chosen[i], search->n) : NOWHERE;
}

static void variables(const Search *search, Json *out) {
  const State *s = (const State *)search;
  Square square = square_of(s->node, search->n);
  if (s->node % 4 == 0)
    json_number(out, "row", square.row);
  else
    json_number(out, "column", square.column);
  json_number(out, "length", s->nodes[s->nodes[s->node].head].length);
  json_square(out, "square", square);
}

static Call call(const Search *search, int depth) {
  const State *s = (const State *)search;
  const int n = search->n, first = depth < s->placed ? s->chosen[depth] : s->node;
  Call call = {square_of(first, n), first % 4, 0};
  for (int node = s->nodes[first].down; node < first_head(n);
       node = s->nodes[node].down) {
    const Square square = square_of(node, n);
    call.untried |= bit(call.axis == ROWS ? square.column : square.row);
  }
  return call;
}

static void add_ring(const Node *nodes, int head, int n, Mask *rows) {
  for (int node = nodes[head].down; node != head; node = nodes[node].down)
    rows[square_of(node, n).row] |= bit(square_of(node, n).column);
}

// A covered line keeps its ring, so the four rings hold what this step took or gave back.
static void inside(const Search *search, Json *out) {
  const State *s = (const State *)search;
  const Node *nodes = s->nodes;
  const int n = search->n;
  Mask linked[MAX_N] = {0}, moved[MAX_N] = {0};
  for (int head = first_head(n); head < first_head(n) + n; head++)
    if (!nodes[head].covered) add_ring(nodes, head, n, linked);
  for (int k = 0; k < 4; k++) add_ring(nodes, nodes[sibling(s->node, k)].head, n, moved);
  json_masks(out, "linked", linked, n);
  json_masks(out, "moved", moved, n);
  json_number(out, "choices", nodes[nodes[s->node].head].length);
  json_open(out, "covered", '[');
  for (int line = 0; line < 6 * n; line++)
    json_number(out, NULL, nodes[first_head(n) + line].covered);
  json_close(out, ']');
}

const Algorithm dancing_links = {
    .id = "dancing-links",
    .name = "Dancing Links",
    .family = BACKTRACKING,
    .max_n = MAX_N,
    .completes = true,
    .size = sizeof(State),
    .extra_size = extra_size,
    .run = run,
    .queen = queen,
    .variables = variables,
    .inside = inside,
    .call = call,
};
