"""From a request to the messages that make up a recorded run. web/programs/recording.js reads them."""

from __future__ import annotations

import json
from math import inf
from typing import Any, Callable, Iterator, NamedTuple

from . import names
from .candidates import Candidate
from .choice import ranked
from .ending import FINISHED, error
from .entries import entries_of
from .program import Program, refusal_of
from .readings import Reading, Size
from .recorder import Recorder
from .results import written
from .running import Outcome, Start, run
from .survey import LONG, SHORT, Survey

MOST_NAMED = 8
USUAL_LARGEST = 12


class Trial(NamedTuple):
    start: Start
    survey: Survey
    outcome: Outcome
    candidates: list[Candidate]


def starts_for(program: Program, request: dict[str, Any]) -> Iterator[tuple[Start, bool]]:
    """Each way to start it, and whether that is a guess."""
    n = request["n"]
    start = Start(n, request.get("input"), program.mentions("argv|argparse"), request.get("call"))
    yield start, False
    if start.call:
        return
    if start.has_argument:
        yield start._replace(has_argument=False), False
    for entry in entries_of(program, n):
        yield start._replace(call=entry.expression), entry.is_guess


def surveyed(program: Program, start: Start, request: dict[str, Any], looks: int) -> Trial:
    survey = Survey(program, request["limits"], looks)
    outcome = run(program, start, survey)
    offered = Size(start.n, 0.95 if outcome.takes_n else 0.3)
    return Trial(start, survey, outcome, ranked(survey, offered, start.n if request["isSizeGiven"] else None))


def needs_longer(trial: Trial) -> bool:
    """Two readings of a backtracker may differ only when its last queen is put down."""
    if trial.outcome.ending.code != "limit.survey":
        return False
    best = trial.candidates[0] if trial.candidates else None
    return not best or (best.nesting > 0.8 and best.most_queens < best.reading.size.n <= USUAL_LARGEST)


def best_trial(program: Program, request: dict[str, Any]) -> Trial:
    """The first that finds a board, or else the one that says most about why none does."""
    telling: Trial | None = None
    for start, is_guess in starts_for(program, request):
        trial = surveyed(program, start, request, SHORT)
        if needs_longer(trial):
            trial = surveyed(program, start, request, LONG)
        _, survey, outcome, candidates = trial
        has_failed = outcome.ending != FINISHED
        is_solved = bool(candidates) and candidates[0].solved_at < inf
        is_sure = not is_guess and (survey.has_called or has_failed or bool(start.call))
        if is_solved or (candidates and is_sure):
            return trial
        was_idle = telling and not telling.survey.has_called and telling.outcome.ending == FINISHED
        if not telling or (was_idle and is_sure and has_failed):
            telling = trial
        if has_failed and not start.call and not start.has_argument:
            break
    assert telling
    return telling


def fills_columns(reading: Reading, program: Program) -> bool:
    """Whether, by its names, the program's list gives the row of each column."""
    if reading.probe.is_stack:
        return bool(names.ROW.fullmatch(reading.probe.name))
    indexes = [index for name, index, _ in program.stores if name == reading.probe.path[-1]]
    return reading.form.name == "list" and bool(indexes) and all(map(names.COLUMN.fullmatch, indexes))


def plan_of(trial: Trial, reading: Reading, program: Program) -> dict[str, Any]:
    probe, (n, trust, gauge) = reading.probe, reading.size
    is_given = trial.outcome.takes_n and n == trial.start.n
    source = "given" if is_given else "guess" if trust < 0.5 else "named" if gauge else "seen"
    others = dict.fromkeys(one.reading.probe.name for one in trial.candidates)
    return {
        "n": n,
        "board": {"name": probe.name, "form": "stack" if probe.is_stack else reading.form.name},
        "size": {"from": source, "name": ".".join(gauge[1]) if gauge else ""},
        "call": trial.start.call or "",
        "otherBoards": list(others)[:MOST_NAMED],
        "fillsColumns": fills_columns(reading, program),
    }


def record(trial: Trial, reading: Reading, program: Program, send: Callable[[Any], None]) -> None:
    limits = trial.survey.limits
    send(plan_of(trial, reading, program))
    recorder = Recorder(program, limits, reading, send)
    ending, _, returned = run(program, trial.start, recorder)
    recorder.flush()
    # A menu asks for another size, until there is no more to read.
    if ending.code == "input" and recorder.changes:
        ending = FINISHED
    returned = returned if trial.start.call else recorder.returned
    results, kept = recorder.results, recorder.results.kept()
    send({
        **ending.message(),
        "returned": "" if returned is None else written(returned, limits["output"]),
        "clues": {
            "kept": written(kept, limits["output"]) if kept else "",
            "tallies": results.tallies,
            "leftovers": recorder.leftovers.report(),
            "sharingLine": results.sharing_line and program.storing_line(results.sharing_line),
            "sharedRows": results.shared_rows,
            "exitLine": recorder.exit_line,
            "hasOtherSizes": recorder.has_other_sizes,
        },
    })


def trace(request: dict[str, Any], send_text: Callable[[str], object]) -> None:
    def send(message: Any) -> None:
        send_text(json.dumps(message, separators=(",", ":")))

    try:
        program = Program(request["source"], request["file"])
    except (SyntaxError, ValueError) as mistake:
        return send(refusal_of(mistake).message())

    trial = best_trial(program, request)
    wanted = request.get("board")
    readings = [one.reading for one in trial.candidates]
    named = [each for each in readings if not wanted or wanted in (each.probe.name, each.probe.path[-1])]
    if named:
        return record(trial, named[0], program, send)
    ending = trial.outcome.ending
    if readings:
        others = list(dict.fromkeys(each.probe.name for each in readings))[:MOST_NAMED]
        ending = error("board", name=wanted, others=", ".join(others))
    send({**trial.survey.output.take(), **ending.message(), "call": trial.start.call or ""})
