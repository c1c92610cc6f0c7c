// A backtracker's search tree. Each kind of node has its own shape.

import { hierarchy, tree } from "d3-hierarchy";
import { html, nothing, svg } from "lit-html";
import { compact } from "../words/figures.js";
import { capitalised } from "../words/say.js";
import { nameOf } from "./narration.js";

/** @import { TreeNode } from "../engine/types.js" */
/** @import { Voice } from "./narration.js" */
/** @typedef {TreeNode & { children: Branch[] }} Branch */

const ACROSS = 30;
const DOWN = 30;
const PADDING = 22;

const DISC = "M0-10a10 10 0 1 0 .1 0z";
const SHAPES = {
  path: DISC,
  explored: DISC,
  dead: "M-8-8h16v16h-16z",
  solution: "M0-13L13 0 0 13-13 0z",
  folded: "M0-11l13 16h-26z",
};

/** @param {TreeNode[]} nodes in preorder */
function nest(nodes) {
  /** @type {Branch[]} */
  const path = [{ depth: -1, square: [-1, -1], step: 0, size: 1, solutions: 0, onPath: true, children: [] }];
  for (const node of nodes) {
    path[node.depth + 1] = { ...node, children: [] };
    path[node.depth].children.push(path[node.depth + 1]);
  }
  return path[0];
}

/** @type {(branch: Branch, n: number) => keyof typeof SHAPES} */
function kindOf({ depth, size, solutions, children, onPath }, n) {
  if (!onPath && size > 1 && children.length === 0) return "folded";
  if (depth === n - 1 && solutions > 0) return "solution";
  if (onPath) return "path";
  return children.length > 0 || depth === n - 1 ? "explored" : "dead";
}

/** @type {(voice: Voice, branch: Branch) => string} */
function describeNode(voice, branch) {
  const { say, n } = voice;
  const kind = kindOf(branch, n);
  if (branch.depth < 0) return say("tree.root");
  if (kind === "folded") return say("tree.fold", { ...branch });
  return capitalised(
    say("tree.node", { ...branch, square: nameOf(voice, branch.square), kind: say(`tree.${kind}`) }),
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

  /** @param {Voice} voice @param {TreeNode[]} engineNodes @param {(step: number) => void} seek */
  render(voice, engineNodes, seek) {
    const { say, n } = voice;
    const layout = tree()
      .nodeSize([ACROSS, DOWN])
      .separation(() => 1);
    /** @type {import("d3-hierarchy").HierarchyPointNode<Branch>[]} */
    const nodes = [];
    layout(hierarchy(/** @type {unknown} */ (nest(engineNodes)))).eachBefore((node) => {
      nodes.push(/** @type {any} */ (node));
    });
    const left = Math.min(...nodes.map(({ x }) => x)) - PADDING;
    const width = Math.max(...nodes.map(({ x }) => x)) + PADDING - left;
    const height = Math.max(n * DOWN, ...nodes.map(({ y }) => y)) + 2 * PADDING;
    const chosen = nodes.findIndex(({ data }) => data.step === this.#cursorStep);
    const cursor = chosen >= 0 ? chosen : nodes.findLastIndex(({ data }) => data.onPath);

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
      if (by !== undefined) this.#cursorStep = (nodes[Math.max(cursor + by, 0)] ?? nodes.at(-1)).data.step;
      else if ([" ", "Enter"].includes(event.key)) choose(nodes[cursor].data.step);
      else return;
      event.preventDefault();
      this.#redraw();
    };

    /** @param {boolean} onPath */
    const edges = (onPath) =>
      nodes
        .map(({ x, y, parent, data }) =>
          parent && data.onPath === onPath ? `M${parent.x} ${parent.y}L${x} ${y}` : "",
        )
        .join("");
    // Where depth is row, the column says it all. Past N=10 nothing more fits.
    const namesSquares =
      voice.chess || (n <= 10 && engineNodes.some(({ depth, square }) => depth !== square[0]));
    /** @param {import("../base/board.js").Square} square */
    const labelOf = (square) =>
      voice.chess ? nameOf(voice, square) : namesSquares ? String(square) : square[1];
    const items = nodes.map(({ x, y, data }, i) => {
      const kind = kindOf(data, n);
      const label = kind === "folded" ? compact(data.size) : data.depth < 0 ? "" : labelOf(data.square);
      return svg`<g role="treeitem" id="node-${i}" class="${kind} ${data.solutions ? "fruitful" : ""}"
        transform="translate(${x} ${y})" aria-level=${data.depth + 2} aria-selected=${i === cursor}
        @click=${() => choose(data.step)}><title>${describeNode(voice, data)}</title>
        <rect x="-15" y="-15" width="30" height="30" /><path d=${SHAPES[kind]} />
        <text y=${kind === "folded" ? 16 : 4}>${label}</text>
        ${kind === "folded" && data.solutions ? svg`<path class="seed" d="M0-5l4 4-4 4-4-4z" />` : nothing}</g>`;
    });
    /** @param {keyof typeof SHAPES} kind */
    const legend = (kind) =>
      html`<span><svg viewBox="-14 -14 28 28" aria-hidden="true"><g class=${kind}><path d=${SHAPES[kind]} /></g></svg>
        ${say(`tree.${kind}`)}</span>`;

    return html`<div class="panel tree" part="tree">
      <div class="scroller" role="tree" tabindex="0" aria-label=${say("tree")} aria-activedescendant="node-${cursor}"
        @keydown=${onKey} @blur=${() => (this.#cursorStep = undefined)}>
        <svg role="none" class=${namesSquares ? "small" : ""} width=${width} height=${height} viewBox="${left} ${-PADDING} ${width} ${height}">
          <path class="edges" d=${edges(false)} /><path class="edges current" d=${edges(true)} />${items}
        </svg>
      </div>
      <p class="row note legend">${legend("path")}${legend("dead")}${legend("solution")}${legend("folded")}</p>
      <p class="note">${say(namesSquares ? "tree.key.squares" : "tree.key")}</p>
    </div>`;
  }
}
