"""The seats in a ring, with each one's distance from the player whose turn it is."""

from __future__ import annotations

from collections.abc import Iterator

from tablejudge.core import Area, Board, Data, Layout, Piece
from tablejudge.games.danmaku.rules.model.table import Table
from tablejudge.games.danmaku.rules.reach import distances_from


def _aim(step: str, given: Data) -> list[str]:
    """From a player to their one target. Other seats that a step names make no path."""
    seats = [given.get("player"), given.get("target")]
    return [*map(str, seats)] if all(seats) else []


def ring_area(table: Table) -> Iterator[Area]:
    """Nothing where everybody is a neighbour."""
    turn, players = table.turn, table.players
    distances = distances_from(table, turn)
    if all(far == 1 for far in distances.values()):
        return
    layout = Layout.ring(players, titles={seat: p.name for seat, p in players.items()})
    pieces = {
        seat: Piece(f"distance {far}", "circle", colour="#ffffff", glyph=str(far))
        for seat, far in distances.items()
    }
    notes = {seat: "defeated" if p.defeated else f"from {turn.name}" for seat, p in players.items()}
    board = Board(
        layout,
        pieces,
        highlights=[turn.seat],
        notes=notes | {turn.seat: "to play"},
        for_rules=["table.distance"],
        route=_aim,
    )
    yield Area(f"Distances from {turn.name}", board=board)
