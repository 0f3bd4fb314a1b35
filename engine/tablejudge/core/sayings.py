"""A game's own words. Their translations are the site's, and are kept apart from Tablejudge's."""

from __future__ import annotations

from contextlib import AbstractContextManager
from functools import lru_cache

from tablejudge.core.messages import ENGLISH, Phrase, Pieces, language, speaking


class Saying(Phrase):
    """With an empty `one` it is never translated, as it may hold a name that a player typed."""

    one, many, count_, values = "", "", 1, {}

    def pieces(self) -> Pieces:
        spoken = language()
        for game in [spoken.game] if spoken.game else spoken.games:
            if forms := spoken.games.get(game, {}).get(self.one):
                return self.filling(spoken.form(forms, self.count_) if self.many else forms[0])
        return iter([(str(self), bool(spoken.original and self))])


def phrase(text: str, /, **values: object) -> str:
    """A sentence or a name that can be translated. It is a `str`: `text`, with its blanks filled.

    Give `text` as a literal, so that it can be listed for translators. A value is translated only
    if it is a phrase itself, or a vocabulary's label. An f-string made from one is plain text.
    """
    return Saying.made(text, "", 1, values)


def plural(one: str, many: str, count: int, /, **values: object) -> str:
    """A `phrase` that depends on a number, for which `{count}` stands."""
    return Saying.made(one, many, count, values)


def declared(label: str) -> str:
    """A label that is fixed in a game's code, and so needs no marking."""
    return _declared(label) if type(label) is str and label else label


@lru_cache(maxsize=4096)
def _declared(label: str) -> str:
    made = Saying(label)
    made.one = label
    return made


def as_said(text: str) -> str:
    """Text from a game. Unless it is a phrase, it will be marked as in the game's language."""
    return Saying(text) if type(text) is str and text else text


def voicing(game: str) -> AbstractContextManager[None]:
    """Two games may translate one word differently."""
    spoken = language()
    return speaking(spoken if spoken is ENGLISH else spoken._replace(game=game))
