// Text that is broken, ambiguous or too large is refused, with the line and the cause.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parseBoards } from "../../web/index.js";

const GOOD = "[1, 3, 0, 2]\n";

/** name: [text, line, what the message says, hints] */
const REFUSALS = {
  "a word in a list": [`${GOOD}[2, 0, three, 1]`, 2, /"three" appears in a list/],
  "a word in a bare list": ["0 4 7 5 two 6 1 3", 1, /"two" appears in a list/],
  "a letter at the end of a list": ["1 3 0 2 x", 1, /"x" appears in a list/],
  "a slip in a labelled list": [`${GOOD}Solution 2: 2 3 x 1`, 2, /"x" appears in a list/],
  "a fraction": ["[1, 3, 0.5, 2]", 1, /"0.5" appears in a list/],
  "an empty field": ["[1, 3, , 0, 2]", 1, /an empty field/],
  "a list that numpy shortened": ["[0 2 4 ... 1995 1997 1999]", 1, /shortened/],
  "a list that Prolog shortened": ["Qs = [1, 3, 5, 8, 10, 12, 6, 11, 2|...]", 1, /shortened/],
  "boards that Node left out": ["[\n  [ 1, 3, 0, 2 ],\n  ... 91 more items\n]", 3, /shortened/],
  "a list cut short": [`${GOOD}[2, 0, 3`, 2, /"\[" is never closed/],
  "a list of lists cut short": ["[[1, 3, 0, 2],\n [2, 0, 3, 1]", 1, /never closed/],
  "a list without its start": ["1, 3, 0, 2]", 1, /"\]" was never opened/],
  "a column too large": [
    `${GOOD}[2, 0, 9, 1]`,
    2,
    /row 2, column 9 is off the 4×4 board, which is numbered from 0 to 3/,
  ],
  "a negative column": ["[1, -3, 0, 2]", 1, /row 1, column -3 is off/],
  "a huge column": ["[1, 3, 0, 99999999999999]", 1, /not a valid row or column on any board/],
  "two bases in one text": [
    `${GOOD}[3, 1, 4, 2]`,
    2,
    /0 \(on line 1\) and 4 cannot both be columns of a 4 by 4/,
  ],
  "an empty row beside column N": ["[-1, 4, 1, 3]", 1, /set the base to 1/],
  "a 0 when counting from 1": [GOOD, 1, /row 3, column 0 is off .* from 1 to 4/, { base: 1 }],
  "a letter among digits": ["2413\n31x2", 2, /"31x2" appears among strings of digits/],
  "a digit too large": ["15863729", 1, /column 9 is off the 8×8/],
  "a short row": ["\n. Q . .\n. . . Q\nQ . .\n. . Q .", 4, /has 3 squares, but the others have 4/],
  "a short first row": [".Q.\n...Q\nQ...\n..Q.", 1, /has 3 squares, but the others have 4/],
  "a short empty row": [".Q..\n...\nQ...\n..Q.", 2, /has 3 squares, but the others have 4/],
  "a short row of zeros and ones": ["0 1 0 0\n0 0 0 1\n1 0 0\n0 0 1 0", 3, /has 3 squares/],
  "a short string of zeros and ones": ["0100\n0001\n100\n0010", 3, /has 3 squares/],
  "a short row string": ['[".Q..", "...Q", "Q..", "..Q."]', 1, /row 2 of the grid has 3 squares/],
  "a short row of CSV": [",Q,,\n,,,Q\nQ,,\n,,Q,", 3, /has 3 squares/],
  "a missing row": [`${GOOD}\n.Q..\n...Q\nQ...`, 3, /3 rows of 4 squares/],
  "an extra row": [".Q..\n...Q\nQ...\n..Q.\n.Q..", 1, /5 rows of 4 squares/],
  "a row that went to the next grid": [".Q..\n...Q\nQ...\n\n..Q.\n..Q.\nQ...\n...Q\n.Q..", 1, /3 rows of 4/],
  "a lone row": [`${GOOD}. Q . .`, 2, /1 row of 4 squares/],
  "an unknown mark": [". Q . .\n. . . Q\nK . . .\n. . Q .", 3, /"K" is not a known symbol/],
  "two unknown marks": [".K..\n...D\nK...\n..K.", 2, /"D" is not a known symbol/],
  "two marks for a queen": [".Q..\n...X\nQ...\n..Q.", 2, /X could be a queen or an empty square/],
  "spare rows at both ends": [",,,\n,,,Q\nQ,,,\n,,,\n,,,", 1, /empty ones at both ends/],
  "a line with the shape of a board": [
    `${GOOD}[a, b, c, d]`,
    2,
    /"a, b, c, d" looks like the board on line 1/,
  ],
  "a column lost from a sheet": [",Q,,\n,,,Q\n,,,\nQ,,,\n,,Q,", 1, /5 rows of 4 squares/],
  "a pair off the board": ["[(0, 1), (1, 4), (2, 0), (3, 2)]", 1, /row 1, column 4 is off the 4×4 board/],
  "a pair given twice": ["[(0, 1), (2, 3), (0, 1)]", 1, /row 0, column 1 is listed twice/],
  "a square given twice": ["a8 e7 A8", 1, /a8 is listed twice/],
  "a square off the stated board": ["4x4: b4 d3 a2 e1", 1, /e1 is off the 4×4 board/],
  "a mangled square": ["a8 e7 h6 ff c4 g3 b2 d1", 1, /"ff" is not a chess square/],
  "a short rank in FEN": ["1Q2/3Q/Q2/2Q1", 1, /rank "Q2" has 3 squares, but there are 4 ranks/],
  "other pieces in FEN": ["1Q2/3K/Q3/2Q1 w - - 0 1", 1, /contains "K", but only queens/],
  "a record's queen off the board": ['\n{"n": 4, "queens": [[4, 1]]}', 2, /row 4, column 1 is off/],
  "a queen on a blocked square": [
    '{"n":4,"queens":[[0,1]],"blocked":[[0,1]]}',
    1,
    /row 0, column 1 is on a blocked/,
  ],
  "a record with a bad size": ['{"n": 4.5, "queens": []}', 1, /n must be a whole number/],
  "a record with a bad pair": ['{"n": 4, "queens": [[0, 1], [1]]}', 1, /pairs of whole numbers/],
  "a record whose list is too short": ['{"n": 8, "columns": [1, 3, 0, 2]}', 1, /n is 8, but the list has 4/],
  "blocked squares outside a record": ["blocked: [(0, 1), (1, 2)]", 1, /only in the form/],
  "an unknown letting": [
    "letting n = 4\nletting diags = [[1, 0], [2, 1]]",
    2,
    /"letting diags" is not supported/,
  ],
  "a board too large": ['{"n": 10000001, "queens": []}', 1, /at most 10,000,000 rows/],
  "deep nesting": ["[".repeat(1e6), 1, /nested more than 32 deep/],
  "nothing but a count": ["92", undefined, /No board was found.*\[1, 3, 0, 2\]/],
  "a count of none": ["0\n", undefined, /No board was found/],
  "nothing but a comment": ["# try [1, 3, 0, 2]", undefined, /ignoring comments, such as the one on line 1/],
  "a workbook": [Buffer.from("PK\x03\x04\x14\0\0\0"), undefined, /Save it as CSV/],
  "a picture": ['<svg viewBox="0 0 400 400">', undefined, /SVG/],
  "bytes that are no text": [
    Uint8Array.from({ length: 999 }, (_, i) => i * 7),
    undefined,
    /not UTF-8 or UTF-16 text/,
  ],
  "too many bytes": [new Uint8Array(200_000_001), undefined, /the limit is 200 MB/],
};

for (const [name, [text, line, message, hints]] of Object.entries(REFUSALS)) {
  test(`refuses ${name}`, () => {
    assert.throws(() => parseBoards(text, hints), { name: "RangeError", message, line });
  });
}

test("names the argument that is wrong", () => {
  assert.throws(() => parseBoards([1, 3, 0, 2]), {
    name: "TypeError",
    message: /must be a string, a Uint8Array/,
  });
  assert.throws(() => parseBoards(GOOD, 8), { name: "TypeError", message: /hints must be an object/ });
  assert.throws(() => parseBoards(GOOD, { n: 0 }), {
    name: "RangeError",
    message: /n must be a whole number from 1/,
  });
  assert.throws(() => parseBoards(GOOD, { base: 2 }), {
    name: "RangeError",
    message: /base must be .* from 0 to 1/,
  });
  assert.throws(() => parseBoards(GOOD, { orientation: "up" }), /orientation must be one of rows, columns/);
  assert.throws(
    () => parseBoards(GOOD, { size: 4 }),
    /hints may contain only n, base and orientation; got "size"/,
  );
});
