"""The kinds of card, with what is printed on them. The modules of `cards` declare each one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Literal, cast, get_args

from tablejudge.core import Effect, listing
from tablejudge.kit import Argument, Ask, Card, Cards, Hook, Omission, Question, Reading

UNKNOWN = "unknown"  # a card or role that the scenario does not name
NO_INCIDENT = "none"
HEROINE = "heroine"

Season = Literal["spring", "summer", "autumn", "winter"]
SEASONS: tuple[Season, ...] = get_args(Season)
EVERY_SEASON = " ".join(SEASONS)

CardType = Literal[
    "action",
    "reaction",
    "instant",
    "invocation",
    "item",
    "danmaku",
    "dodge",
    "healing",
    "artifact",
    "defense",
    "powerup",
]
# A player may have one Item of each of these types in play.
CAPPED_TYPES: tuple[CardType, ...] = ("artifact", "defense")


def types_in(words: str) -> frozenset[CardType]:
    if wrong := {*words.split()} - {*get_args(CardType)}:
        raise TypeError(f"No such type of card: {listing(sorted(wrong))}.")
    return cast(frozenset[CardType], frozenset(words.split()))


def seasons_in(words: str) -> tuple[Season, ...]:
    if wrong := {*words.split()} - {*SEASONS}:
        raise TypeError(f"No such season: {listing(sorted(wrong))}.")
    return tuple(season for season in SEASONS if season in words)


class Part:
    """An effect that a step asks for. A form `shows` those arguments first."""

    is_computed = True

    def __init__(self, shows: Sequence[Argument[Any]] = (), omits: Sequence[Omission] = ()) -> None:
        self.shows = shows
        self.omits = omits


class Source:
    """What a card recruits: what its Extras grant, how many it holds, and how many `at_start`."""

    name: str
    rule: str

    def __init__(
        self, colour: str, *, ability: bool, spell: bool, holds: int = 1, at_start: int = 0
    ) -> None:
        self.colour = colour
        self.ability = ability
        self.spell = spell
        self.holds = holds
        self.at_start = at_start

    @property
    def grant(self) -> str:
        if self.ability and self.spell:
            return "Ability and Spell Card"
        return "Ability only" if self.ability else "Spell Card only"


CHARACTERS: Cards[Character] = Cards("Abilities")
DECK: Cards[DeckCard] = Cards("Deck cards")
ROLES: Cards[Role] = Cards("Roles")
INCIDENTS: Cards[Incident] = Cards("Incidents")
EFFECTS: Cards[Card] = Cards()
SOURCES: dict[str, Source] = {}  # by the id of the card that recruits


class PrintedCard(Card):
    """Making one declares it, among its `kind`. It omits `omits`, and whatever its hooks do."""

    kind: ClassVar[Cards[Any]]

    def __init__(
        self,
        id: str,
        hooks: Sequence[Hook],
        rule: str,
        name: str,
        omits: Sequence[Omission],
        recruits: Source | None = None,
        aliases: Sequence[str] = (),
        asks: Sequence[Ask] = (),
    ) -> None:
        omits = [*(omission for hook in hooks for omission in _omissions(hook.effect)), *omits]
        super().__init__(id, *hooks, rule=rule, name=name, aliases=aliases, asks=asks, omits=omits)
        self.effects = [hook.effect for hook in hooks]
        self.kind.add(self)
        if recruits:
            recruits.name, recruits.rule = self.title, rule
            SOURCES[id] = recruits

    @property
    def title(self) -> str:
        """What a player calls it when they use it."""
        return self.name

    def rows(self, group: str) -> Iterator[Effect]:
        yield self._row(self.name, group, self.effects, self.omits)

    def _row(
        self, name: str, group: str, effects: Sequence[object], omits: Sequence[Omission]
    ) -> Effect:
        if not omits:
            return Effect(name, group, self.rule, "yes")
        note = f"Not computed: {'; '.join(omission.what for omission in omits)}."
        return Effect(name, group, self.rule, "partly" if any(map(_works, effects)) else "no", note)


def _omissions(effect: object) -> Sequence[Omission]:
    if isinstance(effect, Omission):
        return [effect]
    return effect.omits if isinstance(effect, Part) else ()


def _works(effect: object) -> bool:
    return effect.is_computed if isinstance(effect, Part) else not isinstance(effect, Omission)


class Character(PrintedCard):
    """`spell` is her `SPELL` hook. The other hooks, and `omits`, are her Ability's.

    No other player can use a `restricted` Spell Card. `copies` says whose Abilities hers can copy.
    One that is not `shuffled_in` is in the pile only where a scenario names her.
    `settled` gives the edition from which an open question is no longer open for her.
    """

    kind = CHARACTERS

    def __init__(
        self,
        id: str,
        name: str,
        spell_title: str,
        spell: Hook,
        *ability: Hook,
        omits: Sequence[Omission] = (),
        asks: Sequence[Ask] = (),
        recruits: Source | None = None,
        restricted: bool = False,
        copies: Callable[[str], bool] | None = None,
        shuffled_in: bool = True,
        settled: Mapping[type[Question], str] = {},
    ) -> None:
        words = name.split()
        without_no = [word for word in words if word != "no"]
        orders = (words[::-1], words[-1:] + words[:-1], without_no, without_no[::-1])
        aliases = [*map(" ".join, orders)]
        super().__init__(
            id, (*ability, spell), character_rule(id), name, omits, recruits, aliases, asks
        )
        self.spell_title = spell_title
        self.restricted = restricted
        self.copies = copies
        self.shuffled_in = shuffled_in
        self.settled = settled

    @property
    def title(self) -> str:
        return f"{given_name(self.id)}'s Ability"

    def rows(self, group: str) -> Iterator[Effect]:
        *ability, spell = self.effects
        of_spell = _omissions(spell)
        yield self._row(self.name, group, ability, [o for o in self.omits if o not in of_spell])
        yield self._row(f"{self.spell_title} ({self.name})", "Spell Cards", [spell], of_spell)


class DeckCard(PrintedCard):
    """`main` and `lunatic` are the seasons in which each of those decks has it."""

    kind = DECK

    def __init__(
        self,
        id: str,
        name: str,
        points: int,
        types: str,
        *hooks: Hook,
        main: str = "",
        lunatic: str = "",
        rule: str = "",
        aliases: Sequence[str] = (),
        omits: Sequence[Omission] = (),
        asks: Sequence[Ask] = (),
        recruits: Source | None = None,
    ) -> None:
        super().__init__(id, hooks, rule or f"card.{id}", name, omits, recruits, aliases, asks)
        self.points = points
        self.types = types_in(types)
        self.main, self.lunatic = seasons_in(main), seasons_in(lunatic)


class Role(PrintedCard):
    """An Extra Boss has a `true_form`. Under the reading `too_late`, it cannot reveal on 0 life."""

    kind = ROLES

    def __init__(
        self,
        id: str,
        *hooks: Hook,
        name: str = "",
        rule: str = "",
        aliases: Sequence[str] = (),
        omits: Sequence[Omission] = (),
        asks: Sequence[Ask] = (),
        recruits: Source | None = None,
        face_up: bool = False,
        more_life: int = 0,
        true_form: str = "",
        too_late: Reading | None = None,
    ) -> None:
        super().__init__(id, hooks, rule or f"role.{id}", name, omits, recruits, aliases, asks)
        self.effects += [more_life] if more_life else []
        self.face_up = face_up
        self.more_life = more_life
        self.true_form = true_form
        self.too_late = too_late


class Incident(PrintedCard):
    kind = INCIDENTS

    def __init__(
        self,
        id: str,
        *hooks: Hook,
        name: str = "",
        omits: Sequence[Omission] = (),
        asks: Sequence[Ask] = (),
    ) -> None:
        super().__init__(id, hooks, f"incident.{id}", name, omits, asks=asks)

    def rows(self, group: str) -> Iterator[Effect]:
        if self.id != NO_INCIDENT:
            yield from super().rows(group)


def effect_named(id: str, label: str) -> str:
    """Lets a step name, under `effects`, one of the things that a card offers."""
    return EFFECTS.add(Card(id, rule="", name=label)).id


def card_named(name: str) -> PrintedCard:
    """The character, deck card, incident or role with this id."""
    return CHARACTERS.get(name) or DECK.get(name) or INCIDENTS.get(name) or ROLES[name]


def is_recruiter(name: str) -> bool:
    """Whether it is a character whose Ability recruits."""
    return name in SOURCES and name in CHARACTERS


def given_name(character: str) -> str:
    return character.replace("-", " ").capitalize()


def spell_title(character: str) -> str:
    return CHARACTERS[character].spell_title


def character_rule(character: str) -> str:
    return f"character.{character}"


def card_name(card: str) -> str:
    return "an unknown card" if card == UNKNOWN else DECK[card].name


def in_order(cards: Iterable[str]) -> list[str]:
    """Each once, by the alphabet, with unknown cards last."""
    return sorted({*cards}, key=lambda card: (card == UNKNOWN, card))


def of_type(card_type: CardType, cards: list[str]) -> list[str]:
    return [card for card in cards if card_type in DECK[card].types]
