"""Which reading is the board. This only ranks them: the rules that judge a program are the C's."""

from __future__ import annotations

from math import inf, log2
from typing import NamedTuple

from . import names
from .forms import Square
from .readings import Board, Reading, Seen, Size, readings_of
from .survey import Survey

SMALLEST_PUZZLE = 4
FORM_POINTS = {"grid": 1.6, "list": 1.5, "pairs": 1.5, "bits": 1.5, "taken": 0.3}
STACK_POINTS = 0.7


class Candidate(NamedTuple):
    reading: Reading
    changes: int
    most_queens: int
    # The most queens on one board, less one for each line that two of them share.
    peace: int
    # The share of its changes that take queens off the top of a stack, and put at most one on.
    nesting: float
    first_row: int
    last_column: int
    began_at: float
    solved_at: float
    is_in_helper: bool
    # A queen who is there from the start and never moves may be the filler of a list counted from 1.
    has_fixture: bool


def peace_of(board: Board) -> int:
    lines = (
        len({row for row, _ in board})
        + len({column for _, column in board})
        + len({row + column for row, column in board})
        + len({row - column for row, column in board})
    )
    return lines - 3 * len(board)


def measured(reading: Reading, seen: list[Seen], is_in_helper: bool) -> Candidate:
    stack: list[Square] = []
    before: Board = frozenset()
    changes = nested = lifts = peace = most = 0
    counts = set()
    began_at = solved_at = inf
    first_row = last_column = 0
    for each in seen:
        board = reading.on_board(each.squares)
        if board == before:
            continue
        if not changes:
            began_at, first_row = each.sighting.time, min(min(board)[0], min(c for _, c in board))
        changes += 1
        kept = [square for square in stack if square in board]
        nested += kept == stack[: len(kept)] and len(board) <= len(kept) + 1
        lifts += len(board) == len(before) - 1
        counts.add(len(board))
        stack, before = kept + sorted(board - before), board
        most = max(most, len(board))
        last_column = max(last_column, stack[-1][1] if stack else 0)
        if peace < len(board):
            peace = max(peace, peace_of(board))
            solved_at = each.sighting.time if peace == reading.size.n else inf
    # A board that is only ever filled, or always full, is not yet a search.
    variety = min(2 * len(counts) / (most or 1), 1) * (1 if lifts or peace == most else 0.6)
    nesting = variety * nested / (changes or 1)
    has_fixture = changes > 1 and all((0, 0) in each.squares for each in seen) and reading.origin == (0, 0)
    extent, times = (first_row, last_column), (began_at, solved_at)
    return Candidate(reading, changes, most, peace, nesting, *extent, *times, is_in_helper, has_fixture)


def points_for(one: Candidate, asked: int | None, first_solved_at: float) -> float:
    probe, form, (n, trust, _), origin = one.reading
    is_puzzle = n >= SMALLEST_PUZZLE or n == asked
    return sum((
        (4 if one.changes > 1 else 2) * (one.solved_at < inf and is_puzzle),
        4 * one.peace / n,
        3 * one.nesting * min(one.most_queens / n, 1),
        0.5 * min(log2(one.changes), 6),
        STACK_POINTS if probe.is_stack else FORM_POINTS[form.name] - 0.2 * bool(probe.cut),
        # To show every square that is tried is worth it only if the last queen is seen no other way.
        -(probe.reach == 1) * (1.5 if one.solved_at < inf else 2.5),
        0.3 * bool(names.BOARD.search(probe.path[-1])) - 1.5 * bool(names.SCRATCH.search(probe.path[-1])),
        # A board that begins once another is solved is a copy, made to be shown.
        -3 * (one.began_at >= first_solved_at and one.began_at > 0 and one.solved_at != first_solved_at),
        -2 * (one.most_queens > n) - 1.5 * one.is_in_helper - 1.5 * (one.has_fixture and one.nesting > 0.3),
        0.1 * (probe.path[0] in probe.code.co_varnames),
        6 * trust,
        -6 * (not is_puzzle),
        2 * (n == asked) + 0.02 * n,
        -0.1 * sum(origin) - 0.4 * (one.first_row > 0),
        # Columns that count from 1 reach N, unless a backtracker's loop is one short.
        -3 * (origin[1] == 1 and one.last_column < n - 1 and one.nesting < 0.8),
    ))


def is_credible(one: Candidate, is_puzzle: bool) -> bool:
    """Any list of small numbers can be read as a board."""
    n, probe = one.reading.size.n, one.reading.probe
    if n < SMALLEST_PUZZLE and one.reading.size.trust < 0.9:
        return False
    if one.solved_at < inf:
        return True
    is_stacked = one.nesting > 0.5 and (one.peace > 1 or not probe.is_stack)
    if not is_puzzle:
        return is_stacked and one.peace >= 3 and one.changes > n
    is_named = one.most_queens == n and one.reading.size.trust >= 0.5 and bool(names.BOARD.search(probe.name))
    return is_stacked or is_named or one.reading.form.name == "grid" or 1 < n / 2 <= one.peace < one.changes


def ranked(survey: Survey, offered: Size, asked: int | None) -> list[Candidate]:
    """The best first."""
    known = [offered, *(Size(n, 0.55) for n in survey.program.literal_sizes if n >= SMALLEST_PUZZLE)]
    found = [
        measured(reading, seen, survey.is_helper(probe.code))
        for probe, history in survey.histories.items()
        if history and not (survey.is_helper(probe.code) and len(history) < 2)
        for reading, seen in readings_of(probe, history, known)
    ]
    is_puzzle = survey.program.mentions(names.PUZZLE)
    found = [one for one in found if one.changes and is_credible(one, is_puzzle)]
    first_solved_at: dict[int, float] = {}
    for one in found:
        n = one.reading.size.n
        first_solved_at[n] = min(first_solved_at.get(n, inf), one.solved_at if one.changes > 1 else inf)
    return sorted(found, key=lambda one: -points_for(one, asked, first_solved_at[one.reading.size.n]))
