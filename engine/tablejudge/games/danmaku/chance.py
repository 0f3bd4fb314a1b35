"""Random tables and steps, for exploring and for property tests."""

from __future__ import annotations

from tablejudge.core import Data, Dice
from tablejudge.games.danmaku.cards import CARDS, ITEM_NAMES, LEAF, UNKNOWN
from tablejudge.games.danmaku.characters import CHARACTERS
from tablejudge.games.danmaku.names import INCIDENTS, RECRUITERS, ROLES, SOURCES
from tablejudge.games.danmaku.offers import candidates
from tablejudge.games.danmaku.rehearsal import is_legal
from tablejudge.games.danmaku.schema import BANS, EFFECTS
from tablejudge.games.danmaku.table import Table

_SEATS = ("north", "east", "south", "west", "centre")
_STAPLES = ("shoot", "graze", "bomb", "spiritual-attack", "capture-spell-card", "borrow")
_CARDS = [card for card in CARDS if card not in (UNKNOWN, LEAF)]
_ITEMS = [item for item in ITEM_NAMES if item != LEAF]
_TRIES = 8


def random_setup(dice: Dice) -> Data:
    pile = dice.shuffled(CHARACTERS)
    for recruiter in RECRUITERS:  # near the top, or they would seldom meet
        if dice.chance(50):
            pile.remove(recruiter)
            pile.insert(dice.below(7), recruiter)
    seats = _SEATS[: 3 + dice.below(3)]
    roles = dice.shuffled(
        ["heroine", dice.pick(["lone-wolf", "tag-team"]), *[""] * (len(seats) - 2)]
    )
    has_leaf = dice.pick(seats)  # the game has one
    players = {
        seat: _player(dice, pile, role, seat == has_leaf)
        for seat, role in zip(seats, roles, strict=True)
    }
    if dice.chance(35):
        players[seats[-1]] = {"character": players[seats[-1]]["character"], "defeated": True}
    setup: Data = {"players": players, "seed": dice.below(100)}
    if dice.chance(30):
        setup["incident"] = dice.pick(["dream-world", dice.pick([*INCIDENTS])])
    if dice.chance(35):
        setup["unused"] = pile[: dice.below(5)]
    if dice.chance(30):
        setup["deck"] = [dice.pick(_CARDS) for _ in range(5)]
    return setup


def _player(dice: Dice, pile: list[str], role: str, has_leaf: bool) -> Data:
    role = role or dice.pick([r for r in ROLES if r not in ("heroine", "tag-team")])
    hand = [dice.pick(_STAPLES if dice.chance(65) else _CARDS) for _ in range(1 + dice.below(4))]
    items = [dice.pick(_ITEMS)] if dice.chance(35) else []
    if has_leaf and dice.chance(30):
        hand.append(LEAF)
    elif has_leaf:
        items = [LEAF]
    player: Data = {"character": pile.pop(0), "role": role, "hand": hand, "items": items}
    if dice.chance(40):
        player["life"] = 1 + dice.below(3)
    player["items"] += ["power"] * dice.chance(20)
    extras: Data = {}
    sources = [source for source in SOURCES if source in (role, player["character"], *items)]
    for source in sources:  # it grows as recruiters are recruited
        if dice.chance(80):
            extras[source] = [pile.pop(0) for _ in range(SOURCES[source].holds)]
            sources += [c for c in extras[source] if c in RECRUITERS and SOURCES[source].ability]
    return player | {"extras": extras}


def random_step(table: Table, dice: Dice) -> Data | None:
    """A legal step, often with one of its optional parts asked for."""
    for step, arguments in dice.shuffled(candidates(table))[:_TRIES]:
        for attempt in (arguments | _flourish(table, dice, step.arguments.fields), arguments):
            if is_legal(table, step.apply, attempt):
                return {step.name: attempt}
    return None


def _flourish(table: Table, dice: Dice, keys: Data) -> Data:
    players = [*table.players.values()]
    pools: dict[str, list[object]] = {
        "attack": [*table.players],
        "target": [*table.players],
        "item": [item for player in players for item in player.items],
        "dismiss": [[character] for player in players for character in player.recruits],
        "discard": [[card] for card in table.turn.hand],
        "effects": [[effect] for effect in EFFECTS],
        "ban": [*BANS],
        "number": [1, 2, 3],
        "incident": [*INCIDENTS],
    }
    return {
        k: dice.pick(pool) for k, pool in pools.items() if pool and k in keys and dice.chance(22)
    }
