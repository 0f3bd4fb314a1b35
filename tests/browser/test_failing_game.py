"""A game whose code fails only in what is drawn after the verdict."""

import pytest
from playwright.sync_api import expect

from support.browser import serve
from support.campsite import Campsite
from support.checker_page import OpenChecker
from tablejudge.site.starter import new_site

OFFERS = "def offers(table: Table) -> Iterator[kit.Offer]:\n"
SLIP = '    if table.board == {"13": "black-man", "24": "white-man"}:\n        1 / 0\n'
TABLE = {"game": "checkers", "setup": {"board": {"9": "black-man", "24": "white-man"}}}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    root = tmp_path_factory.mktemp("failing")
    new_site(root, template="checkers")
    code = root / "checkers.py"
    code.write_text(code.read_text("utf-8").replace(OFFERS, OFFERS + SLIP), "utf-8")
    with serve(Campsite(root, start=False).build()) as address:
        yield address


def test_the_reader_is_told_and_left_no_stale_offers_and_can_undo(page, url):
    checker = OpenChecker.at(page, url, TABLE)
    checker.tap("9 → 13")
    checker.says(None, "The engine failed (ZeroDivisionError")
    expect(checker.button("9 → 14")).to_have_count(0)
    checker.tap("Undo", "9 → 14")
    checker.says("resolved", "Black moves from 9 to 14")
