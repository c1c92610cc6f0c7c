// The board as SVG. It needs no style sheet, so the same drawing serves the page and every file.

import { includes } from "../base/board.js";
import { FILES } from "./chess.js";
import { QUEEN_PATH } from "./queen-shape.js";

/** @import { Square } from "../base/board.js" */

/** @typedef {{ square: Square, kind: "placed" | "rejected" | "lifted" | "hint" | "guess" }} Mark */

/**
 * @typedef {object} Picture
 * @property {number} n
 * @property {Square[]} queens
 * @property {Square[]} [given] those of the queens that the problem fixes
 * @property {Square[]} [blocked]
 * @property {Square[]} [notes] the reader's pencil marks
 * @property {[Square, Square][]} [conflicts]
 * @property {Mark[]} [marks]
 * @property {[Square, Square]} [move] from and to
 * @property {string[]} [shaded] for each row, a 1 for each square to shade
 * @property {import("../engine/types.js").Shortage} [shortage] lines that have too little room
 * @property {Square} [attacker] a queen whose four lines are drawn
 * @property {number[]} [costs] a number for each square, or -1
 * @property {Square} [lit] what the reader points at, here or in another panel
 * @property {boolean} [glides] whether queens are seen to move from where they last stood
 * @property {boolean} [solved]
 * @property {number} [base] the first number of the labels
 * @property {boolean} [isTransposed] whether its rows are drawn as columns
 * @property {"numbers" | "chess"} [labels] without them the picture has no margin
 */

/** @typedef {Record<"paper" | "light" | "dark" | "ink" | "muted" | "accent" | "conflict", string>} Palette */

/**
 * A palette, and the functions that make templates: lit-html's on a page, and plain ones in a file, because lit-html cannot
 * be loaded in a worker. A file with very many queens defines `symbols` once, and names them here by their ids.
 * @typedef {(strings: TemplateStringsArray, ...values: unknown[]) => unknown} TemplateTag
 * @typedef {Palette & { html: TemplateTag, svg: TemplateTag, nothing: unknown, keyed: (key: unknown, content: unknown) => unknown,
 *   symbols?: { queen: string, squares: string } }} Style
 */

export const SIDE = 100;
const BADGE = "#2557c7";
/** Of the board's side. panels/styles/board.css lays the grid of cells over the rest. */
const MARGIN = 0.05;
const MAX_LABELS = 16;
/** A given queen is cut out of it. On a large board the queen is too small to see, and the tile still is square. */
const TILE = "M4 4h92v92H4z";
/** Up to this many conflicts are drawn in full strength. */
const FEW_LINES = 3;
/** From a square's centre to past the edges of any board: along its row, its column, and its rising and falling diagonal. */
const RAYS = ["m-1e4 0h2e4", "m0-1e4v2e4", "m-1e4 1e4l2e4-2e4", "m-1e4-1e4l2e4 2e4"];
const HATCH = "m0 33l33-33m34 0l-67 67m0 33l100-100m0 33l-67 67m34 0l33-33";

/** It exchanges the two axes, and a second one puts what it has turned upright again. @param {{ isTransposed?: boolean }} picture */
export const transposition = ({ isTransposed }) => (isTransposed ? "matrix(0 1 1 0 0 0)" : "");
/** @type {(picture: Picture, square: Square) => string} */
const at = (picture, square) => `translate(${corner(square)})${transposition(picture)}`;
/** @param {Square} square */
const corner = ([row, column]) => `${column * SIDE} ${row * SIDE}`;
/** @param {Square} square */
const centre = ([row, column]) => corner([row + 0.5, column + 0.5]);
/** @param {number} n */
const upTo = (n) => [...Array(n).keys()];

/** @type {(svg: TemplateTag, n: number, through: Square[], rays: string[], stroke: string, width?: number) => unknown} */
const raysOf = (svg, n, through, rays, stroke, width = 6) =>
  svg`<svg width=${n * SIDE} height=${n * SIDE}><path d=${through.flatMap((square) => rays.map((ray) => `M${centre(square)}${ray}`)).join("")} stroke=${stroke} stroke-width=${width} opacity=".6" /></svg>`;

/**
 * The lines that are short of room are framed, and shaded but for their open squares. The lines that those share are drawn.
 * @type {(picture: Picture, style: Style) => unknown}
 */
