"""No function of the game crashes, and its state has the shape of its `setup`."""

from __future__ import annotations

from collections.abc import Iterator

from tablejudge.audit.plays import first_steps
from tablejudge.audit.trials.breach import Breach, Subject
from tablejudge.checker.situations.cures import cures
from tablejudge.content.code.callbacks import draw, draw_answer
from tablejudge.core import Illegal, calls, misfits
from tablejudge.core.calls import call, call_for_each
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.run.judge import judge, viewers_of
from tablejudge.core.run.replay import play
from tablejudge.core.schema.scenario import Scenario


def has_shape(subject: Subject) -> Iterator[Breach]:
    state = call(calls.STATE, subject.game.state, play(subject.read()).table, None)
    for place, fault in misfits.in_state(subject.game.setup, state):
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
    draw(scenario, judgement := judge(scenario), None)
    draw_answer(scenario, judgement)
    for viewer in subject.sample([*viewers_of(scenario)], 1):
        draw(scenario, judge(scenario, viewer), 0)
    _call_cures(scenario)
    for count, (name, arguments) in enumerate(scenario.steps):
        step = subject.game.step(name)
        for key in arguments:
            if not step.arguments.fields[key].required:
                fewer = {k: value for k, value in arguments.items() if k != key}
                call(calls.DESCRIBE, step.describe, fewer)
        if step.tallies:
            before = play(subject.read(first_steps(subject.data, count)), finish=False)
            if not before.stop:
                [*call_for_each(calls.TALLIES, step.tallies, before.table, arguments)]
    subject.bites["scenario"] += 1
    yield from ()


def _call_cures(scenario: Scenario) -> None:
    if scenario.game.cures and isinstance((run := play(scenario)).stop, Illegal) and run.stopped_at:
        refused = scenario.setup, run.table, *scenario.steps[run.stopped_at - 1], run.stop
        [*call_for_each(calls.CURES, scenario.game.cures, *refused)]
        cures(scenario)
