"""Laying out the table from a `setup`, and refusing one that could not happen."""

from __future__ import annotations

from collections.abc import Iterator

from tablejudge.core import Data, Fault, Referee, listing
from tablejudge.games.danmaku.rules.collecting import check_hauls
from tablejudge.games.danmaku.rules.defeat import clean_up
from tablejudge.games.danmaku.rules.life import on_last_breath
from tablejudge.games.danmaku.rules.model.arguments import Setup
from tablejudge.games.danmaku.rules.model.editions import warn_of_gifts
from tablejudge.games.danmaku.rules.model.grants import (
    abilities,
    granted_spells,
    paused_by,
    silenced_by,
    through_extra,
)
from tablejudge.games.danmaku.rules.model.kinds import (
    CAPPED_TYPES,
    CHARACTERS,
    DECK,
    HEROINE,
    SOURCES,
    card_name,
    given_name,
    of_type,
)
from tablejudge.games.danmaku.rules.model.moments import NO_ITEM_LIMIT
from tablejudge.games.danmaku.rules.model.player import Player
from tablejudge.games.danmaku.rules.model.table import Move, Table
from tablejudge.games.danmaku.rules.winning import judge_opening
from tablejudge.kit import Place


def open_table(setup: Data, referee: Referee) -> Table:
    table = Table(Setup(setup), referee)
    for player in table.living:
        if any(player.extras.values()):
            _say_grants(table, player)
    warn_of_gifts(table)
    judge_opening(table)
    table.checkpoint()
    if on_last_breath(table):
        _await_rescue(table)
    return table


def _await_rescue(table: Table) -> None:
    """Those who open on 0 life fall unless a step saves them."""
    table.finish_with(clean_up(Move(table, {}, lambda *_: None, {})))
    table.remember(_await_rescue)


def _say_grants(table: Table, player: Player) -> None:
    working, available = abilities(table, player), granted_spells(table, player)
    several = ("extra.independent",) if sum(map(bool, player.extras.values())) > 1 else ()
    for source, held in player.extras.items():
        if not held:
            continue
        parts = [
            p for p, had in (("Ability", working), ("Spell Card", available)) if held[0] in had
        ]
        grant = " and ".join(parts) if parts[1:] else f"{parts[0]} only" if parts else "nothing now"
        if silenced_by(table, player) and grant != SOURCES[source].grant:
            grant += ", as Abilities are off"
        table.say(
            f"{player.name} has {listing(map(given_name, held))} through {SOURCES[source].name}: "
            f"{grant}.",
            *through_extra(player, held[0]),
            *several,
            *paused_by(table, player),
        )


def check_setup(given: Data) -> Iterator[Fault]:
    setup = Setup(given)
    seats = setup.players
    players = [Player(seat, stated) for seat, stated in seats.items()]
    yield from _one_place_each(setup, players)
    yield from check_hauls(setup)
    for player in players:
        faults = (
            *_extras(player),
            *_standing(player),
            *_copy(player, seats[player.seat].copying, players),
        )
        for place, cause, advice in faults:
            yield Fault(("players", player.seat, *place), cause, advice)
    for player in [p for p in players if p.role == HEROINE and not p.defeated][1:]:
        cause = "A game has only one Heroine."
        yield Fault(("players", player.seat, "role"), cause, "Give this player another role.")
    if setup.turn and seats[setup.turn].defeated:
        yield Fault(("turn",), "A defeated player takes no turn.", "Name another seat.")


def _one_place_each(setup: Setup, players: list[Player]) -> Iterator[Fault]:
    places: list[tuple[str, Place, str]] = []
    for player in players:
        here = ("players", player.seat)
        places.append((player.character, (*here, "character"), f"{player.name}'s Character"))
        for source, held in player.extras.items():
            where = f"{player.name}'s Extra through {SOURCES[source].name}"
            places += [(c, (*here, "extras", source, n), where) for n, c in enumerate(held)]
    places += [
        (c, ("unused", n), "among the unused Character cards")
        for n, c in enumerate(setup.unused or ())
    ]
    first: dict[str, str] = {}
    for character, place, where in places:
        if character in first:
            cause = f"{given_name(character)} is in two places: she is already {first[character]}."
            yield Fault(place, cause, "There is one card of each character, so change one of them.")
        first.setdefault(character, where)


def _extras(player: Player) -> Iterator[Fault]:
    for source, held in player.extras.items():
        card = SOURCES[source]
        most = max(card.holds, player.items.count(source))
        if held and not _has_source(player, source):
            cause = f"{player.name} has Extras from {card.name}, but does not have that source."
            yield Fault(
                ("extras", source), cause, f"{_how_to_have(source)}, or remove these Extras."
            )
        elif len(held) > most:
            cause = f"{card.name} holds at most {most}, but {len(held)} are listed."
            yield Fault(("extras", source), cause, "Remove one, or list it under another source.")


def _how_to_have(source: str) -> str:
    if source in CHARACTERS:
        return f"Give the player {SOURCES[source].name}"
    name = SOURCES[source].name
    return f"Put {name} into play for them" if source in DECK else f"Give them the role {name}"


def _has_source(player: Player, source: str) -> bool:
    """Follows a recruited recruiter back to the player's role, Item or Character."""
    for _ in SOURCES:
        if source in (player.role, player.character, *player.items, *player.copies.values()):
            return True
        parent = player.source_of(source)
        if parent is None or not SOURCES[parent].ability:
            return False
        source = parent
    return False


def _standing(player: Player) -> Iterator[Fault]:
    most = player.max_life
    if player.life > most:
        cause = f"{player.name} has {player.life} life, but their max life is {most}."
        yield Fault(("life",), cause, "Lower it, or name a role that raises the maximum.")
    elif player.defeated and player.life:
        yield Fault(
            ("life",), f"{player.name} is defeated, but has life left.", "Set their life to 0."
        )
    for card_type in CAPPED_TYPES:
        held = of_type(card_type, player.items)
        if held[1:] and not any(
            NO_ITEM_LIMIT in CHARACTERS[c].hooks for c in player.held_abilities
        ):
            cause = f"{player.name} has {listing(map(card_name, held))} in play, "
            cause += f"but may have only one {card_type.capitalize()} card."
            yield Fault(("items",), cause, "Move one to their hand, or remove it.")


def _copy(player: Player, copying: str | None, players: list[Player]) -> Iterator[Fault]:
    if copying and not player.copies:
        copiers = [f"{given_name(c)}'s" for c in sorted(CHARACTERS) if CHARACTERS[c].copies]
        cause = f"Only {listing(copiers, 'or')} Ability copies another."
        yield Fault(("copying",), cause, "Have this player copy nobody.")
    for copier, copied in player.copies.items():
        may_copy = CHARACTERS[copier].copies
        assert may_copy is not None
        others = [p.character for p in players if p is not player]
        if copied not in others or not may_copy(copied):
            cause = f"{given_name(copier)} cannot copy {given_name(copied)}."
            but = "" if all(map(may_copy, CHARACTERS)) else " that does not recruit"
            yield Fault(("copying",), cause, f"Name another player's Character{but}.")
