"""The table as data and as a picture, as far as a viewer may see it."""

from __future__ import annotations

from collections.abc import Iterator

from tablejudge.core import Area, Data, Group, Piece, Zone
from tablejudge.games.danmaku.cards import CARD_NAMES, CARDS, UNKNOWN
from tablejudge.games.danmaku.characters import CHARACTERS, given_name, spell_title
from tablejudge.games.danmaku.grants import abilities, granted_spells, spells
from tablejudge.games.danmaku.names import INCIDENTS, ROLES, SOURCES
from tablejudge.games.danmaku.perks import danmaku_limit, max_hand, max_life
from tablejudge.games.danmaku.reach import distances_from, range_of
from tablejudge.games.danmaku.table import Player, Table, seat_name

_SOURCE_COLOURS = {
    "tag-team": "#b4531a",
    "tanuki-leaf": "#2e7d32",
    "nue": "#6a3fb5",
    "mamizou": "#8a5a2b",
    "ran": "#a07800",
}
_TYPE_COLOURS = {
    "item": "#2e7d32",
    "danmaku": "#c62828",
    "invocation": "#6a3fb5",
    "dodge": "#1565c0",
}
_PILE_SHOWN = 12


def viewers(setup: Data) -> dict[str, str]:
    return {seat: seat_name(seat) for seat in setup["players"]}


def take_stock(table: Table) -> None:
    """Works out the final figures, which may lean on open questions too."""
    table.final_figures = {seat: _figures(table, p) for seat, p in table.players.items()}


def state(table: Table, viewer: str | None) -> Data:
    table = table.for_looking()
    named = table.incident != "none" or table.setup.get("incident") == "none"
    return {
        "players": {seat: _player_state(table, p, viewer) for seat, p in table.players.items()},
        "turn": table.turn.seat,
        **({"incident": table.incident} if named else {}),
        "unused": sorted(table.unused),
        "deck": [] if viewer else [*table.deck],
        "seed": table.setup.get("seed", 0),
    }


def _player_state(table: Table, player: Player, viewer: str | None) -> Data:
    return {
        "character": player.character,
        "role": _role(player, viewer),
        "life": player.life,
        "hand": _hand(player, viewer),
        "items": [*player.items],
        "extras": {source: [*player.extras[source]] for source in _sources(player)},
        "defeated": player.defeated,
        "revealed": player.revealed,
        **({"copying": player.copying} if player.copying else {}),
        "danmaku-played": player.danmaku_played,
        "spell-used": bool(player.spells_used),
        **(table.final_figures.get(player.seat) or _figures(table, player)),
    }


def _figures(table: Table, player: Player) -> Data:
    return {
        "abilities": abilities(table, player),
        "spells": spells(table, player),
        "activated": [*player.activated],
        "range": range_of(table, player),
        "danmaku-limit": danmaku_limit(table, player),
        "max-life": max_life(player),
        "max-hand": max_hand(table, player),
        "distance": distances_from(table, player),
    }


def _role(player: Player, viewer: str | None) -> str:
    return player.role if viewer in (None, player.seat) or player.role_is_public else "unknown"


def _hand(player: Player, viewer: str | None) -> list[str]:
    return [*player.hand] if viewer in (None, player.seat) else [UNKNOWN] * len(player.hand)


def _sources(player: Player) -> list[str]:
    """The sources that the player has, even with nobody recruited."""
    cards = (player.role, *player.items)
    characters = (player.character, player.copying, *player.recruits)
    return [
        source
        for source, held in player.extras.items()
        if held or source in cards or (source in characters and player.holds_ability(source))
    ]


def view(table: Table, viewer: str | None) -> list[Area]:
    table = table.for_looking()
    seats = [_seat(table, player, viewer) for player in table.players.values()]
    areas = [Area("Seats, clockwise", seats, place=("players",), settings=("turn", "incident"))]
    if middle := [*_middle(table, viewer)]:
        areas.append(Area("Middle of the table", middle))
    return areas


def _seat(table: Table, player: Player, viewer: str | None) -> Zone:
    place, role = ("players", player.seat), _role(player, viewer)
    in_force = abilities(table, player)
    off = "" if player.character in in_force or player.defeated else "Ability off"
    copying = f"copying {given_name(player.copying)}" if player.copying else ""
    name = CHARACTERS.label(player.character)
    groups = [
        Group("Character", [Piece(name, "star", off or copying, place=(*place, "character"))]),
        *(_extras(table, player, source) for source in _sources(player)),
        Group("Items", [*map(_card, player.items)], place=(*place, "items")),
        Group("Hand", [*map(_card, _hand(player, viewer))], place=(*place, "hand")),
    ]
    stats: list[tuple[str, int | str]] = [
        ("Life", f"{player.life}/{max_life(player)}"),
        ("Range", range_of(table, player)),
        ("Danmaku", f"{player.danmaku_played}/{danmaku_limit(table, player)}"),
        ("Max hand", max_hand(table, player)),
    ]
    badges = [
        ROLES.label(role) if role != "unknown" else "",
        "Defeated" if player.defeated else "",
        "Spell Card used" if player.spells_used else "",
        "Skips next turn" if player.skips_next else "",
    ]
    return Zone(
        player.name,
        groups,
        () if player.defeated else stats,
        [*filter(None, badges)],
        active=player is table.turn,
        faded=player.defeated,
        place=place,
    )


def _extras(table: Table, player: Player, source: str) -> Group:
    card, in_force = SOURCES[source], abilities(table, player)
    available = granted_spells(table, player)

    def piece(character: str) -> Piece:
        parts = ["Ability"] * (character in in_force)
        parts += [spell_title(character)] * (character in available)
        return Piece(CHARACTERS.label(character), "hexagon", " + ".join(parts) or "paused")

    return Group(
        f"Extras: {card.name}",
        [*map(piece, player.extras[source])],
        _SOURCE_COLOURS[source],
        card.grant,
        ("players", player.seat, "extras", source),
    )


def _card(card: str) -> Piece:
    colours = (colour for kind, colour in _TYPE_COLOURS.items() if kind in CARDS[card].types)
    return Piece(CARD_NAMES.label(card), colour=next(colours, ""))


def _middle(table: Table, viewer: str | None) -> Iterator[Zone]:
    if table.incident != "none":
        yield Zone("Incident", [Group("In play", [Piece(INCIDENTS.label(table.incident))])])
    if lasting := dict.fromkeys(effect.text for effect in table.lasting):
        yield Zone("Lasting effects", [Group("In force", [Piece(t, "diamond") for t in lasting])])
    listed = table.setup.get("unused")
    if listed is not None and len(listed) <= _PILE_SHOWN:
        # In the order of the `setup`, so that a tap finds the card that it shows.
        pile = [c for c in dict.fromkeys([*listed, *sorted(table.unused)]) if c in table.unused]
        pieces = [Piece(CHARACTERS.label(character), "hexagon") for character in pile]
        yield Zone("Unused Character cards", [Group("Pile", pieces, place=("unused",))])
    if table.deck and viewer is None:
        yield Zone("Main deck", [Group("Top cards", [*map(_card, table.deck)], place=("deck",))])
