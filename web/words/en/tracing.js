// What is said of somebody's own program. Names from the program stand between backquotes.

export default {
  "join.space": "{first} {next}",

  "result.right.all": "Your program is correct: it finds {total|the|all} {total} {total|solution|solutions}.",
  "result.right.one": "Your program is correct: it finds a solution.",
  "result.right.some": "Your program finds {found} solutions, and each one is correct.",
  "result.right.none": "Your program is correct: there is no solution on this board.",
  "result.right.many": "Your program is correct: it finds {found} solutions.",
  "result.beside.queens":
    "It places {arrivals} {arrivals|queen|queens}. For comparison, “{name}” places {ours}.",
  "result.beside.tries":
    "It places {arrivals} {arrivals|queen|queens}, and tests each one afterwards. For comparison, “{name}” tests each square first, and places {ours}.",
  "result.beside.boards":
    "It tries {arrivals} {arrivals|board|boards}. For comparison, “{name}” tries {ours}.",

  "result.at": "The run with N={n} is shown here.",
  "result.cut-short":
    "So the lab cannot tell whether it is correct, but you can play the steps up to that point.",

  "unsure.output": "Not sure about your program's output.",
  "unsure.returned": "Not sure about what your program returns.",
  "unsure.line": "Not sure about line {line} of your program's output, `{quote}`.",
  "unsure.silent":
    "Not sure: your program searches, but gives no result. Make it print or return its solutions, or how many there are.",
  "unsure.gave-up":
    "Not sure: your program ends without a solution. A local search is allowed to give up, so this may not be a bug. Make it restart until it finds a solution.",
  "unsure.exit-status":
    "Not sure: your program ends with exit status {status}, which means failure. Make it print its result and exit with status 0.",
  "unsure.other-size":
    "Not sure: you asked for N={asked}, but your program solves N={own}. Change the size in the program, or ask for N={own}.",
  "unsure.guessed":
    "Not sure: your program reads more than one input value, and it was given N for each. Set its input in Run options, or with --input.",
  "unsure.guessed.call":
    "Not sure: your program never calls its solver, so the arguments in `{call}` are a guess. Set the function call in Run options, or with --call.",
  "unsure.slip":
    "Not sure: your program gives {found} of the {total} solutions, and seems to miss the others by mistake. If it should find them all, choose “Must find all solutions”, or add --all.",
  "unsure.repeated":
    "Not sure: your program gives all {total} solutions, but some are duplicated. Run only one solver, and print each solution once.",
  "unsure.unfinished":
    "Not sure: your program prints incomplete boards as well as its solutions. Print only the solutions.",
  "unsure.lucky": "Not sure: your program's board is a solution, but that may be luck. Try another N.",
  "unsure.hazard":
    "Not sure: your program has undefined behaviour, so it may give a different result on another computer.",
  "unsure.hard-coded":
    "Not sure: {found} is the correct count, but that number appears in your code, and the lab did not see your program find that many solutions. Make it print the solutions themselves.",
  "unsure.untested":
    "Not sure: your program adds queens even when two already attack each other, so the lab cannot tell which boards it treats as solutions. Make it print the number of solutions at the end.",

  "result.too-few": "Your program finds {found} of the {total} {total|solution|solutions}.",
  "result.too-few.given": "Your program gives {found} of the {total} {total|solution|solutions}.",
  "result.too-few.uncounted": "Your program finds {found} {found|solution|solutions}, but there are more.",
  "result.unfinished":
    "Your program gives boards with {queens} {queens|queen|queens}, which are not solutions.",
  "result.empty": "Your program gives empty boards instead of solutions.",
  "result.wrong-board": "The board that your program gives is not a solution.",
  "result.wrong-board.some":
    "Your program gives {boards} boards, of which {wrong} {wrong|is not a solution|are not solutions}.",
  "result.wrong-size": "Your program gives a board of size {size}×{size}, but N is {n}.",
  "result.no-value": "Your program returns nothing. It must return its result.",
  "result.wrong-total":
    "Your program counts {found} {found|solution|solutions}, but there {total|is|are} {total}.",
  "result.repeated": "Your program gives {boards} boards, but only {found} {found|is|are} different.",

  "fault.attacked":
    "At step {step} it accepts a queen at {square}, but the queen at {attacker} attacks that square along {along}.{kind}",
  "fault.along.row": "a row",
  "fault.along.column": "a column",
  "fault.along.rising": "a rising diagonal",
  "fault.along.falling": "a falling diagonal",
  "fault.missed.row": " It detects all attacks except those along rows.",
  "fault.missed.column": " It detects all attacks except those along columns.",
  "fault.missed.diagonal": " It detects all attacks except those along diagonals.",
  "fault.missed.rising": " It detects all attacks except those along rising diagonals (↗).",
  "fault.missed.falling": " It detects all attacks except those along falling diagonals (↘).",
  "fault.refused":
    "At step {step} it skips {square}, which is safe and leads to the solution [{solution}].{why}",
  "fault.refused.tried":
    "At step {step} it removes the queen at {square}, which is safe and leads to the solution [{solution}].{why}",
  "fault.never.row": " It never places a queen in row {place}.",
  "fault.never.column": " It never places a queen in column {place}.",
  "fault.not-undone":
    "At step {step} it skips {square}, which is safe. The reason is that {mark}, left over from the queen that was removed at step {leftAt}.",
  "fault.not-undone.alone": "At step {step} it backtracks without undoing all of its changes: {mark}.",
  "fault.unlifted":
    "At step {step} it has backtracked, but the queen at {square} is still on the board. It never removes a queen.",
  "fault.erased":
    "At step {step} it backtracks and undoes too much: it also clears an entry in `{name}` that belongs to an earlier queen.",
  "fault.mark.holds": "`{name}` still contains {value}",
  "fault.mark.lacks": "`{name}` is still missing {value}",
  "fault.mark.entry": "`{name}[{index}]` is still {value}",
  "fault.same-list":
    "At step {step} its board is a solution, but line {line} stores or returns the board itself, so later moves change the stored solution. Use a full copy of the board.",
  "fault.same-rows":
    "All the rows of `{name}` are the same list, so at step {step} a queen that is placed in one row appears in every row.",
  "fault.stopped-early": "It stops after the solution at step {step}, before it has tried every branch.",
  "fault.unfilled": "It stops at step {step}, before the board is full.",
  "fault.wrong-result":
    "Its search reaches {solutions} {solutions|solution|solutions} (see step {step}), so the bug is in how it returns, counts, stores or prints its result.",
  "fault.half":
    "It searches half of the board and reaches {solutions} {solutions|solution|solutions} there (see step {step}), so the bug is in how it adds the mirror images.",
  "fault.repeated":
    "Its search reaches {solutions} different {solutions|solution|solutions} (see step {step}).",
  "fault.not-found": "The result is wrong, but the lab could not find the step where it went wrong.",
  "fault.later": "It then crashes.",
  "fault.also": "After that, it makes another error.",

  "crash.line": "Line {line}",
  "crash.somewhere": "The program",
  "crash.memory": "{where} crashes with a segmentation fault: it accesses memory that it does not own.",
  "crash.stack": "{where} causes a stack overflow: the recursive calls keep going deeper and never return.",
  "crash.division": "{where} crashes: it divides by zero.",
  "crash.abort": "{where} aborts, for example because of an uncaught exception or a failed assertion.",
  "crash.said": "{where} aborts: {text}.",
  "crash.bounds":
    "{where} uses index {index} of `{name}`, which is out of bounds: the valid indexes are 0 to {last}.",
  "crash.empty": "{where} uses index {index} of `{name}`, which is out of bounds: it is empty.",
  "crash.unset":
    "{where} reads an uninitialised element of `{name}`. Initialise the array where it is created, on line {madeAt}.",
  "crash.no-result":
    "The function that ends on line {line} does not return a value there, but its caller uses the return value.",

  "blame.test": "Check the condition on line {line}, which accepted the square.",
  "blame.function": "Check the function on line {line}: none of its conditions detects that attack.",
  "blame.bound": "Check the bounds of the loop on line {line}: it never reaches the attacking queen.",
  "blame.marking": "Check line {line}, which decides which squares a queen marks as attacked.",
  "blame.early": "Line {line} accepts the square before the loop has checked every queen.",
  "blame.strict": "The condition on line {line} rejects it.",
  "blame.reach": "Check the loop on line {line}, which decides which squares the safety test looks at.",
  "blame.no-return": "The function that tests the square ends on line {line} without returning a value.",
  "blame.loop": "The loop on line {line} never tries that square.",
  "blame.search": "Check the loop on line {line}, which chooses the squares to try.",
  "blame.too-far": "The loop on line {line} goes one square past the edge of the board.",
  "blame.exit": "It leaves the loop at line {line}, before it has tried every square.",
  "blame.base-case": "The condition on line {line} makes a call return too soon, before it tries any square.",
  "blame.no-stop": "The board is already full, but the base case on line {line} did not end the call.",
  "blame.call": "Check the arguments of the call on line {line}.",
  "blame.by-value":
    "Line {line} takes `{name}` by value, so the function changes only a copy. Pass it by reference.",
  "blame.by-reference":
    "Line {line} takes `{name}` by reference, so its changes remain after the call returns. Undo them, or pass a copy.",
  "blame.mark": "The change on line {line} is never undone.",
  "blame.undo": "Check how line {line} undoes the change.",
  "blame.odd": "Line {line} uses a different index from the other lines that set and test the same variable.",
  "blame.count": "Check how line {line} updates the count.",
  "blame.ignored": "Check what line {line} does with the return value of its call.",
  "blame.no-result": "The function ends on line {line} without returning the result.",
  "blame.report": "Start by checking line {line}.",

  "taken.board.grid": "The lab used your grid `{name}` as the board.",
  "taken.board.list": "The lab used your list `{name}` as the board.",
  "taken.board.pairs": "The lab used the pairs in `{name}` as the board.",
  "taken.board.bits": "The lab used the bit masks in `{name}` as the board.",
  "taken.board.taken":
    "The lab used the columns marked in `{name}` as the board, in the order in which they were marked.",
  "taken.board.stack": "The lab used the value of `{name}` in each call as the board.",
  "taken.board.yielded": "The lab used the values that your generator yields as the board.",
  "taken.board.printed": "The lab used the boards that your program printed.",
  "taken.size.given": "N was set to {n}.",
  "taken.size.named": "N is {n}, the value of `{name}` in the program.",
  "taken.size.seen": "N is {n}, based on the size of the board. If that is wrong, set N.",
  "taken.size.guess": "N is probably {n}, based on the squares that the program uses.",
  "taken.some": "There are {total} solutions, but the program was not required to find them all.",
  "taken.small": "Only N={n} was tried, and some bugs appear only on larger boards. Try N=8 too.",
  "taken.call": "The program was started with `{call}`.",
  "taken.sizes": "The program solves several sizes, but only N={n} is shown.",
  "taken.no-board": "No board was found in the program's variables, so only its result was checked.",
  "taken.untraced":
    "The lab could not record this program's steps, so only its result was checked. This does not mean that it has a bug.",
  "taken.partial": "Only the first {steps} steps are shown.",
  "taken.others.right": "It is correct for N={sizes}.",
  "taken.others.wrong": "It is also wrong for N={sizes}.",
  "taken.others.unsure": "There is no verdict for N={sizes}.",

  "program.syntax": "Line {line} is not valid Python: {text}.",
  "program.python2": "Line {line} looks like Python 2, but the lab runs Python 3: {text}.",
  "program.module": "Line {line} imports `{name}`, which is not installed here.",
  "program.exception": "Line {line} raises an exception: {text}.",
  "program.untraceable":
    "The lab could not record what line {line} does. This does not mean that the program has a bug. The error was: {text}.",
  "program.compile": "Line {line} does not compile: {text}",
  "program.uncatchable":
    "The program threw an exception, and C++ in the browser cannot catch exceptions. Use the command nqueens trace.",
  "program.unlinked": "The program does not compile: {text}",
  "program.call": "The function call that starts the program failed: {text}.",
  "program.input":
    "Line {line} could not use the input that it was given: {text}. Set the input in Run options, or with --input.",
  "program.outside":
    "Line {line} needs a file, a window, a thread or a command-line argument that is not available here: {text}.",
  "program.board": "`{name}` never held a board during the run. Try one of these variables: {others}.",
  "program.boardless":
    "No board and no result were found. Make the program call its solver and print the solutions. For Python, you can instead set the function call that starts it.",
  "program.crashed": "Something outside the program ended it before it had finished.",
  "program.stopped": "The program was stopped.",
  "program.limit.steps": "The program was stopped at the limit of {most} {most|step|steps}.",
  "program.limit.squares": "The program was stopped at the limit of {most} queens placed or removed.",
  "program.limit.time": "The program was stopped at the limit of {most} seconds.",
  "program.limit.output": "The program was stopped at the limit of {most} printed characters.",
  "program.limit.memory": "The program was stopped at the limit of {most} MB of memory.",
  "program.limit.line": "It was at line {line}.",

  "error.printout.cut":
    "The program's output is incomplete or damaged. Paste all of it, from the BEGIN NQUEENS RUN line to the END line. If your IDE or online compiler shortens long output, try a smaller N.",
  "error.printout.version":
    "This output uses format version {version}, which needs a later release of the lab.",
  "error.notebook.broken": "The notebook is incomplete, or is not in Jupyter's format.",
  "error.notebook.language": "This notebook is in {language}, but only Python notebooks can be run.",
  "error.transcript.source":
    "This is {source}. To run Python, C, C++ or Java, use the editor, or a file with the usual extension. For another language, make the program print its board in every call, and use that output.",
  "error.transcript.long": "The text is too long: the limit is {most} MB.",
  "error.transcript.large": "These boards have {n} rows, but the limit for playing them is {most}.",
  "error.transcript.size": "These boards have {n} rows, but you set N to {size}.",
};
