// Close calls, the corrections for them, and how the reading owns up to each.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parseBoards } from "../../web/index.js";
import { boardOf, boardsIn } from "./support.js";

const A = boardOf([1, 3, 0, 2]);
const B = boardOf([2, 0, 3, 1]);
const readingOf = (text, hints) => parseBoards(text, hints).reading;

test("the base is decided for the whole text", () => {
  assert.deepEqual(boardsIn("[1, 2, 3, 3]"), [boardOf([1, 2, 3, 3])]);
  assert.deepEqual(boardsIn("[1, 2, 3, 3]\n[2, 4, 1, 3]"), [boardOf([0, 1, 2, 2]), A]);
  assert.equal(readingOf("[1, 2, 3, 3]"), "1 board of size 4×4; columns counted from 0");
  assert.equal(readingOf("[1, 2, 3, 3]\n[2, 4, 1, 3]"), "2 boards of size 4×4; columns counted from 1");
});

test("the base can be corrected", () => {
  assert.deepEqual(boardsIn("[1, 2, 3, 3]", { base: 1 }), [boardOf([0, 1, 2, 2])]);
  assert.deepEqual(boardsIn("[-1, 4, 1, -1]", { base: 1 }), [boardOf([-1, 3, 0, -1])]);
});

test("the orientation turns lists and pairs, and leaves pictures as they are drawn", () => {
  const orientation = "columns";
  assert.deepEqual(boardsIn("[1, 3, 0, 2]", { orientation }), [B]);
  assert.deepEqual(boardsIn("(0,1) (1,3) (2,0) (3,2)", { orientation }), [B]);
  assert.deepEqual(boardsIn(".Q..\n...Q\nQ...\n..Q.", { orientation }), [A]);
  assert.match(readingOf("[1, 3, 0, 2]", { orientation }), /the row for each column/);
});

test("chess squares are on the smallest board of at least 8, unless a size is given", () => {
  assert.deepEqual(boardsIn("b4 d3 a2 c1"), [boardOf([-1, -1, -1, -1, 1, 3, 0, 2])]);
  assert.deepEqual(boardsIn("b4 d3 a2 c1", { n: 4 }), [A]);
  assert.deepEqual(boardsIn("a1 j3")[0], {
    n: 10,
    queens: [
      [7, 9],
      [9, 0],
    ],
    blocked: [],
  });
});

test("a size completes a board that has none, and never changes one that shows its own", () => {
  assert.deepEqual(boardsIn("[(0, 1), (1, 3)]", { n: 6 }), [boardOf([1, 3, -1, -1, -1, -1])]);
  assert.deepEqual(boardsIn("(0, 1)", { n: 4 }), [boardOf([1, -1, -1, -1])]);
  assert.deepEqual(boardsIn("[0, 4, 7]", { n: 8 }), [boardOf([0, 4, 7, -1, -1, -1, -1, -1])]);
  for (const text of ["[1, 3, 0, 2]", "2413", ".Q..\n...Q\nQ...\n..Q.", "1Q2/3Q/Q3/2Q1"]) {
    for (const n of [3, 8]) assert.deepEqual(boardsIn(text, { n }), [A], `${text} with n = ${n}`);
  }
});

test("N lines of N zeros and ones are one grid", () => {
  assert.deepEqual(boardsIn("0 1\n1 0"), [boardOf([1, 0])]);
  assert.deepEqual(boardsIn("[0, 0, 0]\n[0, 0, 0]\n[0, 0, 0]"), [boardOf([-1, -1, -1])]);
});

test("what could have been a board and was passed over is named", () => {
  assert.match(readingOf("15863724\n246135\n92"), /^1 board of size 8×8.*ignoring line 2$/);
  assert.match(
    readingOf("[1, 3, 0, 2]\n\n// old: [2, 0, 3, 1]"),
    /ignoring comments, such as the one on line 3/,
  );
  assert.match(readingOf("1 1 3 0 2\n2 2 0 3 1"), /first number on each line/);
  assert.match(readingOf("XQXX\nXXXQ\nQXXX\nXXQX"), /treating Q as a queen and X as empty/);
  assert.match(readingOf(",,Q,,\n,,,,Q\n,Q,,,\n,,,Q,"), /ignoring the empty columns beside the grid/);
});

