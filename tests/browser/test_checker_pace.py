"""What makes an edit quick must never make it wrong."""

import pytest
from playwright.sync_api import expect

from support.browser import ROOT, watched_page
from support.checker_page import PHONE, OpenChecker
from tablejudge.content.library import load_library

ENTRY = "danmaku/dismissing/spent-use-stays-spent"
BORROW = "Remove “Borrow” from Hand, North"
# What is in plain sight, and the trace: in the edit's first frame, and once all is drawn.
WATCH_EDIT = """async (button) => {
    const checker = button.closest("tablejudge-checker");
    const frame = () => new Promise(requestAnimationFrame);
    const isOnScreen = (line) => {
        const { top, bottom } = line.getBoundingClientRect();
        return bottom > 0 && top < innerHeight;
    };
    const look = () => ({
        seen: [...checker.querySelectorAll(".tj-editor :is(p, button):not(.tj-offers *)")]
            .filter((line) => isOnScreen(line) && !line.closest(".tj-exposed"))
            .map((line) => line.textContent),
        dimmed: checker.querySelectorAll(".tj-exposed").length,
        trace: checker.querySelector(".tj-why")?.textContent,
    });
    button.focus();
    await new Promise((resolve) => {
        new MutationObserver(resolve).observe(checker.querySelector(".tj-live"), {childList: true});
        button.click();
    });
    await frame();
    const first = look();
    while (checker.querySelector("[data-pending]")) await frame();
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
        yield OpenChecker.at(page, site_url, scenario)


def watch(button):
    button.scroll_into_view_if_needed()
    return button.evaluate(WATCH_EDIT)


def test_what_is_off_the_screen_follows_the_verdict(checker):
    first, last = watch(checker.button(BORROW))
    assert "does not hold" in first["seen"][0]
    assert first["seen"] == last["seen"]
    assert "does not hold" not in first["trace"]
    assert "does not hold" in last["trace"]


def test_a_first_frame_flags_an_open_question_as_the_whole_outcome_does(checker):
    first, last = watch(checker.button("Remove Shoot from Hand, East").first)
    assert "Rests on an open question" in first["seen"][0]
    assert first["seen"] == last["seen"]


def test_a_part_that_an_edit_brings_onto_the_screen_is_dimmed_until_it_is_drawn(checker):
    checker.page.add_style_tag(content="[data-verdict] .tj-table { height: 3000px }")
    checker.page.add_style_tag(content=".tj-zone:nth-child(n + 3) { display: none }")
    button = checker.button("Remove Tanuki Leaf from Items, East")
    button.evaluate("button => button.scrollIntoView()")  # which leaves room below the table
    first, last = watch(button)
    assert (first["dimmed"] > 0, last["dimmed"]) == (True, 0)
    assert first["seen"] == last["seen"][: len(first["seen"])]
    assert len(last["seen"]) > len(first["seen"])


@pytest.mark.parametrize(
    "name", ["Move step 3 earlier", "Move step 3 later", "Remove step 3", "Use this reading"]
)
def test_an_edit_among_open_forms_shows_nothing_stale(checker, name):
    checker.unfold("plays Shoot", "uses Aya", "plays “Borrow”", "plays “Offering”")
    first, last = watch(checker.button(name).first)
    assert (first["seen"], first["dimmed"]) == (last["seen"], 0)


def test_an_arrow_stays_under_the_finger_as_its_step_moves(checker):
    checker.unfold("plays “Borrow”", "plays “Offering”")
    arrow = checker.button("Move step 3 later")
    arrow.evaluate("arrow => arrow.scrollIntoView({block: 'center'})")
    before = arrow.bounding_box()["y"]
    watch(arrow)
    assert checker.button("Move step 4 later").bounding_box()["y"] == pytest.approx(before, abs=2)


def test_undo_at_the_checkers_end_stays_under_the_finger(checker):
    checker.tap(BORROW)
    checker.says("illegal", "North does not hold “Borrow”")
    checker.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    before = checker.button("Undo").bounding_box()["y"]
    checker.tap("Undo")
    checker.says("illegal", "East has used Aya's Ability")
    assert checker.button("Undo").bounding_box()["y"] == pytest.approx(before, abs=2)


def test_side_by_side_nothing_above_the_screen_is_left_to_move_a_column_later(checker):
    checker.page.set_viewport_size({"width": 1280, "height": 720})
    checker.tap("Remove Tanuki Leaf from Items, East")
    checker.says(None)
    checker.unfold("Save as FAQ entry")
    checker.page.evaluate("scrollTo(0, 450)")
    first, last = checker.button("Undo").evaluate(WATCH_EDIT)
    assert (first["seen"], first["dimmed"]) == (last["seen"], 0)


def test_a_refused_edit_does_not_leave_parts_undrawn(checker):
    checker.unfold("The whole set-up", "Players", "north")
    checker.button(BORROW).evaluate(
        """(button) => {
            const name = document.querySelector("input[aria-label='Name of North']");
            button.click();
            name.value = "east";
            name.dispatchEvent(new Event("change", { bubbles: true }));
        }"""
    )
    expect(checker.part("complaint")).to_contain_text("east")
    checker.says("illegal", "North does not hold “Borrow”")
    expect(checker.part("why")).to_contain_text("does not hold")
