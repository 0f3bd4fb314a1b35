"""What is always on: the standing effects of Abilities, Items, roles and incidents, by rule id.

Other modules ask for a perk by name at the moment when it applies. A `Gap` is a standing effect
that is not computed: it is reported when its moment comes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tablejudge.games.danmaku import questions
from tablejudge.games.danmaku.cards import card_rule
from tablejudge.games.danmaku.characters import character_rule
from tablejudge.games.danmaku.grants import abilities, lasting_rule, through_extra
from tablejudge.games.danmaku.names import incident_rule, role_rule
from tablejudge.games.danmaku.table import Player, Table

BASE_LIFE = 4
BASE_HAND = 4


class Perk(NamedTuple):
    name: str
    amount: int = 1
    when: Callable[[Table, Player], bool] | None = None


class Gap(NamedTuple):
    moment: str
    text: str


class Bonus(NamedTuple):
    """A perk in force. `rules` starts with the rule of the card that gives it."""

    amount: int
    rules: tuple[str, ...]
    from_ability: bool = False


def _off_turn(table: Table, player: Player) -> bool:
    return table.turn is not player


def _unhurt(table: Table, player: Player) -> bool:
    return player.life == max_life(player)


_KEEPS_POWERUPS = Perk("keeps-powerups")
_LIFE = Perk("max-life")

PERKS: dict[str, tuple[Perk, ...]] = {
    "character.alice": (_KEEPS_POWERUPS,),
    "character.cirno": (Perk("range", 2), Perk("blind-spot")),
    "character.eiki": (Perk("draws", when=lambda _, player: player.role_is_public),),
    "character.eirin": (Perk("plays-for-others"),),
    "character.flandre": (Perk("spares-powerups"),),
    "character.futo": (_KEEPS_POWERUPS,),
    "character.hecatia": (
        Perk("danmaku", 2, _unhurt),
        Perk("range", 2, lambda table, player: player.life > 1 and not _unhurt(table, player)),
        Perk("distance", 2, lambda _, player: player.life <= 1),
    ),
    "character.ichirin": (Perk("victims-draw-less"),),
    "character.junko": (Perk("danmaku"), Perk("points")),
    "character.kanako": (Perk("range"),),
    "character.komachi": (Perk("hand-of", 7, _off_turn),),
    "character.meiling": (Perk("hand-of", 7, _off_turn),),
    "character.nitori": (Perk("distance"),),
    "character.patchouli": (Perk("hand-of", 7),),
    "character.raiko": (Perk("sure-invocations"),),
    "character.reimu": (Perk("dodging-costs"),),
    "character.sakuya": (Perk("danmaku", 2),),
    "character.seija": (Perk("no-item-limit"),),
    "character.shou": (_KEEPS_POWERUPS,),
    "character.suika": (Perk("range"), Perk("danmaku")),
    "character.suwako": (Perk("distance"),),
    "character.yuugi": (_KEEPS_POWERUPS,),
    "character.yuyuko": (Perk("reaps"),),
    "card.focus": (Perk("distance", 2),),
    "card.full-power": (Perk("range", 3), Perk("danmaku", 3)),
    "card.hourai-elixir": (Perk("heals-each-turn"),),
    "card.jeweled-pagoda": (Perk("range"), Perk("uncancellable")),
    "card.mini-hakkero": (Perk("range", 3),),
    "card.nimble-cloth": (Perk("distance"),),
    "card.power": (Perk("range"), Perk("danmaku")),
    "card.sorcerers-sutra-scroll": (Perk("draws"), Perk("hand-of", 7)),
    "card.stopwatch": (Perk("distance"), Perk("danmaku", 2)),
    "card.uchides-mallet": (Perk("mallet"),),
    "role.heroine": (_LIFE, Perk("max-hand")),
    "role.ex-boss-revealed": (_LIFE, Perk("max-hand"), Perk("draws")),
    "role.true-phantasm-boss": (_LIFE,),
    "role.secret-boss-discovered": (_LIFE,),
    "role.tag-team": (_LIFE,),
    "incident.crossing-to-higan": (Perk("all-in-range"),),
    "incident.eternal-night": (Perk("no-danmaku-limit"),),
    "incident.voyage-to-makai": (Perk("no-healing"),),
}

GAPS = {
    "character.kaguya": Gap("turn-start", "Kaguya's flip for 1 life"),
    "character.keine": Gap("draw-step", "Keine's extra draw, and the card that she puts back"),
    "card.jeweled-pagoda": Gap("hit", "Jeweled Pagoda passing to the attacker"),
    "card.seven-star-sword": Gap("draw-step", "Seven Star Sword's Lunatic card"),
    "card.supernatural-border": Gap("attacked", "Supernatural Border's flip to avoid the attack"),
    "role.true-phantasm-boss": Gap("turn-start", "True Phantasm Boss's say over the incident"),
    "role.secret-boss-discovered": Gap("draw-step", "Secret Boss's choice of a Lunatic card"),
    "incident.great-barrier-weakening": Gap("draw", "Drawing from the discard pile"),
    "incident.lunar-wars": Gap("draw-step", "Lunar Wars' choice of a Lunatic card"),
}


# For each perk, the ids of the cards that can give it. Most players hold none of them.
_GIVERS = {
    name: {rule.partition(".")[2] for rule, held in PERKS.items() for p in held if p.name == name}
    for name in {perk.name for held in PERKS.values() for perk in held}
}


def bonuses(table: Table, player: Player, name: str) -> list[Bonus]:
    cards = [player.character, player.copying, player.role, table.incident, *player.items]
    for held in player.extras.values():
        cards += held
    found = []
    if name in _GIVERS and not _GIVERS[name].isdisjoint(cards):
        found = [
            Bonus(perk.amount, (rule, *through_extra(player, whose)), bool(whose))
            for rule, whose in _in_force(table, player)
            for perk in PERKS.get(rule, ())
            if perk.name == name and (perk.when is None or perk.when(table, player))
        ]
    for effect in table.lasting:
        if effect.perk == name and effect.subject in (player, None):
            found.append(Bonus(effect.amount, (effect.rule,)))
    return found


def because(table: Table, player: Player, *names: str) -> tuple[str, ...]:
    """The rules that give the player these perks. Empty if they have none of them."""
    rules: tuple[str, ...] = ()
    for name in names:
        for bonus in bonuses(table, player, name):
            rules += bonus.rules
    return rules


def total(table: Table, player: Player, name: str) -> int:
    if not (found := bonuses(table, player, name)):
        return 0
    own = [bonus.amount for bonus in found if bonus.from_ability]
    lost = sum(own) - max(own) if own[1:] and table.reads(questions.BONUSES, "highest") else 0
    return sum(bonus.amount for bonus in found) - lost


def max_life(player: Player) -> int:
    return BASE_LIFE + PERKS.get(role_rule(player.role), ()).count(_LIFE)


def max_hand(table: Table, player: Player) -> int:
    fixed = [bonus.amount for bonus in bonuses(table, player, "hand-of")]
    more = total(table, player, "max-hand")
    if fixed and more and table.reads(questions.HAND_OF_SEVEN, "seven"):
        more = 0
    return max(fixed, default=BASE_HAND) + more


def danmaku_limit(table: Table, player: Player) -> int:
    return 1 if because(table, player, "mallet") else 1 + total(table, player, "danmaku")


def report_gaps(table: Table, player: Player, moment: str) -> None:
    for rule, _ in _in_force(table, player):
        if (gap := GAPS.get(rule)) and gap.moment == moment:
            table.referee.not_computed(f"{gap.text}, for {player.name}, is not computed.", rule)


def _in_force(table: Table, player: Player) -> Iterator[tuple[str, str]]:
    """The rule of each card that works for the player, with the character if it is an Ability."""
    for character in abilities(table, player):
        yield character_rule(character), character
    if player.items and not lasting_rule(table, player, "inert-items"):
        for item in player.items:
            yield card_rule(item), ""
    yield role_rule(player.role), ""
    yield incident_rule(table.incident), ""
