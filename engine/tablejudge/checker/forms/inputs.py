"""The control for each kind of single value. A value left out always shows as not stated."""

from __future__ import annotations

import re
from collections.abc import Collection

from tablejudge.checker.forms.slots import Slot, words
from tablejudge.checker.forms.widgets import FEW, Pick, Widgets, icon, select
from tablejudge.checker.html.markup import Content, Html, encode, tag
from tablejudge.core import limits
from tablejudge.core.faults import Place
from tablejudge.core.messages import in_a_row, phrase, t, titled
from tablejudge.core.names import Term
from tablejudge.core.schema.kinds import Count, Data, Date, Flag, Kind, Label, Name, Record, Text

_DAY = re.compile(r"(\d{4}-\d\d-\d\d)?")  # a date box shows any other spelling as blank
_ONE_LINE = 1_000  # characters: text that may be longer gets a box


def terms_of(kind: Kind, setup: Data) -> Collection[Term] | None:
    """The names that a value may be, or None if it is not picked from a list."""
    if isinstance(kind, Record) and kind.shorthand:
        kind = kind.fields[kind.shorthand].kind
    if not isinstance(kind, Name | Label):
        return None
    listed = setup.get(kind.among or "")
    roster = [n for n in listed if isinstance(n, str)] if isinstance(listed, list | dict) else None
    if isinstance(kind, Label):
        return None if roster is None else [Term(name, name) for name in roster]
    terms = kind.vocabulary.terms
    return terms.values() if roster is None else [terms[name] for name in roster if name in terms]


def picks_of(terms: Collection[Term], action: str, place: Place, taken: object = ()) -> list[Pick]:
    skipped = taken if isinstance(taken, list | dict) else ()
    return [
        Pick(in_a_row(term.label), action, place, term.id, " ".join((term.id, *term.aliases)))
        for term in terms
        if term.id not in skipped
    ]


def single_value(slot: Slot, setup: Data, widgets: Widgets) -> Content:
    kind = slot.kind
    if isinstance(kind, Count):
        return _stepper(slot, kind)
    if isinstance(kind, Flag):
        value = None if slot.value is None else str(slot.value).lower()
        return _menu(slot._replace(value=value), [Term("true", t("Yes")), Term("false", t("No"))])
    terms = terms_of(kind, setup)
    if terms is None:
        return text_box(slot, "set")
    return _menu(slot, terms) if len(terms) <= FEW else _type_ahead(slot, terms, widgets)


def text_box(slot: Slot, action: str) -> Html:
    kind, text = slot.kind, "" if slot.value is None else str(slot.value)
    longest = kind.longest if isinstance(kind, Text) else limits.NAME_LENGTH
    edit, label = encode(action, slot.place), slot.label
    if longest > _ONE_LINE:
        return tag("textarea", text, rows=4, maxlength=longest, data_edit=edit, aria_label=label)
    return tag(
        "input",
        type="date" if isinstance(kind, Date) and _DAY.fullmatch(text) else "text",
        value=text,
        maxlength=longest,
        data_edit=edit,
        aria_label=label,
        autocomplete="off",
    )


def _not_stated(slot: Slot) -> str:
    if slot.value is not None or slot.implied is None:
        return phrase("Not stated")
    return phrase("Not stated ({value})", value=words(slot.kind, slot.implied))


def _menu(slot: Slot, terms: Collection[Term]) -> Html:
    chosen = "" if slot.value is None else str(slot.value)
    options = {"": _not_stated(slot)} | {term.id: term.label for term in terms}
    options.setdefault(chosen, words(slot.kind, chosen))  # no longer on offer, but not lost
    edit = encode("set", slot.place)
    return select(options, chosen, data_edit=edit, aria_label=slot.label)


def _type_ahead(slot: Slot, terms: Collection[Term], widgets: Widgets) -> Content:
    shown = words(slot.kind, str(slot.value)) if slot.value else _not_stated(slot)

    def picks() -> list[Pick]:
        clear = [Pick(phrase("Not stated"), "set", slot.place, "")] if slot.value else []
        return clear + picks_of(terms, "set", slot.place)

    return (
        widgets.opener(slot.place, shown, titled(slot.label, shown), "menu"),
        widgets.tray(slot.place, slot.label, picks),
    )


def _stepper(slot: Slot, kind: Count) -> Html:
    implied = slot.implied if type(slot.implied) is int else None
    start = kind.least if implied is None else implied
    box = tag(
        "input",
        type="text",
        inputmode="numeric" if kind.least >= 0 else None,
        value="" if slot.value is None else str(slot.value),
        placeholder="–" if implied is None else implied,
        maxlength=12,
        data_edit=encode("set", slot.place),
        aria_label=slot.label,
        autocomplete="off",
    )
    less = icon("−", t("Less: {name}", name=slot.label), encode("bump", slot.place, (-1, start)))
    more = icon("+", t("More: {name}", name=slot.label), encode("bump", slot.place, (1, start)))
    return tag("span.stepper", less, box, more)