function shortLines({ n, shortage }, { svg, nothing, conflict, accent }) {
  if (!shortage) return nothing;
  const { axis, lines, direction, squares } = shortage;
  const length = n * SIDE;
  const bands = lines
    .map((i) => (axis ? `M${i * SIDE} 0h100v${length}h-100z` : `M0 ${i * SIDE}v100h${length}v-100z`))
    .join("");
  const holes = squares.map((square) => `M${corner(square)}h100v100h-100z`).join("");
  return svg`<path class="short" d=${bands + holes} fill-rule="evenodd" fill=${conflict} opacity=".35" />
    <path d=${bands} fill="none" stroke=${conflict} stroke-width=${3 + n / 8} />${raysOf(svg, n, squares, [RAYS[direction]], accent, 10 + n / 4)}`;
}

/** @type {(picture: Picture, style: Style) => unknown} */
function squares(
  { n, shaded = [], blocked = [], notes = [], attacker },
  { svg, nothing, symbols, light, dark, ink, accent },
) {
  // Each row's dark squares are the dashes of one thick line.
  const rows = upTo(n).map((row) => `M${corner([row + 0.5, 1 - (row % 2)])}H${n * SIDE}`);
  const hatching = shaded.flatMap((flags, row) =>
    [...flags].map((flag, column) => (flag === "1" ? `M${corner([row, column])}${HATCH}` : "")),
  );
  const crosses = blocked.map((square) => `M${corner(square)}m30 30l40 40m0-40l-40 40`);
  const dots = notes.map((square) => `M${centre(square)}h.1`);
  return svg`<rect width=${n * SIDE} height=${n * SIDE} fill=${light} />
    ${symbols ? svg`<rect width=${n * SIDE} height=${n * SIDE} fill="url(#${symbols.squares})" />` : svg`<path d=${rows.join("")} stroke=${dark} stroke-width="100" stroke-dasharray="100" />`}
    <path d=${hatching.join("")} stroke=${ink} stroke-width="4" opacity=".25" />
    ${attacker ? raysOf(svg, n, [attacker], RAYS, accent) : nothing}
    <path d=${crosses.join("")} stroke=${ink} stroke-width="7" stroke-linecap="round" opacity=".7" />
    <path d=${dots.join("")} stroke=${accent} stroke-width=${20 + n / 2} stroke-linecap="round" />`;
}

/** @type {(picture: Picture, style: Style) => unknown} */
function edgeLabels({ n, labels, base = 0 }, { svg, muted }) {
  const margin = n * SIDE * MARGIN;
  const chess = labels === "chess";
  const shown = upTo(n).filter((i) => i % Math.ceil(n / MAX_LABELS) === 0);
  return svg`<g fill=${muted} font-size=${margin * 0.62}>${shown.map(
    (i) => svg`<text x=${-margin / 2} y=${(i + 0.5) * SIDE} dy=".35em">${chess ? n - i : base + i}</text>
      <text x=${(i + 0.5) * SIDE} y=${-margin / 2} dy=".35em">${chess ? FILES[i] : base + i}</text>`,
  )}</g>`;
}

/** @type {(picture: Picture, style: Style) => unknown} */
function costLabels(picture, { svg, nothing, ink, accent }) {
  const { n, costs = [], queens, marks = [] } = picture;
  const least = Math.min(...costs.filter((cost) => cost >= 0));
  const filled = [...queens, ...marks.map(({ square }) => square)];
  return costs.map((cost, i) => {
    if (cost < 0) return nothing;
    /** @type {Square} */
    const square = [Math.floor(i / n), i % n];
    if (includes(filled, square)) {
      return svg`<g transform=${at(picture, square)}><circle cx="76" cy="76" r="22" fill=${BADGE} />
        <text x="76" y="86" font-size="30" font-weight="700" fill="#fff">${cost}</text></g>`;
    }
    return svg`<text transform=${at(picture, square)} x="50" y="63" font-size="36"
      fill=${cost === least ? accent : ink} font-weight=${cost === least ? 800 : 400}>${cost}</text>`;
  });
}

/** Every kind of mark has a shape of its own, as well as a colour. @type {(picture: Picture, mark: Mark, style: Style) => unknown} */
function markOf(picture, { square, kind }, { svg, nothing, accent, conflict, ink }) {
  const shapes = {
    placed: TILE,
    guess: "M4 26V4h22m48 0h22v22m0 48v22H74m-48 0H4V74",
    hint: "M50 8a42 42 0 1 0 .1 0z",
    lifted: QUEEN_PATH,
    rejected: QUEEN_PATH,
  };
  const stroke = { rejected: conflict, guess: ink }[String(kind)] ?? accent;
  return svg`<path transform=${at(picture, square)} d=${shapes[kind]} fill="none" stroke=${stroke} stroke-linejoin="round"
    stroke-width=${shapes[kind] === QUEEN_PATH ? 3 : 6} stroke-dasharray=${kind === "lifted" ? "5 4" : nothing} />`;
}

