"""The generic parts from which a game describes the picture of its table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tablejudge.core.faults import Place

Shape = Literal["circle", "triangle", "square", "diamond", "hexagon", "star", "tower", "card"]


class Piece(NamedTuple):
    """A figure, token or card. `colour` is `#rrggbb`; left out, it is the group's.

    `place` leads, within `setup`, to the one name that it shows, for a tap to pick another.
    """

    label: str
    shape: Shape = "card"
    note: str = ""
    colour: str = ""
    place: Place | None = None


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
    """A province, a seat, a place on a track. `stats` are labelled numbers or words.

    `place` leads, within `setup`, to what is stated of it, for a tap to open that form. Its last
    key is the zone's name in its area's `place`.
    """

    title: str
    groups: Sequence[Group] = ()
    stats: Sequence[tuple[str, int | str]] = ()
    badges: Sequence[str] = ()
    colour: str = ""
    active: bool = False
    faded: bool = False
    place: Place | None = None


class Area(NamedTuple):
    """A part of the table. The zones of a `track` are ranked, first to last.

    `place` leads, within `setup`, to the list or mapping that names its zones, so that a reader can
    add, move and remove them. `settings` are keys of `setup` whose form a tap on its title opens.
    """

    title: str
    zones: Sequence[Zone]
    layout: Literal["grid", "track"] = "grid"
    note: str = ""
    place: Place | None = None
    settings: Sequence[str] = ()
