"""Follows a running program's calls, and keeps it within the limits."""

from __future__ import annotations

import time
from collections import defaultdict
from inspect import CO_GENERATOR
from types import CodeType, FrameType
from typing import Any, Callable, Optional

from .ending import Halt, limit
from .program import Program
from .terminal import Output, frames_from

Hook = Callable[[FrameType, str, Any], Optional[Any]]

EVENTS_BETWEEN_CHECKS = 64


class Call:
    """One activation of a function. A generator's lasts over its yields."""

    def __init__(self, frame: FrameType, outer: list[FrameType]) -> None:
        self.frame = frame
        # The calls of the functions that this one is written inside.
        self.outer = outer
        # Its variables as they were when it called itself.
        self.held: dict[str, Any] = {}
        self.is_suspended = False
        self.label = ""


class Watcher:
    def __init__(self, program: Program, limits: dict[str, int]) -> None:
        self.program, self.limits = program, limits
        self.output = Output(program, limits["output"], lambda: self.changes)
        # For each function that is followed, its living calls, outermost first.
        self.calls: dict[CodeType, list[Call]] = defaultdict(list)
        self.changes = 0
        self.events = 0
        self.deadline = time.monotonic() + limits["seconds"]

    def follows(self, code: CodeType) -> bool:
        raise NotImplementedError

    def look(self, calls: list[Call], line_in: FrameType) -> None:
        """Something may have changed, by the doing of the line that `line_in` last ran."""
        raise NotImplementedError

    def entered(self, calls: list[Call]) -> None:
        """The last of them has just begun."""

    def leaving(self, calls: list[Call], frame: FrameType, value: object, is_yield: bool) -> None:
        """One of them is about to return or to yield."""

    def stepping(self, frame: FrameType) -> None:
        """A line is about to run."""

    def check(self) -> None:
        if time.monotonic() > self.deadline:
            raise Halt(limit("time", most=self.limits["seconds"]))

    def on_call(self, frame: FrameType, event: str, arg: Any) -> Hook | None:
        code = frame.f_code
        if code.co_filename != self.program.file:
            return None
        self.on_time(frame, event, arg)
        if not self.follows(code):
            return self.on_time if code.co_name in self.program.looping else None
        calls = self.calls[code]
        if code.co_flags & CO_GENERATOR:
            for call in calls:
                if call.frame is frame:
                    call.is_suspended = False
                    return self.on_event
            # A generator that is dropped half-way may never be heard of again.
            while calls and calls[-1].is_suspended:
                calls.pop()
        if calls:
            calls[-1].held = dict(calls[-1].frame.f_locals)
        calls.append(Call(frame, calls[-1].outer if calls else self._outer_of(frame)))
        self.entered(calls)
        return self.on_event

    def on_time(self, frame: FrameType, event: str, arg: Any) -> Hook:
        self.events += 1
        if not self.events % EVENTS_BETWEEN_CHECKS:
            self.check()
        return self.on_time

    def on_event(self, frame: FrameType, event: str, arg: Any) -> Hook:
        self.on_time(frame, event, arg)
        calls = self.calls[frame.f_code]
        if calls and event != "exception":
            self.look(calls, frame)
        if event == "line":
            self.stepping(frame)
        elif event == "return" and calls:
            is_yield = arg is not None and bool(frame.f_code.co_flags & CO_GENERATOR)
            self.leaving(calls, frame, arg, is_yield)
            self._leave(calls, frame, is_yield)
        return self.on_event

    def _leave(self, calls: list[Call], frame: FrameType, is_yield: bool) -> None:
        for depth in reversed(range(len(calls))):
            if calls[depth].frame is not frame:
                continue
            if is_yield:
                calls[depth].is_suspended = True
                return
            del calls[depth:]
            if calls:
                self.look(calls, calls[-1].frame)
            return

    def _outer_of(self, frame: FrameType) -> list[FrameType]:
        enclosing = self.program.enclosing.get(frame.f_code, ())
        nearest = {each.f_code: each for each in reversed(list(frames_from(frame, self.program)))}
        return [nearest[code] for code in enclosing if code in nearest]
