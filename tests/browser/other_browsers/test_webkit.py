"""Safari's engine, as itself and as an iPhone, which sends Pyodide down another path."""

import json
from typing import Any, NamedTuple

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from support.browser_apple import IPHONE, UNFOCUSED_CLICKS, spy_on_gc, used_gc
from support.browser_engine import engine_client, game_index
from support.browser_server import hosting
from support.browser_webkit import PATIENCE_SECONDS, webkit
from support.campsite import Campsite
from tablejudge.core.links import checker_address
from tablejudge.site.starter import new_site

TWO_WOODS = {
    "game": "campfire",
    "setup": {"players": {"Ann": {"wood": ["twig", "log"]}, "Bo": {"wood": ["log"]}}},
    "steps": [{"stoke": {"player": "Ann"}}],
}
RESOLVE_ALL = """const [client, { engine, game }, scenarios] = JSON.parse(arguments[0]);
return import(client).then(async ({ engineFor }) => {
    const ask = (scenario) => engineFor(engine).ask({ do: "resolve", game, scenario });
    return JSON.stringify(await Promise.all(scenarios.map(ask)));
});"""


class Device(NamedTuple):
    driver: Any
    is_iphone: bool

    def until(self, condition):
        return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1).until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element("css selector", selector))

    def click(self, selector):
        element = self.find(selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def press(self, *keys):
        chain = ActionChains(self.driver)
        for key in keys:
            chain.key_down(key)
        for key in reversed(keys):
            chain.key_up(key)
        chain.perform()

    def expect_verdict(self, verdict):
        self.find(f"tablejudge-checker[data-engine=ready][data-verdict={verdict}]")


@pytest.fixture(scope="module", params=[None, IPHONE], ids=["desktop", "iphone"])
def device(request, tmp_path_factory):
    with webkit(tmp_path_factory.mktemp("webkit"), request.param) as driver:
        yield Device(driver, bool(request.param))


@pytest.fixture(scope="module")
def camp_site(tmp_path_factory):
    return Campsite(tmp_path_factory.mktemp("webkit") / "camp").build()


def test_every_published_entry_has_the_outcome_that_cpython_gave(device, built_site):
    games = json.loads((built_site / "tablejudge.json").read_bytes())["games"]
    with hosting(built_site, tamper=spy_on_gc) as host:
        device.driver.get(host.url)
        for game in games:
            entries = json.loads((built_site / game["entries"]).read_bytes())["entries"]
            computed = [entry for entry in entries if entry["scenario"]]
            given = [
                host.url + engine_client(built_site),
                game_index(built_site, game["id"]),
                [entry["scenario"] for entry in computed],
            ]
            replies = json.loads(device.driver.execute_script(RESOLVE_ALL, json.dumps(given)))
            assert computed
            for entry, reply in zip(computed, replies, strict=True):
                assert reply.get("outcome", reply) == entry["outcome"], entry["id"]
        assert used_gc(host) != device.is_iphone


def test_a_click_changes_the_answer_and_the_keyboard_takes_it_back(device, camp_site):
    with hosting(camp_site) as host:
        device.driver.get(host.url + checker_address(TWO_WOODS))
        device.expect_verdict("needs-choice")
        device.driver.execute_script(UNFOCUSED_CLICKS)
        device.click(".tj-options .tj-choice")
        device.expect_verdict("resolved")
        device.press(Keys.META, "z")
        device.expect_verdict("needs-choice")
        device.press(Keys.META, Keys.SHIFT, "z")
        device.expect_verdict("resolved")


def test_a_piece_is_moved_by_clicking_the_board(device, tmp_path):
    new_site(tmp_path, template="checkers")
    board = {"9": "black-man", "14": "white-man", "22": "white-king"}
    with hosting(Campsite(tmp_path, start=False).build()) as host:
        device.driver.get(
            host.url + checker_address({"game": "checkers", "setup": {"board": board}})
        )
        device.find("tablejudge-checker[data-engine=ready]")
        device.click(".tj-tab:last-child")
        device.click(".tj-spot.tj-ready[aria-label^='9:']")
        device.click(".tj-spot.tj-target[aria-label^='25']")
        device.until(lambda: "Black wins" in device.find(".tj-editor .tj-verdict").text)


def test_a_saved_site_starts_its_checker_with_no_network(device, camp_site):
    with hosting(camp_site) as host:
        device.driver.get(f"{host.url}campfire/")
        device.click("tablejudge-offline button")
        assert "Saved" in device.find("tablejudge-offline[data-state=saved] [role=status]").text
        host.tamper = lambda _path, _reply: None
        # By a link, as the window that Selenium drives loses its storage when a page is loaded.
        device.click("a.tj-shortcut[href*=checker]")
        device.find("tablejudge-checker[data-full][data-engine=ready]")
        device.driver.execute_script(
            "location.hash = arguments[0]", checker_address(TWO_WOODS).partition("#")[2]
        )
        device.expect_verdict("needs-choice")
