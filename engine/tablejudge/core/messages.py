"""What is said to a reader, in their language. English is the original, and its own key.

`t` and `tn` translate at once. `phrase` and `plural` give English that is translated only when it
is shown, so an outcome is the same in every language, and a constant can hold one.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

BLANK = re.compile(r"\{(\w+)\}")


class Language(NamedTuple):
    """As JSON, this is also what the browser is given.

    `messages` has the forms of each. `plurals` says which form each count below 200 takes, so that
    no browser need evaluate a catalogue's formula.
    """

    code: str = "en"
    messages: Mapping[str, Sequence[str]] = {}
    plurals: str = ""
    thousands: str = ","

    def wording(self, one: str, many: str = "", count: int = 1) -> str:
        """With its blanks unfilled."""
        if not (forms := self.messages.get(one)):
            return many if many and count != 1 else one
        size = abs(count)
        return forms[int(self.plurals[size if size < 200 else 100 + size % 100]) if many else 0]

    def number(self, count: int) -> str:
        return f"{count:,}".replace(",", self.thousands)


ENGLISH = _current = Language()


def language() -> Language:
    return _current


@contextmanager
def speaking(chosen: Language) -> Iterator[None]:
    global _current
    before, _current = _current, chosen
    try:
        yield
    finally:
        _current = before


class Phrase(str):
    """English that remembers what it was made from. Joined to other text, it forgets."""

    one: str
    many: str
    count_: int
    values: Mapping[str, object]


def phrase(text: str, /, **values: object) -> str:
    """`text` with its blanks filled, as in `phrase("{player} wins.", player=name)`."""
    return plural(text, "", 1, **values)


def plural(one: str, many: str, count: int, /, **values: object) -> str:
    """A phrase that depends on a number, for which `{count}` stands."""
    made = Phrase(_said(ENGLISH, one, many, count, values))
    made.one, made.many, made.count_, made.values = one, many, count, values
    return made


def t(text: str, /, **values: object) -> str:
    return _said(_current, text, "", 1, values)


def tn(one: str, many: str, count: int, /, **values: object) -> str:
    return _said(_current, one, many, count, values)


def translated(text: str) -> str:
    """A phrase in the reader's language. Any other text may be a user's own, and stays."""
    if _current is ENGLISH or not isinstance(text, Phrase):
        return text
    return _said(_current, text.one, text.many, text.count_, text.values)


def _said(spoken: Language, one: str, many: str, count: int, values: Mapping[str, object]) -> str:
    def filled(blank: re.Match[str]) -> str:
        if many and blank[1] == "count":
            return spoken.number(count)
        value = values[blank[1]]
        return translated(value) if spoken is not ENGLISH and isinstance(value, str) else str(value)

    wording = spoken.wording(one, many, count)
    return BLANK.sub(filled, wording) if "{" in wording else wording
