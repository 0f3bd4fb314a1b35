"""One place in a draft as a form sees it, and places and values in a player's words."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from tablejudge.checker.drafts import kind_below
from tablejudge.core.faults import Place
from tablejudge.core.messages import is_foreign, joined, t, translated
from tablejudge.core.names import quote
from tablejudge.core.sayings import as_said
from tablejudge.core.schema.differences import in_words
from tablejudge.core.schema.kinds import Kind, Label, ListOf, MapOf, Name, Record
from tablejudge.core.schema.reader import Reader

_SUMMARY = 70  # characters


class Slot(NamedTuple):
    """`value` is None if nothing is stated; the engine then takes it to be `implied`, if known."""

    kind: Kind
    place: Place
    value: Any
    title: str
    within: str = ""
    implied: Any = None

    @property
    def label(self) -> str:
        """A name that tells this control from its like in another part of the form."""
        return f"{translated(self.title)}, {translated(self.within)}" if self.within else self.title

    def below(self, key: str | int, kind: Kind, value: Any, title: str) -> Slot:
        implied = self.implied.get(key) if isinstance(self.implied, dict) else None
        return Slot(kind, (*self.place, key), value, title, self.label, implied)

    @property
    def fits(self) -> bool:
        """A link can hold anything. A form can only offer to remove what has the wrong shape."""
        kind, value = self.kind, self.value
        if value is None or (isinstance(kind, Record) and kind.shorthand and type(value) is str):
            return True
        if isinstance(kind, Record | MapOf):
            return isinstance(value, dict) and (isinstance(kind, Record) or len(value) <= kind.most)
        if isinstance(kind, ListOf):
            return isinstance(value, list) and len(value) <= kind.most
        return not isinstance(value, list | dict)


def words(kind: Kind, value: Any) -> str:
    """Like `in_words`, but short, and for a value that may not be valid."""
    if isinstance(kind, Name | Label) and isinstance(value, str):
        text = in_words(kind, value)
    elif isinstance(kind, MapOf) and isinstance(value, dict):
        text = joined(", ", (in_words(kind.key, key) for key in value))
    else:
        reader = Reader()
        reader.partial = True
        try:
            clean = reader.read(kind, value, ())
            reader.finish()
        except ValueError:
            return "…"
        text = in_words(kind, clean)
    if len(shown := translated(text)) <= _SUMMARY:
        return text
    cut = shown[: _SUMMARY - 1] + "…"
    return as_said(cut) if is_foreign(text) else cut


def raw(value: object) -> str:
    return quote(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))


def where(kind: Kind | None, place: Place) -> str:
    """A place as the titles of the forms that lead to it."""
    titles: list[str] = []
    for depth, key in enumerate(place):
        if place[0] == "steps" and depth < 3:
            titles = titles or [t("Steps")]
            if isinstance(key, int):
                titles = [t("Step {number}", number=key + 1)]
        elif isinstance(kind, Record) and isinstance(key, str) and key in kind.fields:
            titles.append(kind.fields[key].title)
        elif isinstance(key, str):
            titles.append(words(kind.key, key) if isinstance(kind, MapOf) else quote(key))
        kind = kind_below(kind, key)
    return joined(" › ", titles)
