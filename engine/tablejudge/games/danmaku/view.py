"""The table as data and as a picture, as far as a viewer may see it."""

from __future__ import annotations

from collections.abc import Iterator

from tablejudge.core import Area, Data, Group, Piece, Zone
from tablejudge.games.danmaku.incident_view import incident_state, incident_zones
from tablejudge.games.danmaku.ring_view import ring_area
from tablejudge.games.danmaku.rules.model.arguments import Seat, Setup
from tablejudge.games.danmaku.rules.model.copies import Copy, copy_id, copy_name
from tablejudge.games.danmaku.rules.model.grants import abilities, granted_spells, spells
from tablejudge.games.danmaku.rules.model.kinds import (
    CHARACTERS,
    DECK,
    ROLES,
    SOURCES,
    UNKNOWN,
    given_name,
    spell_title,
)
from tablejudge.games.danmaku.rules.model.perks import danmaku_limit, max_hand
from tablejudge.games.danmaku.rules.model.player import Player, seat_name
from tablejudge.games.danmaku.rules.model.table import Table
from tablejudge.games.danmaku.rules.reach import distances_from, range_of
from tablejudge.kit import as_seen

_TYPE_COLOURS = {
    "item": "#2e7d32",
    "danmaku": "#c62828",
    "invocation": "#6a3fb5",
    "dodge": "#1565c0",
}
_PILE_SHOWN = 12


def viewers(setup: Data) -> dict[str, str]:
    return {seat: seat_name(seat) for seat in Setup(setup).players}


def take_stock(table: Table) -> None:
    """Works out the final figures, which may lean on open questions too."""
    table.final_figures = {seat: _figures(table, p) for seat, p in table.players.items()}


def state(table: Table) -> Data:
    winners = table.result.winners
    return {
        "players": {seat: _player_state(table, p) for seat, p in table.players.items()},
        "turn": table.turn.seat,
        **incident_state(table),
        "unused": sorted(table.unused),
        "deck": [*map(copy_id, table.deck)],
        **({} if table.rest_of_deck is None else Setup.rest_of_deck.stating(table.rest_of_deck)),
        **_piles(table),
        "seed": table.setup.seed,
        **({} if winners is None else {"winners": [*winners]}),
        **({"game-over": True} if table.result.is_over else {}),
    }


def _piles(table: Table) -> Data:
    piles = (
        (Setup.flips, table.flips),
        (Setup.lunatic_deck, table.lunatic_deck),
        # Of a pile that the scenario does not list, only the top is known.
        (Setup.discard, [] if table.setup.discard is None else table.discard_pile),
    )
    return {
        pile.key: [*map(copy_id, cards)]
        for pile, cards in piles
        if cards or pile.key in table.setup.data
    }


def _player_state(table: Table, player: Player) -> Data:
    return {
        "character": player.character,
        "role": player.role,
        "life": player.life,
        "hand": [*map(copy_id, player.hand)],
        "items": [*map(str, player.items)],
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
        "max-life": player.max_life,
        "max-hand": max_hand(table, player),
        "distance": distances_from(table, player),
    }


def _sources(player: Player) -> list[str]:
    """The sources that the player has, even with nobody recruited."""
    cards = (player.role, *player.items, *player.held_abilities)
    return [source for source, held in player.extras.items() if held or source in cards]


def view(table: Table, viewer: str | None) -> list[Area]:
    seats = [_seat(table, player, viewer) for player in table.players.values()]
    areas = [Area("Seats, clockwise", seats, place=("players",), settings=("turn", "incident"))]
    areas += ring_area(table)
    if middle := [*_middle(table, viewer)]:
        areas.append(Area("Middle of the table", middle))
    return areas


def _seat(table: Table, player: Player, viewer: str | None) -> Zone:
    place = ("players", player.seat)
    role = as_seen(Seat.role, player.role, table, player.seat, viewer)
    hand = as_seen(Seat.hand, player.hand, table, player.seat, viewer)
    working = abilities(table, player)
    off = "" if player.character in working or player.defeated else "Ability off"
    copying = f"copying {given_name(player.copying)}" if player.copying else ""
    name = CHARACTERS[player.character].name
    groups = [
        Group("Character", [Piece(name, "star", off or copying, place=(*place, "character"))]),
        *(_extras(table, player, source) for source in _sources(player)),
        Group("Items", [*map(_card, player.items)], place=(*place, "items")),
        Group("Hand", [*map(_card, hand)], place=(*place, "hand")),
    ]
    stats: list[tuple[str, int | str]] = [
        ("Life", f"{player.life}/{player.max_life}"),
        ("Range", range_of(table, player)),
        ("Danmaku", f"{player.danmaku_played}/{danmaku_limit(table, player)}"),
        ("Max hand", max_hand(table, player)),
    ]
    badges = [
        ROLES[role].name if role != UNKNOWN else "",
        "Wins" if player.seat in (table.result.winners or ()) else "",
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
    card, working = SOURCES[source], abilities(table, player)
    available = granted_spells(table, player)

    def piece(character: str) -> Piece:
        parts = ["Ability"] * (character in working)
        parts += [spell_title(character)] * (character in available)
        return Piece(CHARACTERS[character].name, "hexagon", " + ".join(parts) or "paused")

    return Group(
        f"Extras: {card.name}",
        [*map(piece, player.extras[source])],
        card.colour,
        card.grant,
        ("players", player.seat, "extras", source),
    )


def _card(card: str) -> Piece:
    colours = (colour for kind, colour in _TYPE_COLOURS.items() if kind in DECK[card].types)
    name = copy_name(card) if Copy(card).season else DECK[card].name
    return Piece(name[0].upper() + name[1:], colour=next(colours, ""))


def _middle(table: Table, viewer: str | None) -> Iterator[Zone]:
    yield from incident_zones(table)
    if lasting := dict.fromkeys(effect.text for effect in table.lasting):
        yield Zone("Lasting effects", [Group("In force", [Piece(t, "diamond") for t in lasting])])
    listed = table.setup.unused
    if listed is not None and len(listed) <= _PILE_SHOWN:
        # In the order of the `setup`, so that a tap finds the card that it shows.
        pile = [c for c in dict.fromkeys([*listed, *sorted(table.unused)]) if c in table.unused]
        pieces = [Piece(CHARACTERS[character].name, "hexagon") for character in pile]
        yield Zone("Unused Character cards", [Group("Pile", pieces, place=("unused",))])
    if deck := as_seen(Setup.deck, table.deck, table, None, viewer):
        yield Zone("Main deck", [Group("Top cards", [*map(_card, deck)], place=("deck",))])
    if deck := as_seen(Setup.lunatic_deck, table.lunatic_deck, table, None, viewer):
        top = Group("Top cards", [*map(_card, deck)], place=(Setup.lunatic_deck.key,))
        yield Zone("Lunatic deck", [top])
    if table.setup.discard is not None:
        pieces = [*map(_card, table.discard_pile)]
        yield Zone("Discard pile", [Group("Top card first", pieces, place=(Setup.discard.key,))])
