"""The checkers template's built site, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import serve, watched_page
from support.campsite import Campsite, broken_links
from support.checker_page import PHONE, OpenChecker
from tablejudge.site.starter import new_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("checkers")
    new_site(root, template="checkers")
    return Campsite(root, start=False).build()


def test_no_link_is_broken(site):
    assert broken_links(site) == []


def test_a_phone_settles_a_dispute_and_then_plays_a_position_of_its_own(browser, site):
    with serve(site) as url, watched_page(browser, **PHONE) as page:
        page.set_default_timeout(60_000)
        page.goto(f"{url}checkers/checker/")
        checker = OpenChecker(page)

        def square(number, then=""):
            return checker.button(re.compile(rf"^{number}\b(?! →){then}"))

        page.get_by_text("After a jump").first.tap()
        checker.input("A king").tap()
        checker.input("Behind, as it landed on the far row").tap()
        checker.says("illegal", "must jump again")
        checker.input("A man").tap()
        checker.says("resolved", "The man is crowned, and the turn ends.")

        page.get_by_text("All disputes").tap()
        page.get_by_text("Our position").first.tap()
        checker.button("Show the whole table").tap()
        for number, piece in {9: "Black Man", 14: "White Man", 22: "White King"}.items():
            square(number).tap()
            checker.button(piece).tap()
            expect(square(number, f": {piece.capitalize()}")).to_be_visible()
        checker.button("Play a move").tap()
        square(9, ".*A step starts here").tap()
        square(13).tap()
        checker.says("illegal", "Black must jump")
        checker.button("Undo").tap()
        square(9, ".*A step starts here").tap()
        square(18, ".*Go on").tap()
        checker.button("Stop at 18").tap()
        checker.says("illegal", "must jump again from 18")
        checker.button("Undo").tap()
        square(9, ".*A step starts here").tap()
        expect(checker.part("live")).to_contain_text("From 9")
        square(25).tap()
        checker.says("resolved", "Black wins")
        assert checker.scenario["steps"] == [{"move": {"from": "9", "via": ["18"], "to": "25"}}]


def test_taps_that_outrun_the_engine_play_the_moves_that_slow_ones_would(page, site):
    opening = {"9": "black-man", "24": "white-man"}
    with serve(site) as url:
        checker = OpenChecker.at(page, url, {"game": "checkers", "setup": {"board": opening}})
        checker.tap("Play a move")
        expect(checker.part("guide")).to_contain_text("To play")
        # One task, so that no redrawing comes between them.
        checker.element.evaluate(
            "(all, taps) => taps.forEach(at => all.querySelector(`[data-key='${at}']`).click())",
            [9, 14, 24, 20],
        )
        checker.says("resolved", "White moves from 24 to 20")
        moves = [{"from": "9", "to": "14"}, {"from": "24", "to": "20"}]
        assert checker.scenario["steps"] == [{"move": move} for move in moves]
