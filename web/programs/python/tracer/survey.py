"""The first run: a short one, which notes how every variable changes."""

from __future__ import annotations

from collections import Counter, defaultdict
from inspect import CO_OPTIMIZED
from types import CodeType
from typing import Any, NamedTuple

from .ending import Halt, limit
from .probes import YIELDED, Gauge, Probe, sizes_around
from .program import Program
from .values import Path, frozen, is_plain, visible_in
from .watcher import Call, Watcher

# A short survey is enough for a plain backtracker to reach its first solution of eight queens.
SHORT, LONG = 2600, 9000
MOST_EVENTS = 400_000
# A function that is called often and never by itself is a helper, and soon shows all it has.
HELPER_CALLS = 20
HELPER_LOOKS = 150


class Sighting(NamedTuple):
    value: Any
    time: int
    sizes: dict[Gauge, int]


class Survey(Watcher):
    def __init__(self, program: Program, limits: dict[str, int], most_looks: int) -> None:
        super().__init__(program, limits, program.effects.idle_lines())
        self.most_looks = most_looks
        self.histories: dict[Probe, list[Sighting]] = defaultdict(list)
        self.entries: Counter[CodeType] = Counter()
        self.looks: Counter[CodeType] = Counter()
        self.recursive: set[CodeType] = set()
        self.time = 0
        self._latest: dict[CodeType, dict[Path, Any]] = defaultdict(dict)
        self._depths: Counter[CodeType] = Counter()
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
            raise Halt(limit("survey", most=self.most_looks))

    def entered(self, calls: list[Call]) -> None:
        code = calls[-1].frame.f_code
        self.entries[code] += 1
        if len(calls) > 1:
            self.recursive.add(code)
        self.look(calls, calls[-1])

    def leaving(self, calls: list[Call], call: Call, value: object, is_yield: bool) -> None:
        if is_yield and not is_plain(value):
            self._note(Probe(call.frame.f_code, YIELDED), frozen(value), calls)

    def look(self, calls: list[Call], doer: Call) -> None:
        code = doer.frame.f_code
        self.time += 1
        self.looks[code] += 1
        if len(calls) == 1:
            self._sizes.pop(code, None)
        before = self._latest[code]
        now = self._latest[code] = {path: frozen(value) for path, value in visible_in(calls[-1]).items()}
        changed = [path for path, value in now.items() if before.get(path) != value]
        for path in changed:
            self._note(Probe(code, path), now[path], calls)
        for (name, index, is_shifted), lines in self.program.stores.items():
            is_written = doer.line in lines
            for path in now if (index,) in changed or is_written else changed:
                whole = now[path]
                if path[-1] != name or type(whole) is not tuple or not whole or type(whole[-1]) is tuple:
                    continue
                for reach in (0, 1, -1)[: 2 + is_shifted]:
                    probe = Probe(code, path, index, False, reach)
                    last = self.histories[probe][-1].value if self.histories[probe] else ()
                    self._note(probe, probe.shortened(whole, now.get((index,)), last, is_written), calls)
        if code in self.recursive:
            self._look_at_stack(code, changed, calls)

    def _look_at_stack(self, code: CodeType, changed: list[Path], calls: list[Call]) -> None:
        is_same_call, self._depths[code] = self._depths[code] == len(calls), len(calls)
        if len(calls) > 2 * self.limits["size"]:
            return
        for name, value in calls[max(len(calls) - 2, 0)].held.items():
            if type(value) is int or (type(value) is tuple and is_plain(value)):
                for reach in (0, 1) if not is_same_call else (1,) if (name,) in changed else ():
                    probe = Probe(code, (name,), "", True, reach)
                    self._note(probe, probe.read(calls), calls)

    def _note(self, probe: Probe, value: Any, calls: list[Call]) -> None:
        history = self.histories[probe]
        if value is None or (history and history[-1].value == value):
            return
        if probe.code not in self._sizes:
            self._sizes[probe.code] = sizes_around(calls[0], self.program)
        history.append(Sighting(value, self.time, self._sizes[probe.code]))
