"""An outcome's parts as plain sentences, shared by the HTML and the Markdown ruling."""

from __future__ import annotations

from tablejudge.checker.drafts import still_open
from tablejudge.core.editions import Edition
from tablejudge.core.messages import is_foreign, phrase, translated
from tablejudge.core.names import listing
from tablejudge.core.outcome import Outcome
from tablejudge.core.run.judge import Judgement, secret_holder
from tablejudge.core.run.readings import Alternative
from tablejudge.core.sayings import as_said
from tablejudge.core.schema.scenario import Scenario
from tablejudge.core.summary import foremost


def verdict_label(outcome: Outcome) -> str:
    if outcome.verdict == "resolved":
        return phrase("Result, in part") if outcome.unmodelled else phrase("Result")
    if outcome.verdict != "illegal":
        return phrase("Choice needed")
    return (
        phrase("Not allowed, as far as computed") if outcome.unmodelled else phrase("Not allowed")
    )


def headline_rules(outcome: Outcome) -> tuple[str, ...]:
    """The rules behind the one-sentence answer."""
    headline = outcome.headline
    return next((event.rules for event in reversed(outcome.trace) if event.text == headline), ())


def summary_rules(outcome: Outcome) -> tuple[str, ...]:
    """The chief rule of each line that the summary draws on, and then the headline's."""
    lines = [(e.news, e.rules[0]) for e in outcome.trace if e.news and not outcome.step]
    topics = foremost(news for news, _ in lines)
    rules = [[rule for news, rule in lines if news.topic is t and news.fact] for t in topics]
    first, rest = [each[0] for each in rules if each], [rule for each in rules for rule in each[1:]]
    return tuple(dict.fromkeys((*first, *headline_rules(outcome), *rest)))


def leading_questions(judgement: Judgement) -> list[str]:
    """Those whose other reading alone gives another verdict.

    It is all of them for one viewer, who is not told what a reading gives, and where the verdict is
    a mere headline, which may leave out what matters.
    """
    outcome = judgement.outcome
    is_composed = outcome.step or any(event.news for event in outcome.trace)
    if judgement.viewer is not None or not is_composed:
        return [*outcome.assumed]
    telling = {
        name
        for other in judgement.alternatives
        if other.outcome and not other.is_joint and _gist(other.outcome) != _gist(outcome)
        for name in other.readings
    }
    return [name for name in outcome.assumed if name in telling]


def _gist(outcome: Outcome) -> tuple[object, ...]:
    choices = [option.label for option in outcome.options]
    return verdict_label(outcome), outcome.step, outcome.summary, choices


def step_sentence(scenario: Scenario, number: int, viewer: str | None = None) -> str:
    name, arguments = scenario.steps[number - 1]
    step = scenario.game.step(name)
    if holder := secret_holder(scenario, number, viewer):
        return phrase("{player}: {step} (secret).", player=holder, step=step.label)
    return as_said(step.describe(arguments))


def other_readings(scenario: Scenario, other: Alternative, but: str) -> str:
    """The rest of a combination, as the end of a sentence."""
    parts = (
        (scenario.game.question(name), reading)
        for name, reading in other.readings.items()
        if name != but
    )
    return listing(
        phrase(
            "“{question}” is answered “{reading}”",
            question=q.text,
            reading=unstopped(q.readings[r]),
        )
        for q, r in parts
    )


def unstopped(text: str) -> str:
    """A game's sentence, to be quoted within another."""
    return (
        as_said(text.rstrip(".")) if is_foreign(as_said(text)) else translated(text).rstrip(".。")
    )


def labelled(label: str, text: str) -> str:
    """A verdict's label as a sentence, and what follows it."""
    return phrase("{verdict}. {reason}", verdict=label, reason=as_said(text))


def edition_of(scenario: Scenario) -> Edition:
    """A blank one, for a game that has none."""
    editions = (each for each in scenario.game.editions if scenario.edition in (each.id, ""))
    return next(editions, Edition(""))


def edition_name(scenario: Scenario) -> str:
    label = edition_of(scenario).label
    return label and phrase("Edition: {name}", name=label)


def readings_set(scenario: Scenario) -> dict[str, str]:
    """Its `rulings`, less those that its edition has settled."""
    return still_open(scenario.game, {"edition": scenario.edition}, scenario.rulings)


def reading_in_force(scenario: Scenario, question: str) -> str:
    return scenario.rulings.get(question, scenario.game.question(question).default)
