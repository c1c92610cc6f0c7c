// Each algorithm's own words, under keys such as "annealing.idea".

import { algorithms } from "../../engine/algorithms.js";

/**
 * `idea` says how the algorithm works, `test` what one test is, and `unit` what many are. A
 * backtracker's `order` says which square it takes next, and `inside` is the caption of its picture. Every other entry narrates an event, under
 * its type or `type.reason`, in place of the general sentence in figure.js.
 * @type {Record<string, { idea: string, test: string, unit: string } & Record<string, string>>}
 */
const LESSONS = {
  annealing: {
    idea: "Move queens at random. Keep every move that does no harm, and now and then a harmful one, which lets the search out of a dip. As the temperature falls, it grows fussier.",
    test: "one move proposed",
    unit: "moves proposed",
    inside: "The cooler it gets, the smaller the chance that a harmful move is taken.",
    "inside.harmless": "This move does no harm, so it is taken with no draw.",
    "inside.taken":
      "The move adds {harm} {harm|conflict|conflicts}. The draw falls within the chance, so it is taken.",
    "inside.refused":
      "The move would add {harm} {harm|conflict|conflicts}. The draw falls beyond the chance, so it is refused.",
    "move.harmless": "A move to {square} does no harm, and is taken. Conflicts: {conflicts}.",
    "move.worse": "A move to {square} adds {harm} {harm|conflict|conflicts}, but is taken by chance.",
    "reject.worse": "A move to {square} would add {harm} {harm|conflict|conflicts}, and is refused.",
  },
  "arc-consistency": {
    idea: "Look further ahead than forward checking: a square that attacks all that remains of some other row can never be used, so strike it out too, and go on until nothing changes. Each test costs more, and far fewer are needed.",
    test: "one queen tried, with all that follows from her",
    unit: "queens tried",
    order: "The search fills the row with the fewest squares left, the top one among equals, from the left.",
    "reject.starves": "A queen at {square} would, in the end, leave row {otherRow} with no square.",
  },
  bitmask: {
    inside:
      "Each mask takes the queen's bit, and the two diagonals shift. The rest of {line} is safe. Bit 0 is drawn at the left.",
    "inside.stays": "The three masks of {line}, and the squares that it has still to try.",
    idea: "One queen a row, but keep the attacked columns as bits of three numbers. A few machine instructions then give all the safe squares of a row, and an attacked square is never tried.",
    test: "one queen placed",
    unit: "queens placed",
    order: "The search takes the leftmost safe square of the next row that it has not yet tried.",
  },
  construction: {
    idea: "No search at all. Walk down the board in knight's moves, over every other column and then over the rest, with a small change when N leaves 2 or 3 on division by 6. It gives one solution for every N from 4 up.",
    test: "one queen placed",
    unit: "queens placed",
    inside: "Two staircases of knight's moves, each over every other column.",
    "inside.2":
      "Two staircases of knight's moves. {n} leaves 2 on division by 6, so columns {0} and {2} change places, and {4} goes last.",
    "inside.3":
      "Two staircases of knight's moves. {n} leaves 3 on division by 6, so column {1} ends the first, and {0} and {2} the second.",
    place: "The formula puts a queen at {square}.",
    "end.gave-up": "Gave up: the formula has no answer for this size.",
  },
  "dancing-links": {
    idea: "See the puzzle as an exact cover: every row and column needs one queen, and no diagonal may have two. Each line keeps its squares in a linked ring, and the shortest ring is filled next. Going back just links them in again.",
    test: "one queen placed, with her four lines covered",
    unit: "queens placed",
    order: "The search fills the row or column with the fewest squares left, rows first among equals.",
    inside:
      "Each square is linked into its row —, column | and two diagonals. Covering the queen's unlinks {count} {count|square|squares}.",
    "inside.undone":
      "Her four lines are uncovered, which links {count} {count|square|squares} in again, just where {count|it was|they were}.",
  },
  "enumerate-all": {
    idea: "Take every way of choosing N squares, and check each whole board. It cannot miss a solution, but it learns nothing from a failure: two queens side by side are tried again under millions of arrangements of the rest.",
    test: "one whole board checked",
    unit: "boards",
    inside: "A board is a choice of squares, numbered in reading order. The choices turn like an odometer.",
  },
  "enumerate-rows": {
    idea: "Two queens can never share a row, so give each row one queen and only ask which column. Try the columns from the left. When none is safe, go back and move the queen above.",
    test: "one column tried",
    unit: "columns tried",
    order: "The search takes the leftmost safe square of the next row that it has not yet tried.",
  },
  "enumerate-some": {
    idea: "Add queens one at a time, on any empty square, and drop a board the moment two of them clash. That skips every board that would have grown from it. But the same queens are still met again in every order.",
    test: "one queen put down, legal or not",
    unit: "queens put down",
    "place.full":
      "A queen at {square} fills the board. It counts only the first time that these queens are met.",
    order:
      "The search takes the first safe square in reading order that it has not yet tried for this queen.",
  },
  "forward-checking": {
    idea: "Keep a list of the squares left in every empty row, and refuse a queen who would leave a row with none. Filling the row with the fewest left first makes a dead end show itself earlier still.",
    test: "one queen tried, with the squares she strikes out",
    unit: "queens tried",
    order: "The search fills the row with the fewest squares left, the top one among equals, from the left.",
    "order.plain": "The search fills the top empty row, from the left.",
    "reject.starves": "A queen at {square} would leave row {otherRow} with no square.",
  },
  genetic: {
    idea: "Keep a population of boards. Fitter ones, with more peaceful pairs of queens, have more children, who take rows from both parents and sometimes mutate. The best board so far is shown.",
    test: "one board scored",
    unit: "boards scored",
    "move.scatter": "A random population is born. Its best board has {best} of {goal} pairs at peace.",
    "move.start": "Every board begins as the one given, with {best} of {goal} pairs at peace.",
    inside: "This generation's fittest child takes its father's columns from {cut} on.",
    "inside.mutated":
      "This generation's fittest child takes its father's columns from {cut} on. Then {mutated} is drawn anew.",
    "move.generation": "Generation {generation}: the best board has {best} of {goal} pairs at peace.",
  },
  "hill-climbing": {
    idea: "Start with every queen on the board, and always make the move that removes the most conflicts. It is quick, but most climbs end where no single move helps. Each square shows the conflicts after a move there.",
    test: "one move scored",
    unit: "moves scored",
    inside:
      "Every move from here, by the conflicts that it would leave. There are {conflicts} now, and the best leaves {best}.",
    "inside.stuck": "No move leaves fewer than the present {conflicts}. This is a local minimum.",
    "inside.solved": "There is no conflict left to remove.",
    "move.better":
      "The best move is in row {row}, from column {otherColumn} to {column}, and leaves {conflicts} {conflicts|conflict|conflicts}.",
    "move.sideways": "No move helps, so a queen steps sideways to {square}. Conflicts stay at {conflicts}.",
    "reject.stuck": "Stuck at {conflicts} {conflicts|conflict|conflicts}: no move makes the board better.",
  },
  "min-conflicts": {
    idea: "Put each queen where the fewest others attack her. Then keep picking a queen in conflict, and move her to the quietest square of her row. The numbers count the attackers of each square.",
    test: "one square scored",
    unit: "squares scored",
    place: "No square of its row has fewer attackers than {square}, so a queen goes there.",
    move: "The queen at {other} is in conflict. She takes a quietest square, column {column}. Conflicts: {conflicts}.",
    inside: "The attackers of each square of {line}. Lots are drawn among the quietest.",
    "move.stays": "The queen at {square} is in conflict, but no square of her row is quieter, and she stays.",
    "move.restart": "The repairs have not worked, so the board is cleared for a new start.",
  },
  permutations: {
    idea: "With one queen in each row and each column, a board is just an ordering of the columns. Go through the orderings, and check only the diagonals.",
    test: "one ordering checked",
    unit: "orderings",
    inside:
      "The column of each row. The next ordering raises {place}, and puts those after it in rising order.",
  },
  "swap-repair": {
    idea: "Shuffle the columns, so that only diagonals can clash. Going down the rows, swap columns until each queen is safe. This search, after Sosič and Gu, needs about three tries a queen even among millions.",
    test: "one swap considered",
    unit: "swaps",
    inside: "The column of each row. Swaps keep one queen in each column.",
    "inside.alone": "The queen of {one} tries the column that she has.",
    "inside.pair": "The queens of {one} and {other} try each other's columns.",
    "move.start": "The search starts from the columns that it was given.",
    "move.shuffle": "The columns are shuffled: one queen in each row and each column.",
    place: "The queen of row {row} settles in column {column}, safe from those above.",
    "place.swap": "Rows {row} and {otherRow} swap columns, and {square} is safe from the queens above.",
    move: "Rows {row} and {otherRow} swap columns, which leaves both queens safe.",
    "reject.below": "{square} is on the diagonal of a queen above.",
    "reject.above": "No column from below fits row {row}, and a swap with row {otherRow} does not help.",
  },
  "tightest-line": {
    idea: "Every row and every column needs a queen, so always fill the one with the fewest open squares, and start with the square that takes least from the others. Refuse a queen who would leave a row or column with none.",
    test: "one queen tried, with the squares she strikes out",
    unit: "queens tried",
    order:
      "The search fills the row or column with the fewest squares left, starting with the square that strikes out least.",
    "reject.bare-row": "A queen at {square} would leave row {otherRow} with no square.",
    "reject.bare-column": "A queen at {square} would leave column {otherColumn} with no square.",
  },
  "weighed-lines": {
    idea: "Share each row's queen out among its open squares, so that every column gets one queen in all and no diagonal more than one. If that cannot be done, there is no solution. Otherwise put a queen where the shares are surest.",
    test: "one queen tried, with the weighing that follows",
    unit: "queens tried",
    order:
      "The search takes the last square of a row or column, or else the greatest share of the surest row.",
    inside:
      "{square} is next: the greatest share of the surest row. The numbers are each square's share of its row's queen, in percent.",
    "inside.only":
      "{square} is next: it is the last in its row or column. The numbers are each square's share of its row's queen, in percent.",
    "inside.none": "There is too little room for the other queens, so the search must go back.",
    "reject.no-room": "A queen at {square} would leave too little room for the other queens.",
  },
};

export default Object.fromEntries(
  algorithms.flatMap(({ id, name }) =>
    Object.entries({ name, ...LESSONS[id] }).map(([key, text]) => [`${id}.${key}`, text]),
  ),
);
