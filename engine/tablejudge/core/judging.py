"""From a scenario to its outcome, with the open questions that it leaned on."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from tablejudge.core.faults import Fault, InvalidScenario
from tablejudge.core.game import Option
from tablejudge.core.names import Term, Vocabulary, quote, suggest
from tablejudge.core.outcome import Outcome, Verdict
from tablejudge.core.playing import Run, play
from tablejudge.core.referee import Event, NeedsChoice
from tablejudge.core.scenario import Scenario


class Alternative(NamedTuple):
    """What another reading of an open question gives."""

    question: str
    reading: str
    outcome: Outcome


class Judgement(NamedTuple):
    outcome: Outcome
    table: Any
    alternatives: tuple[Alternative, ...]
    viewer: str | None


def judge(scenario: Scenario, viewer: str | None = None, *, briefly: bool = False) -> Judgement:
    """Resolves the scenario, as `viewer` may see it. None sees everything.

    `briefly` finds whether the outcome rests on an open question, but names only one that it does.
    """
    viewer = find_viewer(scenario, viewer)
    run = play(scenario)
    outcome = _outcome(scenario, run, viewer)
    if masked := _with_secret_stop(scenario, run, outcome, viewer):
        return Judgement(masked, run.table, (), viewer)
    asked = [
        name
        for name, askers in run.referee.consulted.items()
        if viewer is None or not askers.isdisjoint((None, viewer))
    ]
    # The last to come up has had the fewest steps in which to stop mattering.
    found = _alternatives(scenario, asked[::-1] if briefly else asked, outcome, viewer)
    alternatives = tuple(islice(found, 1) if briefly else found)
    assumed = tuple(dict.fromkeys(other.question for other in alternatives))
    # Under another reading a secret may come out, so one viewer is not told what that gives.
    shown = alternatives if viewer is None else ()
    return Judgement(outcome._replace(assumed=assumed), run.table, shown, viewer)


def viewers_of(scenario: Scenario) -> dict[str, str]:
    viewers = scenario.game.viewers
    return viewers(scenario.setup) if viewers and scenario.setup is not None else {}


def secret_holder(scenario: Scenario, number: int, viewer: str | None) -> str | None:
    """The label of whoever keeps step `number` (from 1) secret from `viewer`, if anyone does."""
    name, arguments = scenario.steps[number - 1]
    key = scenario.game.step(name).secret_of
    if viewer is None or key is None or arguments.get(key) == viewer:
        return None
    return viewers_of(scenario).get(arguments.get(key, ""), "Another player")


def find_viewer(scenario: Scenario, viewer: str | None) -> str | None:
    """The id of the viewer that this spells."""
    if viewer is None:
        return None
    viewers = Vocabulary("viewer", (Term(*pair) for pair in viewers_of(scenario).items()))
    if (found := viewers.find(viewer)) is None:
        cause = f"This scenario cannot be seen as {quote(viewer)}."
        raise InvalidScenario([Fault((), cause, suggest(viewer, [*viewers]))])
    return found


def _outcome(scenario: Scenario, run: Run, viewer: str | None) -> Outcome:
    state = scenario.game.state(run.table, viewer)
    trace = tuple(filter(None, (event.seen_by(viewer) for event in run.referee.trace)))
    unmodelled = tuple(run.referee.unmodelled)
    stop, number = run.stop, run.stopped_at
    if stop is None or number is None:
        return Outcome("resolved", None, state, trace, (), (), unmodelled)
    name, arguments = scenario.steps[number - 1]
    last = Event(number, stop.text, stop.rules)
    choices = stop.choices if isinstance(stop, NeedsChoice) else ()
    options = tuple(Option(label, {name: arguments | more}) for label, more in choices)
    verdict: Verdict = "needs-choice" if choices else "illegal"
    return Outcome(verdict, number, state, (*trace, last), options, (), unmodelled)


def _with_secret_stop(
    scenario: Scenario, run: Run, outcome: Outcome, viewer: str | None
) -> Outcome | None:
    """If the stopped step is another's secret, the outcome with nothing that came of trying it."""
    if run.stop is None or (number := run.stopped_at) is None:
        return None
    holder = secret_holder(scenario, number, viewer)
    if run.stop.only and viewer not in (None, run.stop.only):
        holder = viewers_of(scenario)[run.stop.only]
    if holder is None:
        return None
    before = judge(scenario._replace(steps=scenario.steps[: number - 1]), viewer).outcome
    text = f"{holder} must settle this step first. The details are secret."
    last = Event(number, text, (scenario.game.step(scenario.steps[number - 1][0]).rule,))
    return outcome._replace(
        trace=(*outcome.trace[:-1], last),
        options=(),
        assumed=before.assumed,
        unmodelled=before.unmodelled,
    )


def _alternatives(
    scenario: Scenario, asked: list[str], outcome: Outcome, viewer: str | None
) -> Iterator[Alternative]:
    """A question mattered if one of its other readings gives another answer."""
    for name in asked:
        question = scenario.game.question(name)
        for reading in question.readings:
            if reading != scenario.rulings.get(name, question.default):
                changed = scenario._replace(rulings=scenario.rulings | {name: reading})
                other = _outcome(changed, play(changed), viewer)
                if question.always or _answer(other) != _answer(outcome):
                    yield Alternative(name, reading, other)


def _answer(outcome: Outcome) -> tuple[object, ...]:
    steps = [option.step for option in outcome.options]
    return outcome.verdict, outcome.step, outcome.state, steps, outcome.unmodelled
