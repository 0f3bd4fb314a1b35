"""What a check is given, and what it gives back."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from tablejudge.audit.plays import read
from tablejudge.content.code.crashes import Crash
from tablejudge.content.model import Rulebook
from tablejudge.core import Data, Dice, Game
from tablejudge.core.schema.scenario import Scenario

T = TypeVar("T")
_THOROUGH = 4  # times as many samples


class Breach(NamedTuple):
    """A promise broken. Those with one `cause` are one mistake, and are told once.

    `scenario` shows it, where that is not the one checked. `twin` differs from it in a secret.
    A `doubt` may be as the rules intend, so it is told and fails nothing.
    """

    promise: str
    cause: object
    text: str
    scenario: Data | None = None
    twin: Data | None = None
    viewer: str | None = None
    crash: Crash | None = None
    is_doubt: bool = False


@dataclass
class Subject:
    """A scenario under test. `bites` counts what the checks found to look at, by its noun."""

    rulebook: Rulebook
    data: Data
    dice: Dice
    is_thorough: bool = False  # while shrinking, when a sample would lose the fault
    bites: Counter[str] = field(default_factory=Counter)

    @property
    def game(self) -> Game[Any]:
        return self.rulebook.game

    def read(self, data: Data | None = None) -> Scenario:
        return read(self.game, data or self.data)

    def sample(self, items: Sequence[T], most: int) -> list[T]:
        return self.dice.shuffled(items)[: most * _THOROUGH if self.is_thorough else most]


Check = Callable[[Subject], Iterator[Breach]]


def first_difference(one: Any, other: Any, place: str = "") -> tuple[str, str, str]:
    """Of two unequal pieces of JSON: where, and what each holds there."""
    if isinstance(one, list) and isinstance(other, list):
        one, other = (dict(enumerate(side, 1)) for side in (one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        # The summary only repeats the trace.
        for key in sorted(one | other, key=lambda key: key == "summary"):
            if json.dumps(one.get(key)) != json.dumps(other.get(key)):
                return first_difference(one.get(key), other.get(key), f"{place}.{key}")
    return place.removeprefix("."), brief(one), brief(other)


def brief(value: object) -> str:
    text = "nothing" if value is None else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 160 else f"{text[:159]}…"


def differ(one: Data, other: Data) -> bool:
    """The order of keys counts: seats and forms follow it."""
    return json.dumps(one) != json.dumps(other)
