"""The points at which cards join the base rules, which then need name no card."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

Effect = TypeVar("Effect")


class Hook(NamedTuple):
    """A card's effect, tied to its moment."""

    moment: Moment[Any]
    effect: Any


class Hooked(Protocol):
    """A card, or a card as somebody holds it."""

    @property
    def hooks(self) -> Mapping[Moment[Any], Sequence[Any]]: ...


Holder = TypeVar("Holder", bound=Hooked)


class Moment(Generic[Effect]):
    """A point at which cards join a base rule.

    `Effect` is what a card gives for it: usually a function's type, or a number's.
    A card declares `MOMENT(effect)`, and a base rule loops over `MOMENT.among(cards)`.
    """

    def __call__(self, effect: Effect) -> Hook:
        return Hook(self, effect)

    def of(self, card: Hooked) -> Sequence[Effect]:
        """The effects that one card has here."""
        return card.hooks.get(self, ())

    def among(self, cards: Iterable[Holder]) -> Iterator[tuple[Holder, Effect]]:
        """Each card that joins in here, in the order given, with its effect."""
        for card in cards:
            if self in (hooks := card.hooks):
                for effect in hooks[self]:
                    yield card, effect
