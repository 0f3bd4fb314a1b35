"""The steps worth offering next. Each is tried on a second table first."""

from __future__ import annotations

from collections.abc import Iterator

from tablejudge.core import Data, Option, Step
from tablejudge.games.danmaku.abilities import usable
from tablejudge.games.danmaku.ability_effects import ABILITY_DEEDS
from tablejudge.games.danmaku.cards import CARDS, UNKNOWN
from tablejudge.games.danmaku.names import TRUE_FORMS
from tablejudge.games.danmaku.recruiting import AT_GAME_START
from tablejudge.games.danmaku.rehearsal import is_legal, once_settled
from tablejudge.games.danmaku.steps import END_TURN, PLAY, REVEAL_ROLE, START_GAME, USE_ABILITY
from tablejudge.games.danmaku.table import Table

_OFF_TURN = {"reaction", "invocation", "instant"}


def next_steps(table: Table) -> Iterator[Option]:
    for step, arguments in candidates(table):
        if is_legal(table, step.apply, arguments):
            yield Option(step.describe(arguments).removesuffix("."), {step.name: arguments})


def candidates(table: Table) -> Iterator[tuple[Step[Table], Data]]:
    table = table.for_looking()
    then = once_settled(table)
    waiting = [
        p for p in table.living for c in AT_GAME_START if p.holds_ability(c) and not p.extras[c]
    ]
    if waiting and not table.moves:
        yield START_GAME, {}
    for seat, player in table.players.items():
        later, who = then.players[seat], {"player": seat}
        for card in dict.fromkeys(player.hand + later.hand):
            if card != UNKNOWN and (later is then.turn or CARDS[card].types & _OFF_TURN):
                yield PLAY, who | {"card": card}
            if card == "bomb" and table.moves:
                yield PLAY, who | {"card": card, "cancel": True}
        for name in dict.fromkeys(usable(table, player) + usable(then, later)):
            if name not in ABILITY_DEEDS or ABILITY_DEEDS[name].clauses:
                yield USE_ABILITY, who | {"ability": name}
        if player.role in TRUE_FORMS:
            yield REVEAL_ROLE, who
    yield END_TURN, {}
