"""The answer to a scenario."""

from __future__ import annotations

from typing import Literal, NamedTuple

from tablejudge.core.game import Option
from tablejudge.core.messages import phrase
from tablejudge.core.run.referee import Event, Unmodelled
from tablejudge.core.schema.kinds import Data
from tablejudge.core.summary import compose

Verdict = Literal["resolved", "illegal", "needs-choice"]


class Outcome(NamedTuple):
    verdict: Verdict
    step: int | None
    state: Data
    trace: tuple[Event, ...]
    options: tuple[Option, ...]
    assumed: tuple[str, ...]
    unmodelled: tuple[Unmodelled, ...]

    @property
    def cites(self) -> tuple[str, ...]:
        """The rules in the trace, in order of first use."""
        return tuple(dict.fromkeys(rule for event in self.trace for rule in event.rules))

    @property
    def headline(self) -> str:
        """The answer in one sentence: why a step was stopped, or the main thing that happened."""
        if not self.trace:
            return phrase("Nothing has happened yet.")
        marked = [event for event in self.trace if event.headline]
        return (marked if marked and self.verdict == "resolved" else self.trace)[-1].text

    @property
    def summary(self) -> str:
        """The answer in up to three sentences: why a step was stopped, or what came of them all."""
        news = (event.news for event in self.trace if event.news and self.step is None)
        return compose(news) or self.headline

    def to_json(self) -> Data:
        return {
            "verdict": self.verdict,
            "step": self.step,
            "summary": self.summary,
            "state": self.state,
            "trace": [{"step": e.step, "text": e.text, "rules": [*e.rules]} for e in self.trace],
            "options": [{"label": option.label, "step": option.step} for option in self.options],
            "assumed": [*self.assumed],
            "unmodelled": [effect.text for effect in self.unmodelled],
        }
