"""How a run ends, and why. The words for each code are in the lab's catalogue."""

from __future__ import annotations

from typing import Any, NamedTuple


class Ending(NamedTuple):
    ended: str
    code: str = ""
    values: dict[str, Any] = {}

    def message(self) -> dict[str, Any]:
        cause = {"code": f"program.{self.code}", "values": self.values} if self.code else None
        return {"ended": self.ended, "cause": cause}


FINISHED = Ending("finished")


def error(code: str, **values: Any) -> Ending:
    return Ending("error", code, values)


def limit(code: str, **values: Any) -> Ending:
    return Ending("limit", f"limit.{code}", values)


class Halt(BaseException):
    """Ends a run from outside the program. No handler of the program's can swallow it."""

    def __init__(self, ending: Ending) -> None:
        self.ending = ending
