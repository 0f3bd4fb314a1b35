"""A game with three editions, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import axe, serve, watched_page
from support.campsite import broken_links, reprinted
from support.checker_page import PHONE, OpenChecker
from tablejudge.core.links import pack

TOO_HOT = {
    "game": "campfire",
    "setup": {"heat": 4, "players": {"Ann": {"wood": ["log"]}}},
    "steps": [{"stoke": {"player": "Ann", "wood": "log"}}],
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return reprinted(tmp_path_factory.mktemp("reprints")).build()


@pytest.fixture(scope="module")
def url(site):
    with serve(site) as url:
        yield url


@pytest.fixture
def page(browser):
    with watched_page(browser, **PHONE) as page:
        yield page


def pick(page, edition):
    page.wait_for_load_state("networkidle")
    page.locator(f'.tj-editions a[data-edition="{edition}"]').first.tap()
    shows(page, edition)


def shows(page, edition):
    expect(page.locator("nav.tj-editions")).to_have_attribute("data-shown", edition)


def test_no_link_is_broken_and_no_overlay_is_published(site):
    assert broken_links(site) == []
    assert not [*site.glob("campfire/editions*")]


def test_the_menu_and_the_next_page_keep_to_the_edition(page, url):
    for path in ("2/", "2/fire/", "2/computed/", "2/compare/1/"):
        page.goto(f"{url}campfire/{path}")
        links = page.locator(".md-nav--primary a, .md-footer__link, .md-tabs a")
        own = [a for a in links.evaluate_all("all => all.map(a => a.href)") if "campfire/" in a]
        assert len(own) > 5
        assert all(link.startswith(f"{url}campfire/2/") for link in own)


def test_a_pick_keeps_the_rule_and_is_remembered(page, url):
    page.goto(url)
    faq = page.locator(".tj-game").get_by_role("link", name="FAQ")
    assert faq.evaluate("a => a.href") == f"{url}campfire/3/faq/"
    page.goto(f"{url}campfire/fire/#fire.limit")
    pick(page, "2")
    expect(page).to_have_url(f"{url}campfire/2/fire/#fire.limit")
    expect(page.locator("nav.tj-editions")).to_be_in_viewport()
    page.goto(url)
    expect(faq).to_have_attribute("href", f"{url}campfire/2/faq/")

    page.goto(f"{url}campfire/fire/#campfire/fire/too-hot")
    shows(page, "1")
    expect(page.locator(".tj-own-edition")).to_be_visible()
    assert axe(page) == []
    page.locator(".tj-own-edition").tap()
    expect(page).to_have_url(f"{url}campfire/2/fire/#campfire/fire/too-hot")


def test_an_address_may_ask_for_an_edition(page, url):
    page.goto(f"{url}campfire/fire/?edition=3#fire.toast")
    expect(page).to_have_url(f"{url}campfire/3/fire/?edition=3#fire.toast")
    page.goto(f"{url}campfire/fire/?edition=9")
    expect(page.get_by_text("This site has no edition “9”.")).to_be_visible()


def test_without_a_script_a_rule_leads_to_itself_or_says_where_it_holds(browser, url):
    with watched_page(browser, java_script_enabled=False, **PHONE) as page:
        page.goto(f"{url}campfire/3/fire/")
        page.get_by_text("This rule is not in editions").get_by_role("link", name="2").tap()
        notice = page.locator(".tj-absent:visible")
        expect(notice).to_have_text("Edition 2 has no rule “Rain”. It is in edition 3.")
        page.locator('noscript a[href$="3/fire/#fire.toast"]').tap()
        expect(page).to_have_url(f"{url}campfire/3/fire/#fire.toast")


def test_search_keeps_to_one_edition(page, url):
    def found(query):
        page.goto(f"{url}search/?q={query}")
        expect(page.locator("[data-results][data-query]")).to_be_attached()
        links = page.locator("a[data-result=rule]").evaluate_all("all => all.map(a => a.href)")
        return [link.removeprefix(f"{url}campfire/") for link in links]

    assert found("rain") == ["3/fire/#fire.rain"]
    assert found("fire.limit&edition=1") == ["fire/#fire.limit"]
    page.goto(f"{url}campfire/")
    pick(page, "2")
    assert found("rain") == []
    assert found("fire.limit") == ["2/fire/#fire.limit"]


def test_search_says_when_only_another_edition_has_it(page, url):
    page.goto(f"{url}campfire/")
    pick(page, "2")
    offer = page.get_by_role("button", name="Another edition")
    page.goto(f"{url}search/?q=kayak")
    expect(page.locator(".tj-no-match")).to_be_visible()
    expect(offer).to_have_count(0)
    page.goto(f"{url}search/?q=rain")
    expect(offer).to_be_in_viewport(ratio=1)
    offer.tap()
    rule = page.locator("a[data-result=rule]")
    expect(rule).to_have_attribute("href", f"{url}campfire/3/fire/#fire.rain")
    rule.tap()
    expect(page.locator(".tj-own-edition")).to_be_visible()


def test_a_link_is_played_in_its_own_edition_and_a_pick_keeps_the_table(page, url):
    page.goto(f"{url}campfire/checker/#{pack(TOO_HOT | {'edition': '2'})}")
    checker = OpenChecker(page)
    shows(page, "2")
    checker.says("resolved")
    cite = page.locator("tablejudge-checker a.tj-cite").first
    expect(cite).to_have_attribute("href", re.compile("campfire/2/fire/#"))

    expect(checker.part("notes")).to_contain_text("The answer is different in edition 1.")
    expect(checker.part("notes")).to_contain_text("Only its changes are known.")

    pick(page, "1")
    checker.says("illegal")
    expect(checker.part("notes")).to_contain_text("The answer is different in editions 2, 3.")
    expect(cite).to_have_attribute("href", re.compile("campfire/fire/#"))
    page.reload()
    checker.says("illegal")
    shows(page, "1")
    pick(page, "3")
    checker.says("resolved")
    expect(cite).to_have_attribute("href", re.compile("campfire/3/fire/#"))
    expect(page).to_have_url(re.compile("campfire/3/checker/#s1"))
    assert checker.scenario["edition"] == "3"

    page.goto(f"{url}campfire/2/checker/#{pack(TOO_HOT)}")
    shows(page, "1")
    checker.says("illegal")


def test_a_pick_keeps_a_table_that_was_changed_in_an_answer(page, url):
    entry = "campfire/fire/too-hot"
    page.goto(f"{url}campfire/fire/#{entry}")
    checker = OpenChecker(page, entry)
    checker.part("open").click()
    checker.ready().element.locator("button[data-edit]:visible").first.click()
    expect(checker.element).to_have_attribute("data-edited", "")
    edited = checker.scenario
    page.mouse.wheel(0, 200)
    page.wait_for_timeout(200)
    bar, verdict = (
        page.locator("nav.tj-editions").bounding_box(),
        checker.part("verdict").bounding_box(),
    )
    assert verdict["y"] >= bar["y"] + bar["height"] - 1
    pick(page, "2")
    assert OpenChecker(page).ready().scenario == edited | {"edition": "2"}
