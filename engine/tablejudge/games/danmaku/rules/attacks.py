"""Attacking and avoiding."""

from __future__ import annotations

from tablejudge.core import listing
from tablejudge.games.danmaku import questions
from tablejudge.games.danmaku.rules.hands import pay
from tablejudge.games.danmaku.rules.items import discard_item
from tablejudge.games.danmaku.rules.life import lose_life
from tablejudge.games.danmaku.rules.model import news
from tablejudge.games.danmaku.rules.model.editions import plays_for_others, since_1_1
from tablejudge.games.danmaku.rules.model.kinds import of_type
from tablejudge.games.danmaku.rules.model.moments import (
    ANSWERS_HITS,
    DAMAGE,
    KEEPS_POWERUPS,
    ON_ATTACKED,
    ON_DODGE,
    ON_HIT,
    SPARES_POWERUPS,
    UNAVOIDABLE,
)
from tablejudge.games.danmaku.rules.model.perks import because, bonuses, in_force, rules_of
from tablejudge.games.danmaku.rules.model.player import Player
from tablejudge.games.danmaku.rules.model.table import Attack, Event, Flow, Pause, Play
from tablejudge.games.danmaku.rules.reach import attack_limits, cannot_attack


def attack(
    play: Play, victims: list[Player], *rules: str, times: int = 1, unavoidable: bool = False
) -> Flow:
    """Attacks made together are open to being avoided together, in any order."""
    table, player = play.table, play.player
    victims = [victim for victim in victims if not cannot_attack(table, player, victim)]
    if not victims or player.defeated:
        play.say(
            f"There is nobody for {player.name} to attack.",
            "attack.hit",
            *attack_limits(table, player),
        )
        return
    attacks = []
    damage = play.damage + max((each.effect for each in bonuses(table, player, DAMAGE)), default=0)
    for victim in victims:
        perks = [each for each in in_force(table, player, UNAVOIDABLE) if each.effect(victim)]
        sure = (*(play.rules[:1] if unavoidable else ()), *rules_of(reversed(perks)))
        attacks += [Attack(play, victim, sure, damage) for _ in range(times)]
    play.attacks += attacks
    table.events += [Event("attack", player, made.victim, play, made) for made in attacks]
    often = {1: "", 2: " twice"}.get(times, f" {times} times")
    text = f"{player.name} attacks {listing(victim.name for victim in victims)}{often}."
    play.say(text, "attack.hit", *rules, *(rule for made in attacks for rule in made.unavoidable))
    for made in attacks:
        for hook in in_force(table, made.victim, ON_ATTACKED):
            hook.effect(made)
    yield Pause(attacks=tuple(attacks))
    for made in attacks:
        if not made.avoided:
            if bonuses(table, made.victim, ANSWERS_HITS):
                yield Pause(window="hit", player=made.victim, hit=made)
            _hit(made)


def avoid(play: Play) -> None:
    """Avoids the attack that the play answers."""
    made = play.event.attack
    assert made is not None
    avoid_attack(made, *play.rules)


def avoid_attack(made: Attack, *rules: str) -> None:
    table = made.play.table
    made.avoided = True
    table.events.append(Event("avoid", made.play.player, made.victim, made.play, made))
    text = f"{made.victim.name} avoids {made.play.player.name}'s attack."
    table.say(text, "attack.avoid", *rules, headline=True, news=news.LIFE(text))


def pay_to_dodge(play: Play) -> None:
    """What playing a Dodge card costs beyond the card itself."""
    table, player = play.table, play.player
    if play.event.subject is not player:
        if helper := plays_for_others(table, player):
            play.say(f"{player.name} plays it for {play.event.subject.name}.", *helper)
        else:
            text = (
                "Edition 1.1 ended playing on another's behalf. "
                "The checker still lets a player dodge for another, as in edition 1.0."
            )
            since_1_1(table, text, "edition.behalf")
            pay(play, card_type="danmaku")
    for effect, rules, *_ in in_force(table, play.event.actor, ON_DODGE):
        effect(play, rules)


def _hit(made: Attack) -> None:
    play, victim = made.play, made.victim
    table = play.table
    victim.suffered.add("hit")
    if made.harmless:
        lost, text = 0, f"{victim.name} is hit and loses no life."
        table.say(text, "attack.hit", *made.harmless, headline=True, news=news.LIFE(text))
    else:
        lost = lose_life(table, victim, made.damage, "attack.hit", *play.rules, attack=made)
    for hook in in_force(table, victim, ON_HIT):
        hook.effect(made)
    table.events.append(Event("hit", play.player, victim, play, made))
    if lost:
        victim.suffered.add("wound")
        made.wounded = True
        table.events.append(Event("wound", play.player, victim, play, made))
        _drop_powerups(play, victim, lost)


def _drop_powerups(play: Play, victim: Player, lost: int) -> None:
    table, held = play.table, of_type("powerup", victim.items)
    if not held:
        return
    kept = because(table, victim, KEEPS_POWERUPS) + because(table, play.player, SPARES_POWERUPS)
    if kept:
        text = f"{victim.name} discards no Powerup."
        table.say(text, *kept, "attack.powerup", news=news.EFFECTS(text))
        return
    each = lost > 1 and held[1:] and table.reads(questions.PowerupLoss.per_life)
    for _ in range(min(lost, len(held)) if each else 1):
        held = of_type("powerup", victim.items)
        item = play.move.pick_card(
            victim, held, "a Powerup", "attack.powerup", forced=True, in_play=True
        )
        discard_item(table, victim, item, "attack.powerup")
