"""The picture of the table."""

from __future__ import annotations

from collections.abc import Iterator

from tablejudge import core
from tablejudge.core import Area, Group, Zone
from tablejudge.games.rising_sun.map_view import map_area
from tablejudge.games.rising_sun.model.abilities import CLANS, MODES, Role, counts_as
from tablejudge.games.rising_sun.model.names import title
from tablejudge.games.rising_sun.model.pieces import Piece
from tablejudge.games.rising_sun.model.table import Table
from tablejudge.games.rising_sun.rules.figures import forces
from tablejudge.games.rising_sun.rules.shrines import front_runners, shrine_forces
from tablejudge.games.rising_sun.setup import picks
from tablejudge.kit import Shape

_SHAPES: dict[Role, Shape] = {
    "monster": "hexagon",
    "kami": "diamond",
    "bushi": "circle",
    "shinto": "triangle",
    "daimyo": "star",
    "stronghold": "tower",
}
_PHASES = {"tea-ceremony": "Tea Ceremony", "political": "Political phase", "war": "War phase"}


def view(table: Table, viewer: str | None) -> list[Area]:
    provinces = dict.fromkeys([*table.war, *table.provinces])
    moment = f"{title(table.season)}, {_PHASES.get(table.phase, 'game over')}"
    clans = [_clan(table, name) for name in table.honor]
    shrines = [_shrine(table, kami) for kami in table.shrines]
    return [
        Area(
            "Provinces",
            [_province(table, name, viewer) for name in provinces],
            note=", ".join((moment, *(MODES[mode].term.label for mode in table.modes))),
            place=("provinces",),
            settings=("season", "modes", "war", "shrines", "map"),
        ),
        map_area(table),
        *([Area("Shrines", shrines, place=("shrines",))] if shrines else []),
        Area("Clans by honor", clans, "track", place=("honor",), settings=("alliances",)),
    ]


def _province(table: Table, name: str, viewer: str | None) -> Zone:
    force = forces(table, name)
    groups = [
        Group(
            title(clan),
            [_piece(table, piece) for piece in table.pieces(name, clan)],
            CLANS[clan].colour,
            f"{force[clan]} force" if clan in force else "",
            ("provinces", name, clan),
        )
        for clan in table.clans
    ]
    badges = [*_badges(table, name, viewer)]
    active = bool(table.battle_in(name))
    return Zone(title(name), groups, badges=badges, active=active, place=("provinces", name))


def _shrine(table: Table, kami: str) -> Zone:
    force, _ = shrine_forces(table, kami)
    groups = [
        Group(
            title(clan),
            [_piece(table, piece) for piece in table.shrines[kami] if piece.clan == clan],
            CLANS[clan].colour,
            f"{force[clan]} force" if clan in force else "",
            ("shrines", kami, clan),
        )
        for clan in table.clans
    ]
    badges = [f"{title(clan)} leads" for clan in front_runners(table, kami)[:1]]
    return Zone(title(kami), groups, badges=badges, place=("shrines", kami))


def _badges(table: Table, province: str, viewer: str | None) -> Iterator[str]:
    if province in table.war:
        number = table.war.index(province) + 1
        done = province in table.resolved and not table.battle_in(province)
        yield f"War {number}: resolved" if done else f"War {number}"
    for clan in table.clans:
        for pick, _, badge in picks(table, clan):
            if pick.province == province and (pick.revealed or viewer in (None, clan)):
                yield badge


def _piece(table: Table, piece: Piece) -> core.Piece:
    shape = next(shape for role, shape in _SHAPES.items() if counts_as(piece.kind, role))
    if piece.owner != piece.clan:
        return core.Piece(
            title(piece.kind), shape, f"{title(piece.owner)}'s", CLANS[piece.owner].colour
        )
    return core.Piece(title(piece.kind), shape, "cannot be killed" if piece.unkillable else "")


def _clan(table: Table, name: str) -> Zone:
    clan = table.clans[name]
    cards = [core.Piece(title(card)) for card in clan.cards]
    tokens = [core.Piece(title(t.province), "square", title(t.season)) for t in clan.tokens]
    groups = [Group("Cards", cards, place=("clans", name, "cards"))]
    if tokens:
        groups.append(Group("War tokens", tokens))
    if clan.hostages:
        groups.append(Group("Hostages", [_piece(table, piece) for piece in clan.hostages]))
    badges = [f"Allied with {title(partner)}"] if (partner := table.ally(name)) else []
    if name in table.winners:
        badges.append("Wins the game")
    stats = [("VP", clan.vp), ("Coins", clan.coins), ("Ronin", clan.ronin)]
    return Zone(title(name), groups, stats, badges, CLANS[name].colour, place=("clans", name))
