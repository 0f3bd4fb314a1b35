"""One run of a scenario's steps over a fresh table."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from tablejudge.core.faults import Fault, InvalidScenario
from tablejudge.core.referee import Event, Referee, Stop
from tablejudge.core.scenario import Scenario

Watcher = Callable[[Event, Any], None]


class Run(NamedTuple):
    """The table after the steps that took effect, and what stopped the next one, if anything."""

    table: Any
    referee: Referee
    stop: Stop | None = None
    stopped_at: int | None = None


def play(scenario: Scenario, watch: Watcher | None = None, *, finish: bool = True) -> Run:
    """Runs the scenario. `watch` is shown the table at each line that a step adds to the trace.

    A stopped step is undone by running the steps before it again, so rules need no undo code.
    Without `finish`, whatever is pending after the last step stays pending.
    """
    run = first = _attempt(scenario, len(scenario.steps), finish)
    count = len(scenario.steps)
    if first.stop:
        if first.stopped_at is None or not 1 <= first.stopped_at <= count:
            raise InvalidScenario([Fault(("setup",), first.stop.text)])
        count = first.stopped_at - 1
        run = _attempt(scenario, count, finish)
        if run.stop:  # what is pending cannot resolve either
            finish = False
            run = _attempt(scenario, count, finish)
    if watch:
        run = _attempt(scenario, count, finish, watch)
    for question, askers in first.referee.consulted.items():
        run.referee.consulted.setdefault(question, set()).update(askers)
    if first.stop:
        for effect in first.referee.unmodelled:  # it may be why the step was stopped
            run.referee.not_computed(*effect)
    return Run(run.table, run.referee, first.stop, first.stopped_at)


def opening_table(scenario: Scenario) -> Any:
    """The table before the first step."""
    return play(scenario._replace(steps=()), finish=False).table


def _attempt(scenario: Scenario, count: int, finish: bool, watch: Watcher | None = None) -> Run:
    if scenario.setup is None:
        raise InvalidScenario([Fault(("setup",), "This entry is prose alone: it has no `setup`.")])
    game, referee, table = scenario.game, Referee(scenario.rulings), None
    try:
        table = game.open_table(scenario.setup, referee)
        if watch:
            for event in referee.trace:
                watch(event, table)
            referee.on_event = lambda event: watch(event, table)
        for number, (name, arguments) in enumerate(scenario.steps[:count], 1):
            referee.step = number
            game.step(name).apply(table, arguments)
        if finish and game.finish:
            game.finish(table)
    except Stop as stop:
        return Run(table, referee, stop, referee.step)
    return Run(table, referee)
