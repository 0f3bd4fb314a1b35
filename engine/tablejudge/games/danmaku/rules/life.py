"""Losing and gaining life."""

from __future__ import annotations

from tablejudge.games.danmaku.rules.hands import draw
from tablejudge.games.danmaku.rules.model import news
from tablejudge.games.danmaku.rules.model.moments import NO_HEALING, NO_LIFE_LOSS, VICTIMS_DRAW_LESS
from tablejudge.games.danmaku.rules.model.perks import because
from tablejudge.games.danmaku.rules.model.player import Player
from tablejudge.games.danmaku.rules.model.table import Attack, Event, Table


def lose_life(
    table: Table, player: Player, amount: int, *rules: str, attack: Attack | None = None
) -> int:
    """Gives the life really lost."""
    hit = f"{player.name} is hit and" if attack else player.name
    shield = because(table, player, NO_LIFE_LOSS)
    lost = 0 if shield else min(amount, player.life)
    if not lost:
        _tell(table, f"{hit} loses no life.", *(shield or ("life.zero",)), *rules)
        return 0
    player.life -= lost
    last = () if player.life else ("life.zero",)
    text = f"{hit} loses {lost} life, leaving {player.life}."
    told = news.LIFE(news.Loss(player.name, lost, player.life, bool(attack)))
    table.say(text, *rules, *last, headline=True, news=told)
    table.events.append(Event("life-lost", player, player))
    fewer = because(table, attack.play.player, VICTIMS_DRAW_LESS) if attack else ()
    if fewer:
        table.say(f"{player.name} draws one card fewer for the life lost.", *fewer, "life.draw")
    earlier = len(table.events)
    draw(table, player, lost - bool(fewer), "life.draw")
    for event in table.events[earlier : earlier + 1]:
        event.rules = rules
    return lost


def gain_life(table: Table, player: Player, *rules: str) -> None:
    if barred := because(table, player, NO_HEALING):
        _tell(table, f"{player.name} cannot gain life.", *barred, *rules)
    elif player.life >= player.max_life:
        text = f"{player.name} is already at max life, and gains none."
        _tell(table, text, "life.heal", *rules)
    else:
        player.life += 1
        text = f"{player.name} gains 1 life, making {player.life}."
        _tell(table, text, *rules, "life.heal")


def _tell(table: Table, text: str, *rules: str) -> None:
    table.say(text, *rules, headline=True, news=news.LIFE(text))


def on_last_breath(table: Table) -> list[Player]:
    """Those on 0 life who can still be saved."""
    return [player for player in table.clockwise(table.turn) if not player.life]
