"""A diagram of which provinces are adjacent. The positions follow no printed board."""

from __future__ import annotations

from itertools import combinations

from tablejudge.core import Area, Board, Layout, Piece
from tablejudge.games.rising_sun.model.abilities import CLANS
from tablejudge.games.rising_sun.model.names import title
from tablejudge.games.rising_sun.model.table import Table
from tablejudge.games.rising_sun.rules.moves import link

# No three lie in a line, so a link on a reader's own map passes through no other province.
_POSITIONS = {
    "hokkaido": (125, 0),
    "oshu": (245, 0),
    "edo": (270, 85),
    "kyoto": (235, 175),
    "kansai": (120, 115),
    "nagato": (160, 220),
    "shikoku": (67, 210),
    "kyushu": (0, 100),
}
_KEY = (
    "Lines are borders, and dashed ones shipping routes. "
    "A disc is a clan's piece, or as many as its number."
)


def map_area(table: Table) -> Area:
    links = {pair: link(table, *pair) for pair in combinations(_POSITIONS, 2)}
    layout = Layout.graph(
        _POSITIONS,
        [pair for pair, way in links.items() if way == "border"],
        dashed=[pair for pair, way in links.items() if way == "route"],
    )
    pieces = {
        name: [Piece(f"{title(p.clan)} piece", "circle", colour=CLANS[p.clan].colour) for p in held]
        for name, held in table.provinces.items()
        if name in _POSITIONS
    }
    source = "Second-hand, from a fan's map" + ", with your changes" * any(table.map.values())
    board = Board(layout, pieces, for_rules=["politics.map"])
    return Area("Map", note=f"{source}, and not to scale. {_KEY}", board=board)