/** @type {(picture: Picture, style: Style, stood?: Square[]) => unknown} */
function pieces(picture, { svg, nothing, keyed, symbols, ink, accent, conflict }, stood = picture.queens) {
  const { n, queens, given, conflicts = [], solved, isTransposed } = picture;
  if (symbols)
    return queens.map(
      ([row, column]) => svg`<use href="#${symbols.queen}" x=${column * SIDE} y=${row * SIDE} />`,
    );
  // On a large board the queen's fine lines would vanish.
  const bolder = Math.max(n - 16, 0) / 2;
  const troubled = conflicts.flat();
  const gone = stood.filter((queen) => !includes(queens, queen));
  const lifted = gone.filter(([row]) => !queens.some((queen) => queen[0] === row && !includes(stood, queen)));
  return [...queens, ...lifted].map((queen, i) => {
    const fill = includes(troubled, queen) ? conflict : solved ? accent : ink;
    const from = gone.find(([row]) => row === queen[0]);
    const motion = i >= queens.length ? "lifts" : includes(stood, queen) ? "" : from ? "glides" : "lands";
    // Only a new element starts its animation anew.
    return keyed(
      motion && motion + queen,
      svg`<g transform=${at(picture, queen)}><path class=${motion || nothing} .style=${from ? `--from:${isTransposed ? "0," : ""}${(from[1] - queen[1]) * SIDE}px` : ""}
        d=${(includes(given, queen) ? TILE : "") + QUEEN_PATH} fill-rule="evenodd" fill=${fill} stroke=${fill} stroke-width=${bolder} /></g>`,
    );
  });
}

/**
 * It is hidden from screen readers: its caller says in words what it shows.
 * Given where the queens last `stood`, it names their motions for panels/styles/board.css.
 * @param {Picture} picture @param {Style} style @param {{ cursor?: Square, stood?: Square[] }} [look]
 */
export function drawBoard(picture, style, { cursor, stood } = {}) {
  const { html, nothing } = style;
  const { n, labels, conflicts = [], marks = [], move, solved } = picture;
  const margin = labels ? n * SIDE * MARGIN : 0;
  const size = n * SIDE + margin;
  const thickness = 4 + n / 4;
  // The more lines, the thinner and fainter, so that the queens and the numbers still show.
  const strength = Math.min((FEW_LINES / conflicts.length) ** 0.15, 1);
  /** @param {[Square, Square]} ends */
  const line = ([from, to]) => `M${centre(from)}L${centre(to)}`;
  return html`<svg viewBox="${-margin} ${-margin} ${size} ${size}" text-anchor="middle" aria-hidden="true">
    <rect x=${-margin} y=${-margin} width=${size} height=${size} fill=${style.paper} />
    ${labels ? edgeLabels(picture, style) : nothing}<g transform=${transposition(picture) || nothing}>${squares(picture, style)}${shortLines(picture, style)}
    <g fill="none" stroke-width=${thickness} stroke-linecap="round">
      <path d=${conflicts.map(line).join("")} stroke=${style.conflict} stroke-width=${thickness * strength}
        opacity=${(picture.costs ? 0.6 : 0.75) * strength} />
      <path d=${move ? line(move) : ""} stroke=${style.accent} stroke-dasharray="0 ${2.5 * thickness}" />
      <path d=${solved ? `M${n / 2} ${n / 2}H${n * 99.5}V${n * 99.5}H${n / 2}z` : ""}
        stroke=${style.accent} stroke-width=${n} />
    </g>
    ${pieces(picture, style, stood)} ${marks.map((mark) => markOf(picture, mark, style))} ${costLabels(picture, style)}
    <path class="lit" d=${picture.lit ? `M${corner(picture.lit)}h100v100h-100z` : ""} fill=${style.accent} opacity=".3" />
    <path class="cursor" d=${cursor ? `M${corner(cursor)}h100v100h-100z` : ""} fill="none" stroke-width=${thickness} />
  </g></svg>`;
}
