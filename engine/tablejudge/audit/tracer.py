"""A run in slow motion: the table after each step, and the line of code behind each sentence.

It plays a wrapped copy of the game, so ordinary resolving does none of this work.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path
from traceback import walk_stack, walk_tb
from types import FrameType
from typing import Any, NamedTuple

from tablejudge.content.code.crashes import Frame
from tablejudge.content.code.watchdog import is_a_games
from tablejudge.core import Data, Referee, Step
from tablejudge.core.calls import APPLY, FINISH, STATE, call
from tablejudge.core.run.judge import Judgement
from tablejudge.core.run.referee import Event
from tablejudge.core.run.replay import play
from tablejudge.core.schema.scenario import Scenario


class Sentence(NamedTuple):
    """`source` is None for what stands in for a secret: which line said it could tell."""

    event: Event
    source: Frame | None


class Moment(NamedTuple):
    """Step 0 lays the table out, and None resolves what is pending. A stopped step has no table."""

    step: int | None
    sentences: list[Sentence]
    table: Data | None


class Tracer:
    """After a crash, `moments` holds what came before it."""

    def __init__(self, scenario: Scenario, viewer: str | None) -> None:
        self.moments: list[Moment] = []
        self._scenario, self._viewer = scenario, viewer

    def follow(self, judgement: Judgement | None = None) -> None:
        game = self._scenario.game
        steps = [step._replace(apply=partial(self._apply, step)) for step in game.steps]
        finish = self._finish if game.finish else None
        wrapped = replace(game, open_table=self._open, steps=steps, finish=finish)
        run = play(self._scenario._replace(game=wrapped), viewer=self._viewer)
        *_, before, last = self.moments[0], *self.moments
        if last.step is None and not last.sentences and last.table == before.table:
            self.moments.pop()
        if run.stop and judgement:
            frames = reversed([*walk_tb(run.stop.__traceback__)])
            source = None if run.holder else _source(frames, run.stop.text)
            said = Sentence(judgement.outcome.trace[-1], source)
            self.moments.append(Moment(run.stopped_at, [said], None))

    def _open(self, setup: Data, referee: Referee) -> Any:
        self.moments = [Moment(0, [], None)]  # a stopped scenario is played again
        referee.on_event = self._hear
        return self._settle(self._scenario.game.open_table(setup, referee))

    def _apply(self, step: Step[Any], table: Any, arguments: Data) -> None:
        self.moments.append(Moment(len(self.moments), [], None))
        call(APPLY, step.apply, table, arguments)
        self._settle(table)

    def _finish(self, table: Any) -> None:
        assert self._scenario.game.finish
        self.moments.append(Moment(None, [], None))
        call(FINISH, self._scenario.game.finish, table)
        self._settle(table)

    def _settle(self, table: Any) -> Any:
        state = deepcopy(call(STATE, self._scenario.game.state, table, self._viewer))
        self.moments[-1] = self.moments[-1]._replace(table=state)
        return table

    def _hear(self, event: Event) -> None:
        if seen := event.seen_by(self._viewer):
            source = _source(walk_stack(sys._getframe()), event.text) if seen is event else None
            self.moments[-1].sentences.append(Sentence(seen, source))


def _source(inside_out: Iterable[tuple[FrameType, int]], text: str) -> Frame | None:
    """The game's innermost line, past any function that was only handed the sentence."""
    found = None
    for frame, line in inside_out:
        code = frame.f_code
        if is_a_games(code.co_filename):
            found = Frame(Path(code.co_filename), line, code.co_name)
            parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            if not any(frame.f_locals.get(name) is text for name in parameters):
                break
    return found
