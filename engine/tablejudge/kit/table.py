"""What every game's table can do: speak, read an open question, and rehearse."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import ClassVar, Self, TypeVar

from tablejudge.core import Choice, Data, Illegal, News, Referee, Sum, Topic
from tablejudge.core.messages import phrase
from tablejudge.core.run.referee import Stop
from tablejudge.core.sayings import as_said
from tablejudge.kit.cards import Omission
from tablejudge.kit.choices import Orders
from tablejudge.kit.questions import Reading
from tablejudge.kit.rehearsal import Budget, OutOfTrials, Understudy

T = TypeVar("T")
_CONTAINERS = frozenset((list, dict, set))


def copied(original: T) -> T:
    """A copy with plain lists, dicts and sets of its own. What they hold is shared."""
    copy = object.__new__(type(original))
    copy.__dict__ = {
        key: value.copy() if type(value) in _CONTAINERS else value
        for key, value in vars(original).items()
    }
    return copy


class BaseTable:
    """Subclass it with your game's pieces."""

    # The topic of a headline that gives no news of its own.
    headlines: ClassVar[Topic[str] | None] = None

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.orders = Orders(referee, {})  # of the step being applied
        self.budget = Budget()
        self.is_rehearsal = False

    def say(
        self,
        text: str,
        *rules: str,
        headline: bool = False,
        only: str | None = None,
        others: str = "",
        news: News | None = None,
        row: Sum | None = None,
    ) -> None:
        """Adds a line to the trace, as `Referee.say` does."""
        if headline and not news and self.headlines:
            news = self.headlines(text)
        self.referee.say(
            text, *rules, headline=headline, only=only, others=others, news=news, row=row
        )

    def stage(self, title: str) -> None:
        """Groups the step's lines from here on under this title."""
        self.referee.stage = title

    def reads(self, reading: Reading, only: str | None = None) -> bool:
        """Whether it is the reading in force. With `only`, that it came up is that one's secret."""
        return self.referee.reading(reading.question, only) == reading.id

    def leave_out(self, omission: Omission, text: str = "") -> None:
        """Tells the reader that a part which is not computed has come up."""
        card, what = omission.card.name, as_said(omission.what)
        usual = phrase("{card}: the checker does not compute {what}.", card=card, what=what)
        self.referee.not_computed(text or usual, omission.card.rule)

    def copy(self, referee: Referee) -> Self:
        """A table that can change while this one does not. Override it to copy nested things."""
        copy = copied(self)
        copy.referee = referee
        copy.orders = copied(self.orders)
        copy.orders.referee = referee
        return copy

    def for_looking(self) -> Self:
        """The same pieces, for a picture or an offer: nothing asked of it reaches the outcome."""
        table = copied(self)
        table.referee, table.budget = Understudy(self.referee, looking=True), Budget()
        return table

    def size(self) -> int:
        """What a trial on this table takes from the budget. Override it if tables differ much."""
        return 20

    def work(self, amount: float) -> None:
        """Charges a rehearsal as it goes, for a game in which one trial can outlast many others."""
        if self.is_rehearsal:
            self.budget.spend(amount)

    def scratch(self) -> Self:
        """A silent copy that costs nothing: for working one thing out, never for a search."""
        return self.copy(Understudy(self.referee))

    def rehearsal(self) -> Self:
        """A copy on which to try something. Raises `OutOfTrials` once the budget is spent."""
        self.budget.spend(self.size())
        copy = self.scratch()
        copy.is_rehearsal = True
        return copy

    def attempt(self, play: Callable[[Self], object]) -> Stop | None:
        """What would stop `play`, if anything. This table is left as it is."""
        try:
            play(self.rehearsal())
        except Stop as stop:
            return stop
        return None

    def allows(self, play: Callable[[Self], object]) -> bool:
        """False only if `play` was tried and refused."""
        try:
            return not isinstance(self.attempt(play), Illegal)
        except OutOfTrials:
            if self.is_rehearsal:
                raise
            return True

    def workable(
        self, options: Iterable[Choice[T]], play: Callable[[Self, Data], object]
    ) -> list[Choice[T]]:
        """The options with whose arguments `play` is not refused."""

        def works(option: Choice[T]) -> bool:
            return self.allows(lambda table: play(table, option.arguments))

        return [*filter(works, options)]

    def try_step(self, apply: Callable[[Self, Data], None], arguments: Data) -> None:
        """Makes a next step on a rehearsal. Override it if effects wait to resolve."""
        self.referee.step += 1
        apply(self, arguments)
