"""From a scenario to its outcome, with the open questions that it leaned on."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from tablejudge.core.calls import STATE, VIEWERS, call
from tablejudge.core.faults import Fault, InvalidScenario
from tablejudge.core.game import Option
from tablejudge.core.messages import in_a_row, phrase
from tablejudge.core.names import Term, Vocabulary, quote, suggest
from tablejudge.core.outcome import Outcome, Verdict
from tablejudge.core.run.readings import Alternative, Readings, alternatives
from tablejudge.core.run.referee import Event, NeedsChoice, Stop
from tablejudge.core.run.replay import Run, play, step_owner
from tablejudge.core.schema.scenario import Scenario


class Judgement(NamedTuple):
    outcome: Outcome
    table: Any
    alternatives: tuple[Alternative, ...]
    viewer: str | None

    def under(self, question: str, reading: str) -> Alternative | None:
        """What that reading gives: alone, or else with the fewest other readings."""
        return next((o for o in self.alternatives if o.readings.get(question) == reading), None)


def judge(scenario: Scenario, viewer: str | None = None) -> Judgement:
    """Resolves the scenario, as `viewer` may see it. None sees everything."""
    viewer = find_viewer(scenario, viewer)
    run = play(scenario, viewer=viewer)
    outcome = _outcome(scenario, run, viewer)

    def retry(readings: Readings) -> tuple[Outcome, Iterable[str], int]:
        other = play(scenario, viewer=viewer, readings=readings)
        return _outcome(scenario, other, viewer), other.referee.consulted, other.referee.effort

    if run.holder and run.stopped_at:
        before = judge(scenario._replace(steps=scenario.steps[: run.stopped_at - 1]), viewer)
        return Judgement(outcome._replace(assumed=before.outcome.assumed), run.table, (), viewer)
    found = tuple(alternatives(scenario, outcome, [*run.referee.consulted], retry))
    assumed = tuple(dict.fromkeys(name for other in found for name in other.readings))
    # Under another reading a secret may come out, so one viewer is not told what that gives.
    shown = found if viewer is None else ()
    return Judgement(outcome._replace(assumed=assumed), run.table, shown, viewer)


def viewers_of(scenario: Scenario) -> dict[str, str]:
    viewers = scenario.game.viewers
    return call(VIEWERS, viewers, scenario.setup) if viewers and scenario.setup is not None else {}


def secret_holder(scenario: Scenario, number: int, viewer: str | None) -> str | None:
    """The label of whoever keeps step `number` (from 1) secret from `viewer`, if anyone does."""
    owner = step_owner(scenario, number)
    return None if viewer is None or owner is None or owner == viewer else _label(scenario, owner)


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
    state = call(STATE, scenario.game.state, run.table, viewer)
    trace = tuple(filter(None, (event.seen_by(viewer) for event in run.referee.trace)))
    unmodelled = tuple(run.referee.unmodelled)
    stop, number = run.stop, run.stopped_at
    if stop is None or number is None:
        return Outcome("resolved", None, state, trace, (), (), unmodelled)
    if run.holder:
        verdict, last = _secret_stop(scenario, number, run.holder, stop)
        return Outcome(verdict, number, state, (*trace, last), (), (), unmodelled)
    name, arguments = scenario.steps[number - 1]
    last = Event(number, stop.text, stop.rules)
    choices = stop.choices if isinstance(stop, NeedsChoice) else ()
    options = tuple(Option(label, {name: arguments | more}) for label, more in choices)
    verdict = "needs-choice" if choices else "illegal"
    return Outcome(verdict, number, state, (*trace, last), options, (), unmodelled)


def _secret_stop(scenario: Scenario, number: int, holder: str, stop: Stop) -> tuple[Verdict, Event]:
    """Whether a step is refused or waits for a choice can tell a secret, unless it leaves none."""
    name, arguments = scenario.steps[number - 1]
    step = scenario.game.step(name)
    is_whole = all(key in arguments or field.rare for key, field in step.arguments.fields.items())
    text = phrase("{player} must settle this step first.", player=_label(scenario, holder))
    if is_whole and not isinstance(stop, NeedsChoice):
        return "illegal", Event(
            number, in_a_row(text, phrase("The details are secret.")), (step.rule,)
        )
    text = in_a_row(text, phrase("Whether it needs a choice or is not allowed is secret."))
    return "needs-choice", Event(number, text, (step.rule,))


def _label(scenario: Scenario, viewer: str) -> str:
    return viewers_of(scenario).get(viewer, phrase("Another player"))
