"""A move from one place to another, legal or not: a dispute is mostly about one not on offer."""

from __future__ import annotations

from typing import Any

from tablejudge.checker.boards.routes import is_place
from tablejudge.checker.forms.widgets import Pick
from tablejudge.core import Board, Game, Label, Layout, Record
from tablejudge.core.schema.reader import Reader


class AnyMove:
    """The game's steps that two taps on this board can state."""

    def __init__(self, game: Game[Any], board: Board) -> None:
        is_plain = board.route is None and board.layout.kind != "ring"
        found = ((step, _ends(step.arguments, board.layout)) for step in game.steps if is_plain)
        self._steps = [(step, ends) for step, ends in found if ends]

    def __bool__(self) -> bool:
        return bool(self._steps)

    def between(self, *places: str) -> list[Pick]:
        """Whatever else a step needs is left for its form to ask."""
        picks = []
        for step, ends in self._steps:
            reader, fields = Reader(), step.arguments.fields
            given = {
                key: reader.read(fields[key].kind, place, ())
                for key, place in zip(ends, places, strict=True)
            }
            if not reader.faults:
                picks.append(Pick(step.label, "add", ("steps",), {step.name: given}))
        return picks


def _ends(arguments: Record, layout: Layout) -> tuple[str, ...]:
    """`from` and `to`, or else the only two places. Two labels could as well be two players."""
    kinds = {key: f.kind for key, f in arguments.fields.items() if is_place(f.kind, layout)}
    if {"from", "to"} <= kinds.keys():
        return "from", "to"
    named = [key for key, kind in kinds.items() if not isinstance(kind, Label)]
    named.sort(key=lambda key: (key != "from", key == "to"))
    return tuple(named) if len(named) == len(kinds) == 2 else ()
