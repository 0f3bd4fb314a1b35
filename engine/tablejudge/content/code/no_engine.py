"""A game that is only rules and answers: `{id: root, title: Root}` under `games`."""

from __future__ import annotations

from functools import cache
from typing import Any

from tablejudge.core import Edition, Game
from tablejudge.core.schema.kinds import Record


class _NoEngine(Game[None]):
    """It has a name, and nothing can be played in it."""


@cache  # games are compared by identity, from one build to the next
def without_engine(
    name: str, title: str, editions: tuple[Edition, ...] = (), default: str = ""
) -> Game[Any]:
    return _NoEngine(
        id=name,
        title=title,
        setup=Record(),
        steps=(),
        blank={},
        open_table=lambda *_: None,
        state=lambda *_: {},
        view=lambda *_: (),
        next_steps=lambda _: (),
        editions=editions,
        default_edition=default,
    )


def has_engine(game: Game[Any]) -> bool:
    return not isinstance(game, _NoEngine)
