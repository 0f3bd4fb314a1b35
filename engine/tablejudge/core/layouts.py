"""Where a board's places lie: in squares, in hexes, on a map or round a table."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias

from tablejudge.core.names import nearest, quote
from tablejudge.core.sayings import declared

PlaceName: TypeAlias = str | int
Namer: TypeAlias = Callable[[int, int], PlaceName | None]
Point: TypeAlias = tuple[float, float]

# Lengths are pixels on a phone, near enough.
CELL = 40
_HEX_ROW = 35
_MAP_SPAN = 270
_MAP_MARGIN = 45
_LEAST_APART = 44
_MOST_SPAN = 2000
_MOST_CELLS = 26


class Spot(NamedTuple):
    """The middle of a place, and its name in a player's words."""

    x: int
    y: int
    title: str


@dataclass(frozen=True)
class Layout:
    """A board with nothing on it. Make one with `squares`, `hexes`, `graph` or `ring`.

    Each takes a `picture` to lie under it: an image's path from the site's `docs` folder.
    Of its attributes, only `places` is for games: the others may change.
    """

    kind: Literal["squares", "hexes", "graph", "ring"]
    spots: Mapping[str, Spot]
    size: tuple[int, int]
    picture: str = ""
    edges: tuple[tuple[str, str, bool], ...] = ()  # and whether it is dashed
    is_chequered: bool = False
    is_lettered: bool = False  # named from a1, so the margins can say it

    def __post_init__(self) -> None:
        parts = self.picture.split("/")
        if self.picture and ({"", ".", ".."} & {*parts} or {":", "\\"} & {*self.picture}):
            raise ValueError(
                f"A board's picture is {quote(self.picture)}. "
                "Give its path from the site's docs folder, such as “maps/island.png”."
            )
        for start, end, _ in self.edges:
            check_places(self, "An edge", (start, end))
            if start == end:
                raise ValueError(f"An edge leads from {quote(start)} to itself.")

    @property
    def places(self) -> list[str]:
        """The names of its places."""
        return [*self.spots]

    @classmethod
    def squares(
        cls,
        columns: int,
        rows: int,
        name: Namer | None = None,
        *,
        chequered: bool = False,
        picture: str = "",
    ) -> Layout:
        """Squares named from `a1` at the bottom left, which is dark if they are `chequered`.

        Or `name(column, row)` names each, counting from 0 at the top left. None is out of play.
        """
        spots = _spots(
            (place, CELL * column + CELL // 2, CELL * row + CELL // 2)
            for place, column, row in _cells(columns, rows, name)
        )
        size = CELL * columns, CELL * rows
        return cls("squares", spots, size, picture, (), chequered, name is None)

    @classmethod
    def hexes(
        cls,
        columns: int,
        rows: int,
        name: Namer | None = None,
        *,
        rhombus: bool = False,
        picture: str = "",
    ) -> Layout:
        """Hexes with a point at the top, named as squares are. Odd rows lie half a hex right.

        In a `rhombus`, every row lies half a hex right of the one above.
        """
        shifts = [CELL // 2 * (1 + (row if rhombus else row % 2)) for row in range(rows)]
        spots = _spots(
            (place, CELL * column + shifts[row], _HEX_ROW * row + 23)
            for place, column, row in _cells(columns, rows, name)
        )
        width = max(spot.x for spot in spots.values()) + CELL // 2
        return cls("hexes", spots, (width, _HEX_ROW * rows + 11), picture)

    @classmethod
    def graph(
        cls,
        places: Mapping[str, Point],
        edges: Iterable[tuple[str, str]] = (),
        *,
        dashed: Iterable[tuple[str, str]] = (),
        titles: Mapping[str, str] | None = None,
        picture: str = "",
        size: Point | None = None,
    ) -> Layout:
        """Places at (x, y) from the top left, in any unit, joined by `edges` and `dashed` edges.

        With a `picture`, `size` is its width and height in that unit. Titles are translated as
        other labels are.
        """
        if picture and not size:
            raise ValueError(f"Give the size of {quote(picture)}, in the unit of its places.")
        points, extent = _scaled(places, size)
        words = (name for name in map(str, places) if not name[-1:].isdecimal())  # a1 stays a1
        named = {name: name[:1].upper() + name[1:].replace("-", " ") for name in words}
        named |= titles or {}
        spots = _spots(points, {name: declared(title) for name, title in named.items()})
        lines = (*(_edge(pair, False) for pair in edges), *(_edge(pair, True) for pair in dashed))
        layout = cls("graph", spots, extent, picture, lines)
        check_places(layout, "A title", titles or ())
        return layout

    @classmethod
    def ring(
        cls, seats: Iterable[str], *, titles: Mapping[str, str] | None = None, picture: str = ""
    ) -> Layout:
        """Seats round a table, clockwise from the top.

        A title may be a name that a player typed, so only a `phrase` is translated.
        """
        names = [*seats]
        across = max(120, 15 * len(names))
        down = max(60, 13 * len(names))
        turns = ((seat, math.tau * n / len(names)) for n, seat in enumerate(names))
        points = (
            (seat, 60 + across * (1 + math.sin(turn)), 24 + down * (1 - math.cos(turn)))
            for seat, turn in turns
        )
        layout = cls("ring", _spots(points, titles), (2 * across + 120, 2 * down + 76), picture)
        check_places(layout, "A title", titles or ())
        return layout


def ring_axes(layout: Layout) -> tuple[int, int, int, int]:
    """The middle of a ring, and how far it reaches across and down."""
    x, top, _ = next(iter(layout.spots.values()))
    down = (layout.size[1] - 76) // 2
    return x, top + down, x - 60, down


def check_places(layout: Layout, what: str, places: Iterable[PlaceName]) -> None:
    for place in map(str, places):
        if place not in layout.spots:
            known = ", ".join(layout.places[:12]) + "…" * (len(layout.places) > 12)
            cause = f"{what} names {quote(place)}, which is not on the board ({known})."
            close = _meant(place, layout.places)
            raise ValueError(f"{cause} Did you mean {quote(close)}?" if close else cause)


def _meant(place: str, places: list[str]) -> str | None:
    if len(place) < 4:  # among a1, b1 and the like, every name is near another
        return None
    alike = [each for each in places if each[:3] == place[:3]]
    return nearest(place, places) or (alike[0] if len(alike) == 1 else None)


def _edge(pair: tuple[str, str], is_dashed: bool) -> tuple[str, str, bool]:
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise ValueError(f"An edge joins two places, such as ('port', 'mill'), not {pair!r}.")
    return str(pair[0]), str(pair[1]), is_dashed


def _cells(columns: int, rows: int, name: Namer | None) -> list[tuple[PlaceName, int, int]]:
    if not (0 < columns <= _MOST_CELLS and 0 < rows <= _MOST_CELLS):
        raise ValueError(
            f"A grid has 1 to {_MOST_CELLS} columns and rows, not {columns} by {rows}."
        )
    name = name or (lambda column, row: f"{chr(ord('a') + column)}{rows - row}")
    cells = ((name(column, row), column, row) for row in range(rows) for column in range(columns))
    return [(place, column, row) for place, column, row in cells if place is not None]


def _spots(
    points: Iterable[tuple[PlaceName, float, float]], titles: Mapping[str, str] | None = None
) -> dict[str, Spot]:
    spots: dict[str, Spot] = {}
    for place, x, y in points:
        if (name := str(place)) in spots:
            raise ValueError(f"Two places on the board are named {quote(name)}.")
        spots[name] = Spot(round(x), round(y), (titles or {}).get(name, name))
    if not spots:
        raise ValueError("A board needs at least one place.")
    return spots


def _scaled(
    places: Mapping[str, Point], size: Point | None
) -> tuple[list[tuple[str, float, float]], tuple[int, int]]:
    """To fit a phone, or as much larger as keeps every two places a finger apart."""
    if not places:
        raise ValueError("A board needs at least one place.")
    if size and min(size) <= 0:
        raise ValueError(f"A board cannot be {size[0]} by {size[1]}.")
    for place, (x, y) in places.items():
        if size and not (0 <= x <= size[0] and 0 <= y <= size[1]):
            raise ValueError(f"“{place}” is at ({x}, {y}), outside {size[0]} by {size[1]}.")
    xs, ys = zip(*places.values(), strict=True)
    left, top, margin = (0, 0, 0) if size else (min(xs), min(ys), _MAP_MARGIN)
    width, height = size or (max(xs) - left, max(ys) - top)
    span = max(width, height) or 1
    scale = (_MAP_SPAN + 2 * (_MAP_MARGIN - margin)) / span
    for (one, here), (other, there) in combinations(places.items(), 2):
        if (apart := math.dist(here, there)) * _MOST_SPAN < _LEAST_APART * span:
            raise ValueError(f"“{one}” and “{other}” are too close to tell apart.")
        scale = max(scale, _LEAST_APART / apart)
    points = [
        (place, margin + (x - left) * scale, margin * 0.6 + (y - top) * scale)
        for place, (x, y) in places.items()
    ]
    return points, (round(width * scale + 2 * margin), round(height * scale + 1.7 * margin))
