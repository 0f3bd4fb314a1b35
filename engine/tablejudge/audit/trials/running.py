"""No function of the game crashes, and its state has the shape of its `setup`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from tablejudge.audit.plays import first_steps
from tablejudge.audit.trials.breach import Breach, Subject
from tablejudge.checker.situations.cures import cures
from tablejudge.content.code.callbacks import draw
from tablejudge.core import ListOf, MapOf, Record
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.run.judge import judge, viewers_of
from tablejudge.core.run.replay import play
from tablejudge.core.schema.kinds import Kind


def has_shape(subject: Subject) -> Iterator[Breach]:
    state = subject.game.state(play(subject.read()).table, None)
    for place, fault in _misfits(subject.game.setup, state, "state"):
        yield Breach("runs", fault, f"`{place}` {fault}, so no change to it can be told.")


def opens(subject: Subject) -> Iterator[Breach]:
    """Random play passes over a table that is refused, but the checker cannot pass over `blank`."""
    try:
        play(subject.read())
    except InvalidScenario as error:
        yield Breach("runs", "blank", f"`blank` is no valid `setup`: {error.faults[0]}")


def runs(subject: Subject) -> Iterator[Breach]:
    """Calls what a reader's taps would. It finds nothing itself: a crash is the breach."""
    scenario = subject.read()
    draw(scenario, judge(scenario), None)
    for viewer in subject.sample([*viewers_of(scenario)], 1):
        draw(scenario, judge(scenario, viewer), 0)
    cures(scenario)
    for count, (name, arguments) in enumerate(scenario.steps):
        step = subject.game.step(name)
        for key in arguments:
            if not step.arguments.fields[key].required:
                step.describe({k: value for k, value in arguments.items() if k != key})
        if step.tallies:
            before = play(subject.read(first_steps(subject.data, count)), finish=False)
            [*(() if before.stop else step.tallies(before.table, arguments))]
    subject.bites["scenario"] += 1
    yield from ()


def _misfits(kind: Kind, value: Any, place: str) -> Iterator[tuple[str, str]]:
    if value is None or (isinstance(kind, Record) and kind.shorthand and isinstance(value, str)):
        return
    if isinstance(kind, ListOf):
        if not isinstance(value, list | tuple):
            yield place, f"is a {type(value).__name__}, where the schema has a list"
            return
        for item in value:
            yield from _misfits(kind.item, item, place)
    elif isinstance(kind, MapOf | Record) and isinstance(value, dict):
        for key, item in value.items():
            if isinstance(kind, MapOf):
                yield from _misfits(kind.value, item, f"{place}.{key}")
            elif key in kind.fields:
                yield from _misfits(kind.fields[key].kind, item, f"{place}.{key}")
            else:
                yield place, f"holds `{key}`, which is no `Field` of the schema"
    elif isinstance(kind, MapOf) or (isinstance(kind, Record) and not kind.shorthand):
        yield place, f"is a {type(value).__name__}, where the schema has a dict"
    elif not isinstance(value, str | int | float):
        yield place, f"is a {type(value).__name__}, where the schema has a single value"
