"""The open checker's steps: sentences that open into forms, choices to make, and what is next."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from tablejudge.checker.drafts import is_under, split_step
from tablejudge.checker.forms.form import Forms
from tablejudge.checker.forms.slots import Slot
from tablejudge.checker.forms.widgets import Pick, Widgets, arrangers
from tablejudge.checker.hearing import Hearing
from tablejudge.checker.html.answer import step_mark
from tablejudge.checker.html.markup import (
    Content,
    Html,
    button,
    encode,
    listed,
    pending,
    section,
    tag,
)
from tablejudge.checker.html.sentences import step_sentence
from tablejudge.core import Record, Step
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.messages import joined, phrase, t, tn
from tablejudge.core.sayings import as_said
from tablejudge.core.schema.reader import Reader

_OFFERS_IN_SIGHT = 4
_OFFERS_UNFOLDED = 6  # hiding one or two behind a button would save no room
_UNSTATED_NAMED = 3


def steps(case: Hearing, forms: Forms, offers_later: bool) -> Html:
    count = len(case.draft.get("steps", ()))
    rows = listed("ol.steps", (_step(case, forms, position, count) for position in range(count)))
    more = _next(case, forms.widgets, offers_later) if case.viewer is None else None
    return section("moves", t("The steps"), rows, more)


def _step(case: Hearing, forms: Forms, position: int, count: int) -> Content:
    number, place = position + 1, ("steps", position)
    mark = step_mark(case.judgement.outcome, number) if case.judgement else None
    choices = _choices(case, forms.widgets, number)
    if case.viewer is not None and case.scenario:
        return tag("p.sentence", step_sentence(case.scenario, number, case.viewer), mark), choices
    item = case.draft["steps"][position]
    name, arguments = split_step(item)
    step = next((step for step in case.game.steps if step.name == name), None)
    if step is None:
        return forms.fold(place, t("Not a step of this game"), lambda: forms.stray(place, item))

    words, fields = step.label, step.arguments
    if case.judgement:
        words, fields = step.describe(arguments), _fields(step, arguments)
    elif case.faults:
        reader = Reader()
        with suppress(InvalidScenario):  # too many faults
            clean = reader.read(step.arguments, arguments, ())
            fields = _fields(step, clean)
            if not (reader.faults or any(is_under(fault.place, place) for fault in case.faults)):
                words = step.describe(clean)

    def body() -> Content:
        label = t("step {number}", number=number)
        remove = button(
            "button.plain",
            t("Remove step {number}", number=number),
            data_edit=encode("remove", place),
        )
        tools = tag("div.row.tools", arrangers(place, label, position, count), remove)
        return forms.control(Slot(fields, (*place, name), arguments, label)), tools

    return forms.fold(
        place, (as_said(words), mark), body, summary=_unstated(fields, arguments)
    ), choices


def _fields(step: Step[Any], clean: object) -> Record:
    """The step's arguments, with the unlikely ones marked rare."""
    if step.likely is None or not isinstance(clean, dict):
        return step.arguments
    stated = {key: value for key, value in clean.items() if value is not None}
    arguments, likely = step.arguments, {*step.likely(stated)}
    fields = arguments.fields.values()
    marked = (f._replace(rare=not (f.required or f.key in likely)) for f in fields)
    return Record(*marked, shorthand=arguments.shorthand)


def _unstated(fields: Record, arguments: object) -> str | None:
    """An offered step is complete as it stands, so nothing else shows that it takes more."""
    given = arguments if isinstance(arguments, dict) else {}
    titles = [f.title for key, f in fields.fields.items() if not (f.rare or key in given)]
    more = "…" if titles[_UNSTATED_NAMED:] else ""
    named = joined("", (joined(", ", titles[:_UNSTATED_NAMED]), more))
    return phrase("Can also state: {things}", things=named) if titles else None


def _choices(case: Hearing, widgets: Widgets, number: int) -> Content:
    outcome = case.judgement.outcome if case.judgement else None
    if outcome is None or outcome.step != number or not outcome.options:
        return None
    picks = [Pick(label, "set", ("steps", number - 1), step) for label, step in outcome.options]
    choices = widgets.choices(("options",), outcome.headline, picks)
    hint = tag("p.hint", t("These are legal. To ask about any other, state it in the step above."))
    can_edit = case.viewer is None
    return tag(
        "div.options", tag("p", as_said(outcome.headline)), choices, hint if can_edit else None
    )


def _next(case: Hearing, widgets: Widgets, offers_later: bool) -> Html:
    kinds = [Pick(step.label, "add", ("steps",), step.name) for step in case.game.steps]
    row = "div.row.offers"
    return tag(
        "div.next",
        pending(row) if offers_later else tag(row, _offers(case, widgets)),
        widgets.opener(("steps",), ("+ ", t("Try any step")), None),
        widgets.tray(("steps",), t("Any step, legal or not"), lambda: kinds),
    )


def _offers(case: Hearing, widgets: Widgets) -> Content:
    offers = [Pick(label, "add", ("steps",), step) for label, step in case.offers]
    in_sight = len(offers) if len(offers) <= _OFFERS_UNFOLDED else _OFFERS_IN_SIGHT
    others = offers[in_sight:]
    return (
        tag("p.hint.wide", t("What happens next?")) if offers else None,
        (offer.draw("button.offer") for offer in offers[:in_sight]),
        widgets.opener(
            ("offers",), tn("{count} more on offer", "{count} more on offer", len(others)), None
        )
        if others
        else None,
        widgets.tray(("offers",), t("Steps on offer"), lambda: others) if others else None,
    )
