"""What a rule uses to speak: the trace, refusals, choices and open questions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from tablejudge.core import limits
from tablejudge.core.calls import described
from tablejudge.core.editions import InPlay
from tablejudge.core.faults import Fault, InvalidScenario
from tablejudge.core.messages import figure, in_a_row, phrase
from tablejudge.core.questions import OpenQuestion
from tablejudge.core.sayings import as_said
from tablejudge.core.schema.kinds import Data
from tablejudge.core.summary import News, Sum

T = TypeVar("T")


class Event(NamedTuple):
    """One line of the trace. With `only`, other viewers get `others`, or no line if it is empty."""

    step: int
    text: str
    rules: tuple[str, ...]
    headline: bool = False
    only: str | None = None
    others: str = ""
    stage: str = ""
    news: News | None = None
    row: Sum | None = None

    def seen_by(self, viewer: str | None) -> Event | None:
        if viewer is None or self.only in (None, viewer):
            return self
        # The first rule is the general one; the rest could give the secret away.
        told = Event(self.step, self.others, self.rules[:1], self.headline, stage=self.stage)
        if self.news and self.news.fact == self.text:  # any other fact could hold the secret
            told = told._replace(news=self.news.topic(self.others))
        return told if self.others else None


class Unmodelled(NamedTuple):
    """An effect that came up and that the engine does not compute."""

    text: str
    rule: str


class Choice(NamedTuple, Generic[T]):
    """One legal answer. `arguments` replace those of the step, to say the same in a scenario."""

    label: str
    value: T
    arguments: Data


def _no_sentence(text: object) -> TypeError:
    return TypeError(f"The sentence comes first, as text. This is {described(text)}.")


class Stop(Exception):
    """Ends the scenario at the step that the referee is on. With `only`, why is a secret."""

    def __init__(self, text: str, rule: str, *rules: str, only: str | None = None) -> None:
        if not isinstance(text, str):
            raise _no_sentence(text)
        super().__init__(text)
        self.text = text
        self.only = only
        self.rules = tuple(dict.fromkeys((rule, *rules)))


class Illegal(Stop):
    """The step breaks a rule."""

    # Its own, so that Python's word on a missing `rule` names this class.
    def __init__(self, text: str, rule: str, *rules: str, only: str | None = None) -> None:
        super().__init__(text, rule, *rules, only=only)


class NeedsChoice(Stop):
    """A player has more than one legal choice. Raised by `Referee.choose`."""

    choices: tuple[tuple[str, Data], ...] = ()


class Referee:
    """Records one run of a scenario.

    `step` is the number of the step being applied, 0 while the table is laid out. A game that
    resolves an earlier step late sets it back meanwhile, so lines and refusals go to that step.
    `stage` names the part of the step that the next lines belong to, if it has parts.
    A run for one `viewer` must not let what it tells them turn on another's secret.
    `edition` compares with the game's own, as in `referee.edition >= "1.1"`.
    """

    def __init__(self, rulings: Mapping[str, str]) -> None:
        self.step = 0
        self.stage = ""
        self.trace: list[Event] = []
        self.unmodelled: list[Unmodelled] = []
        self.consulted: dict[str, set[str | None]] = {}
        self.on_event: Callable[[Event], None] | None = None
        self.rulings = rulings
        self.edition = InPlay()
        self.viewer: str | None = None
        # Another reading is tried only where the viewer knows that the question arose.
        self.secret_rulings = rulings
        self.glimpses: dict[int, str] = {}  # step -> whose secret it has looked at
        self.effort = 0  # spent on looking ahead, as the lines of trace that would take as long
        self.bluff: tuple[int, Illegal] | None = None

    def fork(self) -> Referee:
        """A referee with the same edition, readings and viewer, and a blank record."""
        other = Referee(self.rulings)
        other.step, other.viewer, other.secret_rulings = self.step, self.viewer, self.secret_rulings
        other.edition = self.edition
        return other

    def say(
        self,
        text: str,
        rule: str,
        *rules: str,
        headline: bool = False,
        only: str | None = None,
        others: str = "",
        news: News | None = None,
        row: Sum | None = None,
    ) -> None:
        """Adds a line to the trace, just after the change that it reports.

        The outcome's summary is composed from all the `news`. With none, it is the last `headline`.
        """
        if not isinstance(text, str):
            raise _no_sentence(text)
        if len(self.trace) >= limits.TRACE:
            raise self._too_much(
                phrase("This scenario's trace passes {limit} lines.", limit=figure(limits.TRACE))
            )
        cited = tuple(dict.fromkeys((rule, *rules)))
        event = Event(self.step, text, cited, headline, only, others, self.stage, news, row)
        self.trace.append(event)
        if self.on_event:
            self.on_event(event)

    def not_computed(self, text: str, rule: str) -> None:
        """Tells the reader that an effect came up which the outcome leaves out."""
        if (effect := Unmodelled(text, rule)) not in self.unmodelled:
            self.unmodelled.append(effect)

    def reading(self, question: OpenQuestion, only: str | None = None) -> str:
        """The reading in force. Ask only where the case arises: each question costs another run.

        With `only`, that the question arose is a secret of that viewer's. If the secret then
        comes out, ask again without it, and act on that answer.
        """
        if question.settled and (settled := self.edition.settles(question)):
            return settled
        if self._is_hidden(only):
            return self.secret_rulings.get(question.id, question.default)
        self.consulted.setdefault(question.id, set()).add(only)
        return self.rulings.get(question.id, question.default)

    def choose(
        self,
        choices: Iterable[Choice[T]],
        prompt: str,
        rule: str,
        *rules: str,
        only: str | None = None,
    ) -> T:
        """For a choice that the step left out: the only legal one, or else the scenario stops."""
        self.glimpse(only)
        legal = tuple(islice(choices, limits.OPTIONS + 1))
        if len(legal) == 1:
            return legal[0].value
        if not legal:
            text = in_a_row(as_said(prompt), phrase("There is no legal choice."))
            raise Illegal(text, rule, *rules, only=only)
        if len(legal) > limits.OPTIONS:
            text = phrase("There are over {limit} ways to choose.", limit=figure(limits.OPTIONS))
            raise self._too_much(in_a_row(as_said(prompt), text))
        stop = NeedsChoice(prompt, rule, *rules, only=only)
        stop.choices = tuple((choice.label, choice.arguments) for choice in legal)
        raise stop

    def glimpse(self, owner: str | None) -> None:
        """The step now looks at a secret. Whatever stops it from here on is secret too."""
        if owner and self._is_hidden(owner):
            self.glimpses.setdefault(self.step, owner)

    def call_bluff(self, refusal: Illegal) -> None:
        """Refuses a step whose claim about a secret is false, as in playing a card not held.

        For a viewer who may not know that, it returns, and the rule must go on as if the claim
        were true: they are then given any open reason to stop the step, as they would be if it was.
        """
        if not self._is_hidden(refusal.only):
            raise refusal
        self.bluff = self.bluff or (self.step, refusal)

    def _is_hidden(self, owner: str | None) -> bool:
        return self.viewer is not None and owner not in (None, self.viewer)

    def _too_much(self, cause: str) -> InvalidScenario:
        place = ("steps", self.step - 1) if self.step else ("setup",)
        return InvalidScenario(
            [Fault(place, cause, phrase("State more of it, or make it smaller."))]
        )
