"""A draft put before the engine: its outcome, or else its faults and what can still be shown."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from tablejudge.checker.drafts import edition_of, readable_setup
from tablejudge.checker.situations.cures import cures
from tablejudge.core import Area, Game, Illegal, Option, Tally
from tablejudge.core.faults import Fault, InvalidScenario, Place
from tablejudge.core.messages import phrase
from tablejudge.core.run.expectation import mismatches
from tablejudge.core.run.judge import Judgement, judge, viewers_of
from tablejudge.core.run.referee import Event
from tablejudge.core.run.replay import opening_table, play
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.scenario import Scenario, read_scenario


class Hearing:
    """`scenario` is None if the draft cannot be read, and `judgement` if there are any faults.

    A valid draft is made clean. A `viewer` who is not at the table is shown nothing, as the others'
    secrets are no more theirs than before.
    """

    def __init__(self, game: Game[Any], draft: Data, viewer: str | None = None) -> None:
        self.game, self.draft, self.viewer = game, draft, viewer
        self.scenario: Scenario | None = None
        self.judgement: Judgement | None = None
        self.faults: tuple[Fault, ...] = ()
        self.viewers: dict[str, str] = {}
        self.opening: Sequence[Area] | None = None  # the picture of the set-up
        self.implied: Data = {}  # the set-up with what it leaves out filled in

    def hear(self) -> None:
        try:
            self._judge()
        except InvalidScenario as error:
            self.faults = error.faults
        except Exception as error:  # a fault in the game must not cost the reader their scenario
            self.faults = (
                Fault(
                    (), phrase("The engine failed on this scenario ({error}).", error=repr(error))
                ),
            )
        if self.faults:
            self.judgement = None
            self._lay_out_anyway()

    def _judge(self) -> None:
        scenario = read_scenario(self.draft, {self.game.id: self.game}, with_expect=False)
        carried = {"expect": self.draft["expect"]} if self.draft.get("expect") else {}
        self.scenario, self.draft = scenario, scenario.to_json() | carried
        self.viewers = viewers_of(scenario)
        if self.viewer is not None and self.viewer not in self.viewers:
            return
        self.judgement = judge(scenario, self.viewer)
        self._lay_out(scenario)

    def _lay_out(self, scenario: Scenario) -> None:
        table = opening_table(scenario)
        self.opening = self.game.view(table, self.viewer)
        self.implied = self.game.state(table, self.viewer)

    def _lay_out_anyway(self) -> None:
        """An impossible table can mostly be drawn, so a wrong tap is undone with another."""
        lenient = replace(self.game, check_setup=None)
        try:
            edition = self.draft.get("edition", "")
            self._lay_out(readable_setup(lenient, self.draft["setup"], edition))
        except Exception:  # games are promised a checked set-up, and may fail in any way
            self.opening = None

    @cached_property
    def offers(self) -> list[Option]:
        """The steps that are legal after the last one."""
        if not self.scenario or not self.judgement or self.judgement.outcome.step is not None:
            return []
        pending = play(self.scenario, finish=False) if self.game.finish else self.judgement
        return [*self.game.next_steps(pending.table)]

    @cached_property
    def cures(self) -> dict[str, Scenario]:
        """What would lift the refusal, by label. One viewer gets none: it could tell a secret."""
        is_refused = self.judgement and self.judgement.outcome.verdict == "illegal"
        return cures(self.scenario) if self.scenario and is_refused and not self.viewer else {}

    @cached_property
    def differs_in(self) -> list[str]:
        """The editions that give another verdict. One viewer gets none: it could tell a secret."""
        if not self.scenario or not self.judgement or self.viewer is not None:
            return []
        scenario, outcome, labels = self.scenario, self.judgement.outcome, []
        for edition in self.game.editions:
            if edition.id != edition_of(self.game, self.draft).id:
                with suppress(Exception):  # a fault there must not cost the reader this answer
                    run = play(scenario._replace(edition=edition.id))
                    is_refused = isinstance(run.stop, Illegal)
                    if (run.stopped_at, is_refused) != (outcome.step, outcome.verdict == "illegal"):
                        labels.append(edition.label)
        return labels

    def tally(self, place: Place) -> Tally | None:
        """The last row for the grid at this place, if it is in a step that is reached."""
        match place:
            case ("steps", int(position), str(name), key) if self.scenario and self.judgement:
                steps, tallies = self.scenario.steps, self.game.step(name).tallies
                if tallies and position < (self.judgement.outcome.step or len(steps)):
                    before = play(self.scenario._replace(steps=steps[:position]), finish=False)
                    found = tallies(before.table, steps[position][1])
                    return next((tally for tally in found if tally.argument == key), None)
        return None

    @cached_property
    def situation(self) -> str:
        """Equal for drafts that differ only in their prose. The order of seats counts."""
        keys = "edition", "rulings", "setup", "steps"
        return json.dumps([self.draft.get(key) or None for key in keys])

    @cached_property
    def meets_expect(self) -> bool:
        """False if the draft came with an `expect` that its outcome, seen by all, does not meet."""
        if "expect" not in self.draft or self.judgement is None or self.viewer is not None:
            return True
        try:
            scenario = read_scenario(self.draft, {self.game.id: self.game})
        except InvalidScenario:
            return False
        return not any(mismatches(scenario, self.judgement.outcome))

    def pictures_around(self, line: int) -> tuple[Sequence[Area], Sequence[Area]]:
        """The table just before and just after a line of the trace, counted from 1."""
        assert self.scenario and self.judgement and self.opening is not None
        pictures, seen = {0: self.opening}, 0

        def watch(event: Event, table: Any) -> None:
            nonlocal seen
            if event.seen_by(self.viewer):
                seen += 1
                if seen in (line - 1, line):
                    pictures[seen] = self.game.view(table, self.viewer)

        end = self.game.view(play(self.scenario, watch, viewer=self.viewer).table, self.viewer)
        # A refusal is the last line, and changes nothing.
        return (pictures[line - 1], pictures[line]) if line in pictures else (end, end)


def hear(game: Game[Any], draft: Data, viewer: str | None = None) -> Hearing:
    """The result is shared between callers: it is for looking at."""
    return _hear(game, json.dumps(draft), viewer)


# Every turn asks about the published draft again, and opening a form about the reader's.
@lru_cache(maxsize=8)
def _hear(game: Game[Any], text: str, viewer: str | None) -> Hearing:
    case = Hearing(game, json.loads(text), viewer)
    case.hear()
    return case
