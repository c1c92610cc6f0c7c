// Reading, writing and checking boards.

export default {
  "join.comma": "{first}, {next}",
  "join.semicolon": "{first}; {next}",
  "join.and": "{first} and {next}",
  size: "{n}×{n}",
  "size.range": "{least}×{least} to {most}×{most}",
  "error.format.size":
    "The {format} format cannot store a board with more than {most} rows. Use list or json.",
  "error.format.blocked":
    "The {format} format cannot store blocked squares, such as {square}. Use json or svg.",
  "error.format.row": "The list format cannot store two queens in row {row}. Use grid or json.",
  "error.format.empty": "The squares format cannot store a board with no queens. Use list or json.",
  "error.hint": "hints may contain only n, base and orientation; got {got}.",
  "error.text": "The text must be a string, a Uint8Array or an ArrayBuffer; got {got}.",

  reading: "Read {reading}.",
  "reading.none": "no board",
  "reading.boards": "{count} {count|board|boards} of size {size}",
  "reading.list.rows": "columns counted from {base}",
  "reading.list.columns": "the row for each column, counted from {base}",
  "reading.pairs.rows": "(row, column) pairs",
  "reading.pairs.columns": "(column, row) pairs",
  "form.list": "{list}",
  "form.digits": "one digit per queen, {list}",
  "form.pairs": "{pairs} counted from {base}",
  "form.grid": "drawn as a grid",
  "form.fen": "FEN",
  "form.squares": "chess squares, with the highest rank at the top",
  "form.json": "{pairs} in a JSON object, counted from {base}",
  "form.letting": "{pairs} in an Essence parameter file, counted from {base}",
  "note.comments": "ignoring comments, such as the one on line {line}",
  lines: "{count|line|lines} {lines}",
  "lines.more": "lines {lines} and {more} more",
  "lines.one": "{first}",
  "lines.two": "{first}, {last}",
  "lines.many": "{first} to {last}",
  "note.skipped": "ignoring {lines}",
  "note.blocks": "with blocked squares counted from 1",
  "note.numbered": "treating the first number on each line as the solution's number",
  "note.slot": "treating the first entry of each list as unused",
  "note.margin": "ignoring the empty columns beside the grid",
  "note.heading": "with the column before the row, as the heading says",
  "note.marks": "treating {queen} as a queen and {others} as empty",
  "note.mark": "treating {queen} as a queen",
  "note.progress":
    "treating {count} {count|board|boards} on {lines} as steps of a search, without checking {count|it|them}",
  "note.size": "assuming that N is {n}",

  "error.read": "{cause}",
  "error.read.line": "At line {line}: {cause}",
  "read.none":
    "No board was found{notes}. Write the column of each row's queen, as in [1, 3, 0, 2], or draw a grid of Q and . with one row per line.",
  "read.none.notes": " ({notes})",
  "read.archive": "This is a spreadsheet, a document or an archive. Save it as CSV or as plain text.",
  "read.picture": "This is an image or a PDF. Enter the board as text.",
  "read.markup": "This is SVG, HTML, XML or RTF. Enter the board as plain text.",
  "read.binary": "This is not UTF-8 or UTF-16 text.",
  "read.large": "The text is too large: the limit is {most} MB.",
  "read.boards": "the text has too many boards: the limit is {most}.",
  "read.pieces": "the text has too many lines and brackets: the limit is {most}.",
  "read.rows": "There are too many rows in one block: the limit is {most}.",
  "read.deep": "brackets are nested more than {most} deep.",
  "read.long": "A line is too long. Only a plain list of numbers can be this long.",
  "read.unclosed": "the bracket {got} is never closed. Is the end of the text missing?",
  "read.unopened": "the bracket {got} was never opened.",
  "read.shortened": "the list was shortened when it was printed. Print the whole list.",
  "read.number":
    "{got} appears in a list of numbers. A column must be a whole number, or -1 for an empty row.",
  "read.number.blank": "an empty field",
  "read.alike": "{got} looks like the board on line {line}, but cannot be read as a board.",
  "read.record.empty": "the JSON object has no list of queens.",
  "read.digits": "{got} appears among strings of digits, but is not a string of digits.",
  "read.chess": "{got} is not a chess square such as a8.",
  "read.fen.piece": "the FEN contains {got}, but only queens are allowed.",
  "read.fen.rank":
    "the FEN's rank {got} has {squares} {squares|square|squares}, but there are {ranks} {ranks|rank|ranks}.",
  "read.grid.ragged": "{which} has {squares} {squares|square|squares}, but the others have {width}.",
  "read.grid.row": "row {row} of the grid",
  "read.grid.line": "this row",
  "read.grid.oblong":
    "the grid that starts here has {rows} {rows|row|rows} of {width} {width|square|squares}. A board must have as many rows as columns.",
  "read.grid.ends":
    "the grid has {rows} rows of {width} squares, with empty ones at both ends. Remove those that are not part of the board.",
  "read.grid.mark": "{got} is not a known symbol for a square. Use Q for a queen and . for an empty square.",
  "read.grid.number": "a number other than 0 and 1",
  "read.grid.marks":
    "the grid has both {one} and {other}, so {other} could be a queen or an empty square. Use the same symbol for all the queens.",
  "read.pairs": "{name} must be a list of [row, column] pairs of whole numbers; found {got}.",
  "read.record.n": "n must be a whole number of at least 1; got {got}.",
  "read.record.length": "n is {n}, but the list has {length} columns. Write -1 for an empty row.",
  "read.record.blocked":
    'blocked squares are read only in the form {"n": 8, "queens": [[0, 0]], "blocked": [[1, 2]]}.',
  "read.letting":
    'the statement "letting {name}" is not supported. Use blocks for blocked squares, and init or queens for queens.',
  "read.base":
    "{low}{where} and {high} cannot both be columns of {board}. Columns run from 0 to {last}, or from 1 to {high}{advice}.",
  "read.base.a": "a {n} by {n} board",
  "read.base.an": "an {n} by {n} board",
  "read.base.where": " (on line {line})",
  "read.base.advice": "; to count from 1 with -1 for an empty row, set the base to 1",
  "read.sizeless": "the size of the board is not known. Set n.",
  "read.huge": "a board may have at most {most} rows.",
  "read.twice": "the queen at {square} is listed twice.",
  "read.blocked": "the queen at {square} is on a blocked square.",
  "read.off.any": "{value} is not a valid row or column on any board.",
  "read.off": "{square} is off the {n}×{n} board{range}.{advice}",
  "read.off.range": ", which is numbered from {first} to {last}",
  "read.off.advice": " If the board is larger, set its size.",

  "error.check.size":
    "A list of all solutions can be checked only up to N={most}, but these boards are {n}×{n}.",
  "error.check.lost": "A board that passed as a solution is not among the solutions. Please report this.",
  "error.check.last":
    "You cannot check only the last board and also check all the solutions or their number.",
  "error.check.count": "To check the number of solutions, set the size of the board.",
  "error.check.uncounted":
    "No number of solutions was found, and {lines} could not be read as one. Print it like this: Total: 92.",
  source: "source code",
  "source.named": "{language} source code",
  "error.check.source":
    "This is {source}, not a program's output. Run the program and check its output. You can also run Python, C, C++ and Java programs with nqueens trace, or in the Your code view.",
  "error.from.several": "{name} must contain exactly one board; found {reading}.",
  "error.from.size": "N is {n}, but {name} contains {reading}.",
  "stage.counting": "Counting",
  "stage.reading": "Reading",
  "stage.checking": "Checking",
  "stage.comparing": "Comparing",
  "verdict.none.right": "Correct: the {n}×{n} board has no solution.",
  "verdict.none.wrong": "No board was found, but the {n}×{n} board has a solution.",
  "verdict.none.right.given": "Correct: there is no solution from the given position.",
  "verdict.none.wrong.given": "No board was found, but the given position can be completed.",
  "verdict.count.right": "The count is correct: {truth}.",
  "verdict.count.wrong": "The count is incorrect.",
  "verdict.count.none": "No count was found for the {n}×{n} board.",
  "verdict.count.only": "The count of {truth} is correct, but no board is shown.",
  "verdict.total.wrong": "{boardCount|The board is|The boards are} correct, but the stated total is not.",
  "verdict.last.right": "The last of the {shown} boards is a solution.",
  "verdict.last.wrong": "The last of the {shown} boards is incorrect.",
  "verdict.denial": "The text says that there is no solution, but the {n}×{n} board has one.",
  "verdict.denial.given": "The text says that there is no solution, but the given position can be completed.",
  "verdict.empty":
    "The lists are empty, so they are not solutions. The program probably stores the board itself, and empties it later when it backtracks. Store a copy.",
  "verdict.unsure": "Not sure. {doubt}",
  "verdict.only": "This is the only solution.",
  "verdict.complete": "These are all {total} solutions, with no duplicates.",
  "verdict.incomplete": "Every board is a solution, but some solutions are missing or duplicated.",
  "verdict.one.right": "The board is a solution.",
  "verdict.one.wrong": "The board is incorrect.",
  "verdict.both": "Both boards are solutions.",
  "verdict.all": "All {boardCount} boards are solutions.",
  "verdict.wrong": "{wrongCount} of the {boardCount} boards {wrongCount|is|are} incorrect.",
  "doubt.unread":
    "Part of the result may be on {lines}, which could not be read. Print each board as a list of columns or as a grid of Q and dots, with no other data.",
  "doubt.number":
    "The number {value} on line {line} may be meant as the count, but the {n}×{n} board has {truth} {truth|solution|solutions}. If the number is something else, label it, as in “Steps: {value}”, or remove it.",
  "doubt.partial":
    "Line {line} reports {value} {value|solution|solutions}, but there are {truth}. If you meant to show only some of them, write “First {value} solutions”.",
  "doubt.denial":
    "Line {line} says that there is no solution, but a board is also shown. Print that line only when no solution was found.",
  "doubt.sizeless":
    "Line {line} may be the number of solutions, but the size of the board is not known. Set the size.",
  "doubt.sizeless.fits":
    "{value} is the number of solutions for N={fits}, but line {line} does not say which size was meant. Set the size.",
  "doubt.progress":
    "The board on line {line} is not a solution, and it is not clear whether it is a result or a step of the search. Print only results, or print the word Solution before each result.",
  "doubt.fragment":
    "Line {line} was read as a very small board, but it may be part of something else. Print each board as a list of columns or as a grid of Q and dots, with no other data.",
  "doubt.slot":
    "The list on line {line} is a solution for N={n} if its first entry is unused. Otherwise it is incorrect. Set the size.",
  "doubt.uncounted":
    "Line {line} may be the number of solutions for N={n}, but that would take too long to check. Try a smaller size.",
  "doubt.size":
    "Line {line} says that the size is {stated}, but the boards are {n}×{n}. Correct that line, or set the size.",
  "doubt.mixed":
    "Line {line} contains boards of different sizes. Set the size, or print each size separately.",
  "doubt.gave-up":
    "Line {line} shows that the search ended without a solution. A local search is allowed to give up, so this may not be a bug. Make it restart until it finds a solution.",
  "finding.right": "a solution",
  "finding.size": "{n}×{n} instead of {wanted}×{wanted}",
  "finding.queens": "{queenCount} {queenCount|queen|queens} instead of {n}",
  "finding.conflicts": "{conflictCount} attacking {conflictCount|pair|pairs}",
  "finding.broken": "not a valid board",
  "finding.lacking": "no queen on the given square ({lacking})",
  "finding.trespassing": "a queen on the blocked square ({trespassing})",
  "finding.conflict": "({one}) and ({other}) share {along}",
  "finding.more": "and {count} more",
  "finding.squares": "Squares are (row, column), counted from 0 at the top left.",
  "shortfall.restated": "A solution that is shown again in another format is counted once.",
  "shortfall.repeats":
    "{duplicates} {duplicates|board is a duplicate|boards are duplicates} of an earlier solution:",
  "shortfall.repeat": "{board} appears {times} times, on {count|line|lines} {lines}",
  "shortfall.missing": "{missing} of the {total} solutions {missing|is|are} missing ({as}):",
  "shortfall.missing.only": "The only solution is missing ({as}):",
  "total.wrong": "Line {line} states a total of {value}, but {shown}{truth}.",
  "total.shown": "{count} {count|board is|boards are} shown, and ",
  "total.truth": "the {n}×{n} board has {truth} {truth|solution|solutions}",
  "total.truth.given": "the given position has {truth} {truth|solution|solutions}",
  passed: "Ignored, and not checked: {lines}.",
  "passed.line": "Line {line}: {text}",
  "cause.unasked": "If you meant to list all {total} solutions, some are missing or duplicated. {cause}",
  "cause.one-line": "Every conflict is along {along}. Check how the program tests for that kind of attack.",
  "cause.along.row": "a row",
  "cause.along.column": "a column",
  "cause.along.diagonal": "a diagonal",
  "cause.along.rising": "a diagonal that rises to the right",
  "cause.along.falling": "a diagonal that falls to the right",
  "cause.same-board":
    "It is the same board every time. The program probably stores the board itself, so later moves change every stored solution. Store a copy.",
  "cause.each-repeated":
    "Every solution appears {times} times. The program may print in two places, or place the same queens in more than one order.",
  "cause.only-one":
    "Only one solution is shown. The program probably stops at the first one that it finds{other}.",
  "cause.only-one.class": ", or keeps only the fundamental solutions",
  "cause.one-per-class":
    "Only the {count} fundamental solutions are shown. Their rotations and reflections are solutions too.",
  "cause.no-mirror-images":
    "The mirror image of each solution is missing. The program probably searches half of the first row and does not add the reflections.",
  "cause.first-row":
    "The missing solutions are exactly those whose {where}. Check the bounds of the outermost loop.",
  "cause.first.rows": "top queen is in {count|column|columns} {places}, counted from {base}",
  "cause.first.columns": "leftmost queen is in {count|row|rows} {places}, counted from {base}",
  "cause.stopped-early":
    "These are the first {count} solutions, in order. Either the search stopped early, or the rest of its output is missing.",
};
