// A backtracker's search tree. Its nodes are small boards while they fit, and each kind has its own shape.

import { html, nothing, svg } from "lit-html";
import { transposition } from "../boards/picture.js";
import { compact } from "../words/figures.js";
import { capitalised } from "../words/say.js";
import { isLit, nameOf, placeName, shortNameOf } from "./narration.js";
import { placeNodes } from "./tree-layout.js";

/** @import { Square } from "../base/board.js" */
/** @import { TreeNode } from "../engine/types.js" */
/** @import { RenderContext } from "./narration.js" */
/** @import { Placed } from "./tree-layout.js" */

/** The side of the space that a shape is drawn for. */
const NODE = 28;
/** A label keeps its size in a shape of any size, and is left out where it does not fit. */
const LABEL = { size: 12, letter: 6.6 };
/** So many of the levels that the search has yet to reach are drawn. */
const MAX_EMPTY_LEVELS = 16;

const DISC = "M0-10a10 10 0 1 0 .1 0z";
export const SHAPES = {
  path: DISC,
  explored: DISC,
  dead: "M-8-8h16v16h-16z",
  solution: "M0-13L13 0 0 13-13 0z",
  folded: "M0-11l13 16h-26z",
};

/** A node's queens as dots, its own in the accent. @type {(context: RenderContext, node: Placed, given: Square[], side: number) => unknown} */
function smallBoard(context, node, given, side) {
  const { n } = context;
  const path = [];
  for (let at = node; at.parent; at = at.parent) path.push(at.square);
  /** @param {Square} square */
  const dot = ([row, column]) => `M${column + 0.5} ${row + 0.5}h0`;
  const edge = (2 * n) / side;
  const darks = Array.from({ length: n }, (_, row) => `M${1 - (row % 2)} ${row + 0.5}H${n}`);
  return svg`<g class="mini" transform="translate(${-side / 2} ${-side / 2}) scale(${side / n})${transposition(context)}">
    <path class="frame" d="M${-edge} ${-edge}H${n + edge}V${n + edge}H${-edge}z" /><path class="darks" d=${darks.join("")} />
    <path class="dots" d=${[...path, ...given].map(dot).join("")} /><path class="dots newest" d=${path[0] ? dot(path[0]) : ""} /></g>`;
}

/** @type {(node: Placed, n: number) => keyof typeof SHAPES} */
export function kindOf({ depth, size, solutions, children, onPath }, n) {
  if (!onPath && size > 1 && children.length === 0) return "folded";
  if (depth === n - 1 && solutions > 0) return "solution";
  if (onPath) return "path";
  return children.length > 0 || depth === n - 1 ? "explored" : "dead";
}

/** @type {(context: RenderContext, node: Placed) => string} */
function describeNode(context, node) {
  const { say, n } = context;
  const kind = kindOf(node, n);
  if (node.depth < 0) return say("tree.root");
  if (kind === "folded") return say("tree.fold", { ...node });
  return capitalised(
    say("tree.node", { ...node, square: nameOf(context, node.square), kind: say(`tree.${kind}`) }),
  );
}

