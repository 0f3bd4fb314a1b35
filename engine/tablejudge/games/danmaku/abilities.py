"""Using an Ability, an Item in play or Overdrive."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tablejudge.core import Choice, Illegal
from tablejudge.games.danmaku.ability_effects import (
    ABILITY_DEEDS,
    MIKO_GIVES,
    RIN_ATTACKS,
    RIN_SCAVENGES,
    pay_life,
    pay_points,
)
from tablejudge.games.danmaku.activation import Means, activate, refuse_extra
from tablejudge.games.danmaku.cards import card_rule
from tablejudge.games.danmaku.characters import CHARACTERS, character_rule, given_name
from tablejudge.games.danmaku.clauses import VICTIM, in_turn
from tablejudge.games.danmaku.grants import abilities, lasting_rule, paused_by, through_extra
from tablejudge.games.danmaku.hands import pay
from tablejudge.games.danmaku.items import pay_item
from tablejudge.games.danmaku.move import Move
from tablejudge.games.danmaku.names import RECRUITERS, SOURCES, incident_rule
from tablejudge.games.danmaku.plays import Deed, Play
from tablejudge.games.danmaku.recruiting import check_dismissal
from tablejudge.games.danmaku.rehearsal import once_settled, would_be_legal
from tablejudge.games.danmaku.schema import ABILITY_NAMES, USABLE_ITEMS
from tablejudge.games.danmaku.sources import mamizou_ability
from tablejudge.games.danmaku.table import Player, Table
from tablejudge.games.danmaku.timing import launch, settle, wait_for_timing

# What activates a Spell Card, and at what cost. The characters do so only on their own turn.
ACTIVATIONS: dict[str, Callable[[Play], None]] = {
    "alice": in_turn(pay_item),
    "miko": in_turn(),
    "raiko": pay_points,
    "utsuho": partial(pay, count=2),
    "mini-hakkero": partial(pay, count=2),
    "overdrive": pay_life,
}


def usable(table: Table, player: Player) -> list[str]:
    """What the player has that a step can ask for, whether or not this is its moment."""
    held = (*abilities(table, player), *dict.fromkeys(player.items), table.incident)
    return [name for name in held if name in ABILITY_DEEDS or name in (*ACTIVATIONS, "mamizou")]


def use_ability(move: Move) -> None:
    name: str | None = move.take("ability")
    if name is None:
        then = once_settled(move.table)
        held = [*usable(move.table, move.player), *usable(then, then.players[move.player.seat])]
        names = dict.fromkeys(held or [move.player.character])
        choices = [Choice(title_of(name), name, {"ability": name}) for name in names]
        choices = move.workable(choices, partial(would_be_legal, move))
        name = move.ask(choices, f"Which Ability does {move.player.name} use?", "ability.use")
    use_named_ability(move, name)


def title_of(name: str) -> str:
    return f"{given_name(name)}'s Ability" if name in CHARACTERS else ABILITY_NAMES.label(name)


def use_named_ability(move: Move, name: str) -> None:
    table, player = move.table, move.player
    if name not in usable(table, player) or name == "miko":
        settle(table)  # what is waiting may yet bring it
        _check_held(move, name)
    rules = (_rule_of(name), "ability.use", *through_extra(player, name))
    if name in ACTIVATIONS and not (name == "miko" and player.hand):
        owner = name if name in CHARACTERS else None
        check = partial(_check_activation, name=name)
        activate(move, Means(title_of(name), rules, check, ACTIVATIONS[name], ability=owner))
        return
    play = Play(move, title_of(name), *rules)
    play.deed = _deed_of(move, name)
    wait_for_timing(play)
    _check_held(move, name)
    play.say(f"{player.name} uses {play.title}.", headline=True)
    launch(play)


def _deed_of(move: Move, name: str) -> Deed:
    if name in RECRUITERS:
        for character in move.peek("dismiss") or ():
            check_dismissal(move.player, character, [name], character_rule(name))
    if name == "mamizou":
        return mamizou_ability(move)
    if name == "miko":
        return MIKO_GIVES
    if name == "rin" and move.names(*VICTIM):
        return RIN_ATTACKS
    if name == "rin" and _opens_own_turn(move):
        return RIN_SCAVENGES
    if name not in ABILITY_DEEDS:
        text = f"{title_of(name)} works by itself: there is nothing for a player to use."
        raise Illegal(text, "ability.use", character_rule(name), *through_extra(move.player, name))
    return ABILITY_DEEDS[name]


def _opens_own_turn(move: Move) -> bool:
    """Whether this is the first thing in the player's turn, with no defeat to answer."""
    table = once_settled(move.table)
    fallen = any(moment.kind == "defeat" for moment in table.moments)
    return table.turn.seat == move.player.seat and table.turn_is_starting and not fallen


def _rule_of(name: str) -> str:
    if name in CHARACTERS:
        return character_rule(name)
    return card_rule(name) if name in USABLE_ITEMS else incident_rule(name)


def _check_activation(play: Play, name: str) -> None:
    _check_held(play.move, name)
    if name in CHARACTERS and play.table.turn is not play.player:
        raise play.refuse(f"{title_of(name)} works only on {play.player.name}'s own turn.")


def _check_held(move: Move, name: str) -> None:
    table, player = move.table, move.player
    player.check_undefeated()
    title, rules = title_of(name), (_rule_of(name), "ability.use")
    if name not in CHARACTERS:
        if name not in (*player.items, table.incident):
            raise Illegal(f"{title} is not in play for {player.name}.", *rules)
        if name in USABLE_ITEMS and (inert := lasting_rule(table, player, "inert-items")):
            raise Illegal(f"{player.name}'s Items do nothing at present.", inert, *rules)
    elif name not in abilities(table, player):
        source = player.source_of(name)
        if source and not SOURCES[source].ability:
            text = (
                f"{SOURCES[source].name} grants {given_name(name)}'s Spell Card, not her Ability."
            )
            raise Illegal(text, *through_extra(player, name), *rules)
        if player.has(name):
            text = f"{title} is switched off for {player.name}."
            raise Illegal(text, *paused_by(table, player), *through_extra(player, name), *rules)
        if player.has("koishi"):
            refuse_extra(move, name, "character.koishi")
        raise Illegal(f"{player.name} does not have {title}.", *rules, "extra.grant")
