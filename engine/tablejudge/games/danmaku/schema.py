"""What a scenario can say: the table, and the arguments of each step."""

from __future__ import annotations

from tablejudge.core import Count, Field, Flag, Label, ListOf, MapOf, Name, Record, Term, Vocabulary
from tablejudge.games.danmaku.cards import CARD_NAMES, ITEM_NAMES
from tablejudge.games.danmaku.characters import CHARACTERS, SPELL_NAMES
from tablejudge.games.danmaku.names import INCIDENTS, RECRUITERS, ROLES, SOURCES

USABLE_ITEMS = ("mini-hakkero", "nimble-cloth", "spirit-camera", "uchides-mallet")
ABILITY_NAMES = Vocabulary(
    "Ability",
    [*CHARACTERS.terms.values(), *(ITEM_NAMES.terms[item] for item in USABLE_ITEMS), "overdrive"],
)
EFFECTS = Vocabulary(
    "effect",
    [
        Term("attack", "Attack"),
        Term("draw", "Draw"),
        Term("heal", "Discard a card for 1 life"),
        Term("other-draws", "Another player draws"),
        Term("resolve-incident", "Resolve the incident"),
        Term("copy", "Copy what was cancelled"),
        Term("extra-turn", "Discard the hand for an extra turn"),
    ],
)
BANS = Vocabulary("card type", ["danmaku", "dodge", "invocation", "item"])
_SOURCE_NAMES = Vocabulary(
    "source", (CHARACTERS.terms[key] if key in RECRUITERS else key for key in SOURCES)
)

_SEAT = Label("seat", among="players")
_CHARACTER = Name(CHARACTERS)
_CHARACTERS = ListOf(_CHARACTER)
_CARDS = ListOf(Name(CARD_NAMES))

_PLAYER = Record(
    Field("character", _CHARACTER, help="The player's one Character.", required=True),
    Field("role", Name(ROLES), default="unknown"),
    Field("life", Count(0, 99), help="Left out, it is at its maximum."),
    Field("hand", _CARDS),
    Field("items", ListOf(Name(ITEM_NAMES)), "Items in play"),
    Field(
        "extras",
        MapOf(Name(_SOURCE_NAMES), _CHARACTERS),
        "Extra Characters",
        "By the source that recruited them. The player must have that role, Item or Ability.",
    ),
    Field("defeated", Flag(), default=False),
    Field("revealed", Flag(), "Role revealed", "As by Eiki's Ability.", default=False, rare=True),
    Field("copying", _CHARACTER, "Koishi is copying", "Another player's Character.", rare=True),
    Field("danmaku-played", Count(0, 99), "Danmaku cards played this round", default=0, rare=True),
    Field("spell-used", Flag(), "Spell Card used this round", default=False, rare=True),
    Field("abilities", _CHARACTERS, "Abilities in force", computed=True),
    Field("spells", ListOf(Name(SPELL_NAMES)), "Spell Cards available", computed=True),
    Field("activated", ListOf(Name(SPELL_NAMES)), "Spell Cards that took effect", computed=True),
    Field("range", Count(), computed=True),
    Field("danmaku-limit", Count(), computed=True),
    Field("max-life", Count(), computed=True),
    Field("max-hand", Count(), "Max hand size", computed=True),
    Field("distance", MapOf(_SEAT, Count()), "Distance to", computed=True),
)
SETUP = Record(
    Field(
        "players",
        MapOf(Label("seat"), _PLAYER, least=1, most=8),
        help="Each seat's name and player, clockwise.",
        required=True,
    ),
    Field("turn", _SEAT, "Whose turn", "Left out, it is the first seat's main step."),
    Field("incident", Name(INCIDENTS), "Incident in play", default="none"),
    Field(
        "unused",
        _CHARACTERS,
        "Unused Character cards",
        "Left out, it is every character that is not on the table.",
        rare=True,
    ),
    Field(
        "deck",
        ListOf(Name(CARD_NAMES), ordered=True),
        "Top of the Main deck",
        "Top card first. A card drawn past these is unknown.",
        rare=True,
    ),
    Field(
        "seed",
        Count(0, 2**53 - 1),
        "Shuffle number",
        "Decides a shuffle whose result the scenario does not state.",
        default=0,
        rare=True,
    ),
)

_ACTOR = Field("player", _SEAT, required=True)
_RECRUITMENT = Record(
    Field("draw", _CHARACTERS, "Cards drawn", "Left out, the pile is shuffled."),
    Field("keep", _CHARACTER, "Card kept"),
)
_RECRUITS = Field(
    "recruits", ListOf(_RECRUITMENT, ordered=True), help="Each recruit that this causes, in order."
)
_GIVES_UP = Field(
    "gives-up",
    MapOf(_SEAT, _CARDS),
    "Forced discards",
    "What each player picks when this step makes them discard.",
    rare=True,
)
_DETAILS = (
    Field("target", _SEAT, help="The player that it chooses."),
    Field("item", Name(ITEM_NAMES), help="The Item that it takes or removes."),
    Field("spell", Name(SPELL_NAMES), "Whose Spell Card"),
    Field("attack", _SEAT, "Player attacked", "Whom the Spell Card or Ability attacks."),
    Field("discard", _CARDS, help="Cards paid as a cost, or the Artifact or Defense given up."),
    Field("dismiss", _CHARACTERS, help="The Extra Characters dismissed."),
    _RECRUITS,
    Field("also", ListOf(_SEAT, ordered=True), "Further players chosen", rare=True),
    Field("effects", ListOf(Name(EFFECTS)), help="Where a card offers several.", rare=True),
    Field("take", Name(CARD_NAMES), "Hand card taken", "For Yukari's Spell Card.", rare=True),
    Field("ban", Name(BANS), "Type banned", "For Reimu's Spell Card.", rare=True),
    Field("number", Count(1, 5), "Distance named", "For Suika's Spell Card.", rare=True),
    _GIVES_UP,
)

START_GAME = Record(_RECRUITS, _GIVES_UP)
PLAY = Record(
    _ACTOR,
    Field("card", Name(CARD_NAMES), required=True),
    Field("cancel", Flag(), "Use it to cancel", "Bomb's other half.", default=False),
    *_DETAILS,
)
USE_ABILITY = Record(
    _ACTOR,
    Field("ability", Name(ABILITY_NAMES), help="A character's Ability, an Item or Overdrive."),
    *_DETAILS,
    Field("character", _CHARACTER, "Ability copied", "For Koishi's Ability.", rare=True),
)
REVEAL_ROLE = Record(_ACTOR, _RECRUITS, _GIVES_UP)
END_TURN = Record(
    _RECRUITS,
    _GIVES_UP,
    Field("incident", Name(INCIDENTS), "Next incident", "If none is in play.", rare=True),
    Field("target", _SEAT, "Who flips Autumn", "For Crisis of Faith.", rare=True),
)
