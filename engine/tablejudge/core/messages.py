"""What is said to a reader, in their language. English is the original, and its own key.

`t` and `tn` translate at once. `phrase` and `plural` give English that is translated only when it
is shown, so an outcome is the same in every language, and a constant can hold one.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

BLANK = re.compile(r"\{(\w+)\}")


class Language(NamedTuple):
    """As JSON, this is also what the browser is given.

    `messages` has the forms of each. `plurals` says which form each count below 200 takes, so that
    no browser need evaluate a catalogue's formula. `games` has each game's own messages, and
    `game` is the one that is speaking. `original` is the language that games speak, if another.
    """

    code: str = "en"
    messages: Mapping[str, Sequence[str]] = {}
    plurals: str = ""
    thousands: str = ","
    games: Mapping[str, Mapping[str, Sequence[str]]] = {}
    original: str = ""
    game: str = ""

    def wording(self, one: str, many: str = "", count: int = 1) -> str:
        """With its blanks unfilled."""
        if not (forms := self.messages.get(one)):
            return many if many and count != 1 else one
        return self.form(forms, count) if many else forms[0]

    def form(self, forms: Sequence[str], count: int) -> str:
        size = abs(count)
        number = int(self.plurals[size if size < 200 else 100 + size % 100])
        return forms[min(number, len(forms) - 1)]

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


Pieces = Iterator[tuple[str, bool]]  # text, and whether it is left in a game's own language


class Phrase(str):
    """English that remembers what it was made from. Joined to other text, it forgets."""

    one: str
    many: str
    count_: int
    values: Mapping[str, object]

    @classmethod
    def made(cls, one: str, many: str, count: int, values: Mapping[str, object]) -> str:
        made = cls(_filled(many if many and count != 1 else one, many, count, values))
        made.one, made.many, made.count_, made.values = one, many, count, values
        return made

    def pieces(self) -> Pieces:
        """It, in the reader's language."""
        return self.filling(_current.wording(self.one, self.many, self.count_))

    def filling(self, wording: str) -> Pieces:
        for number, part in enumerate(BLANK.split(wording)):
            if not number % 2:
                yield part, False
            elif self.many and part == "count":
                yield _current.number(self.count_), False
            else:
                yield from _pieces(self.values.get(part, f"{{{part}}}"))


class _Joined(Phrase):
    between: str
    parts: Sequence[str]

    def pieces(self) -> Pieces:
        for number, part in enumerate(self.parts):
            if number:
                yield self.between, False
            yield from _pieces(part)


class _Unstopped(Phrase):
    whole: Phrase

    def pieces(self) -> Pieces:
        *rest, (last, is_left) = [piece for piece in self.whole.pieces() if piece[0]] or [
            ("", False)
        ]
        return iter([*rest, (last[:-1] if last.endswith((".", "。")) else last, is_left)])


def phrase(text: str, /, **values: object) -> str:
    """`text` with its blanks filled, as in `phrase("{player} wins.", player=name)`."""
    return Phrase.made(text, "", 1, values)


def plural(one: str, many: str, count: int, /, **values: object) -> str:
    """A phrase that depends on a number, for which `{count}` stands."""
    return Phrase.made(one, many, count, values)


def figure(number: int) -> str:
    """With its thousands parted as the reader's language parts them."""
    return Phrase.made("{count}", "{count}", number, {})


def joined(between: str, parts: Iterable[str]) -> str:
    """`between.join(parts)`, in which each phrase can still be translated."""
    parts = [*parts]
    made = _Joined(between.join(parts))
    made.between, made.parts = between, parts
    return made


def in_a_row(*sentences: str) -> str:
    """Those that are not empty."""
    return joined(" ", filter(None, sentences))


def titled(title: str, text: str) -> str:
    return joined(": ", (title, text))


def with_note(text: str, note: str) -> str:
    return joined("", (text, " (", note, ")")) if note else text


def without_stop(text: str) -> str:
    """A sentence as a label. If it could be translated, it still can."""
    if not isinstance(text, Phrase):
        return text.removesuffix(".")
    made = _Unstopped(text.removesuffix("."))
    made.whole = text
    return made


def in_english(text: str, otherwise: str) -> str:
    """`text` rests on English grammar, so other languages are given the phrase `otherwise`."""
    made = _Joined(text)
    made.between, made.parts = "", (otherwise,)
    return made


def t(text: str, /, **values: object) -> str:
    if _current is ENGLISH:
        return _filled(text, "", 1, values) if values else text
    return translated(Phrase.made(text, "", 1, values))


def tn(one: str, many: str, count: int, /, **values: object) -> str:
    return str(translated(Phrase.made(one, many, count, values)))


def translated(text: str) -> str:
    """A phrase in the reader's language. Any other text may be a user's own, and stays."""
    if _current is ENGLISH or not isinstance(text, Phrase):
        return text
    return "".join(piece for piece, _ in text.pieces())


def is_foreign(text: str) -> bool:
    """Whether some of it is a game's, and is left untranslated."""
    return bool(_current.original) and any(is_left for _, is_left in _pieces(text))


def _pieces(value: object) -> Pieces:
    return value.pieces() if isinstance(value, Phrase) else iter([(str(value), False)])


@lru_cache(maxsize=2048)
def _parts(wording: str) -> list[str]:
    return BLANK.split(wording)


def _filled(english: str, many: str, count: int, values: Mapping[str, object]) -> str:
    parts = _parts(english)[:]
    for at in range(1, len(parts), 2):
        name = parts[at]
        if many and name == "count":
            parts[at] = f"{count:,}"
        elif name in values:
            parts[at] = str(values[name])
        else:
            given = ", ".join(f"`{key}=`" for key in values) or "nothing"
            raise TypeError(f"“{english}” needs `{name}=` for its blank, and was given {given}.")
    return "".join(parts)
