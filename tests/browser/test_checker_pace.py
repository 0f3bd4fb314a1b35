"""What makes an edit quick must never make it wrong."""

import pytest
from playwright.sync_api import expect

from support.browser import ROOT, watched_page
from support.checker_page import PHONE, OpenChecker
from tablejudge.library.loading import load_library

ENTRY = "danmaku/dismissing/spent-use-stays-spent"
BORROW = "Remove “Borrow” from Hand, North"
OFFERING = "Remove “Offering” from Hand, North"
COUNT_EDITS = """
    window.edits = 0;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
        if (job.request && JSON.parse(job.request).edit) edits++;
        post.call(this, job);
    };"""
# The parts on the screen, and the trace, as they are in the edit's first frame and a little later.
WATCH_EDIT = """async (button) => {
    const checker = button.closest("tablejudge-checker");
    const frame = () => new Promise(requestAnimationFrame);
    const look = () => ({
        seen: [...checker.querySelectorAll(".tj-verdict, .tj-part:not(.tj-moves)")]
            .filter((part) => part.getBoundingClientRect().top < innerHeight)
            .map((part) => part.textContent),
        trace: checker.querySelector(".tj-why").textContent,
    });
    await new Promise((resolve) => {
        new MutationObserver(resolve).observe(checker.querySelector(".tj-live"), {childList: true});
        button.click();
    });
    await frame();
    const first = look();
    await frame();
    return [first, look()];
}"""


@pytest.fixture(scope="module")
def scenario():
    entry = load_library(ROOT / "mkdocs.yml").rulebooks["danmaku"].entries[ENTRY]
    return entry.scenario._replace(entry={}, expect={}).to_json()


@pytest.fixture
def checker(browser, site_url, scenario):
    with watched_page(browser, **PHONE) as page:
        page.set_default_timeout(60_000)
        page.add_init_script(COUNT_EDITS)
        yield OpenChecker.at(page, site_url, scenario)


def hand(checker):
    return checker.scenario["setup"]["players"]["north"]["hand"]


def press(checker, name):
    checker.button(name).hover()
    checker.page.mouse.down()
    checker.page.wait_for_function("edits === 1")


def test_a_press_starts_the_work_and_its_release_does_not_repeat_it(checker):
    press(checker, BORROW)
    checker.page.wait_for_timeout(500)
    checker.says("illegal", "East has used Aya's Ability")
    checker.page.mouse.up()
    checker.says("illegal", "North does not hold “Borrow”")
    assert checker.page.evaluate("edits") == 1
    checker.tap("Undo")
    checker.says("illegal", "East has used Aya's Ability")


def test_a_press_that_slides_off_leaves_no_trace(checker):
    press(checker, BORROW)
    checker.page.mouse.move(0, 400)
    checker.page.mouse.up()
    expect(checker.button("Undo")).to_be_disabled()
    checker.button(OFFERING).press("Enter")
    checker.says("illegal", "North does not hold “Offering”")
    assert hand(checker) == ["shoot", "borrow", "shoot"]


def test_what_is_below_the_screen_follows_in_the_next_frame(checker):
    first, second = checker.button(BORROW).evaluate(WATCH_EDIT)
    assert "does not hold" in first["seen"][0]
    assert first["seen"] == second["seen"]
    assert "does not hold" not in first["trace"]
    assert "does not hold" in second["trace"]


def test_a_part_that_an_edit_brings_onto_the_screen_is_never_stale(checker):
    below = checker.part("changes").bounding_box()["y"]
    checker.page.set_viewport_size({"width": 360, "height": int(below) - 5})
    first, second = checker.button(BORROW).evaluate(WATCH_EDIT)
    assert any(text.startswith("What changed") for text in second["seen"])
    assert first["seen"] == second["seen"]
