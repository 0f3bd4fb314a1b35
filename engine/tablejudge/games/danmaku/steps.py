"""The steps that a scenario can take."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from tablejudge.core import Data, Illegal, Step, listing
from tablejudge.games.danmaku import likely, schema
from tablejudge.games.danmaku.abilities import title_of, use_ability
from tablejudge.games.danmaku.cards import card_name
from tablejudge.games.danmaku.characters import given_name
from tablejudge.games.danmaku.defeat import clean_up
from tablejudge.games.danmaku.incidents import report_incident
from tablejudge.games.danmaku.move import Move
from tablejudge.games.danmaku.names import INCIDENTS
from tablejudge.games.danmaku.picture import take_stock
from tablejudge.games.danmaku.playing import play_card
from tablejudge.games.danmaku.plays import Pending
from tablejudge.games.danmaku.roles import reveal_role
from tablejudge.games.danmaku.table import Table, seat_name
from tablejudge.games.danmaku.timing import settle
from tablejudge.games.danmaku.turns import end_turn, start_game


def _as_step(make: Callable[[Move], None]) -> Callable[[Table, Data], None]:
    def apply(table: Table, arguments: Data) -> None:
        move = Move(table, apply, arguments)
        if "player" in arguments:
            move.player.check_undefeated()
        try:
            make(move)
        except Illegal as refusal:
            if move.stand_in and table.referee.step == move.number:
                lead = f"No choice makes this legal. Take “{move.stand_in}”."
                refusal.text = f"{lead} {refusal.text}"
            raise
        table.moves.append(move)
        table.clean_up = table.clean_up or Pending(move, clean_up(move))

    return apply


def finish(table: Table) -> None:
    settle(table)
    report_incident(table)
    take_stock(table)


def _who(arguments: Data) -> str:
    return seat_name(arguments.get("player", "a player"))


def _kept(recruits: list[Data]) -> str:
    """Only the cards kept: everyone sees this sentence."""
    kept = [given_name(recruit["keep"]) for recruit in recruits if "keep" in recruit]
    return f", recruiting {listing(kept)}" if kept else ""


_PHRASES: dict[str, Callable[[Any], str]] = {
    "cancel": lambda _: " to cancel",
    "target": lambda seat: f", choosing {seat_name(seat)}",
    "item": lambda item: f", for {card_name(item)}",
    "spell": lambda spell: f", for {given_name(spell)}'s Spell Card",
    "character": lambda character: f", to copy {given_name(character)}",
    "dismiss": lambda going: f", dismissing {listing(map(given_name, going))}",
    "incident": lambda incident: f", with {INCIDENTS.label(incident)} next",
    "recruits": _kept,
    "attack": lambda seat: f", attacking {seat_name(seat)}",
}


def _details(arguments: Data) -> str:
    return "".join(phrase(arguments[key]) for key, phrase in _PHRASES.items() if arguments.get(key))


def _describe_play(arguments: Data) -> str:
    card = card_name(arguments["card"]) if "card" in arguments else "a card"
    return f"{_who(arguments)} plays {card}{_details(arguments)}."


def _describe_use(arguments: Data) -> str:
    ability = title_of(arguments["ability"]) if "ability" in arguments else "an Ability"
    return f"{_who(arguments)} uses {ability}{_details(arguments)}."


START_GAME = Step(
    "start-game",
    "Start the game",
    "table.start",
    schema.START_GAME,
    _as_step(start_game),
    lambda arguments: f"The game starts{_details(arguments)}.",
)
PLAY = Step(
    "play",
    "Play a card",
    "turn.main",
    schema.PLAY,
    _as_step(play_card),
    _describe_play,
    likely=likely.for_play,
)
USE_ABILITY = Step(
    "use-ability",
    "Use an Ability or Item",
    "ability.use",
    schema.USE_ABILITY,
    _as_step(use_ability),
    _describe_use,
    likely=likely.for_ability,
)
REVEAL_ROLE = Step(
    "reveal-role",
    "Reveal a role",
    "role.reveal",
    schema.REVEAL_ROLE,
    _as_step(reveal_role),
    lambda arguments: f"{_who(arguments)} reveals their role{_details(arguments)}.",
)
END_TURN = Step(
    "end-turn",
    "End the turn",
    "turn.steps",
    schema.END_TURN,
    _as_step(end_turn),
    lambda arguments: f"The turn ends{_details(arguments)}.",
)
STEPS = (START_GAME, PLAY, USE_ABILITY, REVEAL_ROLE, END_TURN)
