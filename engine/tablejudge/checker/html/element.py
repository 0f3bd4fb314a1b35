"""The `<tablejudge-checker>` element as a page is built with it: an answer that needs no script."""

from __future__ import annotations

from functools import partial
from typing import Any

from tablejudge.checker.boards.figure import Boards
from tablejudge.checker.boards.placing import check_stated_in
from tablejudge.checker.boards.routes import check_routes, moves_of
from tablejudge.checker.drafts import blank_draft
from tablejudge.checker.html import answer
from tablejudge.checker.html.citations import Links
from tablejudge.checker.html.markup import Content, Html, button, listed, section, tag
from tablejudge.checker.html.picture import InvitingPicture
from tablejudge.checker.html.sentences import step_sentence, summary_rules
from tablejudge.checker.html.stages import why
from tablejudge.checker.situations.dispute import Dispute
from tablejudge.checker.situations.screen import menu
from tablejudge.core import Area, Game, misfits
from tablejudge.core.calls import VIEW, GameFault, call_for_each
from tablejudge.core.links import pack
from tablejudge.core.messages import t, tn
from tablejudge.core.outcome import Outcome
from tablejudge.core.run.expectation import changes
from tablejudge.core.run.judge import Judgement
from tablejudge.core.run.replay import opening_table
from tablejudge.core.sayings import as_said, voicing
from tablejudge.core.schema.scenario import Scenario

__all__ = ["Links", "checker_element", "disputes_element", "picture_of"]

_FEW_OPTIONS = 8


def checker_element(
    scenario: Scenario,
    judgement: Judgement,
    links: Links,
    *,
    entry_id: str | None = None,
    full: bool = False,
    unfolded: bool = False,
) -> str:
    """One line of HTML: the verdict, and the rest in a fold.

    A `full` checker starts at once, from the scenario in the address.
    """
    with voicing(scenario.game.id):
        return _element(scenario, judgement, links, entry_id, full=full, unfolded=unfolded)


def _element(
    scenario: Scenario,
    judgement: Judgement,
    links: Links,
    entry_id: str | None,
    *,
    full: bool,
    unfolded: bool,
) -> str:
    outcome = judgement.outcome
    boards = Boards(links, summary_rules(outcome), moves=partial(moves_of, scenario, judgement))
    areas = picture_of(scenario.game, opening_table(scenario), None)
    check_routes(scenario, judgement, areas)
    picture = InvitingPicture(boards=boards).draw(areas)
    workings = tag(
        "details.workings",
        tag("summary", t("Set-up and ruling")),
        section("situation", t("The set-up"), picture),
        section("moves", t("The steps"), _steps(scenario, outcome)),
        answer.what_changed(scenario, changes(scenario, outcome)),
        why(scenario, judgement, links),
        answer.open_questions(scenario, judgement, links),
        open=unfolded or full,
    )
    label = t("Open the checker") if full else t("Change it")
    return tag(
        "tablejudge-checker",
        tag(
            "div.built",
            answer.verdict(scenario, judgement, links),
            answer.untranslated(outcome),
            answer.not_computed(outcome, links),
            answer.edition_note(scenario),
            workings,
            tag("div.invitation", button("button.primary.open", label)),
        ),
        data_verdict=outcome.verdict,
        data_engine="idle",
        data_index=links.index,
        data_scenario=pack(scenario._replace(entry={}, expect={}).to_json()),
        data_entry=entry_id,
        data_full=full,
    )


def picture_of(game: Game[Any], table: Any, viewer: str | None) -> list[Area]:
    """The game's `view`, known to be drawable. An odd part that can be drawn is let pass."""
    areas = [*call_for_each(VIEW, game.view, table, viewer)]
    if misfit := next(misfits.in_view(areas), None):
        try:
            InvitingPicture().draw([*game.view(table, viewer)])
        except Exception:
            raise GameFault(f"{VIEW.name} returned {misfit}.", game.view) from None
    for board in filter(None, (area.board for area in areas)):
        check_stated_in(board, game.setup, game.view)
    return areas


def disputes_element(game: Game[Any], links: Links, edition: str = "") -> str:
    """A full checker that opens on the game's situations. The live one keeps these very forms."""
    with voicing(game.id):
        disputes = menu(game)
    no_script = tag("noscript", tag("p.unavailable", t("The checker needs JavaScript.")))
    return tag(
        "tablejudge-checker",
        tag("div.editor", disputes),
        tag("div.built", no_script, tag("div.invitation")),
        data_engine="idle",
        data_index=links.index,
        data_scenario=Dispute().link(blank_draft(game, edition)),
        data_full=True,
    )


def _steps(scenario: Scenario, outcome: Outcome) -> Html:
    def row(number: int) -> Content:
        choices = _options(outcome) if number == outcome.step else None
        return step_sentence(scenario, number), answer.step_mark(outcome, number), choices

    return listed("ol.sentences", map(row, range(1, len(scenario.steps) + 1)))


def _options(outcome: Outcome) -> Html:
    labels = [as_said(option.label) for option in outcome.options[:_FEW_OPTIONS]]
    if more := len(outcome.options) - len(labels):
        labels.append(tn("and {count} more", "and {count} more", more))
    return listed("ul.choices", labels)
