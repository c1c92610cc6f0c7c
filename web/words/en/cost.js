// What a right program costs, and how to make it faster.

export default {
  "cost.title": "The cost of your program",
  "cost.total": "At N={n} your program runs {work} lines of code in total.",
  "cost.split":
    "At N={n} your program runs {work} lines of code in total. Its search {tries}, and runs about {each} {each|line|lines} for each.",
  "cost.tries.squares": "tries {count} {count|square|squares}",
  "cost.tries.boards": "tries {count} full {count|board|boards}",
  "cost.tries.queens": "places {count} {count|queen|queens}",
  "cost.partial":
    "At N={n} your program runs at least {work} lines. Only a part of its run could be counted.",
  "cost.advice": "Next improvement: {what} {gain}",
  "cost.gain.least":
    "Our program with this improvement runs {after} lines at N={n}. That is at least {gain} times less work.",
  "cost.gain.listing":
    "At N={n} this cuts the work of our own program from {before} lines to {after}. That is {gain} times less work.",
  "cost.gain.program":
    "At N={n} your search runs {before} lines, and our program with this improvement runs {after}. That is {gain} times less work.",
  "cost.method":
    "Work is measured as the number of lines run, so it is the same on every computer. Work inside built-in functions, such as searching or copying a list, is not counted.",
  "cost.lesson": "Read about this improvement in “Making it faster”",
  "cost.lesson.page": "The lab's lesson “Making it faster” shows how, at faster.html#{id}",
  "cost.heat": "The strip beside the code shows how often each line ran.",
  "cost.line": "Line {line} ran {count} {count|time|times}",
  "cost.chart.first": "Lines run to find the first solution",
  "cost.chart.all": "Lines run to find all solutions",
  "cost.chart.at": "N={n}: {work} lines",
  "cost.chart.ours": "The dotted curves are our own programs in {name}, counted in the same way.",
  "cost.chart.one":
    "Your program was run at one size only. To see how its work grows, make it read N from the input.",
  "cost.chart.none": "Your program is not drawn, because only a part of its run could be counted.",
  "cost.yours": "Your program",

  "improve.prune":
    "prune the search. Test each queen as you place it, and backtrack at once if it is attacked, instead of testing full boards.",
  "improve.rows": "place one queen per row, so that each call only has to choose a column.",
  "improve.earlier":
    "keep the column of each queen in a list, and check only those earlier queens instead of scanning the board.",
  "improve.sets":
    "keep the attacked columns and diagonals in three sets, or in Boolean arrays, so that testing a square needs no loop.",
  "improve.masks":
    "use three bit masks to get all the safe squares of a row at once, instead of testing each square in turn.",
  "improve.mirror":
    "use mirror symmetry. Try only the left half of the first row, since the other solutions are mirror images.",
  "improve.first": "stop at the first solution. Your program keeps searching, although it shows only one.",

  "cost.listing.enumerate_all": "Brute force (every board)",
  "cost.listing.enumerate_some": "Backtracking (any square)",
  "cost.listing.permutations": "Brute force (permutations)",
  "cost.listing.scan": "Scanning the board",
  "cost.listing.enumerate_rows": "Checking the earlier queens",
  "cost.listing.sets": "Sets",
  "cost.listing.bitmask": "Bit masks",
  "cost.listing.mirror": "Bit masks and symmetry",
};
