"""The generic parts from which a game describes the picture of its table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tablejudge.core.faults import Place

Shape = Literal["circle", "triangle", "square", "diamond", "hexagon", "star", "tower", "card"]


class Piece(NamedTuple):
    """A figure, token or card. `colour` is `#rrggbb`; left out, it is the group's."""

    label: str
    shape: Shape = "card"
    note: str = ""
    colour: str = ""


class Group(NamedTuple):
    """Pieces that belong together: one side's figures, a hand.

    `place` leads, within `setup`, to the list that they come from, one piece for each item and in
    its order, so that a reader can add and remove them with a tap. An empty group is drawn only
    as somewhere to add a piece.
    """

    title: str
    pieces: Sequence[Piece]
    colour: str = ""
    note: str = ""
    place: Place | None = None


class Zone(NamedTuple):
    """A province, a seat, a place on a track. `stats` are labelled numbers or words."""

    title: str
    groups: Sequence[Group] = ()
    stats: Sequence[tuple[str, int | str]] = ()
    badges: Sequence[str] = ()
    colour: str = ""
    active: bool = False
    faded: bool = False


class Area(NamedTuple):
    """A part of the table. The zones of a `track` are ranked, first to last."""

    title: str
    zones: Sequence[Zone]
    layout: Literal["grid", "track"] = "grid"
    note: str = ""
