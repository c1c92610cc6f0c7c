"""What the program reads, and what it prints."""

from __future__ import annotations

import io
import re
import sys
from types import FrameType, SimpleNamespace
from typing import Any, Callable, Iterator

from .ending import Halt, limit
from .program import Program

# The site of a line that holds a prompt and its answer.
DIALOGUE = -1
ASKS_FOR_NUMBER = re.compile(r"\b(int|eval)\b")


def frames_from(frame: FrameType | None, program: Program) -> Iterator[FrameType]:
    """The program's own, innermost first."""
    while frame:
        if frame.f_code.co_filename == program.file:
            yield frame
        frame = frame.f_back


class Output(io.TextIOBase):
    """Keeps the text and, for each line, when it was printed and from where."""

    encoding = "utf-8"

    def __init__(self, program: Program, most: int, changes: Callable[[], int]) -> None:
        self.program, self.most, self.changes = program, most, changes
        self.parts: list[str] = []
        self.times: list[int] = []
        self.sites: list[int] = []
        self.size = 0
        self.buffer = SimpleNamespace(write=lambda raw: self.write(raw.decode()), flush=self.flush)
        self._known_sites: dict[frozenset[int], int] = {}

    def write(self, text: str, site: int | None = None) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        kept = text[: self.most - self.size]
        self.parts.append(kept)
        self.size += len(kept)
        ends = kept.count("\n")
        if ends:
            self.times += [self.changes()] * ends
            self.sites += [self._site() if site is None else site] * ends
        if len(kept) < len(text):
            raise Halt(limit("output", most=self.most))
        return len(text)

    def reconfigure(self, **_: Any) -> None:
        """Programs ask for UTF-8, which it is."""

    def take(self) -> dict[str, Any]:
        news = {"output": "".join(self.parts), "outputTimes": self.times, "outputSites": self.sites}
        self.parts, self.times, self.sites = [], [], []
        return news

    def _site(self) -> int:
        lines = frozenset(frame.f_lineno for frame in frames_from(sys._getframe(), self.program))
        return self._known_sites.setdefault(lines, len(self._known_sites))


class Input(io.TextIOBase):
    """Gives the lines that were typed for it, or else N.

    A line that asks for a number again would go on for ever, and is told that the input is over.
    Any other that asks again, as "More?" does, gets Enter.
    """

    def __init__(self, program: Program, output: Output, typed: str | None, n: int) -> None:
        self.program, self.output, self.n = program, output, n
        self.typed = None if typed is None else typed.splitlines()
        self.asked: list[int] = []
        self.buffer = SimpleNamespace(
            read=lambda: self.read().encode(), readline=lambda: self.readline().encode()
        )

    @property
    def has_guessed(self) -> bool:
        return self.typed is None and len(self.asked) > 1

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        line = next((frame.f_lineno for frame in frames_from(sys._getframe(), self.program)), 1)
        is_again = line in self.asked
        self.asked.append(line)
        if self.typed is not None:
            return f"{self.typed.pop(0)}\n" if self.typed else ""
        if not is_again:
            return f"{self.n}\n"
        text = self.program.lines[line - 1]
        return "\n" if "input(" in text and not ASKS_FOR_NUMBER.search(text) else ""

    def read(self, size: int | None = -1) -> str:
        return self.readline() if self.typed is None else "".join(iter(self.readline, ""))

    def open(self, file: Any, *rest: Any, **options: Any) -> Any:
        return self if file in (0, "/dev/stdin") else open(file, *rest, **options)

    def ask(self, prompt: object = "") -> str:
        answer = self.readline()
        self.output.write(f"{prompt}{answer or chr(10)}", DIALOGUE)
        if not answer:
            raise EOFError("EOF when reading a line")
        return answer[:-1]
