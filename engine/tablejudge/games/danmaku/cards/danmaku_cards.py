"""The Danmaku and Dodge cards."""

from __future__ import annotations

from tablejudge.games.danmaku.cards.api import *


def _aim_shoot(play: Play) -> None:
    boost = len(play.move.discards.left)
    for _ in range(boost):
        pay(play, card_type="danmaku")
    play.target = victim_in_range(play, boost)


DeckCard(
    "shoot",
    "Shoot",
    1,
    "action danmaku",
    PLAYED(Deed(strike, aim=_aim_shoot, shows=[Given.target, Given.discard])),
    main=EVERY_SEASON,
)


def _dodge(victim: Player, or_else: str = "") -> Deed:
    when = avoiding(f"while {victim.name} is being attacked{or_else}", lambda _: victim)
    return Deed(avoid, when=when, aim=pay_to_dodge, types="reaction dodge")


def _graze(move: Move) -> Deed:
    """For the player themselves if it can be, and else for someone whom they can pay for."""
    table, player = move.table, move.player
    is_for_another = not (
        move.peek(Given.target)
        or table.is_settled
        or move.would_be_legal(Given.target.stating(player.seat))
    )
    if is_for_another:
        table.referee.glimpse(player.seat)  # whether they can pay turns on the hand
    able = of_type("danmaku", player.hand) or plays_for_others(table, player)
    if is_for_another and able:
        others = [
            p for p in table.others(player) if move.would_be_legal(Given.target.stating(p.seat))
        ]
        if others:
            refusal = Illegal("That player is not being attacked.", "card.graze")
            victim = move.pick_player(
                (Given.target,),
                lambda p: None if p in others else refusal,
                "For whom?",
                "card.graze",
            )
            return _dodge(victim)
    if named := move.names(Given.target):
        return _dodge(named)
    return _dodge(player, ", or for another attacked player by discarding a Danmaku card")


DeckCard(
    "graze",
    "Graze",
    1,
    "reaction dodge",
    PLAYED(Halves(_graze, shows=[Given.target, Given.discard])),
    main=EVERY_SEASON,
)


def _removes_item(play: Play) -> None:
    if play.item in play.target.items:
        discard_item(play.table, play.target, play.item, *play.rules)


def _aim_removal(play: Play) -> None:
    """The cards say “a player”, which may or may not include their own."""
    if play.move.names(Given.target) is not play.player:
        aim_at_item(play, Given.attack if play.move.peek(Given.attack) else Given.target)
    elif play.table.reads(questions.OwnItem.yes):
        play.move.take(Given.target)
        play.item = choose_item(play, play.player)
    else:
        raise play.refuse(f"{play.title} must choose another player.")


def _aim_with_optional_item(play: Play) -> None:
    if play.move.peek(Given.item):
        _aim_removal(play)
    else:
        aim_at_victim(play)


DeckCard(
    "seal-away",
    "Seal Away",
    2,
    "action danmaku",
    PLAYED(
        Deed(
            _removes_item,
            strike_if_in_range,
            aim=_aim_with_optional_item,
            shows=[Given.target, Given.item],
        )
    ),
    main=EVERY_SEASON,
)

DeckCard(
    "laser-shot",
    "Laser Shot",
    4,
    "action danmaku",
    PLAYED(Deed(strike_unavoidably, aim=aim_anywhere, shows=[Given.target])),
    main="summer",
    lunatic="autumn winter",
)

DeckCard(
    "last-word", "Last Word", 3, "action danmaku", PLAYED(Deed(strike_everyone)), main="summer"
)


def _melee(move: Move) -> Deed:
    if not move.discards.left:
        move.referee.glimpse(move.player.seat)  # whether it is a copy turns on the hand
    held = move.player.hand + move.table.once_settled().players[move.player.seat].hand
    if "melee" in held and not move.discards.left:
        return Deed(strike_anywhere, aim=aim_anywhere, unlimited=True)
    when = after(
        "attack",
        "from their hand, or as a copy when Melee attacks them",
        lambda player, m: m.subject is player and m.play and m.play.rules[0] == "card.melee",
    )
    aim = in_turn(lambda play: warn_of_replaying(play.table), pay_danmaku, aim_anywhere)
    return Deed(
        later, strike_anywhere, when=when, aim=aim, types="danmaku", unlimited=True, from_hand=False
    )


DeckCard(
    "melee",
    "Melee",
    2,
    "action danmaku",
    PLAYED(Halves(_melee, shows=[Given.target, Given.discard])),
    main="winter",
)


def _erase_shot(move: Move) -> Deed:
    if move.names(*VICTIM) in (None, move.player) and is_attacked(move):
        return _dodge(move.player)
    return Deed(strike, aim=aim_in_range, types="action danmaku")


DeckCard(
    "erase-shot",
    "Erase Shot",
    1,
    "action reaction danmaku dodge",
    PLAYED(Halves(_erase_shot, shows=[Given.target])),
    main=EVERY_SEASON,
)


def _purification(move: Move) -> Deed:
    if move.peek(Given.item):
        return Deed(_removes_item, aim=_aim_removal, types="action")
    return Deed(strike, aim=aim_in_range, uncancellable=True)


DeckCard(
    "purification",
    "Purification",
    3,
    "action danmaku",
    PLAYED(Halves(_purification, shows=[Given.target, Given.item])),
    main="spring",
    lunatic="spring",
)

DeckCard(
    "revenge-shot",
    "Revenge Shot",
    2,
    "reaction danmaku",
    PLAYED(Deed(later, strike_back(), when=ATTACKED, unlimited=True)),
    main=EVERY_SEASON,
)

DeckCard(
    "reflect-shot",
    "Reflect Shot",
    2,
    "reaction danmaku dodge",
    PLAYED(Deed(avoid, later, strike_back(), when=UNDER_ATTACK, aim=pay_to_dodge, unlimited=True)),
    lunatic=EVERY_SEASON,
)


def _removes_all_items(play: Play) -> None:
    if play.item:
        discard_all_items(play.table, play.target, *play.rules)


DeckCard(
    "scorched-earth",
    "Scorched Earth",
    3,
    "action danmaku",
    PLAYED(
        Deed(
            _removes_all_items,
            strike_if_in_range,
            aim=_aim_with_optional_item,
            shows=[Given.target, Given.item],
        )
    ),
    lunatic="spring summer",
)
