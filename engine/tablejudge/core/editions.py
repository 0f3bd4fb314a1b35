"""A game's printings, and the one that is in play."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tablejudge.core.messages import phrase
from tablejudge.core.names import listing, quote
from tablejudge.core.questions import OpenQuestion

# An id is a folder's name and a part of an address.
_ID = re.compile(r"[a-z0-9]+(?:[.-][a-z0-9]+)*")
ONWARDS = "+"  # after an id: that edition and every later one


class Edition(NamedTuple):
    """One printing of a game. `note` tells its readers what the site lacks of it."""

    id: str
    title: str = ""
    note: str = ""

    @property
    def label(self) -> str:
        return self.title or self.id


class InPlay:
    """Compares with an edition's id, older before newer. Any other value raises `ValueError`."""

    def __init__(self, editions: Iterable[Edition] = (), name: str = "") -> None:
        self._ids = [edition.id for edition in editions]
        self._rank = self._rank_of(name) if name else 0
        self.id = self._ids[self._rank] if self._ids else ""

    def __repr__(self) -> str:
        return repr(self.id)

    def __str__(self) -> str:
        return self.id

    def __hash__(self) -> int:
        raise TypeError(
            "An edition cannot be looked up in a set or a dict, where a mistyped id would pass for "
            'another edition. Use a tuple, as in `edition in ("1.0", "1.1")`, or `==` or `>=`.'
        )

    def __eq__(self, other: object) -> bool:
        return self.id == other.id if isinstance(other, InPlay) else self._lead(other) == 0

    def __lt__(self, other: str) -> bool:
        return self._lead(other) < 0

    def __le__(self, other: str) -> bool:
        return self._lead(other) <= 0

    def __gt__(self, other: str) -> bool:
        return self._lead(other) > 0

    def __ge__(self, other: str) -> bool:
        return self._lead(other) >= 0

    def settles(self, question: OpenQuestion) -> str | None:
        """The reading that this edition, or an earlier one, made the rule."""
        reached = [name for name in self._ids[: self._rank + 1] if name in question.settled]
        return question.settled[reached[-1]] if reached else None

    def _lead(self, other: object) -> int:
        return self._rank - self._rank_of(other)

    def _rank_of(self, name: object) -> int:
        if name not in self._ids:
            known = listing(map(repr, self._ids)) or "none"
            raise ValueError(f"{name!r} is no edition of this game, which lists {known}.")
        return self._ids.index(name)


def check_editions(
    editions: Sequence[Edition], default: str, questions: Iterable[OpenQuestion] = ()
) -> None:
    """Raises `ValueError` for a list that a game cannot have."""
    if not all(isinstance(edition, Edition) for edition in editions):
        raise ValueError('Each of `editions` is an `Edition`, such as `Edition("1.0")`.')
    ids = [edition.id for edition in editions]
    for number, name in enumerate(ids):
        if not (isinstance(name, str) and len(name) <= 40 and _ID.fullmatch(name)):
            advice = "Use text of small letters and digits, with dots or hyphens between."
            raise ValueError(f"{quote(name)} cannot be an edition's id. {advice}")
        if name in ids[:number]:
            raise ValueError(f"The edition {quote(name)} is listed twice.")
    InPlay(editions, default)
    for question in questions:
        for name, reading in question.settled.items():
            InPlay(editions, name)
            if reading not in question.readings:
                raise ValueError(f"{quote(reading)} is no reading of {quote(question.id)}.")


def find_edition(editions: Sequence[Edition], typed: str) -> str | None:
    """By id or title. Unlike other names, its dots and zeros count."""
    spellings = {e.title.casefold(): e.id for e in editions if e.title}
    return (spellings | {e.id: e.id for e in editions}).get(typed.strip().casefold())


def unknown_edition(editions: Sequence[Edition], typed: object) -> tuple[str, str]:
    """Cause and advice."""
    known = listing((edition.id for edition in editions), "or")
    advice = (
        phrase("Use {names}.", names=known) if known else phrase("This game lists no editions.")
    )
    return phrase("Unknown edition {name}.", name=quote(typed)), advice


def spanned(editions: Sequence[Edition], claims: Iterable[str]) -> tuple[str, ...]:
    """The ids that clean claims such as `1.0` and `1.1+` stand for, oldest first."""
    ids, held = [edition.id for edition in editions], set()
    for claim in claims:
        start = ids.index(claim.removesuffix(ONWARDS))
        held |= {*ids[start:]} if claim.endswith(ONWARDS) else {claim}
    return tuple(name for name in ids if name in held)
