"""Seeded random play for any game, with or without a `random_setup`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from tablejudge.audit.tables import WideValues, sources
from tablejudge.content.code.engines import blame
from tablejudge.content.code.watchdog import EndlessLoop
from tablejudge.content.entries.cases import fills_the_trace
from tablejudge.core import Data, Dice, Game
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.run.referee import NeedsChoice
from tablejudge.core.run.replay import Run, play
from tablejudge.core.run.sight import next_steps, plain
from tablejudge.core.schema.scenario import Scenario, read_scenario

_CHOICES = 40  # in one step
_LENGTHS = (1, 2, 3, 4, 6, 8, 8, 20)  # steps added to a start
_UNOFFERED, _OTHER_READING = 30, 15  # in percent
_STOPS = 2  # kept from one play


class Player:
    """Scenarios are plain data, read afresh for each run, so a game cannot spoil one.

    After a crash, `in_hand` is the scenario that was being tried, if there was one.
    """

    def __init__(self, game: Game[Any], entries: Iterable[Scenario], edition: str = "") -> None:
        """With no `edition`, each play is in one that the dice pick."""
        self.game = game
        self._editions = [edition] if edition else [each.id for each in game.editions]
        self.in_hand: Data | None = None
        self.starts: Counter[str] = Counter()  # by source
        self._sources = sources(game, [bare(each) for each in entries if each.setup is not None])
        # The game's own tables are likeliest to reach its rules, and `blank` is only one.
        weights = {"blank": 1, "random_setup": 5}
        self._turns = [name for n in range(5) for name in self._sources if n < weights.get(name, 2)]

    def play(self, number: int, dice: Dice, *, rulings: bool = False) -> list[Data]:
        """A scenario that resolves if its start does, then a few that were stopped on the way."""
        data = self._start(self._turns[number % len(self._turns)], dice)
        if data is None:
            return []
        if rulings:
            questions = (q for q in self.game.questions if dice.chance(_OTHER_READING))
            data = data | {"rulings": {q.id: dice.pick([*q.readings]) for q in questions}}
        stopped: list[Data] = []
        if not (start := self._settled(data, dice, stopped)):
            return stopped[-1:]
        data, length = start, dice.pick(_LENGTHS)
        goal = len(data["steps"]) + length
        for _ in range(2 * length + 2):
            if len(data["steps"]) < goal and (step := self._propose(data, dice)):
                longer = data | {"steps": [*data["steps"], plain(step)]}
                data = self._settled(longer, dice, stopped) or data
        return [data, *dice.shuffled(stopped)[:_STOPS]]

    def _start(self, source: str, dice: Dice) -> Data | None:
        edition = {"edition": dice.pick(self._editions)} if self._editions else {}
        for name in (source, "blank"):
            for start in self._tables(name, dice):
                data: Data = {"game": self.game.id, "steps": []} | plain(start) | edition
                if self._run(data):
                    self.starts[name] += 1
                    return data
        return None

    def _tables(self, source: str, dice: Dice) -> Iterator[Data]:
        self.in_hand = None
        for start in self._sources[source](dice):
            yield start
            self.in_hand = None

    def _propose(self, data: Data, dice: Dice) -> Data | None:
        game = self.game
        if not (run := self._run(data, finish=False)):
            return None
        if not dice.chance(_UNOFFERED):
            if game.random_step:
                return game.random_step(run.table, dice)
            if offers := next_steps(game, run.table):
                return dice.pick(offers).step
        if not game.steps:
            return None
        step = dice.pick(game.steps)
        return {step.name: WideValues(dice, data["setup"]).filled(step.arguments, {})}

    def _settled(self, data: Data, dice: Dice, stopped: list[Data]) -> Data | None:
        """With every choice made, if it then resolves."""
        for _ in range(_CHOICES):
            run = self._run(data)
            if not run or not run.stop or not run.stopped_at:
                return data if run else None
            stopped.append(data)
            if not isinstance(run.stop, NeedsChoice):
                return None
            name, arguments = read(self.game, data).steps[run.stopped_at - 1]
            chosen = {name: arguments | plain(dice.pick(run.stop.choices)[1])}
            data = with_step(data, run.stopped_at, chosen)
        return None

    def _run(self, data: Data, *, finish: bool = True) -> Run | None:
        self.in_hand = data
        try:
            scenario = read(self.game, data)
            return play(scenario, finish=finish)
        except InvalidScenario as error:
            refuse_a_loop(error)
            return None


def read(game: Game[Any], data: Data) -> Scenario:
    return read_scenario(data, {game.id: game}, with_expect=False)


def bare(scenario: Scenario) -> Data:
    """A copy of what is played, without the entry's words."""
    data: Data = plain(scenario._replace(entry={}, expect={}).to_json())
    return data | {"steps": data.get("steps", [])}


def with_step(data: Data, number: int, step: Data) -> Data:
    """In place of step `number`, from 1."""
    return data | {"steps": [*data["steps"][: number - 1], step, *data["steps"][number:]]}


def first_steps(data: Data, count: int) -> Data:
    return data | {"steps": data["steps"][:count]}


def refuse_a_loop(error: InvalidScenario) -> None:
    """A few steps never fill the trace, unless one of them loops."""
    if fills_the_trace(error):
        loop = EndlessLoop(*blame(error), "when it had filled the trace")
        raise loop.with_traceback(error.__traceback__) from None
