"""A program's text, compiled, and what can be told of it without running it."""

from __future__ import annotations

import ast
import re
import sys
import warnings
from types import CodeType
from typing import Iterator, NamedTuple

from .effects import Effects, last_name
from .ending import Ending, Halt, error

GUARD = "__nqueens_guard__"
LOOPS = (ast.For, ast.While)
FUNCTIONS = (ast.FunctionDef, ast.Lambda)
PYTHON_2 = re.compile(r"""\bprint\s+["'\w]|\bexcept\s+\w+\s*,\s*\w+\s*:|<>|\d[lL]\b""")
STORING = re.compile(r"\.(append|add|insert|extend)\(|\byield\b|\breturn\b|\+=")


def guard() -> None:
    """The first thing that each of the program's handlers does."""
    caught = sys.exc_info()[1]
    if isinstance(caught, Halt):
        raise caught


def refusal_of(mistake: SyntaxError | ValueError) -> Ending:
    if not isinstance(mistake, SyntaxError):
        return error("syntax", line=1, text=str(mistake))
    code = "python2" if PYTHON_2.search(mistake.text or "") else "syntax"
    return error(code, line=mistake.lineno or 1, text=mistake.msg.split(". ")[0].rstrip("?"))


def within(node: ast.AST) -> Iterator[ast.AST]:
    """All below a node, but not inside the functions there."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, FUNCTIONS):
            yield from within(child)


def sizes_written_in(node: ast.AST) -> Iterator[int]:
    """As in `range(8)`, `range(1, 9)` and `[0] * 8`."""
    if isinstance(node, ast.Call) and last_name(node.func) == "range":
        ends = [getattr(argument, "value", None) for argument in node.args]
        if ends and type(ends[-1]) is int and ends[:-1] in ([], [0], [1]):
            yield len(range(*ends))  # type: ignore[arg-type]
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
        times = getattr(node.right, "value", None)
        if type(times) is int and isinstance(node.left, (ast.List, ast.Tuple)):
            yield times


class Store(NamedTuple):
    """As in `columns[row] = …`."""

    name: str
    index_name: str
    # Whether anything is added to the index, or taken from it.
    is_shifted: bool


class Program:
    def __init__(self, source: str, file: str) -> None:
        self.source, self.file = source, file
        self.lines = source.split("\n")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            self.tree = ast.parse(source, file)
            self.nodes = list(ast.walk(self.tree))
            self._add_guards()
            self.code = compile(self.tree, file, "exec", dont_inherit=True)

        self.effects = Effects(self.nodes)
        # For each function, those that it is written inside.
        self.enclosing: dict[CodeType, tuple[CodeType, ...]] = {}
        self._nest(self.code, ())
        # Only a `while` can run for long and make no call.
        self.looping = {
            getattr(node, "name", "<module>")
            for node in self.nodes
            if isinstance(node, (ast.Module, ast.FunctionDef))
            and any(isinstance(inner, ast.While) for inner in within(node))
        }
        in_loops = [inner for node in self.nodes if isinstance(node, LOOPS) for inner in within(node)]
        self.returns_in_loops = {node.lineno for node in in_loops if isinstance(node, ast.Return)}
        # One that shares its line with an `if` may not have run.
        self.breaks = {at for at, line in enumerate(self.lines, 1) if line.split("#")[0].strip() == "break"}
        # Each with its lines.
        self.stores: dict[Store, set[int]] = {}
        for node in self.nodes:
            if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
                for index in (name for name in ast.walk(node.slice) if isinstance(name, ast.Name)):
                    store = Store(last_name(node.value), index.id, index is not node.slice)
                    self.stores.setdefault(store, set()).add(node.lineno)
        self.literal_sizes = {size for node in self.nodes for size in sizes_written_in(node)}

    def mentions(self, pattern: str) -> bool:
        return re.search(pattern, self.source, re.IGNORECASE) is not None

    def storing_line(self, line: int) -> int:
        """The line that stores a result, given that one or the call of a function that holds it."""
        if STORING.search(self.lines[line - 1]):
            return line
        for node in self.nodes:
            if isinstance(node, ast.FunctionDef) and f"{node.name}(" in self.lines[line - 1]:
                body = range(node.lineno, (node.end_lineno or node.lineno) + 1)
                return max((at for at in body if STORING.search(self.lines[at - 1])), default=line)
        return line

    def _add_guards(self) -> None:
        for node in self.nodes:
            # Python tells of no line in a loop that does nothing at all.
            if isinstance(node, ast.ExceptHandler) or (
                isinstance(node, ast.While) and isinstance(node.body[0], (ast.Pass, ast.Continue))
            ):
                call = ast.Expr(ast.Call(ast.Name(GUARD, ast.Load()), [], []))
                node.body.insert(0, ast.copy_location(call, node))
        ast.fix_missing_locations(self.tree)

    def _nest(self, code: CodeType, around: tuple[CodeType, ...]) -> None:
        self.enclosing[code] = around
        for inner in code.co_consts:
            if isinstance(inner, CodeType):
                self._nest(inner, around if code is self.code else (*around, code))
