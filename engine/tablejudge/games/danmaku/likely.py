"""The arguments that a step's form shows first. A step may state any other all the same."""

from __future__ import annotations

from tablejudge.core import Data
from tablejudge.games.danmaku.abilities import ACTIVATIONS
from tablejudge.games.danmaku.cards import CAPPED_TYPES, CARDS, LEAF

_TAKES_AN_ITEM = "target item discard recruits"
_CARDS = {
    **dict.fromkeys(("1up", "erase-shot", "gift-of-yatagarasu", "laser-shot"), "target"),
    **dict.fromkeys(("graze", "melee", "shoot"), "target discard"),
    **dict.fromkeys(("kourindou", "voile"), "discard"),
    **dict.fromkeys(("purification", "scorched-earth", "seal-away"), "target item"),
    "bomb": "cancel",
    "borrow": _TAKES_AN_ITEM,
    "offering": f"{_TAKES_AN_ITEM} also",
    LEAF: "discard recruits",
}
_ABILITIES = {
    **dict.fromkeys(("aya", "byakuren", "nimble-cloth", *ACTIVATIONS), "discard"),
    **dict.fromkeys(("alice", "futo", "nitori"), "item discard"),
    **dict.fromkeys(("reisen", "rin", "youmu", "yukari"), "attack"),
    "flandre": "item",
    "koishi": "target character",
    "mamizou": "discard dismiss recruits",
    "marisa": _TAKES_AN_ITEM,
    "ran": "effects attack discard",
    "uchides-mallet": "target discard",
}
# Beside the players that any Spell Card may choose.
_SPELLS = {
    **dict.fromkeys(("futo", "youmu"), "also"),
    **dict.fromkeys(("hecatia", "ran"), "effects discard"),
    **dict.fromkeys(("kaguya", "reisen"), "effects"),
    **dict.fromkeys(("mamizou", "nue"), "dismiss recruits"),
    "reimu": "ban",
    "shou": "item",
    "suika": "number",
    "tenshi": "discard gives-up",
    "yukari": f"{_TAKES_AN_ITEM} take",
}
_UNNAMED_SPELL = "effects item discard dismiss recruits"


def for_play(arguments: Data) -> list[str]:
    card = arguments.get("card", "")
    types = CARDS[card].types if card else frozenset()
    own = _CARDS.get(card, "discard" if types & {*CAPPED_TYPES} else "").split()
    only_cancels = card == "bomb" and arguments.get("cancel") and "spell" not in arguments
    return own + _for_spell(arguments) if "invocation" in types and not only_cancels else own


def for_ability(arguments: Data) -> list[str]:
    name = arguments.get("ability", "")
    own = ["ability", *_ABILITIES.get(name, "").split()]
    return own + _for_spell(arguments) if name in ACTIVATIONS else own


def _for_spell(arguments: Data) -> list[str]:
    more = _SPELLS.get(arguments["spell"], "") if "spell" in arguments else _UNNAMED_SPELL
    return ["spell", "target", "attack", *more.split()]
