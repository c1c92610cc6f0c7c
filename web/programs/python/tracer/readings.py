"""Each way to read what the survey saw as the history of a board."""

from __future__ import annotations

from collections import Counter
from itertools import groupby, product
from typing import Any, Iterator, NamedTuple

from . import names
from .forms import Form, Square, forms_for
from .probes import Gauge, Probe, parameters_of
from .survey import Sighting
from .values import LARGEST_N

Board = frozenset[Square]

# What a value that is not what the form expects can raise.
MISFIT = (TypeError, ValueError, AttributeError, IndexError, OverflowError)
NAMED = 1


class Size(NamedTuple):
    n: int
    # How far its source is trusted, from 0 to 1.
    trust: float
    gauge: Gauge | None = None


class Reading(NamedTuple):
    probe: Probe
    form: Form
    size: Size
    # What the program calls the first row and the first column.
    origin: Square

    def on_board(self, squares: list[Square]) -> Board:
        n, (top, left) = self.size.n, self.origin
        return frozenset([(r - top, c - left) for r, c in squares if 0 <= r - top < n and 0 <= c - left < n])

    def board(self, value: Any) -> Board | None:
        try:
            return self.on_board(self.form.read(value))
        except MISFIT:
            return None


class Seen(NamedTuple):
    squares: list[Square]
    sighting: Sighting


def gauged_stretches(seen: list[Seen]) -> Iterator[tuple[Size, list[Seen]]]:
    """Each size that a variable gives, with the stretch of time for which it does."""
    for gauge in {gauge: None for each in seen[:: len(seen) // 20 + 1] for gauge in each.sighting.sizes}:
        runs = [(n, list(run)) for n, run in groupby(seen, lambda each: each.sighting.sizes.get(gauge))]
        trust = NAMED if names.SIZE.fullmatch(gauge[1][-1]) else 0.55 if len(runs) == 1 else 0.2
        # A size is not one to come and go.
        if len(runs) <= len({n for n, _ in runs}) + 2:
            yield from ((Size(n, trust, gauge), run) for n, run in runs if n)


def apparent_sizes(seen: list[Seen], form: Form, reach: int) -> Iterator[Size]:
    first, last = seen[0].sighting.value, seen[-1].sighting.value
    if type(last) is tuple and len(first) == len(last):
        yield Size(len(last), 0.65 if form.name == "grid" else 0.5)
    yield from (Size(n, 0) for n in {reach, reach + 1, max(len(each.squares) for each in seen)})


def moving_in(seen: list[Seen]) -> set[Square]:
    """The squares that come and go."""
    ever = set().union(*(each.squares for each in seen))
    return ever - ever.intersection(*(each.squares for each in seen)) or ever


def starts_filled(seen: list[Seen]) -> bool:
    """Whether the first row is not filled by the search, as in a list that counts from 1."""
    return bool(seen[0].squares) or next((len(each.squares) for each in seen if each.squares), 0) > 1


def origins(seen: list[Seen], moving: set[Square], probe: Probe, form: Form, size: Size) -> Iterator[Square]:
    """Those that put on the board all the squares that come and go."""
    rows, columns = {row for row, _ in moving}, {column for _, column in moving}
    # Only a size that is sure shows that a search has run a line too far.
    overshoot = int(size.trust > 0.9 and form.name != "grid")
    # A list of fixed length marks an empty row with some number that is no column.
    lengths = {len(each.sighting.value) for each in seen[len(seen) // 2:]} if form.name == "list" else ()
    has_blanks = probe.reach > 0 if probe.cut else len(lengths) == 1 and not probe.is_stack
    for top, left in product((0, 1), repeat=2):
        beyond = {column for column in columns if not left <= column < left + size.n + overshoot}
        if (has_blanks or (probe.cut and top)) and len(beyond) <= 3:
            beyond = {column for column in beyond if left + size.n < column <= 2 * size.n}
        is_first_call = probe.is_stack and top == 1 and probe.path[0] in parameters_of(probe.code)
        has_filler = is_first_call or bool(probe.cut and top and starts_filled(seen))
        has_rows = all(top <= row + (has_filler and not row) < top + size.n + overshoot for row in rows)
        is_even = top == left if form.name == "grid" else is_first_call or not (probe.is_stack and top)
        if has_rows and is_even and (not beyond or (is_first_call and len(beyond) == 1 and min(beyond) < 0)):
            yield top, left


def seen_as(form: Form, history: list[Sighting]) -> list[Seen]:
    seen = []
    for sighting in history:
        try:
            seen.append(Seen(form.read(sighting.value), sighting))
        except MISFIT:
            continue
    return seen


def readings_of(
    probe: Probe, history: list[Sighting], known: list[Size]
) -> Iterator[tuple[Reading, list[Seen]]]:
    kind = Counter(type(each.value) for each in history).most_common(1)[0][0]
    history = [each for each in history if type(each.value) is kind]
    sides = {n for (_, path), n in history[-1].sizes.items() if names.SIZE.fullmatch(path[-1])}
    try:
        forms = list(forms_for([each.value for each in history], sides))
    except MISFIT:
        return
    for form in forms:
        seen = seen_as(form, history)
        if not any(each.squares for each in seen) or (probe.is_stack and form.name in ("taken", "grid")):
            continue
        best: dict[tuple[int, int, int], tuple[Size, list[Seen]]] = {}
        moving = moving_in(seen)
        reach = max(max(square) for square in moving.union(seen[-1].squares))
        throughout = [(size, seen) for size in (*known, *apparent_sizes(seen, form, reach))]
        for size, run in sorted([*gauged_stretches(seen), *throughout], key=lambda each: -each[0].trust):
            if 1 <= size.n <= LARGEST_N:
                best.setdefault((size.n, run[0].sighting.time, len(run)), (size, run))
        has_fitted = False
        for size, run in best.values():
            # A size that is only seen in the squares fits any board, and so comes last. And with
            # its first row and column left out, a search may look like a smaller one.
            is_late = has_fitted and size.trust < 0.5
            if is_late and not size.trust:
                continue
            squares = moving if len(run) == len(seen) else moving_in(run)
            for origin in origins(run, squares, probe, form, size):
                if is_late and origin[0]:
                    continue
                has_fitted |= size.trust >= 0.5 and len(run) == len(seen) and size.n <= 2 * reach + 2
                yield Reading(probe, form, size, origin), run
