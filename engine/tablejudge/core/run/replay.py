"""One run of a scenario's steps over a fresh table."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tablejudge.core.calls import APPLY, FINISH, MIGHT_ALLOW, OPEN_TABLE, call, call_for_each
from tablejudge.core.editions import InPlay
from tablejudge.core.faults import Fault, InvalidScenario
from tablejudge.core.run.referee import Event, Illegal, Referee, Stop
from tablejudge.core.schema.scenario import Scenario

Watcher = Callable[[Event, Any], None]
ANYONE = "?"  # the owner of a secret step that names none


class Run(NamedTuple):
    """The table after the steps that took effect, and what stopped the next one, if anything."""

    table: Any
    referee: Referee
    stop: Stop | None = None
    stopped_at: int | None = None
    holder: str | None = None  # whoever keeps the reason for the stop from this run's viewer


def play(
    scenario: Scenario,
    watch: Watcher | None = None,
    *,
    finish: bool = True,
    viewer: str | None = None,
    readings: Mapping[str, str] = {},
) -> Run:
    """Runs the scenario. `watch` is shown the table at each line that a step adds to the trace.

    A stopped step is undone by running the steps before it again, so rules need no undo code.
    Without `finish`, whatever is pending after the last step stays pending. `readings` are tried
    in place of the scenario's own.
    """
    blank = Referee({**scenario.rulings, **readings})
    blank.viewer, blank.secret_rulings = viewer, scenario.rulings
    blank.edition = InPlay(scenario.game.editions, scenario.edition)
    count = len(scenario.steps)
    run = first = _attempt(scenario, blank.fork(), count, finish)
    if first.stop:
        if first.stopped_at is None or not 1 <= first.stopped_at <= count:
            raise InvalidScenario([Fault(("setup",), first.stop.text)])
        count = first.stopped_at - 1
        run = _attempt(scenario, blank.fork(), count, finish)
        if run.stop:  # what is pending cannot resolve either
            finish = False
            run = _attempt(scenario, blank.fork(), count, finish)
    if watch:
        run = _attempt(scenario, blank.fork(), count, finish, watch)
    run.referee.effort = first.referee.effort
    if holder := _holder(scenario, first, viewer):  # nothing that came of trying it may show
        return Run(run.table, run.referee, first.stop, first.stopped_at, holder)
    for question, askers in first.referee.consulted.items():
        run.referee.consulted.setdefault(question, set()).update(askers)
    if first.stop:
        for effect in first.referee.unmodelled:  # it may be why the step was stopped
            run.referee.not_computed(*effect)
    if isinstance(first.stop, Illegal) and scenario.game.might_allow:
        refused = first.table, scenario.steps[count][1], first.stop
        for caveat in call_for_each(MIGHT_ALLOW, scenario.game.might_allow, *refused):
            run.referee.not_computed(*caveat)
    return Run(run.table, run.referee, first.stop, first.stopped_at)


def opening_table(scenario: Scenario) -> Any:
    """The table before the first step."""
    return play(scenario._replace(steps=()), finish=False).table


def step_owner(scenario: Scenario, number: int) -> str | None:
    """The only viewer who may see the arguments of step `number` (from 1), if it is a secret."""
    name, arguments = scenario.steps[number - 1]
    key = scenario.game.step(name).secret_of
    return None if key is None else str(arguments.get(key, ANYONE))


def _holder(scenario: Scenario, run: Run, viewer: str | None) -> str | None:
    if viewer is None or run.stop is None or run.stopped_at is None:
        return None
    number = run.stopped_at
    owners = (run.referee.glimpses.get(number), run.stop.only, step_owner(scenario, number))
    return next((owner for owner in owners if owner not in (None, viewer)), None)


def _attempt(
    scenario: Scenario, referee: Referee, count: int, finish: bool, watch: Watcher | None = None
) -> Run:
    if scenario.setup is None:
        raise InvalidScenario([Fault(("setup",), "This entry is prose alone: it has no `setup`.")])
    game, table, stopped = scenario.game, None, None
    try:
        table = call(OPEN_TABLE, game.open_table, scenario.setup, referee)
        if watch:
            for event in referee.trace:
                watch(event, table)
            referee.on_event = lambda event: watch(event, table)
        for number, (name, arguments) in enumerate(scenario.steps[:count], 1):
            referee.step, referee.stage = number, ""
            call(APPLY, game.step(name).apply, table, arguments)
        if finish and game.finish:
            call(FINISH, game.finish, table)
    except Stop as stop:
        stopped = stop
    if referee.bluff and (stopped is None or referee.step > referee.bluff[0]):
        referee.step, stopped = referee.bluff
    return Run(table, referee, stopped, referee.step if stopped else None)
