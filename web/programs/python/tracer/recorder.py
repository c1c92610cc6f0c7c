"""The second run, which records each change of the chosen board."""

from __future__ import annotations

import time
from types import CodeType, FrameType
from typing import Any, Callable

from .ending import Ending, Halt, limit
from .leftovers import Leftovers
from .probes import YIELDED, size_by
from .program import Program
from .readings import Board, Reading
from .results import Results
from .scenes import Scenes
from .terminal import frames_from
from .values import PLAIN_DATA, frozen
from .watcher import Call, Hook, Watcher

# What has been sent outlives a program that has to be killed.
SECONDS_BETWEEN_SENDINGS = 0.1
CHANGES_SENT_AT_ONCE = 50
OTHER_SIZE = Ending("finished", "other-size")


class Recorder(Watcher):
    def __init__(
        self, program: Program, limits: dict[str, int], reading: Reading, send: Callable[[Any], None]
    ) -> None:
        probe = reading.probe
        # A `break` changes nothing, but is worth knowing of.
        idle_lines = program.effects.idle_lines([probe.path[0], probe.cut]) - program.breaks
        super().__init__(program, limits, idle_lines)
        self.reading, self.send = reading, send
        self.scenes = Scenes(program, reading.probe.path, limits["notes"])
        self.leftovers = Leftovers(reading.probe.path, reading.size.n)
        self.results = Results()
        self.has_other_sizes = False
        # What the outermost call around the search returned, short of None.
        self.returned: object = None
        # Where it first left a loop early, since it last put a queen down.
        self.exit_line = 0
        stores = [store for store in program.stores if store[:2] == (probe.path[-1], probe.cut)]
        self._storing_lines = {line for store in stores for line in program.stores[store]}
        self._squares: list[int] = []
        self._board: Board = frozenset()
        self._value: object = None
        self._size: object = reading.size.n
        self._measured: Call | None = None
        self._moved = 0
        self._sent_at = 0.0

    def follows(self, code: CodeType) -> bool:
        return code is self.reading.probe.code

    def check(self) -> None:
        super().check()
        if time.monotonic() > self._sent_at + SECONDS_BETWEEN_SENDINGS:
            self.flush()

    def flush(self) -> None:
        self.send({"squares": self._squares, **self.scenes.take(), **self.output.take()})
        self._squares, self._sent_at = [], time.monotonic()

    def entered(self, calls: list[Call]) -> None:
        frame = calls[-1].frame
        if len(calls) == 1:
            self._hear_returns_around(frame)
        if len(calls) > 1 and calls[-2].frame is frame.f_back:
            self.look(calls, calls[-2])
        else:
            self.look(calls, Call(next(frames_from(frame.f_back, self.program), frame), calls[-1].outer))
        self.leftovers.entered(calls, self.changes)

    def leaving(self, calls: list[Call], call: Call, value: object, is_yield: bool) -> None:
        if is_yield and self.reading.probe.path == YIELDED:
            self._read(frozen(value), calls, call)
        if len(self._board) == self.reading.size.n:
            self.results.given(value, call.line)
        if is_yield:
            return
        self.leftovers.leaving(calls, self.changes)
        if call.line in self.program.returns_in_loops:
            self.exit_line = self.exit_line or call.line
        if len(calls) == 1:
            self.results.count(call)
            self._on_outer(call.frame, "return", value)

    def returned_to(self, calls: list[Call], value: object) -> None:
        is_success = value is not None and (bool(value) if type(value) in PLAIN_DATA else True)
        if is_success and len(self._board) == self.reading.size.n:
            # A solution stays on the board while the news of it is passed up.
            self._value = self.reading.probe.read(calls, self._value)
        else:
            self.look(calls, calls[-1])

    def look(self, calls: list[Call], doer: Call) -> None:
        if doer.line in self.program.breaks:
            self.exit_line = self.exit_line or doer.line
        if len(self._board) == self.reading.size.n:
            self.results.look(doer.line)
        value = self.reading.probe.read(calls, self._value, doer.line in self._storing_lines)
        if value != self._value and value is not None:
            self._read(value, calls, doer)

    def _read(self, value: object, calls: list[Call], doer: Call) -> None:
        self._value = value
        board = self.reading.board(value)
        if board is None or board == self._board or not self._has_its_size(calls):
            return
        if self.changes >= self.limits["steps"]:
            raise Halt(limit("steps", most=self.limits["steps"]))
        self._moved += len(board ^ self._board)
        if self._moved > self.limits["squares"]:
            raise Halt(limit("squares", most=self.limits["squares"]))
        if not self.changes:
            self.results.begin(calls[-1])
        if board - self._board:
            self.exit_line = 0
        n, changed = self.reading.size.n, board ^ self._board
        self.scenes.add(doer)
        self._squares += [len(changed), *sorted(row * n + column for row, column in changed)]
        self._board = board
        self.changes += 1
        if self.changes <= CHANGES_SENT_AT_ONCE:
            self.flush()

    def _has_its_size(self, calls: list[Call]) -> bool:
        """A program may solve one size after another. Only one of them is recorded."""
        n, _, gauge = self.reading.size
        if gauge and (calls[0] is not self._measured or len(calls) == 1):
            self._size, self._measured = size_by(gauge, calls[0], self.program) or n, calls[0]
        self.has_other_sizes |= self._size != n
        if self._size != n and self.changes:
            raise Halt(OTHER_SIZE)
        return self._size == n

    def _hear_returns_around(self, inner: FrameType) -> None:
        for frame in frames_from(inner.f_back, self.program):
            if frame.f_code.co_name not in self.program.looping:
                frame.f_trace_lines = False
            frame.f_trace = self._on_outer

    def _on_outer(self, frame: FrameType, event: str, value: Any) -> Hook:
        self.on_time(frame, event, value)
        if event == "return" and value is not None and self.changes:
            self.returned = value
        return self._on_outer
