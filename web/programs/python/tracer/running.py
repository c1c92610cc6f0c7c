"""Runs the program once, as `python3 FILE N` would, under a watcher."""

from __future__ import annotations

import builtins
import copy
import io
import random
import sys
import time
import traceback
import typing
from contextlib import ExitStack
from types import GeneratorType, ModuleType
from typing import Any, NamedTuple

from . import watcher as watching
from .ending import FINISHED, Ending, Halt, error, limit
from .program import GUARD, Program, guard
from .terminal import Input
from .watcher import Watcher

PYTHON_2_NAMES = ("xrange", "raw_input", "unicode", "long")
# LeetCode imports these for every solution.
LEETCODE = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, string, sys
from collections import *
from copy import deepcopy
from functools import *
from itertools import *
"""
LONGEST_MESSAGE = 300
# Our own calls, below the program's and above them.
OUR_DEPTH = 50
RESERVE = 8_000_000


class Start(NamedTuple):
    n: int
    typed: str | None
    has_argument: bool
    call: str | None


class Outcome(NamedTuple):
    ending: Ending
    takes_n: bool
    returned: object = None


def replace(restoring: ExitStack, owner: object, **values: object) -> None:
    for name, value in values.items():
        restoring.callback(setattr, owner, name, getattr(owner, name))
        setattr(owner, name, value)


def main_module(program: Program, keyboard: Input) -> ModuleType:
    supplied: dict[str, Any] = {name: getattr(typing, name) for name in typing.__all__}
    if program.mentions(r"class Solution\b"):
        exec(LEETCODE, supplied)
    module = ModuleType("__main__")
    names = {**supplied, **vars(builtins), "input": keyboard.ask, "open": keyboard.open, GUARD: guard}
    vars(module).update(__file__=program.file, __builtins__=names)
    return module


def ending_by(raised: BaseException, program: Program, keyboard: Input, watcher: Watcher) -> Ending:
    """Only `exception` is the program's own fault. The rest come of how it was run."""
    steps = list(traceback.walk_tb(raised.__traceback__))
    lines = [line for frame, line in steps if frame.f_code.co_filename == program.file]
    # The call that was one too deep had not begun.
    line = lines[-1 - (isinstance(raised, RecursionError) and len(lines) > 1)] if lines else 0
    text = f"{type(raised).__name__}: {raised}"[:LONGEST_MESSAGE].rstrip(": .\n")
    if isinstance(raised, Halt):
        return raised.ending._replace(values={**raised.ending.values, "line": line})
    if isinstance(raised, MemoryError):
        return limit("memory", most=watcher.limits["memory"] // 2**20, line=line)
    is_in_watcher = any(frame.f_globals is vars(watching) for frame, _ in steps)
    if is_in_watcher and not isinstance(raised, RecursionError):
        return error("untraceable", line=line, text=text)
    if isinstance(raised, ImportError):
        return error("module", line=line, name=raised.name or text)
    if isinstance(raised, NameError) and any(f"'{name}'" in text for name in PYTHON_2_NAMES):
        return error("python2", line=line, text=text)
    if not lines:
        return error("call", text=text)
    is_about_answer = isinstance(raised, ValueError) and line in keyboard.asked
    if isinstance(raised, EOFError) or is_about_answer or (keyboard.has_guessed and not watcher.changes):
        return error("input", line=line, text=text)
    if isinstance(raised, OSError) or "TclError" in text or "argv" in program.lines[line - 1]:
        return error("outside", line=line, text=text)
    return error("exception", line=line, text=text)


def run(program: Program, start: Start, watcher: Watcher) -> Outcome:
    keyboard = Input(program, watcher.output, start.typed, start.n)
    module = main_module(program, keyboard)
    ending, returned = FINISHED, None
    # Room to finish in, when the program has used up all the rest.
    reserve = bytearray(RESERVE)
    with ExitStack() as restoring:
        argv = [program.file, str(start.n)][: 1 + start.has_argument]
        replace(restoring, sys, stdin=keyboard, stdout=watcher.output, stderr=io.StringIO(), argv=argv)
        replace(restoring, time, sleep=lambda _: None)
        restoring.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        restoring.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
        sys.modules["__main__"] = module
        sys.setrecursionlimit(sys.getrecursionlimit() + OUR_DEPTH)
        # The second run must go as the first did, and a verdict must be the same each time.
        random.seed(1)
        try:
            sys.settrace(watcher.on_call)
            try:
                exec(program.code, vars(module))
                if start.call:
                    returned = eval(start.call, vars(module))
                    if isinstance(returned, GeneratorType):
                        # As a loop would see them: a generator may yield its working board.
                        returned = [copy.deepcopy(each) for each in returned]
            finally:
                sys.settrace(None)
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                watcher.output.parts.append(leaving.code)
        except BaseException as raised:
            if isinstance(raised, MemoryError):
                reserve.clear()
                traceback.clear_frames(raised.__traceback__)
                watcher.calls.clear()
                vars(module).clear()
            ending = ending_by(raised, program, keyboard, watcher)
    is_asked = bool(keyboard.asked) and start.typed is None
    return Outcome(ending, is_asked or start.has_argument or str(start.n) in (start.call or ""), returned)
