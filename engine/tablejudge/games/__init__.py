"""The games that ship with Tablejudge: one package each, which exposes `GAME`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from tablejudge.core import Game


@cache
def bundled_modules() -> dict[str, str]:
    """Each bundled game's id, and the name of its module."""
    from pkgutil import iter_modules  # the browser is told its module, and never needs this

    return {m.name.replace("_", "-"): f"{__name__}.{m.name}" for m in iter_modules(__path__)}


class BundledGames(Mapping[str, Game[Any]]):
    """The bundled games by id, each imported when it is first used."""

    def __getitem__(self, name: str) -> Game[Any]:
        game: Game[Any] = import_module(bundled_modules()[name]).GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(bundled_modules())

    def __len__(self) -> int:
        return len(bundled_modules())
