"""The cards of the Main and Lunatic decks: their names, points and types."""

from __future__ import annotations

from typing import NamedTuple

from tablejudge.core import Term, Vocabulary

UNKNOWN = "unknown"
LEAF = "tanuki-leaf"


class Card(NamedTuple):
    name: str
    points: int
    types: frozenset[str]
    aliases: tuple[str, ...]


def _card(name: str, points: int, types: str, *aliases: str) -> Card:
    return Card(name, points, frozenset(types.split()), aliases)


CARDS = {
    "1up": _card("1UP", 2, "action reaction healing", "one-up"),
    "bomb": _card("Bomb", 4, "invocation reaction"),
    "borrow": _card("“Borrow”", 2, "action"),
    "capture-spell-card": _card("Capture Spell Card", 4, "invocation", "capture"),
    "erase-shot": _card("Erase Shot", 1, "action reaction danmaku dodge"),
    "extra-stage": _card("Extra Stage", 3, "action"),
    "focus": _card("Focus", 3, "item defense"),
    "full-power": _card("Full Power", 4, "item powerup"),
    "ghost-lantern": _card("Ghost Lantern", 4, "instant"),
    "gift-of-yatagarasu": _card("Gift of Yatagarasu", 5, "instant"),
    "graze": _card("Graze", 1, "reaction dodge"),
    "grimoire": _card("Grimoire", 3, "action"),
    "hourai-elixir": _card("Hourai Elixir", 5, "item artifact healing"),
    "interrupt": _card("Interrupt", 3, "reaction"),
    "jeweled-pagoda": _card("Jeweled Pagoda", 5, "item artifact"),
    "kourindou": _card("Kourindou", 3, "action"),
    "laser-shot": _card("Laser Shot", 4, "action danmaku"),
    "last-word": _card("Last Word", 3, "action danmaku"),
    "master-plan": _card("Master Plan", 3, "action"),
    "melee": _card("Melee", 2, "action danmaku"),
    "mini-hakkero": _card("Mini-Hakkero", 5, "item artifact"),
    "nimble-cloth": _card("Nimble Cloth", 2, "item defense"),
    "occult-ball": _card("Occult Ball", 3, "action"),
    "offering": _card("“Offering”", 2, "instant"),
    "party": _card("Party", 3, "action"),
    "point-of-collection": _card("Point of Collection", 4, "reaction"),
    "power": _card("Power", 2, "item powerup"),
    "purification": _card("Purification", 3, "action danmaku"),
    "reflect-shot": _card("Reflect Shot", 2, "reaction danmaku dodge"),
    "revenge-shot": _card("Revenge Shot", 2, "reaction danmaku"),
    "scorched-earth": _card("Scorched Earth", 3, "action danmaku"),
    "seal-away": _card("Seal Away", 2, "action danmaku"),
    "seven-star-sword": _card("Seven Star Sword", 5, "item artifact"),
    "shoot": _card("Shoot", 1, "action danmaku"),
    "sorcerers-sutra-scroll": _card("Sorcerer's Sutra Scroll", 5, "item artifact", "sutra-scroll"),
    "spell-assist": _card("Spell Assist", 4, "invocation instant"),
    "spirit-camera": _card("Spirit Camera", 5, "item artifact"),
    "spiritual-attack": _card("Spiritual Attack", 3, "invocation"),
    "stopwatch": _card("Stopwatch", 5, "item artifact"),
    "supernatural-border": _card("Supernatural Border", 3, "item defense powerup"),
    LEAF: _card("Tanuki Leaf", 5, "item artifact"),
    "tempest": _card("Tempest", 3, "action"),
    "uchides-mallet": _card("Uchide's Mallet", 5, "item artifact"),
    "voile": _card("Voile", 5, "action"),
    UNKNOWN: _card("Unknown card", 0, ""),
}
CARD_NAMES = Vocabulary("card", (Term(key, card.name, card.aliases) for key, card in CARDS.items()))
ITEM_NAMES = Vocabulary(
    "Item", (term for key, term in CARD_NAMES.terms.items() if "item" in CARDS[key].types)
)
# A player may have one Item of each of these types in play.
CAPPED_TYPES = ("artifact", "defense")


def card_name(card: str) -> str:
    return "an unknown card" if card == UNKNOWN else CARDS[card].name


def card_rule(card: str) -> str:
    if card == UNKNOWN:
        return "table.fragment"
    return "card.one-up" if card == "1up" else f"card.{card}"


def of_type(card_type: str, cards: list[str]) -> list[str]:
    return [card for card in cards if card_type in CARDS[card].types]
