"""The generic parts from which a game describes the picture of its table."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from tablejudge.core.faults import Place
from tablejudge.core.layouts import Layout, PlaceName, check_places
from tablejudge.core.names import quote, suggest
from tablejudge.core.schema.kinds import Data

Shape = Literal["circle", "triangle", "square", "diamond", "hexagon", "star", "tower", "card"]
_SHAPES: tuple[str, ...] = get_args(Shape)


class Piece(NamedTuple):
    """A figure, token or card. `colour` is `#rrggbb`; left out, it is the group's.

    `place` leads, within `setup`, to the one name that it shows, for a tap to pick another.
    On a board its `glyph`, a character or two, is drawn on its shape, or alone if it is a card.
    """

    label: str
    shape: Shape = "card"
    note: str = ""
    colour: str = ""
    place: Place | None = None
    glyph: str = ""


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


@dataclass(frozen=True)
class Board:
    """A `Layout` with what is on it: for each place a piece or several, and a short note.

    An arrow runs through two or more places. `stated_in` are the keys of `setup` that say where the
    pieces stand, so that a reader can place, move and remove them. A reader plays a step on offer
    by tapping the places that its arguments name, or those that `route(step, arguments)` gives.
    With `for_rules`, it is drawn only for a verdict that cites one of them, or when asked for.
    """

    layout: Layout
    pieces: Mapping[Any, Piece | Sequence[Piece]] = field(default_factory=dict)
    _: KW_ONLY
    arrows: Sequence[Sequence[PlaceName]] = ()
    highlights: Collection[PlaceName] = ()
    notes: Mapping[Any, str] = field(default_factory=dict)
    stated_in: Sequence[str] = ()
    for_rules: Collection[str] = ()
    route: Callable[[str, Data], Iterable[PlaceName]] | None = field(
        default=None, compare=False, repr=False
    )

    def __post_init__(self) -> None:
        if not isinstance(self.layout, Layout):
            raise ValueError("A board's layout comes first, such as Layout.squares(8, 8).")
        for name in ("highlights", "stated_in", "for_rules"):
            if isinstance(word := getattr(self, name), str):
                raise ValueError(f"A board's {name} is a list: write [{word!r}].")
        check_places(self.layout, "A piece", self.pieces)
        check_places(self.layout, "A highlight", self.highlights)
        check_places(self.layout, "A note", self.notes)
        for place, note in self.notes.items():
            if not isinstance(note, str | None):
                raise ValueError(f"The note on {quote(place)} is {note!r}. Write it as text.")
        for arrow in self.arrows:
            if isinstance(arrow, str | int) or len(arrow) < 2:
                raise ValueError(f"An arrow is a list of two or more places, not {arrow!r}.")
            check_places(self.layout, "An arrow", arrow)
        for place, held in self.pieces.items():
            several = held if isinstance(held, list | tuple) else [held]
            if not (isinstance(held, Piece) or all(isinstance(p, Piece) for p in several)):
                raise ValueError(f"{quote(str(place))} holds {held!r}, which is not a Piece.")
            for piece in [held] if isinstance(held, Piece) else held:
                _check_look(piece)


def _check_look(piece: Piece) -> None:
    """On a board a piece has no label, so one that fell back to grey would pass for another."""
    if piece.shape not in _SHAPES:
        advice = suggest(piece.shape, _SHAPES)
        raise ValueError(f"{quote(piece.label)} has the shape {quote(piece.shape)}. {advice}")
    if not re.fullmatch("(#[0-9a-fA-F]{6})?", piece.colour):
        advice = "Write it as #rrggbb."
        raise ValueError(f"{quote(piece.label)} has the colour {quote(piece.colour)}. {advice}")


def pieces_on(board: Board) -> dict[str, Sequence[Piece]]:
    """The places that hold any, in the layout's order: an author's order could tell a secret."""
    held = {str(at): [p] if isinstance(p, Piece) else p for at, p in board.pieces.items()}
    return {place: held[place] for place in board.layout.spots if held.get(place)}


class Area(NamedTuple):
    """A part of the table. The zones of a `track` are ranked, first to last.

    `place` leads, within `setup`, to the list or mapping that names its zones, so that a reader can
    add, move and remove them. `settings` are keys of `setup` whose form a tap on its title opens.
    A `board` is drawn above its zones.
    """

    title: str
    zones: Sequence[Zone] = ()
    layout: Literal["grid", "track"] = "grid"
    note: str = ""
    place: Place | None = None
    settings: Sequence[str] = ()
    board: Board | None = None
