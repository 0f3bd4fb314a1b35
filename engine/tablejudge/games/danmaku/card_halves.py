"""Deck cards that can be played in two ways, and how a step shows which is meant."""

from __future__ import annotations

from typing import NamedTuple

from tablejudge.core import Illegal
from tablejudge.games.danmaku import questions
from tablejudge.games.danmaku.attacks import avoid, pay_to_dodge
from tablejudge.games.danmaku.cards import of_type
from tablejudge.games.danmaku.clauses import (
    VICTIM,
    aim_anywhere,
    aim_at_player,
    aim_in_range,
    in_turn,
    later,
    strike,
    strike_anywhere,
)
from tablejudge.games.danmaku.hands import pay
from tablejudge.games.danmaku.items import (
    aim_at_item,
    choose_item,
    discard_item,
)
from tablejudge.games.danmaku.life import gain_life, on_last_breath
from tablejudge.games.danmaku.move import Move
from tablejudge.games.danmaku.perks import because
from tablejudge.games.danmaku.plays import Deed, Play
from tablejudge.games.danmaku.rehearsal import once_settled, would_be_legal
from tablejudge.games.danmaku.table import Player
from tablejudge.games.danmaku.timing import paused_at, run_until
from tablejudge.games.danmaku.triggers import (
    ANY_TIME,
    after,
    avoiding,
)


class Use(NamedTuple):
    """A way to play a card. `types` replace the card's own, where it has two halves."""

    deed: Deed
    types: str | None = None
    unlimited: bool = False  # outside the Danmaku limit
    from_hand: bool = True


def aim_removal(play: Play) -> None:
    """The cards say “a player”, which may or may not include their own."""
    if play.move.names("target") is not play.player:
        aim_at_item(play, "attack" if play.move.peek("attack") else "target")
    elif play.table.reads(questions.OWN_ITEM, "yes"):
        play.move.take("target")
        play.item = choose_item(play, play.player)
    else:
        raise play.refuse(f"{play.title} must choose another player.")


def removes_item(play: Play) -> None:
    if play.item in play.target.items:
        discard_item(play.table, play.target, play.item, *play.rules)


def _aim_revival(play: Play) -> None:
    def objection(other: Player) -> Illegal | None:
        fallen = other in on_last_breath(play.table)
        return None if fallen else Illegal(f"{other.name} is not on 0 life.", "life.zero")

    play.target = play.move.pick_player(("target",), objection, "Who is saved?", *play.rules)


def _heals_target(play: Play) -> None:
    gain_life(play.table, play.target, *play.rules, *(() if play.target.life else ("life.zero",)))


def one_up(move: Move) -> Use:
    table, named = move.table, move.names("target")
    if run_until(table, lambda: [p for p in on_last_breath(table) if named in (None, p)]):
        return Use(Deed(_heals_target, when=ANY_TIME, aim=_aim_revival), "reaction healing")
    return Use(Deed(_heals_target, aim=aim_at_player), "action healing")


def graze(move: Move) -> Use:
    """For the player themselves if it can be, and else for someone whom they can pay for."""
    table, player = move.table, move.player
    able = of_type("danmaku", player.hand) or because(table, player, "plays-for-others")
    if able and not move.peek("target") and not would_be_legal(move, {"target": player.seat}):
        others = [p for p in table.others(player) if would_be_legal(move, {"target": p.seat})]
        if others:
            refusal = Illegal("That player is not being attacked.", "card.graze")
            victim = move.pick_player(
                ("target",), lambda p: None if p in others else refusal, "For whom?", "card.graze"
            )
            return _dodge(victim)
    if named := move.names("target"):
        return _dodge(named)
    return _dodge(player, ", or for another attacked player by discarding a Danmaku card")


def _dodge(victim: Player, or_else: str = "") -> Use:
    when = avoiding(f"while {victim.name} is being attacked{or_else}", lambda _: victim)
    return Use(Deed(avoid, when=when, aim=pay_to_dodge), "reaction dodge")


def erase_shot(move: Move) -> Use:
    def attacked() -> bool:
        return any(a.victim is move.player and not a.avoided for a in paused_at(move.table).attacks)

    if move.names(*VICTIM) in (None, move.player) and run_until(move.table, attacked):
        return _dodge(move.player)
    return Use(Deed(strike, aim=aim_in_range), "action danmaku")


def melee(move: Move) -> Use:
    held = move.player.hand + once_settled(move.table).players[move.player.seat].hand
    if "melee" in held and not move.peek("discard"):
        return Use(Deed(strike_anywhere, aim=aim_anywhere), unlimited=True)
    when = after(
        "attack",
        "from their hand, or as a copy when Melee attacks them",
        lambda player, m: m.subject is player and m.play and m.play.rules[0] == "card.melee",
    )
    aim = in_turn(lambda play: pay(play, card_type="danmaku"), aim_anywhere)
    copy = Deed(later, strike_anywhere, when=when, aim=aim)
    return Use(copy, "danmaku", unlimited=True, from_hand=False)


def purification(move: Move) -> Use:
    if move.peek("item"):
        return Use(Deed(removes_item, aim=aim_removal), "action")
    return Use(Deed(strike, aim=aim_in_range, uncancellable=True))
