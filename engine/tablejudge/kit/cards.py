"""A card declared once: its rule, its effects, what it asks for and what it omits."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from tablejudge.core import Effect, Illegal, Term, Vocabulary
from tablejudge.core.messages import joined, phrase
from tablejudge.core.sayings import as_said, declared
from tablejudge.kit.arguments import Argument
from tablejudge.kit.moments import Hook, Moment


class Omission:
    """A part of a card that is not computed. `what` follows "the checker does not compute".

    `whole` is for a card of which nothing is. `could_allow` has the rules whose refusals it might
    lift. Only one that a card lists can be reported, so "What is computed" cannot miss it.
    """

    card: Card

    def __init__(self, what: str, *, whole: bool = False, could_allow: Sequence[str] = ()) -> None:
        self.what = what
        self.whole = whole
        self.could_allow = could_allow


class Ask(NamedTuple):
    """An argument that holds a player's choices for a card, and the steps that take it."""

    argument: Argument[Any]
    steps: Sequence[str]


class Card:
    """Anything with a rule of its own. Subclass it to add what your game prints on one."""

    def __init__(
        self,
        id: str,
        *hooks: Hook,
        rule: str,
        name: str = "",
        aliases: Sequence[str] = (),
        asks: Sequence[Ask] = (),
        omits: Sequence[Omission] = (),
    ) -> None:
        self.id = id
        self.rule = rule
        self.name = declared(name or id.replace("-", " ").title())
        self.term = Term(id, self.name, tuple(aliases))
        self.asks = asks
        self.omits = omits
        self.hooks: dict[Moment[Any], list[Any]] = {}
        for moment, effect in hooks:
            self.hooks.setdefault(moment, []).append(effect)
        for omission in omits:
            if hasattr(omission, "card"):
                raise TypeError(f"{id} and {omission.card.id} each need an omission of their own.")
            omission.card = self

    def rows(self, group: str) -> Iterator[Effect]:
        """Its part of "What is computed"."""
        row = Effect(self.name, group, self.rule, "yes")
        if self.omits:
            parts = joined("; ", (as_said(omission.what) for omission in self.omits))
            note = phrase("Not computed: {parts}.", parts=parts)
            is_absent = any(omission.whole for omission in self.omits)
            row = row._replace(computed="no" if is_absent else "partly", note=note)
        yield row

    def could_allow(self, refusal: Illegal) -> bool:
        """Whether a part that is not computed might lift this refusal."""
        return any(rule in part.could_allow for part in self.omits for rule in refusal.rules)


AnyCard = TypeVar("AnyCard", bound=Card)


class Cards(Mapping[str, AnyCard]):
    """One kind of card, by id, in the order of their declarations.

    Make it below the base rules, and let each card's module add to it. With no `group`, its cards
    are not listed in "What is computed".
    """

    def __init__(self, group: str = "") -> None:
        self.group = group
        self._cards: dict[str, AnyCard] = {}
        self._is_listed = False

    def add(self, card: AnyCard) -> AnyCard:
        """Declares a card, and gives it back."""
        if card.id in self._cards:
            raise TypeError(f"The card {card.id} is declared twice.")
        if self._is_listed:
            raise TypeError(f"The card {card.id} is declared after its kind was listed.")
        self._cards[card.id] = card
        return card

    def __getitem__(self, name: str) -> AnyCard:
        return self._cards[name]

    def __contains__(self, name: object) -> bool:
        return name in self._cards

    def __iter__(self) -> Iterator[str]:
        self._is_listed = True
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def terms(self) -> list[Term]:
        """Their names, for a vocabulary."""
        return [card.term for card in self.values()]


class CardNames(Vocabulary):
    """A vocabulary that is listed on first use, so that a card's arguments can name other cards."""

    def __init__(self, noun: str, terms: Callable[[], Iterable[Term | str]]) -> None:
        self.noun = declared(noun)
        self._terms = terms
        self._spellings = {}

    @cached_property
    def terms(self) -> dict[str, Term]:  # type: ignore[override]
        return Vocabulary(self.noun, self._terms()).terms
