// The history of a recorded search: every step, and the habits that they show.
#pragma once

#include "diagnosis/boards.h"
#include "replay/replay.h"

// Its board is the one after it.
typedef struct {
  Fingerprint board;
  Square square;
  int number;  // as it is played, where the rejections are steps too
  int changes; // of the log, so far
  int queens;
  Directions clashes;
  EventType type;
} Step;

typedef struct {
  Log log;
  int n;
  bool is_nested;
  Step *steps; // from the start, 0, to the end, `last`, without the rejections
  int last;
  Step *rejections; // the clashes of each are the attacks on its square
  int rejection_count;

  BoardSet solutions, classes; // that the board passed through
  BoardSet wrong_boards;       // of n queens or more
  int arrivals;                // steps that put queens down
  int full_boards, most_queens;
  int first_solution, last_solution, last_arrival, last_full; // steps, or 0

  // The rest is only for a nested search.
  Directions missed; // along which a queen was attacked, and the search went on
  bool tests_after;  // it places a queen first, and removes it if it is attacked
  int first_queens;  // on how many squares it began
} SearchHistory;

SearchHistory search_history_of(Log log);
void free_search_history(SearchHistory *history);

// A run that stands at a step. The caller frees it.
Run *replay_to(const SearchHistory *history, int step);

// Whether the search tests only full boards, and so goes on from attacked queens by
// design.
bool tests_whole_boards(const SearchHistory *history);

// Whether the search alone shows that an attack gets past its test.
bool accepts_attacks(const SearchHistory *history);

// Whether it mostly moves queens about on full boards, as a local search does.
bool is_local(const SearchHistory *history);

// Whether nothing was put down after the last solution.
static inline bool stops_at_solution(const SearchHistory *history) {
  return history->last_solution > history->last_arrival;
}

// Whether the last queen that was put down filled the board, wrongly, and was not
// refused.
static inline bool ends_on_wrong_board(const SearchHistory *history) {
  return history->last_full == history->last_arrival &&
         history->steps[history->last_full].clashes &&
         (!history->tests_after || history->last_full == history->last - 1);
}
