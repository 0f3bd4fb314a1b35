"""The manual's board game over a picture, on a phone and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import ROOT, axe, serve, watched_page
from support.campsite import Campsite
from support.checker_page import PHONE, OpenChecker

ENTRY = "leapfrog/pond/dry-land"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>'
RULES = "# The pond\n\n## Hopping {#pond.hop}\n\nA frog hops onto a lily.\n"
DRY_LAND = """game: leapfrog
question: May a frog hop onto dry land?
answer: No. It needs a lily.
rules: [pond.hop]
setup: {pond: {a1: frog, c3: lily}}
steps: [{hop: {from: a1, to: b3}}]
expect: {verdict: illegal}
"""


def pond(folder):
    code = re.search(
        r"```python.*\n([^`]*)```", (ROOT / "docs/manual/boards.md").read_text("utf-8")
    )
    site = Campsite(folder, start=False)
    config = (
        "site_name: Pond\ntheme: {name: material, font: false, features: [navigation.instant]}\n"
    )
    config += "site_url: https://pond.invalid/\nplugins:\n  - tablejudge: {games: [leapfrog.py]}\n"
    site.write("mkdocs.yml", config + "extra: {generator: false}\n")
    site.write("leapfrog.py", code[1])
    site.edit("leapfrog.py", "4, 4, chequered=True", '8, 8, picture="art/the pond.svg"')
    site.write("docs/leapfrog/pond.md", RULES)
    site.write(f"scenarios/{ENTRY}.yaml", DRY_LAND)
    return site


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    site = pond(tmp_path_factory.mktemp("pond"))
    site.write("docs/art/the pond.svg", PICTURE)
    with serve(site.build()) as address:
        yield address


def test_a_missing_picture_fails_the_build(tmp_path):
    result = pond(tmp_path).run("mkdocs", "build", check=False)
    assert result.returncode
    assert "is missing. Put it at docs/art/the pond.svg." in result.stdout + result.stderr


def test_a_phone_taps_a_published_board_and_plays_on_it(browser, url):
    with watched_page(browser, **PHONE) as page:
        page.set_default_timeout(60_000)
        page.goto(f"{url}leapfrog/pond/#{ENTRY}")
        checker = OpenChecker(page, ENTRY)
        checker.part("workings").evaluate("fold => fold.open = true")
        board = checker.element.get_by_role("img", name="Arrow from a1 to b3, in a step that")
        page.wait_for_function("document.querySelector('.tj-mat img').naturalWidth === 9")
        assert axe(page) == []
        board.tap()
        checker.ready().button("c3: Lily").tap()
        checker.button("b3. Move Lily here").tap()
        checker.says("resolved", "The frog lands on b3")
        size = checker.button("h8").bounding_box()
        assert min(size["width"], size["height"]) >= 30
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        page.wait_for_function("document.querySelector('.tj-mat img').naturalWidth === 9")
        checker.button("h8").tap()
        expect(checker.button("Lily")).to_be_in_viewport()
        assert axe(page) == []


def test_the_keyboard_sets_up_and_plays_and_keeps_its_place(page, url):
    page.goto(f"{url}leapfrog/checker/")
    checker = OpenChecker(page).ready()

    def press(*keys, then):
        for key in keys:
            page.keyboard.press(key)
        expect(checker.button(re.compile(f"^{then}"))).to_be_focused()

    checker.button("Result").focus()
    press("Tab", then="c3: Lily")
    press("ArrowUp", "ArrowRight", "Enter", then="Frog")
    press("Enter", then="d4: Frog")
    press("Tab", then="Play a move")
    page.keyboard.press("Enter")
    press(then="d4: Frog. A step starts here")
    press("Enter", then="d4: Frog$")
    expect(checker.part("live")).to_contain_text("From d4")
    press("Escape", then="d4: Frog. A step")
    press("Enter", then="d4: Frog$")
    press("PageDown", "Enter", then="c3: Frog")
    checker.says("resolved", "The frog lands on c3")
    assert checker.scenario["steps"] == [{"hop": {"from": "d4", "to": "c3"}}]


def test_the_picture_is_saved_for_offline(page, url):
    page.goto(f"{url}leapfrog/")
    page.get_by_role("button", name="Save for offline").click()
    page.get_by_role("button", name="Remove the offline copy").wait_for()
    stored = """async () => {
        const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        return (await Promise.all(stores.map((store) => store.keys()))).flat().map((r) => r.url);
    }"""
    assert [address for address in page.evaluate(stored) if "art/the%20pond.svg" in address]
