// Each sample at N=6: what its board is, whether it finds every solution, and its usual bugs. A bug is a
// text, what a learner writes in its place, the fault that this makes, and words of its verdict. Last comes the line that
// is shown, where that is not the one that was changed.

export const STYLES = {
  sets: {
    board: "grid",
    bugs: [
      ["                rising.remove(r + c)\n", "", "not-undone", /`rising` still contains/],
      ["                used.remove(c)\n", "", "not-undone", /`used` still contains/],
      ['                grid[r][c] = "."\n', "", "not-undone", /`grid\[\d\]\[\d\]` is still 'Q'/],
      ["r - c in falling", "r - c + 1 in falling", "attacked", /falling diagonal.*KeyError/],
      ["        return found", "        return len(found) > 9", "wrong-result"],
      ["for c in range(n)", "for c in range(1, n)", "refused", /never places a queen in column 0/],
    ],
  },
  "by-column": {
    board: "table",
    first: true,
    bugs: [
      ["row + back < size and", "False and", "attacked", /except those along rising diagonals/],
      ["            table[row][col] = 0\n", "", "not-undone", /`table/],
      [
        "            table[row][col] = 0\n",
        "            table[row][col] = 0\n            return False\n",
        "refused",
      ],
      ["row + back < size and ", "", "exception", /IndexError/],
      ["if extend(col + 1):\n                return True", "extend(col + 1)", "wrong-result"],
      [
        "[[0] * size for _ in range(size)]",
        "[[0] * size] * size",
        "same-list",
        /rows of `table` are the same list/,
      ],
    ],
  },
  "place-then-test": {
    board: "queens",
    bugs: [
      ["queens[:])", "queens)", "same-list", /line 16/],
      ["in range(n):", "in range(n - 1):", "refused", /column 5/],
      ["a != b and ", "", "attacked", /except those along columns/],
      ["abs(a - b)", "a - b", "attacked", /falling/],
      ["!= j - i", "> j - i", "refused"],
      ["len(queens) == n:", "len(queens) == n - 1:", "refused"],
    ],
  },
  "boolean-grid-class": {
    board: "self.grid",
    bugs: [
      ["(-up, 0, up)", "(-up, 0)", "attacked", /rising/, 10],
      ["range(1, row + 1)", "range(1, row)", "attacked"],
      ["                self.put(row, col, False)\n", "", "not-undone"],
      ['", puzzle.found)', '", puzzle.found + 1)', "wrong-result"],
      [
        "                self.search(row + 1)\n",
        "                self.search(row + 1)\n                if self.found:\n                    return\n",
        "stopped-early",
      ],
    ],
  },
  "grid-copies": {
    board: "board",
    bugs: [
      ["copy.deepcopy(board)", "board[:]", "same-list", /line 14/],
      ["copy.deepcopy(board)", "board", "same-list", /line 14/],
      ["== row - r", "<= row - r", "refused"],
      ["c == col or ", "", "attacked", /columns/],
    ],
  },
  "grid-with-decoy": {
    board: "board",
    bugs: [
      ["            mark(row, col, -1)\n", "", "not-undone", /`threats/],
      ["0 <= c < N", "c < N", "refused"],
      ["range(row + 1, N)", "range(row + 1, N - 1)", "attacked"],
    ],
  },
  "never-cleared": {
    board: "cols",
    bugs: [
      ["for col in range(n)", "for col in range(n - 1)", "refused"],
      ["abs(cols[r] - col)", "cols[r] - col", "attacked", /falling/],
      ["count += 1", "count = 1", "wrong-result"],
      [
        "            place(row + 1)\n",
        "            place(row + 1)\n        else:\n            return\n",
        "refused",
      ],
    ],
  },
  "cleared-list": {
    board: "board",
    bugs: [
      ["                board[row] = -1\n", "", "not-undone", /`board\[/],
      [
        "for each in solve(int(input()))",
        "for each in [next(solve(int(input())))]",
        "stopped-early",
        /./,
        13,
      ],
      [
        "yield list(board)\n            return\n",
        "yield [c + 1 for c in board][:-1] + [board[0] + 1]\n            return\n",
        "wrong-result",
      ],
    ],
  },
  "from-one": {
    board: "x",
    bugs: [
      ["range(1, n + 1)", "range(1, n)", "refused", /column 5/],
      ["j = 1", "j = 2", "attacked", /./, 7],
      ["[0] * (n + 1)", "[0] * n", "exception", /IndexError/, 17],
    ],
  },
  "list-by-column": {
    board: "rows",
    first: true,
    bugs: [
      ["rows[c] != row and ", "", "attacked", /along a row\./],
      ["if solve(rows, col + 1):\n                return True", "return solve(rows, col + 1)", "refused"],
    ],
  },
  pairs: {
    board: "placed",
    bugs: [
      ["list(placed)", "placed", "same-list", /line 7/],
      [
        "            extend(placed, n, answers)\n",
        "            return extend(placed, n, answers)\n",
        "refused",
        /leaves the loop at line 13/,
      ],
      ["            placed.pop()\n", "", "not-undone", /`placed` still contains/],
      ["abs(a[1] - b[1])", "a[1] - b[1]", "attacked", /rising/],
    ],
  },
  "copies-passed-down": {
    board: "done",
    bugs: [
      ["found += queens", "found = queens", "wrong-result"],
      ["(c,))\n", "(c,))\n            if found:\n                break\n", "stopped-early", /line 9/],
      ["len(done) - i", "len(done) - i - 1", "attacked"],
      ["for c in range(n)", "for c in range(n + 1)", "not-found", /one square past the edge/],
    ],
  },
  "numbered-squares": { board: "queens", bugs: [] },
  permutations: {
    board: "order",
    bugs: [
      [" and len(downs) == n", "", "attacked", /falling/],
      ["print(order)", "print(order)\n        break", "stopped-early"],
    ],
  },
  swaps: {
    board: "a",
    bugs: [
      ["range(k, n)", "range(k, n - 1)", "refused"],
      ["abs(a[k] - a[j])", "a[k] - a[j]", "attacked", /rising/],
    ],
  },
  "tested-when-full": {
    board: "board",
    bugs: [
      ["abs(board[i] - board[j])", "board[i] - board[j]", "attacked", /counts 83 solutions.*falling/],
      ["count += 1", "count += 2", "wrong-result"],
    ],
  },
  "flags-alone": {
    board: "column",
    bugs: [
      ["up[i + j] = down[i - j + n - 1] = False", "up[i + j] = False", "not-undone", /`down\[/],
      ["column[j] or up[i + j] or", "column[j] or", "attacked", /rising/],
      ["ways += count", "ways = count", "wrong-result"],
    ],
  },
  "sets-in-an-expression": {
    board: "cols",
    bugs: [
      [" and r - c not in diffs", "", "attacked", /falling/],
      ["r - c not in diffs", "c - r not in diffs", "attacked"],
    ],
  },
  masks: {
    board: "cols",
    bugs: [
      ["(rd | bit) >> 1", "rd >> 1", "attacked", /rising/],
      ["full & ~(cols | ld | rd)", "full >> 1 & ~(cols | ld | rd)", "refused"],
    ],
  },
  "half-masks": {
    board: "cols",
    solutions: 2,
    bugs: [
      ["2 * sum", "3 * sum", "wrong-result", /./, 15],
      ["(right | low) >> 1", "right >> 1", "attacked"],
    ],
  },
  "half-and-mirror": {
    board: "board",
    solutions: 2,
    bugs: [["found.append([n - 1 - c for c in board])", "pass", "wrong-result", /mirror images/, 6]],
  },
  "no-recursion": {
    board: "x",
    bugs: [
      ["x[k] = -1", "x[k] = 0", "refused", /./, 10],
      ["x[i] == x[k] or ", "", "attacked", /columns/],
      ["print(x)", "print(x)\n        break", "stopped-early"],
    ],
  },
  "explicit-stack": {
    board: "state",
    bugs: [
      ["            continue", "            break", "stopped-early"],
      ["for col in range(n)", "for col in range(n - 1)", "refused"],
    ],
  },
  "breadth-first": { board: "board", bugs: [["abs(col - c)", "col - c", "attacked"]] },
  "bottom-up": { board: "yield", bugs: [["col != c and ", "", "attacked"]] },
  dictionary: { board: "chosen", first: true, bugs: [[", col - r + row}", "}", "attacked"]] },
  "shows-each-step": { board: "board", first: true, bugs: [] },
  "first-three": { board: "board", first: true, solutions: 3, bugs: [] },
  "own-drawing": { board: "placed", first: true, bugs: [["abs(col - c)", "col - c", "attacked"]] },
  "many-sizes": { board: "board", bugs: [] },
  menu: { board: "board", bugs: [["for c in range(n)", "for c in range(1, n)", "refused"]] },
  "min-conflicts": {
    board: "queens",
    first: true,
    bugs: [],
  },
  shuffles: { board: "board", first: true, bugs: [] },
  "numpy-grid": {
    board: "board",
    first: true,
    bugs: [["            board[row, col] = 0\n", "", "not-undone"]],
  },
};