export class TreeView {
  /** The node that the keyboard is on; without one, the end of the path. @type {number | undefined} */
  #cursorStep;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * @param {RenderContext} context @param {{ nodes: TreeNode[], given: Square[] }} tree
   * @param {{ width: number, height: number }} room @param {(step: number) => void} seek
   */
  render(context, { nodes: engineNodes, given }, room, seek) {
    const { say, n } = context;
    const { nodes, width, height, pitch, across, down, board } = placeNodes(engineNodes, n, room);
    const chosen = nodes.findIndex((node) => node.step === this.#cursorStep);
    const cursor = chosen >= 0 ? chosen : nodes.findLastIndex((node) => node.onPath);

    /** @param {number} step */
    const choose = (step) => {
      this.#cursorStep = undefined;
      seek(step);
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const moves = {
        ArrowUp: -1,
        ArrowLeft: -1,
        ArrowDown: 1,
        ArrowRight: 1,
        Home: -cursor,
        End: nodes.length,
      };
      const by = /** @type {Record<string, number>} */ (moves)[event.key];
      if (by !== undefined) this.#cursorStep = (nodes[Math.max(cursor + by, 0)] ?? nodes.at(-1)).step;
      else if ([" ", "Enter"].includes(event.key)) choose(nodes[cursor].step);
      else return;
      event.preventDefault();
      this.#redraw();
    };

    /** @param {boolean} isCurrent */
    const edges = (isCurrent) =>
      nodes
        .map(({ x, y, parent, onPath }) =>
          parent && onPath === isCurrent ? `M${parent.x} ${parent.y}L${x} ${y}` : "",
        )
        .join("");
    // Where depth is row, the column says it all. Past N=10 nothing more fits.
    const namesSquares =
      context.chess || (n <= 10 && engineNodes.some(({ depth, square }) => depth !== square[0]));
    /** @param {Square} square */
    const labelOf = (square) =>
      String(namesSquares ? shortNameOf(context, square) : placeName(context, 1, square[1]));
    const scale = Math.min(pitch / NODE, 1.25);
    const hasLabels = !board && 20 * scale > Math.max(14, labelOf([n - 1, n - 1]).length * LABEL.letter);
    const reach = board ? board + 10 : Math.min(pitch, NODE * scale);
    const items = nodes.map((node, i) => {
      const { x, y } = node;
      const kind = kindOf(node, n);
      const isFolded = kind === "folded";
      const isBoard = board && !isFolded;
      const text = isFolded
        ? say(compact(node.size))
        : node.depth < 0 || !hasLabels
          ? ""
          : labelOf(node.square);
      const label = text.length * LABEL.letter < across ? text : "";
      const square = node.depth < 0 || isFolded ? undefined : node.square;
      // On a board, the shape is a badge, for the kinds that its frame does not tell.
      const shape = isBoard
        ? `translate(${board / 2} ${board / 2}) scale(${["dead", "solution"].includes(kind) ? 0.55 : 0})`
        : `scale(${scale})`;
      return svg`<g role="treeitem" id="node-${i}" class="${kind} ${node.solutions ? "fruitful" : ""} ${isLit(context, square) ? "lit" : ""}"
        transform="translate(${x} ${y})" aria-level=${node.depth + 2} aria-selected=${i === cursor}
        data-square=${square?.join() ?? nothing} @click=${() => choose(node.step)}><title>${describeNode(context, node)}</title>
        <rect x=${-reach / 2} y=${-reach / 2} width=${reach} height=${reach} rx="3" />${isBoard ? smallBoard(context, node, given, board) : nothing}
        <g class="shape" transform=${shape}><path d=${SHAPES[kind]} /><text y=${isFolded ? 5 : 0} dy=${isFolded ? "1em" : ".35em"}>${label}</text>
        ${isFolded && node.solutions ? svg`<path class="seed" d="M0-5l4 4-4 4-4-4z" />` : nothing}</g></g>`;
    });
    const reached = Math.max(...nodes.map(({ depth }) => depth + 1));
    const emptyLevels = Array.from({ length: Math.min(n - reached, MAX_EMPTY_LEVELS) }, (_, i) => {
      const depth = reached + i + 1;
      return svg`<g transform="translate(${(width - Math.max(width, room.width)) / 2 + 8} ${(depth + 0.5) * down})">
        <path d="M0 6h${room.width - 16}" /><text y="2">${say("depth", { depth })}</text></g>`;
    });
    /** @param {keyof typeof SHAPES} kind */
    const legend = (kind) =>
      html`<span><svg viewBox="-14 -14 28 28" aria-hidden="true"><g class=${kind}><g class="shape"><path d=${SHAPES[kind]} /></g></g></svg>
        ${say(`tree.${kind}`)}</span>`;

    const key = say(hasLabels ? (namesSquares ? "tree.key.squares" : "tree.key") : "tree.key.plain");
    return html`<div class="room scroller" role="tree" tabindex="0" aria-label=${say("tree")} aria-activedescendant="node-${cursor}"
        @keydown=${onKey} @blur=${() => (this.#cursorStep = undefined)}>
        <svg role="none" width="${width / 16}em" height="${height / 16}em" viewBox="0 0 ${width} ${height}"><g class="levels" font-size=${LABEL.size} aria-hidden="true">${emptyLevels}</g>
          <g font-size=${LABEL.size / scale}>
          <path class="edges" d=${edges(false)} /><path class="edges current" d=${edges(true)} />${items}
        </g></svg>
      </div>
      <p class="row note legend">${legend("path")}${legend("dead")}${legend("solution")}${legend("folded")}<span class="last ${hasLabels ? "" : "control"}">${key}</span></p>`;
  }
}
