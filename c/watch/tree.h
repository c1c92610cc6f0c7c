// The search tree in a fixed number of nodes. A node is a queen that was placed. When the
// nodes run out, the oldest finished subtrees are folded into their sizes.
#pragma once

#include "json.h"
#include "search.h"

// Folded as far as it goes, a tree has two nodes a level.
enum { TREE_CAPACITY = 2 * MAX_N + 32 };

typedef struct {
  uint64_t step;
  // Of the subtree. While the node is on the path, only its finished children count.
  uint64_t size, solutions;
  uint32_t branches; // neighbouring subtrees that this node stands for
  uint8_t depth, row, column;
  bool on_path;
} Node;

// The root, the empty board, is left out. The nodes are in preorder.
typedef struct {
  int count, depth;
  int path[MAX_N];
  Node nodes[TREE_CAPACITY];
} Tree;

void grow_tree(Tree *tree, const Event *event, uint64_t step);

// Writes it folded further, to the few leaves that a panel can show.
void write_tree(const Tree *tree, Json *out);
