"""Trying things out on a second table, within one budget for each step."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from tablejudge.core import Choice, Referee
from tablejudge.core.messages import phrase

T = TypeVar("T")

# A unit takes about as long as a line of trace. A table that measures nothing gets 400 trials.
WORK = 8_000


class OutOfTrials(Exception):
    """Ends every trial under way. Whoever began the outermost goes on without its result."""


class Budget:
    """Shared by a table and all its rehearsals, so that nested trials count too."""

    CAVEAT = phrase(
        "The checker stopped looking ahead, so some of these may end alike or be refused."
    )

    def __init__(self) -> None:
        self.left: float = WORK
        self.is_spent = False

    def spend(self, work: float) -> None:
        self.left -= work
        if self.left < 0:
            self.is_spent = True
            raise OutOfTrials


class Understudy(Referee):
    """Keeps no trace. Unless it is only `looking`, the real referee learns what was consulted."""

    def __init__(self, referee: Referee, *, looking: bool = False) -> None:
        super().__init__(referee.rulings)
        self.step, self.viewer = referee.step, referee.viewer
        self.secret_rulings, self.edition = referee.secret_rulings, referee.edition
        if not looking:
            self.consulted = referee.consulted

    def say(self, text: str, rule: str, *rules: str, **details: Any) -> None:
        """Says nothing."""


class Improviser(Understudy):
    """Takes the first option of every open choice, to see whether a step can be finished at all."""

    def choose(
        self,
        choices: Iterable[Choice[T]],
        prompt: str,
        rule: str,
        *rules: str,
        only: str | None = None,
    ) -> T:
        for choice in choices:
            return choice.value
        return super().choose((), prompt, rule, *rules, only=only)
