"""Distance and range."""

from __future__ import annotations

from tablejudge.core import Illegal
from tablejudge.games.danmaku.grants import paused_by
from tablejudge.games.danmaku.perks import because, bonuses, total
from tablejudge.games.danmaku.table import Player, Table


def range_of(table: Table, player: Player) -> int:
    return 1 + total(table, player, "range")


def distances_from(table: Table, player: Player) -> dict[str, int]:
    others = [] if player.defeated else [p for p in table.living if p is not player]
    return {other.seat: distance(table, player, other) for other in others}


def distance(table: Table, player: Player, other: Player, *, long_way: bool = False) -> int:
    if table.lasting and (fixed := bonuses(table, other, "fixed-distance")):
        return fixed[-1].amount
    seats = table.living
    apart = abs(seats.index(player) - seats.index(other))
    way = max if long_way else min
    return way(apart, len(seats) - apart) + total(table, other, "distance")


def reach_rules(table: Table, player: Player, other: Player) -> tuple[str, ...]:
    """Every rule that decides whether `other` is in the player's range."""
    own = because(table, player, "range", "all-in-range", "mallet")
    theirs = because(table, other, "distance", "fixed-distance")
    added = ("table.bonuses",) if bonuses(table, player, "range")[1:] else ()
    paused = (*paused_by(table, player), *paused_by(table, other))
    return ("table.range", "table.distance", *own, *theirs, *added, *paused)


def how_reached(table: Table, player: Player, other: Player) -> str:
    """Why an attack in range reaches `other`. Empty for a neighbour, or if Range is not why."""
    far, reach = distance(table, player, other), range_of(table, player)
    way = ""
    if _is_too_close(table, player, far):
        far, way = distance(table, player, other, long_way=True), " the long way round"
    if not 1 < far <= reach:
        return ""
    return f"{other.name} is at distance {far}{way}, within {player.name}'s range of {reach}."


def _is_too_close(table: Table, player: Player, far: int) -> bool:
    return far == 1 and len(table.living) > 2 and bool(because(table, player, "blind-spot"))


def cannot_attack(table: Table, player: Player, other: Player) -> Illegal | None:
    """Why the player cannot attack `other`, whatever the range."""
    if other is player:
        return Illegal(f"{player.name} cannot attack themselves.", "attack.hit")
    if other.defeated:
        return Illegal(f"{other.name} is defeated, and cannot be attacked.", "life.defeat")
    if (mallet := because(table, player, "mallet")) and distance(table, player, other) != 1:
        return Illegal(f"With Uchide's Mallet, {player.name} attacks only at distance 1.", *mallet)
    return None


def out_of_range(table: Table, player: Player, other: Player, boost: int = 0) -> Illegal | None:
    """Why the player cannot attack `other` in range, with `boost` added to that range."""
    if refusal := cannot_attack(table, player, other):
        return refusal
    if because(table, player, "all-in-range"):
        return None
    if other.life == 1 and because(table, player, "reaps"):
        return None
    reach, far = range_of(table, player) + boost, distance(table, player, other)
    how = f"at distance {far}"
    if _is_too_close(table, player, far):
        far = distance(table, player, other, long_way=True)
        how = f"too close for Cirno's Ability, and at distance {far} the long way round"
        if 1 < far <= reach:
            return None
    elif far <= reach:
        return None
    text = f"{other.name} is out of range: {how}, while {player.name}'s range is {reach}."
    return Illegal(text, *reach_rules(table, player, other))
