"""Marks that a recursive call makes in a shared variable, and leaves there when it returns."""

from __future__ import annotations

from typing import Any, NamedTuple

from .forms import cells_of, is_pair
from .values import Entries, Path, brief, frozen, visible_in
from .watcher import Call

Marks = dict[Any, Any]

# A missing undo shows at the first few chances that it gets.
MOST_CALLS = 300
MOST_KEPT = 200
ABSENT = object()


class Watched(NamedTuple):
    variables: dict[Path, Any]
    at_entry: dict[Path, Marks]
    # When its last inner call returned.
    latest: dict[Path, Marks]
    # For each mark that it made for an inner call, the change of the board that went with it.
    made: dict[tuple[Path, Any], int]
    shared: set[Path]


def marks_in(variable: Any) -> Marks:
    value = frozen(variable)
    if isinstance(value, frozenset):
        return dict.fromkeys(value, True)
    if isinstance(value, Entries):
        return {key: frozen(item, 1) for key, item in value}
    if value and all(isinstance(row, tuple) and len(row) > 2 for row in value):
        return dict(cells_of(value))
    return dict(enumerate(value or ()))


def difference(before: Marks, after: Marks) -> Marks:
    places = {**before, **after}
    return {at: after.get(at, ABSENT) for at in places if before.get(at, ABSENT) != after.get(at, ABSENT)}


class Leftovers:
    def __init__(self, board: Path, n: int) -> None:
        self.board, self.n = board, n
        self.found: list[dict[str, Any]] = []
        self._watched: dict[Call, Watched] = {}
        # What each place that has a leftover held before.
        self._left: dict[Path, Marks] = {}
        self._overwritten: set[Path] = set()
        self._calls = 0

    def entered(self, calls: list[Call], changes: int) -> None:
        self._calls += 1
        caller = self._watched.get(calls[-2]) if len(calls) > 1 else None
        if self._calls > MOST_CALLS and not caller:
            return
        variables = {path: v for path, v in visible_in(calls[-1]).items() if not isinstance(v, (int, str))}
        marks = {path: marks_in(variable) for path, variable in variables.items()}
        watched = Watched(variables, marks, dict(marks), {}, set())
        for path, left in self._left.items():
            if path in marks and any(marks[path].get(at, ABSENT) == blank for at, blank in left.items()):
                self._overwritten.add(path)
        for path, variable in caller.variables.items() if caller else ():
            if caller and variables.get(path) is variable:
                caller.shared.add(path)
                watched.shared.add(path)
                for at in difference(caller.latest[path], marks[path]):
                    caller.made[path, at] = changes
                caller.latest[path] = marks[path]
        if self._calls <= MOST_CALLS:
            self._watched[calls[-1]] = watched

    def leaving(self, calls: list[Call], changes: int) -> None:
        watched = self._watched.pop(calls[-1], None)
        caller = self._watched.get(calls[-2]) if len(calls) > 1 else None
        if not watched:
            return
        for path in sorted(watched.shared):
            before, after = watched.at_entry[path], marks_in(watched.variables[path])
            if len(watched.variables[path]) > len(after):
                continue
            if caller and path in caller.shared:
                caller.latest[path] = after
            for at, value in difference(before, after).items():
                made = watched.made.get((path, at), 0)
                if made or at not in self._left.get(path, ()):
                    old = before.get(at, ABSENT)
                    self._note(path, watched.variables[path], at, old, value, made, changes)

    def report(self) -> list[dict[str, Any]]:
        return [
            {**each, "name": ".".join(each["name"]), "isOverwritten": each["name"] in self._overwritten}
            for each in self.found
        ]

    def _note(self, path: Path, variable: Any, at: Any, old: Any, value: Any, *times: int) -> None:
        is_set, is_new = isinstance(variable, set), old is ABSENT
        is_appended = is_new and not is_set and not isinstance(variable, dict)
        key = value if is_appended else at
        is_line = type(key) is int and abs(key) <= 3 * self.n
        is_mark = is_line or (is_pair(key) and (is_set or is_pair(value) == is_new))
        is_counter = not is_new and not is_set and len(variable) < self.n and value is not ABSENT
        # The others are results and tallies, which are meant to be left.
        if not (is_mark or path == self.board) or (is_appended and is_pair(at)) or is_counter:
            return
        is_repeated = is_appended and list(variable).count(value) > 1 and path != self.board
        is_flag = old in (0, 1, ABSENT) and value in (0, 1, ABSENT)
        if is_repeated or not (is_set or is_appended or is_pair(at) or is_flag):
            self._overwritten.add(path)
        self._left.setdefault(path, {}).setdefault(at, old)
        if len(self.found) >= MOST_KEPT:
            return
        kind = "lacks" if value is ABSENT else "holds" if is_set or is_appended else "entry"
        index = "][".join(map(repr, at)) if is_pair(at) and not isinstance(variable, dict) else repr(at)
        self.found.append({
            "name": path,
            "kind": kind,
            "index": index,
            "value": brief(at if is_set or value is ABSENT else value),
            "key": key if type(key) is int else 0,
            "made": times[0],
            "noticed": times[1],
        })
