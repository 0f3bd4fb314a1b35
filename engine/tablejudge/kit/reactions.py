"""Optional timing for a game in which players answer one another before an effect resolves.

An effect is a generator that yields wherever players may react. It stays paused until a later step
needs it to go on: a reaction takes it as far as the point that it answers, and any other step
takes it to its end.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Generic, Self, TypeVar

from tablejudge.core import Data, Referee
from tablejudge.core.calls import GameFault, described
from tablejudge.core.run.referee import Stop
from tablejudge.kit.rehearsal import OutOfTrials
from tablejudge.kit.table import BaseTable

__all__ = ["Later", "Pending", "Table"]

Pause = TypeVar("Pause")


class Later:
    """Yield one to queue the rest of an effect behind whatever it answers."""


class Pending(Generic[Pause]):
    """An effect under way, and the number of the step that began it."""

    def __init__(self, step: int, flow: Iterator[Pause | Later]) -> None:
        self.step = step
        self.flow = flow
        self.pause: Pause | None = None


def _next_pause(flow: Iterator[Pause | Later]) -> Pause | Later | None:
    pause: Pause | Later | None
    try:
        given = pause = next(flow)
    except StopIteration as end:
        given, pause = end.value, None
    if isinstance(given, BaseException):
        cause = f"An effect gave {described(given)} by `return` or `yield`, which stops nothing."
        raise GameFault(f"{cause} Use `raise`.", flow)
    return pause


class Table(BaseTable, Generic[Pause]):
    """A table on which effects wait. `Pause` is what they yield: what is open to a reaction.

    A paused effect cannot be copied, so a rehearsal plays again from the last `checkpoint`. Make
    one as the table opens, and `remember` each step after it.
    """

    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        # In the order in which they will resolve.
        self.stack: list[Pending[Pause]] = []
        self.queue: list[Pending[Pause]] = []
        self.clean_up: Pending[Pause] | None = None
        self._saved: Any = None  # this table at its last checkpoint
        self._since: list[tuple[int, Callable[[Any], object]]] = []
        self._last_step = 0

    @property
    def is_settled(self) -> bool:
        """Whether nothing waits to resolve."""
        return not (self.stack or self.queue or self.clean_up)

    @property
    def paused_at(self) -> Pause | None:
        """What is open to a reaction now, if anything."""
        return self.stack[-1].pause if self.stack else None

    def begin(self, flow: Iterator[Pause | Later]) -> None:
        """Starts an effect, ahead of whatever it answers, and runs it to its first pause."""
        self.stack.append(Pending(self.referee.step, flow))
        self._advance()

    def finish_with(self, flow: Iterator[Pause | Later]) -> None:
        """Sets what runs once nothing else waits, unless something is already set."""
        self.clean_up = self.clean_up or Pending(self.referee.step, flow)

    def settle(self) -> None:
        """Resolves everything that is waiting."""
        self.run_until(lambda: False)

    def run_until(self, reached: Callable[[], object]) -> bool:
        """Resolves what is waiting until `reached`. False if all of it resolved without that."""
        while not reached():
            if not self._advance():
                return False
        return True

    def on_settled(self) -> None:
        """Override it to act when the last waiting effect has resolved."""

    def _advance(self) -> bool:
        """Runs the foremost effect to its next pause, as part of the step that began it."""
        if not self.stack:
            if self.queue:
                self.stack.append(self.queue.pop(0))
            elif self.clean_up:
                self.stack.append(self.clean_up)
                self.clean_up = None
            else:
                return False
        pending, referee = self.stack[-1], self.referee
        current, referee.step = referee.step, pending.step
        pause = _next_pause(pending.flow)
        if isinstance(pause, Later):
            pending.pause = None
            self.stack.remove(pending)
            self.queue = sorted([*self.queue, pending], key=lambda waiting: waiting.step)
        elif pause is None:
            self.stack.remove(pending)
            if self.is_settled:
                self.on_settled()
        else:
            pending.pause = pause
        referee.step = current  # not restored on a stop, which belongs to the step that paused
        return True

    # Rehearsal.

    def checkpoint(self) -> None:
        """Lets rehearsals start from here. Nothing may be waiting."""
        assert self.is_settled
        self._saved, self._since = None, []
        self._saved = self.copy_at_rest(self.referee)

    def remember(self, again: Callable[[Self], object]) -> None:
        """The current step has been made. `again` makes it on another table, and remembers it."""
        self._last_step = self.referee.step
        self._since.append((self._last_step, again))

    def copy_at_rest(self, referee: Referee) -> Self:
        """A copy of a table on which nothing waits. Override it to copy nested things."""
        return super().copy(referee)

    def copy(self, referee: Referee) -> Self:
        """A second table, at the point that this one had reached after its last whole step."""
        assert self._saved is not None, "Make a checkpoint as the table opens."
        table: Self = self._saved.copy_at_rest(referee)
        table._saved, table.budget, table.is_rehearsal = self._saved, self.budget, True
        for referee.step, again in self._since:
            again(table)
        return table

    def try_step(self, apply: Callable[[Self, Data], None], arguments: Data) -> None:
        """Makes a next step on a rehearsal, and resolves all that it leaves waiting."""
        self.referee.step = self._last_step + 1
        apply(self, arguments)
        self.settle()

    def once_settled(self) -> Self:
        """The table as it will be if nobody reacts, or as near to that as can be told."""
        if self.is_settled:
            return self
        looking = self.for_looking()
        looking.budget = self.budget
        try:
            table = looking.rehearsal()
            with suppress(Stop):
                table.settle()
        except OutOfTrials:
            if self.is_rehearsal:
                raise
            return self
        return table
