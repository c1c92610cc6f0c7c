"""The ways in which a value can stand for a board.

A form gives the squares as the program numbers them. Where its board begins is settled later.
"""

from __future__ import annotations

from collections import Counter
from math import isqrt
from typing import Any, Callable, Iterable, Iterator, NamedTuple, Sequence

from .values import LARGEST_N, Entries

Square = tuple[int, int]
Reader = Callable[[Any], list[Square]]

MARKS_TRIED = 3


class Form(NamedTuple):
    name: str
    read: Reader


def is_number(value: object) -> bool:
    return type(value) is int or (type(value) is float and value.is_integer())


def is_pair(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and is_number(value[0]) and is_number(value[1])


def columns(value: Iterable[Any]) -> list[Square]:
    return [(row, int(column)) for row, column in enumerate(value) if is_number(column)]


def bits(value: Iterable[Any]) -> list[Square]:
    return [(row, bit.bit_length() - 1) for row, bit in enumerate(value) if bit and not bit & (bit - 1)]


def pairs(value: Iterable[Any]) -> list[Square]:
    return [(int(item[0]), int(item[1])) for item in value if is_pair(item)]


def cells_of(grid: Any) -> Iterator[tuple[Square, Any]]:
    if isinstance(grid, Entries):
        return ((square, cell) for square, cell in grid if is_pair(square))
    return (((row, column), cell) for row, line in enumerate(grid) for column, cell in enumerate(line or ()))


def folded(flat: Sequence[Any]) -> list[Sequence[Any]]:
    side = isqrt(len(flat))
    return [flat[start:start + side] for start in range(0, side * side, side or 1)]


def grid_forms(values: list[Any], shape: Callable[[Any], Any] = lambda grid: grid) -> Iterator[Form]:
    """One for each mark that may be a queen, and one for whatever is not blank."""
    sample = [shape(value) for value in values[:: len(values) // 12 + 1] + values[-1:]]
    marks = [mark for mark, _ in Counter(c for grid in sample for _, c in cells_of(grid)).most_common()]

    # A list of results, and no grid.
    if len(marks) > 4 and not values[0] and all(map(is_number, marks)):
        return

    def marked(mark: object) -> Reader:
        if isinstance(values[-1], Entries):
            return lambda grid: [square for square, cell in cells_of(grid) if cell == mark]
        return lambda grid: [
            (row, column)
            for row, line in enumerate(shape(grid))
            if line and mark in line
            for column, cell in enumerate(line)
            if cell == mark
        ]

    likely = [mark for mark in marks[1:] if mark in ("Q", -1, 1)]
    for mark in list(dict.fromkeys([*likely, *marks[1:], *marks[:1]]))[:MARKS_TRIED]:
        yield Form("grid", marked(mark))
    if len(marks) > 2:
        yield Form("grid", lambda grid: [at for at, cell in cells_of(shape(grid)) if cell != marks[0]])


def taken_forms(values: list[Any], members: Callable[[Any], frozenset[int]]) -> Iterator[Form]:
    """The columns that are taken, or still free. The order of their taking gives the rows."""
    sets = [members(value) for value in values[:60]]
    single = sum(len(before ^ after) == 1 for before, after in zip(sets, sets[1:]))
    if single < max(3, 0.85 * (len(sets) - 1)) or len(sets[0].union(*sets)) < 3:
        return
    at_first = sets[0] if len(sets[0]) > 1 else frozenset()
    order: list[int] = []

    def read(value: Any) -> list[Square]:
        taken = members(value) ^ at_first
        order[:] = [column for column in order if column in taken]
        order.extend(sorted(taken.difference(order)))
        return list(enumerate(order))

    yield Form("taken", read)


def bits_in(mask: int) -> frozenset[int]:
    return frozenset(at for at in range(min(mask.bit_length(), LARGEST_N)) if mask >> at & 1)


def numbered(side: int) -> Reader:
    return lambda cells: [divmod(cell, side) for cell in cells]


def list_forms(values: list[Any], items: list[Any], sides: set[int]) -> Iterator[Form]:
    if all(item in (0, 1) for item in items):
        yield from taken_forms(values, lambda flags: frozenset(i for i, flag in enumerate(flags) if flag))
    if len(values[-1]) >= 16 and isqrt(len(values[-1])) ** 2 == len(values[-1]):
        yield from grid_forms(values, folded)
    numbers = [item for item in items if is_number(item)]
    if not numbers or len(values[-1]) > 2 * LARGEST_N:
        return
    yield Form("list", columns)
    yield from (Form("pairs", numbered(side)) for side in sides if 2 * side <= max(numbers) < side * side)
    if any(after[1:] == before != after[:-1] for before, after in zip(values, values[1:])):
        yield Form("list", lambda value: columns(reversed(value)))
    if all(type(item) is int and not item & (item - 1) for item in numbers) and max(numbers) > 2:
        yield Form("bits", bits)


def forms_for(values: list[Any], sides: set[int]) -> Iterator[Form]:
    """`values` are all of one type, and in the order in which a variable had them. `sides` may be N."""
    kind = type(values[0])
    if kind is int:
        yield from taken_forms(values, bits_in)
        return
    if kind not in (tuple, frozenset, Entries, str):
        return
    items = [item for value in values[:: len(values) // 40 + 1] + values[-1:] for item in value]
    items = [item for item in items if item is not None]
    if not items:
        return
    if kind is str:
        if all(value.isdecimal() for value in values if value):
            yield Form("list", lambda digits: columns(map(int, digits)))
    elif kind is Entries and is_pair(items[0][0]):
        yield from grid_forms(values)
    elif any(map(is_pair, items)) and all(len(item) <= 2 for item in items if isinstance(item, tuple)):
        yield Form("pairs", pairs)
    elif kind is frozenset:
        if all(type(item) is int for item in items):
            yield from taken_forms(values, lambda taken: frozenset(taken))
    elif kind is tuple and all(type(item) is tuple or (type(item) is str and item[1:]) for item in items):
        yield from grid_forms(values)
    elif kind is tuple:
        yield from list_forms(values, items, sides)
