"""What the program keeps as its results, and whether that is only its working board over again."""

from __future__ import annotations

from collections import deque
from typing import Any

from . import names
from .values import Path, is_array, is_plain, value_at, visible_in
from .watcher import Call


def is_changeable(value: object) -> bool:
    return isinstance(value, (list, set, dict, deque)) or is_array(value)


def written(value: Any, most: int) -> str:
    """As Python writes it, but for arrays as lists. Nothing, if it is longer than `most`."""
    if is_array(value) or type(value).__module__ == "numpy":
        value = value.tolist()
    if isinstance(value, (list, tuple, set, frozenset, deque)) and not all(map(is_plain, value)):
        text = f"[{', '.join(written(item, most) for item in value)}]"
    else:
        text = repr(value) if type(value).__module__ == "builtins" else "…"
    return text if len(text) <= most else ""


class Results:
    def __init__(self) -> None:
        # The line that stored or gave away the working board itself.
        self.sharing_line = 0
        # The name of a grid whose rows are all one list.
        self.shared_rows = ""
        self._working: dict[int, object] = {}
        self._lists: dict[Path, list[Any]] = {}
        self._tallies: list[Path] = []
        self._call: Call | None = None
        self.tallies: list[int] = []

    def begin(self, call: Call) -> None:
        """As the first queen is put down, no list has a result yet."""
        self._call = call
        for path, value in visible_in(call).items():
            if is_changeable(value):
                rows = [row for row in value if is_changeable(row)] if type(value) is list else []
                self._working.update({id(each): each for each in (value, *rows)})
                if len(rows) > 1 and all(row is rows[0] for row in rows):
                    self.shared_rows = ".".join(path)
            if type(value) is list and not value:
                self._lists[path] = value
            if type(value) is int and names.RESULTS.search(path[-1]):
                self._tallies.append(path)

    def shares(self, value: Any) -> bool:
        is_shallow_copy = type(value) in (list, tuple) and bool(value) and id(value[0]) in self._working
        return id(value) in self._working or is_shallow_copy

    def look(self, line: int) -> None:
        """A line has run while the board was full."""
        if not self.sharing_line and any(each and self.shares(each[-1]) for each in self._lists.values()):
            self.sharing_line = line

    def given(self, value: Any, line: int) -> None:
        """A line has returned or yielded a value while the board was full."""
        is_results = any(value is each and not is_plain(each[0]) for each in self._lists.values() if each)
        is_inside = type(value) is list and bool(value) and self.shares(value[0])
        if not self.sharing_line and not is_results and (self.shares(value) or is_inside):
            self.sharing_line = line

    def count(self, call: Call) -> None:
        values = [value_at(path, call) for path in self._tallies]
        self.tallies = [value for value in values if type(value) is int]

    def kept(self) -> list[Any] | None:
        lists = [each for path, each in self._lists.items() if names.RESULTS.search(path[-1])]
        return next((each for each in lists if each and not is_plain(each[0])), None)
