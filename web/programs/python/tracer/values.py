"""A program's variables: finding them, copying them and writing them briefly.

None of the program's own code is ever called.
"""

from __future__ import annotations

from collections import deque
from typing import Any, Iterator

from .watcher import Call

Path = tuple[str, ...]

LARGEST_N = 64
SCALARS = (int, bool, float, str, type(None))
SEQUENCES = (list, tuple, deque, bytearray)
LONGEST_TEXT = 70


class Entries(tuple[Any, ...]):
    """The items of a dictionary."""


def is_array(value: object) -> bool:
    return type(value).__name__ in ("ndarray", "matrix", "array")


def members_of(value: Any) -> dict[str, Any]:
    """The attributes of one of the program's own objects, or the items of a dictionary of names."""
    kind = type(value)
    if isinstance(value, dict):
        return value if isinstance(next(iter(value), None), str) and len(value) <= 16 else {}
    if kind.__module__ != "__main__" or isinstance(value, SEQUENCES):
        return {}
    slots = {name: getattr(value, name, None) for name in getattr(kind, "__slots__", ())}
    return {**vars(kind), **slots, **getattr(value, "__dict__", {})}


def is_data(value: object) -> bool:
    return isinstance(value, (int, str, set, frozenset, dict, *SEQUENCES)) or is_array(value)


def data_in(scope: dict[str, Any], path: Path = ()) -> Iterator[tuple[Path, Any]]:
    for name, value in scope.items():
        if not isinstance(name, str) or name.startswith(("__", ".")):
            continue
        members = members_of(value) if len(path) < 2 and type(value) not in SCALARS else None
        if members:
            yield from data_in(members, (*path, name))
        elif is_data(value):
            yield (*path, name), value


def visible_in(call: Call) -> dict[Path, Any]:
    scope = dict(call.frame.f_globals)
    for frame in (*call.outer, call.frame):
        scope.update(frame.f_locals)
    return dict(data_in(scope))


def value_at(path: Path, call: Call) -> Any:
    """None if it has no value."""
    name, value = path[0], None
    for frame in (call.frame, *reversed(call.outer)):
        scope = frame.f_locals
        if name in scope:
            value = scope[name]
            break
    else:
        value = call.frame.f_globals.get(name)
    for name in path[1:]:
        value = members_of(value).get(name)
    return value


def frozen(value: Any, depth: int = 0) -> Any:
    """A copy that can be compared and will not change; None if it is nothing like a board."""
    if type(value) in SCALARS:
        return value
    if is_array(value):
        value = value.tolist() if getattr(value, "size", 0) <= (LARGEST_N + 2) ** 2 else None
    if isinstance(value, SEQUENCES):
        if not value or type(value[-1]) in SCALARS:
            return tuple(value) if len(value) <= LARGEST_N**2 else None
        is_too_large = depth > 0 or len(value) > LARGEST_N + 2
        return None if is_too_large else tuple([frozen(item, 1) for item in value])
    if isinstance(value, (set, frozenset)):
        return frozenset(value) if len(value) <= 2 * LARGEST_N else None
    if isinstance(value, dict):
        return Entries(value.items()) if len(value) <= LARGEST_N**2 and depth == 0 else None
    if type(value).__module__ == "numpy":
        return value.item() if hasattr(value, "item") else None
    # A queen as an object.
    numbers = [each for each in members_of(value).values() if type(each) is int]
    return tuple(numbers[:2]) if depth > 0 and len(numbers) >= 2 else None


def is_plain(value: Any) -> bool:
    return type(value) in SCALARS or (type(value) is tuple and len(value) == 2 and type(value[0]) is int)


def brief(value: Any) -> str:
    if type(value) in SCALARS:
        text = "…" if isinstance(value, int) and value.bit_length() > 200 else repr(value)
    elif is_array(value) or len(value) > LONGEST_TEXT:
        text = "[…]"
    elif not all(map(is_plain, value.values() if isinstance(value, dict) else value)):
        text = f"[…] × {len(value)}"
    elif isinstance(value, (set, frozenset)) and value and all(type(item) is int for item in value):
        text = f"{{{repr(sorted(value))[1:-1]}}}"
    else:
        text = repr(dict(value) if isinstance(value, dict) else value)
    return text if len(text) <= LONGEST_TEXT else f"{text[: LONGEST_TEXT - 1]}…"
