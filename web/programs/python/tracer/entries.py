"""How to start a program that calls nothing."""

from __future__ import annotations

import ast
from itertools import islice, product
from typing import Iterator, NamedTuple

from . import names
from .effects import last_name
from .program import Program

MOST_TRIED = 12


class Entry(NamedTuple):
    expression: str
    # Its arguments are a guess, so a failure is ours and not the program's.
    is_guess: bool


def choices_for(name: str, is_alone: bool, n: int) -> list[str]:
    if names.SIZE.fullmatch(name):
        return [str(n)]
    if names.LINE.fullmatch(name):
        return [str(n), "0"] if is_alone else ["0"]
    if is_alone and not names.BOARD.search(name):
        return [str(n)]
    if names.RESULTS.search(name):
        return ["[]"]
    grids = [f"[[{blank}] * {n} for _ in range({n})]" for blank in ("0", "'.'")]
    return ["[]", f"[-1] * {n}", *grids, "set()", "0"]


def argument_lists(function: ast.FunctionDef, is_method: bool, n: int) -> Iterator[tuple[str, bool]]:
    is_static = any(last_name(decorator) == "staticmethod" for decorator in function.decorator_list)
    parameters = [each.arg for each in function.args.args[is_method and not is_static:]]
    required = parameters[: len(parameters) - len(function.args.defaults)]
    sizes = [f"{name}={n}" for name in parameters[len(required):] if names.SIZE.fullmatch(name)]
    choices = [choices_for(name, len(required) == 1, n) for name in required]
    for arguments in islice(product(*choices), MOST_TRIED):
        yield ", ".join([*arguments, *sizes[:1]]), any(len(each) > 1 for each in choices)


def functions_in(body: list[ast.stmt]) -> list[ast.FunctionDef]:
    return [node for node in body if isinstance(node, ast.FunctionDef)]


def is_used(function: ast.FunctionDef, program: Program) -> bool:
    own = set(ast.walk(function))
    return any(
        isinstance(node, ast.expr) and node not in own and last_name(node) == function.name
        for node in program.nodes
    )


def entries_of(program: Program, n: int) -> list[Entry]:
    """The likeliest first."""
    owned = [("", False, function) for function in functions_in(program.tree.body)]
    for node in program.tree.body:
        if isinstance(node, ast.ClassDef):
            methods = {method.name: method for method in functions_in(node.body)}
            start = methods.pop("__init__", None)
            arguments, is_guess = next(argument_lists(start, True, n)) if start else ("", False)
            owned += [(f"{node.name}({arguments}).", is_guess, method) for method in methods.values()]

    ranked = []
    for owner, is_owner_guess, function in owned:
        is_inner, is_solver = is_used(function, program), bool(names.SOLVER.search(function.name))
        for arguments, is_guess in argument_lists(function, bool(owner), n):
            is_guess |= is_owner_guess or (is_inner and not is_solver)
            rank = (is_guess, is_inner, not is_solver, str(n) not in owner + arguments)
            ranked.append((rank, Entry(f"{owner}{function.name}({arguments})", is_guess)))
    return [entry for _, entry in sorted(ranked, key=lambda each: each[0])[:MOST_TRIED]]
