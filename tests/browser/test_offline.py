"""Saving a site for offline, and replacing the saved copy with a new deployment."""

import re
import time

import pytest
from playwright.sync_api import expect

from support.browser import axe
from support.browser_server import hosting
from support.campsite import FIRE, Campsite

OLD_RULE, NEW_RULE = "a branch 2 and a log 3", "a branch 2 and a mighty log 3"


@pytest.fixture(scope="module")
def deployments(tmp_path_factory):
    """Two builds whose rule text and engine can each be told apart."""
    camp = Campsite(tmp_path_factory.mktemp("offline") / "camp")
    for number in range(60):  # so that each ruling is a file that has to be saved
        camp.entry(f"many-{number}")
    old = camp.build("old")
    camp.edit(FIRE, OLD_RULE, NEW_RULE)
    camp.edit("campfire.py", "would take the heat past", "would blaze past")
    return old, camp.build("new")


@pytest.fixture
def host(deployments, page):
    with hosting(deployments[0], like_pages=True) as host:
        page.goto(f"{host.url}campfire/")
        yield host


def press(page, state):
    page.locator("tablejudge-offline button").click()
    expect(page.locator("tablejudge-offline")).to_have_attribute("data-state", state)


def cut_off(page, host):
    host.tamper = lambda path, reply: None
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def copies(page):
    return [name for name in page.evaluate("caches.keys()") if "offline" in name]


def until(page, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        page.wait_for_timeout(100)


def expect_deployment(page, host, *, is_new):
    """The rule's text and the live engine's answer are both of that deployment."""
    page.goto("about:blank")
    page.goto(f"{host.url}campfire/fire/#campfire/fire/too-hot")
    expect(page.locator("article")).to_contain_text(NEW_RULE if is_new else OLD_RULE)
    checker = page.locator("tablejudge-checker[data-entry$=too-hot]")
    checker.locator(".tj-open").click()
    expect(checker).to_have_attribute("data-engine", "ready")
    refusal = "would blaze past" if is_new else "would take the heat past"
    expect(checker.locator(".tj-editor")).to_contain_text(refusal)


def test_nothing_is_registered_or_stored_until_the_reader_asks(page, host):
    expect(page.get_by_role("button", name="Save for offline")).to_be_visible()
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.evaluate("caches.keys()") == []
    assert not [path for path, _ in host.sent if "offline" in path or "pyodide" in path]


def test_pages_search_and_engine_work_with_no_network(page, host):
    press(page, "saved")
    assert axe(page) == []
    cut_off(page, host)
    expect_deployment(page, host, is_new=False)
    page.goto(f"{host.url}campfire/faq?q=marshmallow")
    assert page.url.startswith(f"{host.url}campfire/faq/")
    expect(page.locator("[data-results]")).to_contain_text("Toasting")
    page.goto(f"{host.url}campfire/")
    expect(page.locator("tablejudge-offline")).to_have_attribute("data-state", "saved")


def test_a_signal_too_poor_to_answer_gives_the_saved_page(page, host):
    press(page, "saved")
    host.tamper = lambda path, reply: time.sleep(90)
    expect_deployment(page, host, is_new=False)


def test_a_new_deployment_shows_at_once_and_replaces_the_saved_one(page, host, deployments):
    press(page, "saved")
    (old,) = copies(page)
    host.folder = deployments[1]
    host.sent.clear()
    expect_deployment(page, host, is_new=True)
    until(page, lambda: len(now := copies(page)) == 1 and now != [old])
    assert not [path for path, _ in host.sent if path.endswith(".wasm")]
    cut_off(page, host)
    expect_deployment(page, host, is_new=True)


@pytest.mark.parametrize("fault", ["missing wheel", "stale page"])
def test_half_a_new_deployment_leaves_the_saved_one_whole(page, host, deployments, fault):
    press(page, "saved")
    stale = host.reply("campfire/fire/")
    host.folder = deployments[1]

    def tamper(path, reply):
        if fault == "stale page":
            return stale if path == "campfire/fire/index.html" else reply
        return None if ".whl." in path else reply

    host.tamper = tamper
    ended = page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        const { installing } = await registration.update();
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
        return installing.state;
    }""")
    assert ended == "redundant"
    cut_off(page, host)
    expect_deployment(page, host, is_new=False)


def test_an_interrupted_save_says_so_and_can_be_finished(page, host):
    host.tamper = lambda path, reply: None if path.endswith(".wasm") else reply
    press(page, "failed")
    expect(page.locator("tablejudge-offline")).to_contain_text("Not saved: the connection dropped")
    host.tamper = lambda path, reply: reply
    press(page, "saved")
    cut_off(page, host)
    expect_deployment(page, host, is_new=False)


def test_a_host_may_add_to_the_pages(page, host):
    host.like_pages = False
    host.tamper = lambda path, reply: reply._replace(
        body=reply.body.replace(b"</body>", b"<!-- hosted --></body>")
        if path.endswith(".html")
        else reply.body
    )
    press(page, "saved")
    cut_off(page, host)
    expect_deployment(page, host, is_new=False)


def test_the_copy_is_removed_only_after_asking_and_can_be_saved_again(page, host):
    press(page, "saved")
    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    page.locator("tablejudge-offline button").click()
    until(page, lambda: asked)
    assert asked[0].startswith("Remove the offline copy?")
    page.reload()
    expect(page.locator("tablejudge-offline")).to_have_attribute("data-state", "saved")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "idle")
    assert copies(page) == []
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    press(page, "saved")
    cut_off(page, host)
    expect_deployment(page, host, is_new=False)


def storage_that(answer):
    """A browser whose promise to keep files, once given, outlasts the page."""
    return f"""Object.assign(StorageManager.prototype, {{
        persisted: async () => localStorage.promised === "true",
        persist: async () => (localStorage.promised = await {answer}),
    }})"""


@pytest.mark.parametrize(
    ("storage", "may_go"),
    [
        (storage_that("true"), False),
        (storage_that("false"), True),
        (storage_that("Promise.reject(new TypeError())"), True),
        (storage_that("new Promise(() => {})"), True),
        ("delete Navigator.prototype.storage", True),
    ],
    ids=["granted", "refused", "failing", "unanswered", "missing"],
)
def test_a_copy_that_the_browser_may_drop_says_so_on_every_visit(page, host, storage, may_go):
    page.add_init_script(storage)
    page.reload()
    press(page, "saved")
    words = "Safari does after seven days without a visit" if may_go else r"no signal\.$"
    for _visit in ("first", "return"):
        expect(page.locator(".tj-offline-status")).to_have_text(re.compile(words))
        page.reload()


def test_a_copy_whose_files_were_dropped_is_saved_afresh(page, host):
    press(page, "saved")
    page.evaluate("(name) => caches.delete(name)", *copies(page))
    page.reload()
    press(page, "saved")
    assert len(copies(page)) == 1
    cut_off(page, host)
    expect_deployment(page, host, is_new=False)
