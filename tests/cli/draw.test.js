// nqueens draw, and the sheet of nqueens list.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { createSearch } from "../../web/index.js";
import { allSolutions } from "../boards/support.js";
import { CLI, nqueens as run } from "../support/command.js";
import { all, framesOf, inReadingOrder, parsedSvg, queensIn, textbookSearch } from "../support/drawings.js";

/** Makes the command take one of its streams for a terminal. */
const asTerminal = (stream) => ["--import", `data:text/javascript,process.${stream}.isTTY=true`];

function nqueens(line, options) {
  const { stdout: text, ...rest } = run(line.split(" "), options);
  return { text, ...rest };
}

const transposed = (squares) => inReadingOrder(squares.map(([row, column]) => [column, row]));
const textsOf = (svg, name = "text") => all(svg, name).map(({ textContent }) => textContent);
const nodesOf = (svg) => all(svg, "g").filter((group) => group.hasAttribute("data-step"));
const pointsIn = (tex) => [...tex.matchAll(/\((\d+),(\d+)\)/g)].map(([, x, y]) => [Number(y), Number(x)]);
const cellsOf = (text) =>
  text.match(/.+/g).map((line) =>
    line
      .slice(2, -2)
      .trim()
      .split(/ +\| +/),
  );

test("a GIF has each step's queens and a sentence, and rests on its last frame", () => {
  const frames = framesOf(nqueens("draw 8 --range 30-50 --speed 4").bytes, 8);
  assert.deepEqual(
    frames.map(({ queens }) => queens),
    textbookSearch(8).boards.slice(30, 51),
  );
  assert.deepEqual(
    frames.map(({ delay }) => delay),
    [...Array(20).fill(25), 250],
  );
  for (const [i, { caption }] of frames.slice(1).entries()) assert.ok(!caption.equals(frames[i].caption));
});

test("a GIF turns with its orientation, and ends where the search does", () => {
  const { bytes, stderr } = nqueens("draw 4 --range 28-99 --orientation columns");
  const { boards } = textbookSearch(4);
  assert.deepEqual(
    framesOf(bytes, 4).map(({ queens }) => queens),
    [...boards.slice(28), boards.at(-1)].map(transposed),
  );
  assert.match(stderr, new RegExp(`ends at step ${boards.length},`));
});

test("a board is the search's last, or that of its step, with the labels that were asked for", () => {
  const { boards } = textbookSearch(6);
  assert.deepEqual(queensIn(parsedSvg(nqueens("draw 6").text)), boards.at(-1));
  const svg = parsedSvg(nqueens("draw 6 --step 20 --base 1").text);
  assert.deepEqual(queensIn(svg), boards[20]);
  assert.deepEqual(textsOf(svg, "title"), [`${boards[20].length} of 6 queens, at step 20`]);
  assert.equal(textsOf(svg).join(""), "112233445566");
  assert.equal(textsOf(parsedSvg(nqueens("draw 4 --show chess").text)).join(""), "4a3b2c1d");
});

test("the flags give the search that the library's arguments do", async () => {
  const problem = {
    n: 8,
    algorithm: "annealing",
    seed: 5,
    options: { temperature: 2 },
    start: Array(8).fill(1),
  };
  const search = await createSearch(problem);
  const { queens } = await search.seek(40);
  search.dispose();
  const flags = "--algorithm annealing --seed 5 --option temperature=2 --start 1,1,1,1,1,1,1,1 --step 40";
  assert.deepEqual(queensIn(parsedSvg(nqueens(`draw 8 ${flags}`).text)), queens);
  const completed = nqueens("draw --from -", { input: '{"n":4,"queens":[[0,2]]}' });
  assert.equal(String(queensIn(parsedSvg(completed.text))), "0,2,1,0,2,3,3,1");
});

