"""Calls the parts of a game that only the checker's page uses, so that a crash there is found."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tablejudge.checker.situations.dispute import Dispute, our_table, stage
from tablejudge.content.code.crashes import Crashed, crashed
from tablejudge.core import Game
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.run.judge import Judgement, judge, viewers_of
from tablejudge.core.run.sight import offers
from tablejudge.core.schema.scenario import Scenario, read_scenario


def draw(scenario: Scenario, judgement: Judgement, most_offers: int | None = 1) -> None:
    """A game may try each offer before it makes it, so a whole site can afford only the first."""
    game = scenario.game
    viewers_of(scenario)
    [*game.view(judgement.table, judgement.viewer)]
    for name, arguments in scenario.steps:
        step = game.step(name)
        step.describe(arguments)
        if step.likely:
            step.likely(arguments)
    offers(scenario, judgement, most_offers)


def opening_crashes(game: Game[Any]) -> Iterator[Crashed]:
    """On the screens that the checker opens with: `blank`, and each situation untouched."""
    for situation in (None, *game.situations):
        try:
            with suppress(InvalidScenario):
                if situation:
                    draft = stage(game, Dispute(situation.id), {"game": game.id}).draft
                else:
                    draft = our_table(game, Dispute())
                scenario = read_scenario(draft, {game.id: game})
                draw(scenario, judge(scenario), None)
        except (Exception, SystemExit) as error:
            yield crashed(error)
