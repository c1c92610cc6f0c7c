"""What each line of a program can change. Most lines change no board, and need not be looked at."""

from __future__ import annotations

import ast
from collections import defaultdict
from typing import Iterable, Iterator

# Stands for any list, set or object, by whatever name.
ANYTHING = "*"
HARMLESS = {"abs", "all", "any", "enumerate", "int", "len", "max", "min", "print", "range", "sum", "zip"}


def effects_of(node: ast.AST, harmless: set[str]) -> Iterator[str]:
    """Of one node, without those below it."""
    if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        yield node.id
    is_store = isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load)
    is_call = isinstance(node, ast.Call) and last_name(node.func) not in harmless
    is_number = isinstance(getattr(node, "value", None), ast.Constant)
    is_in_place = isinstance(node, ast.AugAssign) and not is_number
    if is_store or is_call or is_in_place or isinstance(node, (ast.Yield, ast.YieldFrom)):
        yield ANYTHING


def last_name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def harmless_functions(nodes: list[ast.AST]) -> set[str]:
    """Those that change nothing but their own variables, and call only others like them."""
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    harmless = HARMLESS - {function.name for function in functions}

    def is_harmless(function: ast.FunctionDef) -> bool:
        return not any(
            isinstance(node, (ast.Global, ast.Nonlocal)) or ANYTHING in effects_of(node, harmless)
            for node in ast.walk(function)
        )

    for _ in range(2):
        harmful = {function.name for function in functions if not is_harmless(function)}
        harmless |= {function.name for function in functions} - harmful
    return harmless


def own_parts(statement: ast.stmt) -> Iterator[ast.AST]:
    """All of it but the statements that it holds."""
    yield statement
    for child in ast.iter_child_nodes(statement):
        if not isinstance(child, (ast.stmt, ast.ExceptHandler)):
            yield from ast.walk(child)


class Effects:
    def __init__(self, nodes: list[ast.AST]) -> None:
        harmless = harmless_functions(nodes)
        self._by_line: dict[int, set[str]] = defaultdict(set)
        for statement in (node for node in nodes if isinstance(node, ast.stmt)):
            parts = list(own_parts(statement))
            effects = {effect for part in parts for effect in effects_of(part, harmless)}
            for part in parts:
                self._by_line[getattr(part, "lineno", statement.lineno)] |= effects

    def idle_lines(self, names: Iterable[str] | None = None) -> set[int]:
        """Those that change no object, and none of these variables; by default, none at all."""
        watched = None if names is None else {ANYTHING, *names}
        return {line for line, effects in self._by_line.items() if not effects & (watched or effects)}