test("TikZ names each queen's square as the board's edge does", () => {
  const { text } = nqueens("draw 6 --step 20 --format tikz --base 1 --orientation columns");
  const wanted = transposed(textbookSearch(6).boards[20]).map(([row, column]) => [row + 1, column + 1]);
  assert.deepEqual(inReadingOrder(pointsIn(text.match(/.*pic\[queen\]/)[0])), wanted);
  assert.match(text, /^(%.*\n)+\\begin\{tikzpicture\}[ -"$-~\n]*\\end\{tikzpicture\}\n$/);
});

test("the tree of four queens is small boards, in SVG and in TikZ", () => {
  const { nodes } = textbookSearch(4, true);
  const drawn = nodesOf(parsedSvg(nqueens("draw 4 --view tree --find all").text));
  assert.deepEqual(drawn.map(queensIn), nodes);
  const kinds = drawn.map((node) => node.getAttribute("class")).filter((kind) => /dead|solution/.test(kind));
  assert.equal(kinds.join(" "), "dead dead solution solution dead dead");
  const { text } = nqueens("draw 4 --view tree --find all --format tikz");
  assert.deepEqual(
    [...text.matchAll(/pic\{squares\}(.*)/g)].map(([, rest]) => pointsIn(rest)),
    nodes,
  );
});

test("a larger tree folds nothing, and stops at its step", () => {
  const columnsOf = (nodes) => nodes.map((queens) => String(queens.at(-1)?.[1] ?? ""));
  const labelsOf = (line) => nodesOf(parsedSvg(nqueens(line).text)).map((node) => textsOf(node).join(""));
  assert.deepEqual(labelsOf("draw 8 --view tree --find all"), columnsOf(textbookSearch(8, true).nodes));
  const { boards, nodes } = textbookSearch(8);
  const grown = nodes.filter((node, i) => i === 0 || boards.indexOf(node) <= 600);
  assert.deepEqual(labelsOf("draw 8 --view tree --step 600"), columnsOf(grown));

  const { text } = nqueens("draw 8 --view tree --format tikz");
  const nameOf = (queens) => `step${boards.findIndex((board) => String(board) === String(queens))}`;
  assert.deepEqual(
    [...text.matchAll(/\((step\d+)\) -- \((step\d+)\)/g)].map((edge) => edge.slice(1)),
    nodes.slice(1).map((queens) => [nameOf(queens.slice(0, -1)), nameOf(queens)]),
  );
});

test("the table has a row for each step, in the author's conventions", () => {
  const [heading, , ...rows] = cellsOf(nqueens("draw 4 --view table --base 1 --orientation columns").text);
  assert.deepEqual(heading, ["Step", "Queens", "What happens", "Tests"]);
  const written = (queens) => [0, 1, 2, 3].map((i) => (queens[i] ? queens[i][1] + 1 : "–")).join(" ");
  assert.deepEqual(
    rows.slice(0, -1).map(([step, queens]) => [step, queens]),
    textbookSearch(4).boards.map((queens, step) => [String(step), written(queens)]),
  );
  assert.equal(rows[2][2], "Row 1, column 2 is attacked along a row by the queen at row 1, column 1.");
  const sharingRows = cellsOf(nqueens("draw 4 --format markdown --algorithm enumerate-all --step 2").text);
  assert.match(sharingRows.at(-1).join("|"), /^2\|\(0,0\) \(0,1\)/);
});

for (const [line, message] of [
  ["draw 8 --range 0-1001", /at most 1,000 steps, but this one covers 1,001/],
  ["draw 30 --view table", /at most 1,000 steps, but this search is longer/],
  ["draw 40 --view tree", /at most 2,500 nodes/],
  ["draw 8 --view tree --find all --format tikz", /at most 60 leaves/],
  ["draw 4 --range 50-60", /begins at step 50, but the search ends at step 32/],
  ["draw 8 --range 9-3", /range must be a first and a last step.*"9-3"/],
  ["draw 8 --range 1-2 --step 1", /not both/],
  ["draw 8 --range 1-2 --format svg", /use --step/],
  ["draw 8 --view tree --format gif", /svg or tikz, but not as gif/],
  ["draw 8 --view tree --algorithm annealing", /has no search tree/],
  ["draw 8 --speed 3", /--speed applies only to --format gif/],
  ["draw 8 --format gif --speed 0", /speed must be a number from 0.1 to 50/],
  ["draw 8 --base 2", /base must be one of 0, 1/],
  ["draw 30 --show chess", /only up to N=26/],
  ["draw 65", /from 1 to 64/],
  ["list 12 --format svg", /at most 3,000 solutions/],
  ["list 30 --format svg", /at most 3,000 solutions/],
]) {
  test(`${line} is refused`, () => {
    const { status, text, stderr } = nqueens(line);
    assert.deepEqual([status, text], [2, ""]);
    assert.match(stderr, message);
  });
}

test("the step that a refusal names is the last whose tree fits", () => {
  const line = "draw 8 --view tree --find all --format tikz";
  const step = Number(
    nqueens(line)
      .stderr.match(/step ([\d,]+)/)[1]
      .replace(",", ""),
  );
  assert.deepEqual(
    [step, step + 1].map((at) => nqueens(`${line} --step ${at}`).status),
    [0, 2],
  );
});

test("a terminal gets no GIF, and is told how far a hopeless search has got", async () => {
  const args = [...asTerminal("stdout"), CLI, "draw", "4", "--format", "gif"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /cannot be shown in a terminal/);

  const child = spawn(process.execPath, [...asTerminal("stderr"), CLI, "draw", "60"]);
  const [progress] = await once(child.stderr, "data");
  child.kill("SIGINT");
  assert.equal((await once(child, "exit"))[1], "SIGINT");
  assert.match(String(progress), /step [\d,]+/);
});

test("list as SVG is one picture of every solution, side by side", () => {
  const boards = all(parsedSvg(nqueens("list 6 --format svg").text), "svg").filter((part) =>
    part.hasAttribute("x"),
  );
  const columnsOf = (board) => all(board, "use").map((queen) => queen.getAttribute("x") / 100);
  assert.deepEqual(boards.map(columnsOf), allSolutions(6));
  assert.deepEqual(
    boards.map((board) => `${board.getAttribute("x")},${board.getAttribute("y")}`),
    ["0,0", "700,0", "0,700", "700,700"],
  );
  const { status, text, stderr } = nqueens("list 3 --format svg");
  assert.deepEqual([status, text, stderr], [1, "", "The 3 by 3 board has no solution.\n"]);
});
