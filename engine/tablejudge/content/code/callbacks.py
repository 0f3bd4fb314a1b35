"""Calls the parts of a game that only the checker's page uses, so that a crash there is found."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tablejudge.checker.boards.routes import check_routes
from tablejudge.checker.html.element import checker_element, picture_of
from tablejudge.checker.situations.dispute import Dispute, our_table, stage
from tablejudge.content.code.crashes import crashed
from tablejudge.content.code.pictures import TrialLinks
from tablejudge.content.code.slips import slips_in
from tablejudge.content.config import Config
from tablejudge.content.model import Problem, Refusal, Rulebook
from tablejudge.core import Game, Interview, Situation, calls, misfits
from tablejudge.core.calls import call, call_for_each
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.run.expectation import changes
from tablejudge.core.run.judge import Judgement, judge, viewers_of
from tablejudge.core.run.sight import offers
from tablejudge.core.schema.scenario import Scenario, read_scenario


def draw(scenario: Scenario, judgement: Judgement, most_offers: int | None = 1) -> None:
    """A game may try each offer before it makes it, so a whole site can afford only the first."""
    game = scenario.game
    viewers_of(scenario)
    check_state(scenario, judgement)
    areas = picture_of(game, judgement.table, judgement.viewer)
    for name, arguments in scenario.steps:
        step = game.step(name)
        call(calls.DESCRIBE, step.describe, arguments)
        if step.likely:
            [*call_for_each(calls.LIKELY, step.likely, arguments)]
    check_routes(scenario, judgement, areas, offers(scenario, judgement, most_offers))


def draw_answer(
    scenario: Scenario, judgement: Judgement, site: tuple[Config, Rulebook] | None = None
) -> None:
    """As the build does, for the commands that build nothing."""
    checker_element(scenario, judgement, TrialLinks(site))


def opening_problems(rulebook: Rulebook, config: Config | None = None) -> Iterator[Problem]:
    """In the code, and on the screens that the checker opens with: `blank`, and each situation.

    With `config`, a board's picture is looked for too.
    """
    yield from slips_in(rulebook)
    for situation in (None, *rulebook.game.situations):
        try:
            with suppress(InvalidScenario):
                scenario = _opening(rulebook.game, situation)
                draw(scenario, judgement := judge(scenario), None)
                draw_answer(scenario, judgement, (config, rulebook) if config else None)
        except Refusal as refusal:
            yield from refusal.problems
        except (Exception, SystemExit) as error:
            yield crashed(error)


def _opening(game: Game[Any], situation: Situation | None) -> Scenario:
    if situation:
        call(calls.STAGE, situation.stage, Interview({}))
        draft = stage(game, Dispute(situation.id), {"game": game.id}).draft
    else:
        if game.our_table:
            call(calls.OUR_TABLE, game.our_table, Interview({}))
        draft = our_table(game, Dispute())
    return read_scenario(draft, {game.id: game})


def check_state(scenario: Scenario, judgement: Judgement) -> None:
    """A part that does not fit the schema is let pass unless it spoils "What changed"."""
    game = scenario.game
    if misfit := next(misfits.in_state(game.setup, judgement.outcome.state), None):
        try:
            [each.change for each in changes(scenario, judgement.outcome, judgement.viewer)]
        except Exception:
            what = "a table in which `{}` {}".format(*misfit)
            raise calls.STATE.fault(game.state, what) from None
