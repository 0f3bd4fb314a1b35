"""Finds, in seeded play, what no entry shows: rules that meet in one step, and open questions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, combinations, zip_longest
from math import prod
from typing import NamedTuple

from tablejudge.audit.plays import Player, read, refuse_a_loop
from tablejudge.audit.shrinker import shrink
from tablejudge.content.code.crashes import Cause, Crashed, crashed
from tablejudge.content.entries.cases import scenario_behind
from tablejudge.content.model import Rulebook
from tablejudge.core.dice import Dice
from tablejudge.core.editions import InPlay
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.outcome import Outcome
from tablejudge.core.run.judge import judge
from tablejudge.core.run.random_play import random_scenario
from tablejudge.core.run.referee import Event
from tablejudge.core.run.replay import play
from tablejudge.core.schema.scenario import Scenario


class Topic(NamedTuple):
    id: str
    is_question: bool


Combination = tuple[Topic, ...]  # one topic, or two in order


class Find(NamedTuple):
    combination: Combination
    scenario: Scenario
    outcome: Outcome


class Mishap(NamedTuple):
    """A crash, how many scenarios hit it, and one of them."""

    problem: Crashed
    hits: int
    scenario: Scenario | None


class Explorer:
    """The same seed, engine and entries give the same finds."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.crashes: dict[Cause, Mishap] = {}
        self.steps = 0  # that took effect
        self._rulebook = rulebook
        self._shortest: dict[Combination, Scenario] = {}
        self._frequency: Counter[Combination] = Counter()
        self._close: set[Combination] = set()  # rules cited by one line of a trace
        self._shown: set[Combination] = set()
        for entry in rulebook.entries.values():
            if entry.judgement and entry.status in ("published", "draft") and entry.question:
                self._note_shown(entry.judgement.outcome)

    def play(self, seed: int, plays: int, advance: Callable[[], None]) -> None:
        dice = Dice(seed)
        game = self._rulebook.game
        edition, entries = self._rulebook.edition, self._rulebook.entries.values()
        player = Player(game, (entry.scenario for entry in entries), edition)
        for number in range(plays):
            advance()
            own = dice.below(2**32)
            try:
                if game.random_setup and InPlay(game.editions).id == edition:
                    scenario = random_scenario(game, own)
                elif played := player.play(number, Dice(own)):
                    scenario = read(game, played[0])
                else:
                    continue
                outcome = judge(scenario).outcome
            except InvalidScenario as error:  # past a limit
                refuse_a_loop(error)
                continue
            except (Exception, SystemExit) as error:
                self._note_crash(error)
                continue
            if outcome.step:
                continue
            self.steps += len(scenario.steps)
            met = self._met(outcome.trace, outcome.assumed)
            self._frequency.update(met)
            for event in outcome.trace:
                self._close.update(_combinations(self._rules(event.rules)))
            for combination in met - self._shown:
                known = self._shortest.get(combination)
                if not known or len(scenario.steps) < len(known.steps):
                    self._shortest[combination] = scenario

    def finds(self) -> Iterator[Find]:
        """An open question, a pair and a rule in turn, each shrunk. Nothing is offered twice."""
        queues: dict[str, list[Combination]] = {"question": [], "pair": [], "rule": []}
        for each in sorted(self._shortest, key=self._rank):
            sort = "pair" if len(each) > 1 else "question" if each[0].is_question else "rule"
            queues[sort].append(each)
        for combination in chain.from_iterable(zip_longest(*queues.values())):
            if combination and combination not in self._shown:
                small = shrink(self._shortest[combination], partial(self._shows, combination))
                outcome = judge(small).outcome
                self._note_shown(outcome)
                yield Find(combination, small, outcome)

    @property
    def unshown(self) -> int:
        return len(self._shortest.keys() - self._shown)

    def _rank(self, combination: Combination) -> tuple[object, ...]:
        """Rules that act together come before those that share a step, and rare ones first."""
        rarity = prod(self._frequency[topic,] for topic in combination)
        return combination not in self._close, rarity, combination

    def _shows(self, combination: Combination, scenario: Scenario) -> bool:
        questions = [topic.id for topic in combination if topic.is_question]
        try:
            run = play(scenario)
            asked = [name for name in questions if name in run.referee.consulted]
            if run.stop or combination not in self._met(run.referee.trace, asked):
                return False
            # Whether a question mattered takes more runs, so that is asked last.
            return not questions or set(questions) <= set(judge(scenario).outcome.assumed)
        except InvalidScenario:
            return False
        except (Exception, SystemExit) as error:
            self._note_crash(error)
            return False

    def _note_crash(self, error: BaseException) -> None:
        problem = crashed(error)
        known = self.crashes.get(problem.crash.cause)
        scenario = (known and known.scenario) or scenario_behind(error)
        hits = known.hits + 1 if known else 1
        self.crashes[problem.crash.cause] = Mishap(
            known.problem if known else problem, hits, scenario
        )

    def _met(self, trace: Iterable[Event], questions: Iterable[str]) -> set[Combination]:
        """Rules meet within a step. An open question meets those of the steps that it bears on."""
        steps: dict[int, set[Topic]] = {}
        for event in trace:
            steps.setdefault(event.step, set()).update(self._rules(event.rules))
        met: set[Combination] = set()
        for name in questions:
            met.add((Topic(name, True),))
            about = self._rules(self._rulebook.game.question(name).rules)
            for topics in steps.values():
                if about & topics:
                    topics.add(Topic(name, True))
        return met.union(*map(_combinations, steps.values()))

    def _note_shown(self, outcome: Outcome) -> None:
        questions = {Topic(name, True) for name in outcome.assumed}
        self._shown.update(_combinations(self._rules(outcome.cites) | questions))

    def _rules(self, names: Iterable[str]) -> set[Topic]:
        return {Topic(rule.id, False) for name in names if (rule := self._rulebook.find(name))}


def _combinations(topics: set[Topic]) -> Iterator[Combination]:
    for size in (1, 2):
        yield from combinations(sorted(topics), size)
