"""Nue, Mamizou and Ran: the Abilities and Spell Cards that recruit and dismiss.

Tag Team is with the roles, and Tanuki Leaf with the Items.
"""

from __future__ import annotations

from itertools import combinations

from tablejudge.core import Choice, listing
from tablejudge.games.danmaku import questions
from tablejudge.games.danmaku.attacks import avoid
from tablejudge.games.danmaku.characters import character_rule, given_name
from tablejudge.games.danmaku.clauses import draws, may_shoot, must_shoot
from tablejudge.games.danmaku.grants import may_recruit, paused_by, through_extra
from tablejudge.games.danmaku.hands import discard
from tablejudge.games.danmaku.move import Move
from tablejudge.games.danmaku.names import SOURCES
from tablejudge.games.danmaku.plays import Deed, Play
from tablejudge.games.danmaku.recruiting import (
    AT_GAME_START,
    check_dismissal,
    dismiss,
    dismiss_source,
    recruit,
    say_who_stays,
)
from tablejudge.games.danmaku.table import Player
from tablejudge.games.danmaku.triggers import GAME_OR_OWN_TURN_START, UNDER_ATTACK


def recruit_at_game_start(move: Move) -> None:
    table = move.table
    players = table.clockwise(table.heroine or table.turn)
    due = [(p, c) for p in players for c in AT_GAME_START if p.holds_ability(c) and not p.extras[c]]
    if len({player for player, _ in due}) > 1 and table.reads(questions.START_ORDER, "reverse"):
        due.reverse()
    for player, source in due:
        if may_recruit(table, player, source):
            recruit(move, player, source, "table.start", count=AT_GAME_START[source])
        else:
            _say_not_in_force(move, player, source)


def refresh_nue(move: Move, player: Player) -> None:
    """At the end of any turn in which she lost life to an attack."""
    table = move.table
    if not player.holds_ability("nue"):
        return
    if not may_recruit(table, player, "nue"):
        if player.was_wounded:
            _say_not_in_force(move, player, "nue")
    elif player.was_wounded or (player.was_hit and table.reads(questions.NUE_WORDING, "preview")):
        how = "lost life to" if player.was_wounded else "was hit by"
        text = f"{player.name} {how} an attack this turn, so Nue's recruits are replaced."
        table.say(text, "character.nue", *through_extra(player, "nue"))
        dismiss_source(table, player, "nue")
        recruit(move, player, "nue", count=2)
    else:
        text = f"{player.name} lost no life to an attack this turn, so Nue replaces nobody."
        table.say(text, "character.nue", headline=True)


def _say_not_in_force(move: Move, player: Player, source: str) -> None:
    text = f"{SOURCES[source].name} is not at work for {player.name}, and recruits nobody."
    rules = (*paused_by(move.table, player), *through_extra(player, source))
    move.table.say(text, character_rule(source), *rules, headline=True)


def _chimera_sources(play: Play) -> list[str]:
    others = len(play.player.recruits) > len(play.player.extras["nue"])
    crosses = others and play.table.reads(questions.NUE_WORDING, "preview")
    return ["nue", *SOURCES] if crosses else ["nue"]


def _aim_chimera(play: Play) -> None:
    """A dismissal that can never be legal is refused before any card is drawn."""
    for character in filter(play.player.has, play.move.peek("dismiss") or ()):
        check_dismissal(play.player, character, _chimera_sources(play), *play.rules)


def _chimera(play: Play) -> None:
    """Recruit two, then dismiss two."""
    player = play.player
    recruit(play.move, player, "nue", count=2)
    sources = _chimera_sources(play)
    legal = [c for c in player.recruits if player.source_of(c) in sources]
    going = _choose_dismissal(play, legal, min(2, len(legal)), sources)
    dismiss(play.table, player, going, *play.rules)
    say_who_stays(play.table, player, "nue")


def _choose_dismissal(play: Play, legal: list[str], count: int, sources: list[str]) -> list[str]:
    named: list[str] = play.move.take("dismiss") or []
    for character in named:
        check_dismissal(play.player, character, sources, *play.rules)
    if len(named) > count or len({*named}) < len(named):
        what = "two different Extra Characters" if count == 2 else "one Extra Character"
        raise play.refuse(f"{play.title} dismisses {what}.", "extra.dismiss")
    choices = (
        Choice(f"Dismiss {listing(map(given_name, group))}", [*group], {"dismiss": [*group]})
        for group in combinations(legal, count)
        if {*named} <= {*group}
    )
    prompt = f"{play.player.name} must choose whom {play.title} dismisses."
    return play.move.ask(choices, prompt, "extra.dismiss", "extra.independent", *play.rules)


def _mamizou_swaps(play: Play) -> None:
    """The one effect that reaches into another source. The newcomer belongs to that source."""
    move, player = play.move, play.player
    if not (move.peek("dismiss") or (move.peek("recruits") and player.recruits)):
        return
    [going] = _choose_dismissal(play, player.recruits, 1, [*SOURCES])
    source = player.source_of(going)
    assert source is not None
    if source != "mamizou":
        text = f"{play.title} may swap a recruit of any source, as an exception."
        play.say(text, "extra.independent", "extra.sources")
    dismiss(play.table, player, [going], *play.rules)
    recruit(move, player, source, *play.rules)


def _mamizou_pays(play: Play) -> None:
    table, player = play.table, play.player
    if not may_recruit(table, player, "mamizou"):
        raise play.refuse("A recruit's Ability does not recruit.", "recruit.nested")
    if held := player.extras["mamizou"]:
        text = f"Mamizou's Ability already has {given_name(held[0])}, and holds only one recruit."
        raise play.refuse(text, "extra.independent", "extra.recruit")
    cards = [*player.hand]
    for card in table.just_drawn if table.turn is player else ():
        if card in cards:  # her turn starts before its draw step
            cards.remove(card)
    what = "a card that was in hand as the turn started"
    discard(table, player, [play.move.pick_card(player, cards, what, *play.rules)], *play.rules)


def _mamizou_dismisses(play: Play) -> None:
    player = play.player
    if not (player.extras["mamizou"] or play.move.peek("dismiss")):
        text = "Mamizou's Ability has no recruit of its own to dismiss."
        raise play.refuse(text, "extra.independent", "extra.dismiss")
    _choose_dismissal(play, player.extras["mamizou"], 1, ["mamizou"])
    dismiss_source(play.table, player, "mamizou", *play.rules)


CHIMERA = Deed(_chimera, may_shoot, aim=_aim_chimera)
FROLICKING_ANIMALS = Deed(draws(1), _mamizou_swaps, must_shoot)
MAMIZOU_RECRUITS = Deed(
    lambda play: recruit(play.move, play.player, "mamizou"),
    when=GAME_OR_OWN_TURN_START,
    aim=_mamizou_pays,
)
MAMIZOU_AVOIDS = Deed(avoid, when=UNDER_ATTACK, aim=_mamizou_dismisses)


def mamizou_ability(move: Move) -> Deed:
    """Which half of the Ability the step means."""
    if move.peek("dismiss"):
        return MAMIZOU_AVOIDS
    if move.peek("discard") or move.peek("recruits"):
        return MAMIZOU_RECRUITS
    attacked = move.player.extras["mamizou"] or move.table.stack
    return MAMIZOU_AVOIDS if attacked else MAMIZOU_RECRUITS
