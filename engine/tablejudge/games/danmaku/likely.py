"""The arguments that a step's form shows first. A step may state any other all the same."""

from __future__ import annotations

from tablejudge.core import Data
from tablejudge.games.danmaku.abilities import ACTIVATIONS
from tablejudge.games.danmaku.cards import CAPPED_TYPES, CARDS, LEAF

_SPELL_CARD = "spell target attack item discard dismiss recruits"
_CARDS = {
    **dict.fromkeys(("1up", "erase-shot", "gift-of-yatagarasu", "laser-shot"), "target"),
    **dict.fromkeys(("graze", "melee", "shoot"), "target discard"),
    **dict.fromkeys(("kourindou", "voile"), "discard"),
    **dict.fromkeys(("purification", "scorched-earth", "seal-away"), "target item"),
    **dict.fromkeys(("borrow", "offering"), "target item discard recruits"),
    "bomb": f"cancel {_SPELL_CARD}",
    LEAF: "discard recruits",
}
_ABILITIES = {
    **dict.fromkeys(ACTIVATIONS, _SPELL_CARD),
    **dict.fromkeys(("aya", "byakuren", "nimble-cloth"), "discard"),
    **dict.fromkeys(("futo", "nitori"), "item discard"),
    **dict.fromkeys(("ran", "reisen", "rin", "youmu", "yukari"), "attack"),
    "flandre": "item",
    "koishi": "target character",
    "mamizou": "discard dismiss recruits",
    "marisa": "target item recruits",
    "uchides-mallet": "target discard",
}


def for_play(arguments: Data) -> list[str]:
    card = arguments.get("card", "")
    types = CARDS[card].types if card else frozenset()
    usual = _SPELL_CARD if "invocation" in types else "discard" if types & {*CAPPED_TYPES} else ""
    return _CARDS.get(card, usual).split()


def for_ability(arguments: Data) -> list[str]:
    return ["ability", *_ABILITIES.get(arguments.get("ability", ""), "").split()]
