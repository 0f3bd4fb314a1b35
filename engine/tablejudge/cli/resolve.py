"""`tablejudge resolve`."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from tablejudge.audit.tracer import Moment, Tracer
from tablejudge.checker.html.contrast import contrast
from tablejudge.checker.html.sentences import edition_of, leading_questions, reading_in_force
from tablejudge.cli.console import say, say_json
from tablejudge.cli.inputs import scenario_from
from tablejudge.cli.terminal import Table, say_table
from tablejudge.content.code.callbacks import check_state, draw
from tablejudge.content.code.crashes import Crashed, Frame, short
from tablejudge.content.entries.cases import located
from tablejudge.content.model import Refusal
from tablejudge.core.names import listing
from tablejudge.core.run.expectation import changes
from tablejudge.core.run.judge import Judgement, judge
from tablejudge.core.run.readings import Alternative
from tablejudge.core.run.referee import Event
from tablejudge.core.schema.differences import differences, worth_telling
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.scenario import Scenario

_ROW = 72  # letters
_VERDICTS = {"resolved": "Resolved", "illegal": "Illegal", "needs-choice": "Needs a choice"}


def run(arguments: Namespace) -> int:
    file, scenario = scenario_from(arguments.file, arguments.edition)
    try:
        with located(file):
            judgement = judge(scenario, arguments.viewer)
            if not (arguments.trace or arguments.json):
                check_state(scenario, judgement)
            moments = _moments(scenario, judgement) if arguments.trace else None
            account = [] if arguments.json else [*_account(scenario, judgement, moments)]
    except Refusal as refusal:
        if not isinstance(crash := refusal.problems[0], Crashed):
            raise
        # How far a run got could tell one viewer a secret.
        if arguments.trace and not arguments.json and arguments.viewer is None:
            say("\n".join(_before_the_crash(scenario)))
        raise Refusal(replace(crash, scenarios=())) from None
    if arguments.json:
        say_json(judgement.outcome.to_json() | ({"steps": _as_json(moments)} if moments else {}))
    for part in account:
        if isinstance(part, Table):
            say_table(part)
        else:
            say(part)
    return 0


def _moments(scenario: Scenario, judgement: Judgement) -> list[Moment]:
    tracer = Tracer(scenario, judgement.viewer)
    tracer.follow(judgement)
    draw(scenario, judgement, None)  # `check` sends an author here for a crash in these, too
    return tracer.moments


def _before_the_crash(scenario: Scenario) -> Iterator[str]:
    tracer = Tracer(scenario, None)
    with suppress(Exception, SystemExit):  # it is about to be reported
        tracer.follow()
    return _slowly(scenario, tracer.moments)


def _account(
    scenario: Scenario, judgement: Judgement, moments: list[Moment] | None
) -> Iterator[str | Table]:
    outcome = judgement.outcome
    if question := scenario.entry.get("question"):
        yield from (question, "")
    at = f" at step {outcome.step}" if outcome.step else ""
    at += f" in edition {scenario.edition}" if "edition" in scenario.to_json() else ""
    yield f"{_VERDICTS[outcome.verdict]}{at}: {outcome.summary}"
    yield from _section("Choices", (option.label for option in outcome.options))
    moved = worth_telling(changes(scenario, outcome, judgement.viewer))
    if rows := [(each.where, each.change) for each in moved]:
        yield "\nWhat changed"
        yield Table(("Where", "Change"), rows, "  {}: {}")
    if moments:
        yield from _slowly(scenario, moments)
    elif trace := [(str(e.step or "-"), e.text, ", ".join(e.rules)) for e in outcome.trace]:
        yield "\nStep by step"
        yield Table(("Step", "What happened", "Rules"), trace, "  {:>2}  {} [{}]")
    yield from _section("Open questions", _questions(scenario, judgement))
    yield from _section("Not computed", (f"{e.text} [{e.rule}]" for e in outcome.unmodelled))
    yield from _section("This edition", filter(None, [edition_of(scenario).note]))


def _slowly(scenario: Scenario, moments: list[Moment]) -> Iterator[str]:
    """A star marks each row of the table that has changed."""
    before: dict[str, str] = {}
    for step, sentences, table in moments:
        if step:
            yield f"\nStep {step}: {scenario.steps[step - 1][0]}"
        else:
            yield "\nSet-up" if step == 0 else "\nAfter the last step"
        for event, source in sentences:
            yield f"  {event.text} [{', '.join(event.rules)}]"
            yield from [f"    at {source.where} in {source.function}"] if source else ()
        if table is not None:
            rows = dict(_rows(table))
            yield "  Table:"
            for place, value in (dict.fromkeys(before, "nothing") | rows).items():
                is_new = step != 0 and before.get(place) != value
                yield f"  {'*' if is_new else ' '} {place}: {value}"
            before = rows


def _rows(table: Data, above: str = "") -> Iterator[tuple[str, str]]:
    """Named as in `expect`. What is too long for one row gets a row for each of its keys."""
    for key, value in table.items():
        text = _written(value)
        if isinstance(value, dict) and value and (not above or len(text) > _ROW):
            yield from _rows(value, f"{above}{key}.")
        else:
            yield f"{above}{key}", text


def _written(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {_written(item)}' for key, item in value.items())}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_written, value))}]"
    return value if isinstance(value, str) else json.dumps(value, default=str)


def _as_json(moments: list[Moment]) -> list[Data]:
    def told(event: Event, source: Frame | None) -> Data:
        file, line = (str(short(source.file)), source.line) if source else (None, None)
        return {"text": event.text, "rules": [*event.rules], "file": file, "line": line}

    return [
        {"step": step, "trace": [told(*each) for each in sentences], "state": table}
        for step, sentences, table in moments
    ]


def _questions(scenario: Scenario, judgement: Judgement) -> Iterator[str]:
    for name in dict.fromkeys((*leading_questions(judgement), *judgement.outcome.assumed)):
        question = scenario.game.question(name)
        reading = reading_in_force(scenario, name)
        yield f"{question.text} [{name}]"
        yield f"  Taken as {reading}: {question.readings[reading]}"
        for choice in question.readings:
            if other := judgement.under(name, choice):
                yield from _gives(scenario, judgement, name, other)


def _gives(
    scenario: Scenario, judgement: Judgement, name: str, other: Alternative
) -> Iterator[str]:
    rest = listing(f"{key} as {value}" for key, value in other.readings.items() if key != name)
    lead = f"  With {other.readings[name]}{f', only together with {rest}' if rest else ''}:"
    if other.outcome is None:
        yield f"{lead} not tried, as there were too many combinations."
        return
    yield f"{lead} {contrast(scenario, name, other.outcome, judgement.outcome)}"
    moved = differences(scenario.game.setup, judgement.outcome.state, other.outcome.state)
    yield from (f"    {each.where}: {each.change}" for each in moved)


def _section(title: str, lines: Iterable[str]) -> list[str]:
    indented = [f"  {line}" for line in lines]
    return ["", title, *indented] if indented else []
