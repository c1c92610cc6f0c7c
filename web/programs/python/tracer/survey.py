"""The first run: a short one, which notes how every variable changes."""

from __future__ import annotations

from collections import Counter, defaultdict
from inspect import CO_OPTIMIZED
from types import CodeType, FrameType
from typing import Any, NamedTuple

from .ending import Halt, limit
from .probes import YIELDED, Gauge, Probe, sizes_around
from .program import Program
from .values import frozen, is_plain, visible_in
from .watcher import Call, Watcher

# A short survey is enough for a plain backtracker to reach its first solution of eight queens.
SHORT, LONG = 4000, 14000
MOST_EVENTS = 400_000
# A function that is called often and never by itself is a helper, and soon shows all it has.
HELPER_CALLS = 20
HELPER_LOOKS = 250


class Sighting(NamedTuple):
    value: Any
    time: int
    sizes: dict[Gauge, int]


class Survey(Watcher):
    def __init__(self, program: Program, limits: dict[str, int], most_looks: int) -> None:
        super().__init__(program, limits)
        self.most_looks = most_looks
        self.histories: dict[Probe, list[Sighting]] = defaultdict(list)
        self.entries: Counter[CodeType] = Counter()
        self.looks: Counter[CodeType] = Counter()
        self.recursive: set[CodeType] = set()
        self.time = 0
        self._sizes: dict[CodeType, dict[Gauge, int]] = {}

    @property
    def has_called(self) -> bool:
        return any(code.co_flags & CO_OPTIMIZED and code.co_name[0] != "<" for code in self.entries)

    def is_helper(self, code: CodeType) -> bool:
        return self.entries[code] > HELPER_CALLS and code not in self.recursive

    def follows(self, code: CodeType) -> bool:
        return not self.is_helper(code) or self.looks[code] < HELPER_LOOKS

    def check(self) -> None:
        super().check()
        if self.time > self.most_looks or self.events > MOST_EVENTS:
            raise Halt(limit("survey"))

    def entered(self, calls: list[Call]) -> None:
        code = calls[-1].frame.f_code
        self.entries[code] += 1
        if len(calls) > 1:
            self.recursive.add(code)
        self.look(calls, calls[-1].frame)

    def leaving(self, calls: list[Call], frame: FrameType, value: object, is_yield: bool) -> None:
        if is_yield and not is_plain(value):
            self._note(Probe(frame.f_code, YIELDED), frozen(value), calls)

    def look(self, calls: list[Call], line_in: FrameType) -> None:
        code = line_in.f_code
        self.time += 1
        self.looks[code] += 1
        if len(calls) == 1:
            self._sizes.pop(code, None)
        variables = visible_in(calls[-1])
        values = {path: frozen(value) for path, value in variables.items()}
        for path, value in values.items():
            self._note(Probe(code, path), value, calls)
            if type(value) is tuple and len(value) > 1 and type(value[-1]) is not tuple:
                self._look_at_beginnings(Probe(code, path), value, values, calls)
        if len(calls) > 1 or code in self.recursive:
            self._look_at_stack(code, calls)

    def _look_at_beginnings(self, whole: Probe, value: Any, values: Any, calls: list[Call]) -> None:
        for name, index, is_shifted in self.program.stores:
            if name == whole.path[-1]:
                for reach in (0, 1, -1)[: 2 + is_shifted]:
                    probe = whole._replace(cut=index, reach=reach)
                    self._note(probe, probe.shortened(value, values.get((index,))), calls)

    def _look_at_stack(self, code: CodeType, calls: list[Call]) -> None:
        if len(calls) > 2 * self.limits["size"]:
            return
        for name, value in (calls[-2].held if len(calls) > 1 else calls[0].held).items():
            if type(value) is int or (type(value) is tuple and is_plain(value)):
                for reach in (0, 1):
                    probe = Probe(code, (name,), "", True, reach)
                    self._note(probe, probe.read(calls), calls)

    def _note(self, probe: Probe, value: Any, calls: list[Call]) -> None:
        history = self.histories[probe]
        if value is None or (history and history[-1].value == value):
            return
        if probe.code not in self._sizes:
            self._sizes[probe.code] = sizes_around(calls[0], self.program)
        history.append(Sighting(value, self.time, self._sizes[probe.code]))
