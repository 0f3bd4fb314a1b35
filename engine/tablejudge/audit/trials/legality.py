"""Whatever the checker offers, as a next step or as an answer to a choice, is legal."""

from __future__ import annotations

from collections.abc import Iterator

from tablejudge.audit.plays import bare, first_steps, refuse_a_loop, with_step
from tablejudge.audit.trials.breach import Breach, Subject
from tablejudge.core import Data, Option
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.outcome import Outcome
from tablejudge.core.run.judge import judge
from tablejudge.core.run.sight import offers, plain
from tablejudge.kit.rehearsal import Budget

_OFFERS, _OPTIONS = 6, 3


def offers_are_legal(subject: Subject) -> Iterator[Breach]:
    """At the end, and at one table on the way, since the end may be the game's."""
    total = len(subject.data["steps"])
    for count in (total, *subject.sample(range(total), 1)):
        scenario = subject.read(data := first_steps(subject.data, count))
        for offer in subject.sample(offers(scenario, judge(scenario)), _OFFERS):
            yield from _taken(subject, data, count + 1, offer, "`next_steps` offers")


def options_are_legal(subject: Subject) -> Iterator[Breach]:
    """The last step is known to work. Without an argument, so must each answer to the question."""
    scenario = subject.read()
    if not scenario.steps or judge(scenario).outcome.step:
        return
    name, arguments = scenario.steps[-1]
    fields = subject.game.step(name).arguments.fields
    for left_out in subject.sample([key for key in arguments if not fields[key].required], 2):
        fewer = {key: value for key, value in arguments.items() if key != left_out}
        data = with_step(subject.data, len(scenario.steps), {name: plain(fewer)})
        try:
            outcome = judge(subject.read(data)).outcome
        except InvalidScenario as error:
            refuse_a_loop(error)
            continue
        yield from _answered(subject, data, outcome)


def _answered(subject: Subject, data: Data, outcome: Outcome) -> Iterator[Breach]:
    # With its budget spent, the kit tells the reader that some options may be refused.
    if outcome.step and Budget.CAVEAT not in outcome.headline:
        for option in subject.sample(outcome.options, _OPTIONS):
            lead = f"“{outcome.headline}” offers"
            yield from _taken(subject, data, outcome.step, option, lead, is_answer=True)


def _taken(
    subject: Subject, data: Data, number: int, offer: Option, lead: str, *, is_answer: bool = False
) -> Iterator[Breach]:
    taken = first_steps(with_step(data, number, plain(offer.step)), number)
    name, lead = next(iter(offer.step), ""), f"{lead} “{offer.label}”"
    subject.bites["offer"] += 1
    try:
        scenario = subject.read(taken)
        outcome = judge(scenario).outcome
    except InvalidScenario as error:
        refuse_a_loop(error)
        text = f"{lead}, which is no valid step: {error.faults[0]}"
        yield Breach("legal", (name, is_answer, "invalid"), text, data)
        return
    if outcome.verdict == "illegal":
        cause = (name, is_answer, outcome.trace[-1].rules[0])
        yield Breach(
            "legal", cause, f"{lead}, which is refused: {outcome.headline}", bare(scenario)
        )
    elif is_answer and offer in outcome.options:
        text = f"{lead}, but then asks the same again. The step must read what its `Choice` gives."
        yield Breach("legal", (name, "again"), text, bare(scenario))
    elif not is_answer:
        yield from _answered(subject, taken, outcome)