test("blocked squares come from records and letting files", () => {
  const board = {
    n: 4,
    queens: [[3, 2]],
    blocked: [
      [0, 0],
      [1, 2],
    ],
  };
  assert.deepEqual(boardsIn(JSON.stringify([board, board], null, 2)), [board, board]);
  const parts = ["letting n = 4", "letting blocks = [[2,3],\n[1,1],\n[2,3],\n]", "letting queens be [[4,3]]"];
  for (const order of [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [2, 1, 0],
  ]) {
    const file = `language ESSENCE' 1.0\n$ an instance\n${order.map((i) => parts[i]).join("\n")}\n`;
    assert.deepEqual(boardsIn(file), [board], file);
  }
  assert.deepEqual(boardsIn("letting n = 2\nletting blocks = []\nletting n = 3\nletting blocks = [[3,3]]"), [
    { n: 2, queens: [], blocked: [] },
    { n: 3, queens: [], blocked: [[2, 2]] },
  ]);
});

test("bytes are UTF-8, or what their byte-order mark says", () => {
  for (const text of ["·♛··\r\n···♛\r\n♛···\r\n··♛·", "⬜♛⬜⬜\n⬜⬜⬜♛\n♛⬜⬜⬜\n⬜⬜♛⬜", "2413"]) {
    const little = Buffer.from(`\ufeff${text}`, "utf16le");
    const encodings = [
      Buffer.from(text),
      Buffer.from(`\ufeff${text}`),
      little,
      Buffer.from(little).swap16(),
      `\ufeff${text}`,
    ];
    for (const bytes of encodings) assert.deepEqual(boardsIn(bytes), [A]);
  }
  assert.deepEqual(boardsIn(new TextEncoder().encode("2413").buffer), [A]);
});

test("plain marks in UTF-16 need no byte-order mark", () => {
  const little = Buffer.from("Solution 1:\r\n.Q..\r\n...Q\r\nQ...\r\n..Q.\r\n[2, 0, 3, 1]", "utf16le");
  for (const bytes of [little, Buffer.from(little).swap16()]) assert.deepEqual(boardsIn(bytes), [A, B]);
});

test("a byte that is no UTF-8 spoils only its own character", () => {
  const heading = Buffer.from("Lösung\n", "latin1");
  for (const grid of ["·♛··\n···♛\n♛···\n··♛·", ".Q..\n...Q\nQ...\n..Q."])
    assert.deepEqual(boardsIn(Buffer.concat([heading, Buffer.from(grid)])), [A]);
  assert.deepEqual(boardsIn(Buffer.from("Lösung\n·Q··\n···Q\nQ···\n··Q·", "latin1")), [A]);
});

test("CSPLib counts init from 0, and blocks from 1", () => {
  const file = "letting n = 4\nletting init = [[0,1]]\nletting blocks = [[4,4]]";
  assert.deepEqual(boardsIn(file), [{ n: 4, queens: [[0, 1]], blocked: [[3, 3]] }]);
  assert.match(readingOf(file), /counted from 0; with blocked squares counted from 1/);
  assert.deepEqual(boardsIn("letting n = 4\nletting init = [[1,2]]", { base: 1 }), [
    boardOf([1, -1, -1, -1]),
  ]);
});

test("a blank row under a title belongs to the sheet, unless the size says otherwise", () => {
  const sheet = "Title\n,,,,\n,Q,,,\n,,,Q,\nQ,,,,\n,,Q,,";
  assert.deepEqual(boardsIn(sheet), [A]);
  assert.deepEqual(boardsIn(sheet, { n: 5 }), [boardOf([-1, 1, 3, 0, 2])]);
});

test("the boards can be walked twice, and each is the caller's own", () => {
  const { boards } = parseBoards("2413\n3142");
  for (const board of boards) board.queens[0][1] = 99;
  assert.deepEqual([...boards], [A, B]);
});
