"""What one reading of an open question gives that another does not, in a sentence or two.

The words are the game's own: the lines of the trace in which the two runs differ. Where the
traces agree, the difference on the table is put into words.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from tablejudge.checker.html.sentences import labelled, other_readings, unstopped, verdict_label
from tablejudge.core.messages import in_a_row, in_english, joined, phrase, plural
from tablejudge.core.names import listing
from tablejudge.core.outcome import Outcome
from tablejudge.core.questions import OpenQuestion
from tablejudge.core.run.judge import viewers_of
from tablejudge.core.run.readings import Alternative
from tablejudge.core.run.referee import Event
from tablejudge.core.sayings import as_said
from tablejudge.core.schema.differences import (
    Difference,
    differences,
    has_keys,
    in_words,
    worth_telling,
)
from tablejudge.core.schema.kinds import Kind, ListOf, MapOf
from tablejudge.core.schema.scenario import Scenario

_MOST = 3  # lines or differences: a reader who wants them all switches the reading


def reading_gives(
    scenario: Scenario, question: str, outcome: Outcome, other: Alternative | None
) -> str:
    """What `other` gives in place of `outcome`. None stands for a reading that changes nothing."""
    if other is None:
        return phrase("Nothing changes in this case.")
    if other.outcome is None:
        gives = phrase("There were too many combinations to try this one.")
    else:
        gives = contrast(scenario, question, other.outcome, outcome)
    if not other.is_joint:
        return gives
    return phrase(
        "Alone it changes nothing. If also {readings}: {outcome}",
        readings=other_readings(scenario, other, question),
        outcome=gives,
    )


def contrast(scenario: Scenario, question: str, this: Outcome, that: Outcome) -> str:
    """What is so in `this` and not in `that`."""
    point = scenario.game.question(question)
    if (this.verdict, this.step) != (that.verdict, that.step):
        return _other_verdict(this, that, point)
    if this.step is not None and this.headline != that.headline:
        return labelled(verdict_label(this), this.headline)
    words = (
        _lines(this, that, point)
        or _left_to_players(this, that)
        or _table(scenario.game.setup, this, that)
        or _telling(scenario, this, that)
        or phrase("The readings differ in something that is not shown here.")
    )
    if this.step is None:
        return words
    if this.verdict == "illegal":
        return in_a_row(phrase("Not allowed either way."), words)
    return in_a_row(phrase("Choice needed either way."), words)


def key_words(text: str) -> set[str]:
    """The starts of the longer words, so that "kills" meets "killed"."""
    return {word[:4] for word in re.findall(r"\w{4,}", text.casefold())}


def _other_verdict(this: Outcome, that: Outcome, point: OpenQuestion) -> str:
    if this.step is None:
        then = _lines(this, that, point, only_new=True)
        return (
            in_a_row(phrase("Allowed."), then)
            if that.verdict == "illegal"
            else then or phrase("No choice is needed.")
        )
    if that.step is not None and that.step < this.step:
        stop = phrase("At step {number}, choice needed:", number=this.step)
        if this.verdict == "illegal":
            stop = phrase("At step {number}, not allowed:", number=this.step)
        passed = phrase("Step {number} goes ahead.", number=that.step)
        return in_a_row(passed, stop, as_said(this.headline))
    lead = phrase("Allowed, with a choice") if that.step == this.step and this.options else ""
    return labelled(lead or verdict_label(this), this.headline)


def _lines(this: Outcome, that: Outcome, point: OpenQuestion, *, only_new: bool = False) -> str:
    here, there = (Counter(event.text for event in side.trace) for side in (this, that))

    def told(events: list[Event]) -> Iterator[str]:
        """Each line under how often it happens, if that is where the runs differ."""
        last = ""
        for event in _chief(events, point, is_whole_step=only_new):
            count, other = here[event.text], there[event.text]
            lead = ""
            if not count:
                lead = phrase("This does not happen:")
            elif not only_new and (other or count > 1):
                lead = _how_often(count, other)
            if lead and lead == last:
                again = phrase("So too:") if count else phrase("Nor this:")
                yield in_a_row(again, as_said(event.text))
            else:
                yield in_a_row(lead, as_said(event.text))
            last = lead

    if new := [event for event in this.trace if here[event.text] > there[event.text]]:
        return in_a_row(*told(new))
    lost = [event for event in that.trace if there[event.text] > here[event.text]]
    return "" if only_new else in_a_row(*told(lost))


def _chief(events: list[Event], point: OpenQuestion, *, is_whole_step: bool) -> list[Event]:
    """The line at which the question's rules first tell, the one most in its words, and the end.

    A whole step may open with lines that merely lead up to the point.
    """
    events = [*{event.text: event for event in events}.values()]
    on_point = [event for event in events if not set(point.rules).isdisjoint(event.rules)]
    headlines = [event for event in events if event.headline]
    if is_whole_step:
        events = events[next((n for n, e in enumerate(events) if e in on_point + headlines), 0) :]
    if len(events) <= _MOST:
        return events
    result = [event for event in headlines if event in on_point] or headlines or events
    chief = [(on_point or events)[0], result[-1]]
    words = key_words(point.text)
    nearer = [event for event in on_point if event not in chief and words & key_words(event.text)]
    chief += sorted(nearer, key=lambda event: -len(words & key_words(event.text)))[:1]
    return [event for event in events if event in chief]


def _how_often(count: int, other: int) -> str:
    here, there = (plural("once", "{count} times", number) for number in (count, other))
    english = ", not ".join(
        "twice" if n == 2 else s for n, s in ((count, here), (other, there)) if n
    )
    lead = phrase("This happens {times}:", times=here)
    if other:
        lead = phrase("This happens {times}, not {other}:", times=here, other=there)
    return in_english(f"{english.capitalize()}:", lead)


def _left_to_players(this: Outcome, that: Outcome) -> str:
    if [option.step for option in this.options] != [option.step for option in that.options]:
        choices = joined("; ", (as_said(option.label) for option in this.options))
        return phrase("The choices are: {choices}.", choices=choices)
    for lead, one, other in (
        (phrase("Apply this yourself:"), this, that),
        (phrase("No need to apply this yourself:"), that, this),
    ):
        if effects := [effect.text for effect in one.unmodelled if effect not in other.unmodelled]:
            return in_a_row(lead, *map(as_said, effects))
    return ""


def _table(setup: Kind, this: Outcome, that: Outcome) -> str:
    found = differences(setup, that.state, this.state)
    found = worth_telling(found) or found

    def told(each: Difference) -> str:
        english = f"{_subject(setup, each)} would {_predicate(each)}."
        # Translators: the change is such as "2 → 5" or "gains a card".
        plain = phrase("{place} would differ: {change}.", place=each.where, change=each.change)
        return in_english(english[0].upper() + english[1:], plain)

    return in_a_row(*map(told, found[:_MOST]))


def _subject(kind: Kind, difference: Difference) -> str:
    """`Ann's score`, or `what Ann has in Rome`."""
    names: list[str] = []
    fields: list[str] = []
    for key, title in zip(difference.place, difference.titles, strict=True):
        assert has_keys(kind)
        if isinstance(kind, MapOf):
            fields = fields if names else []  # they only said what sort of thing is named
            names, kind = [*names, title], kind.value
        else:
            fields, kind = [*fields, title], kind.fields[str(key)].kind
    what = " ".join(
        field[0].lower() + field[1:] if field[1:].islower() else field for field in fields
    )
    if not names:
        return f"the {what}"
    if what:
        return f"{names[0]}'s {what}" + (f" for {', '.join(names[1:])}" if names[1:] else "")
    return f"what {names[-1]} has" + (f" in {', '.join(names[:-1])}" if names[1:] else "")


def _predicate(difference: Difference) -> str:
    kind, that, this = difference.kind, difference.before, difference.after
    if not isinstance(kind, ListOf) or kind.ordered:
        return f"be {in_words(kind, this)}, not {in_words(kind, that)}"
    here, there = (Counter(in_words(kind.item, i) for i in side or ()) for side in (this, that))
    moves = (("also include", here - there), ("be without", there - here))
    return ", and ".join(f"{verb} {listing(items.elements())}" for verb, items in moves if items)


def _telling(scenario: Scenario, this: Outcome, that: Outcome) -> str:
    """The same things happen, but in another order or before other eyes."""
    for one, other in zip(this.trace, that.trace, strict=True):
        if one.text != other.text:
            return phrase(
                "“{one}” comes before “{other}”.",
                one=unstopped(one.text),
                other=unstopped(other.text),
            )
        if one.only != other.only:
            lead = phrase("Everyone sees this:")
            if one.only:
                who = viewers_of(scenario).get(one.only, one.only)
                lead = phrase("Only {player} sees this:", player=who)
            return in_a_row(lead, as_said(one.text))
    return ""
