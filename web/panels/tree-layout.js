// Where a search tree's nodes go, so that it fills the room that it has.

/** @import { TreeNode } from "../engine/types.js" */
/** @typedef {TreeNode & { parent?: Placed, children: Placed[], x: number, y: number }} Placed */

/** From one node to the next: at the least, for its label to be read, and at the most. */
const PITCH = { least: 15, labelled: 28, most: 110 };
/** A small board needs so many pixels for each square, and so many in all. */
const BOARD = { square: 4, least: 24 };

/** @type {TreeNode} */
const ROOT = { depth: -1, square: [-1, -1], step: 0, size: 1, solutions: 0, onPath: true };

/** @param {TreeNode[]} nodes in preorder */
function linked(nodes) {
  /** @type {Placed[]} */
  const path = [];
  return [ROOT, ...nodes].map((node) => {
    const parent = path[node.depth];
    path[node.depth + 1] = { ...node, parent, children: [], x: 0, y: 0 };
    parent?.children.push(path[node.depth + 1]);
    return path[node.depth + 1];
  });
}

/**
 * A node has a space of `across` by `down`, the lesser of which is `pitch`. `board` is the side of
 * its small board, if that fits.
 * @param {TreeNode[]} engineNodes @param {number} n @param {{ width: number, height: number }} room
 */
export function placeNodes(engineNodes, n, room) {
  const nodes = linked(engineNodes);
  // The C folds a tree to a few leaves, so each can have a column to itself.
  const leaves = nodes.filter(({ children }) => children.length === 0);
  const columns = leaves.length;
  const levels = Math.max(n, ...nodes.map(({ depth }) => depth + 1)) + 1;
  // What cannot be squeezed in is scrolled, and then it may as well be read.
  const [across, down] = [room.width / columns, room.height / levels].map((fitting) =>
    fitting < PITCH.least ? PITCH.labelled : Math.min(fitting, PITCH.most),
  );
  for (const node of nodes.toReversed()) {
    const [first, last = first] = [node.children[0], node.children.at(-1)];
    node.x = first ? (first.x + last.x) / 2 : (leaves.indexOf(node) + 0.5) * across;
    node.y = (node.depth + 1.5) * down;
  }
  const side = Math.min(across * 0.84, down * 0.78);
  const board = side >= Math.max(BOARD.least, n * BOARD.square) ? side : undefined;
  return {
    nodes,
    width: columns * across,
    height: levels * down,
    pitch: Math.min(across, down),
    across,
    down,
    board,
  };
}
