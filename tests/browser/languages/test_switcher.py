"""Crossing between a site's languages, and saving each for offline."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import axe, watched_page
from support.browser_server import PREFIX, Reply, hosting
from support.campsite import FIRE, Campsite
from support.checker_page import PHONE, OpenChecker

PUBLISHED = f"https://example.org{PREFIX}"
ENTRY = "campfire/fire/too-hot"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    camp = Campsite(tmp_path_factory.mktemp("languages") / "camp")
    camp.edit(
        "mkdocs.yml", "extra:\n", "extra:\n  alternate: [{name: Suomi, lang: fi, link: /fi/}]\n"
    )
    camp.edit(FIRE, "## Toasting", "Sparks fly.\n\n" * 40 + "## Toasting")
    camp.edit(FIRE, "## Winning", "薪が燃え、手札の上限は四枚になる。\n\n" * 40 + "## Winning")
    camp.edit(FIRE, "## Winning", "## 手札の上限")
    camp.edit("mkdocs.yml", "      example:", "      languages: [en, ja]\n      example:")
    camp.write("docs/notes/kit.md", "# What to bring\n")
    return camp.build(SITE_URL=PUBLISHED)


@pytest.fixture
def host(site):
    def with_404(_, reply):
        missing = Reply(404, {"Content-Type": "text/html"}, (site / "404.html").read_bytes())
        return missing if reply.status == 404 else reply

    with hosting(site, tamper=with_404) as host:
        yield host


@pytest.fixture
def page(browser):
    with watched_page(browser, **PHONE) as page:
        yield page


def pick(page, code):
    page.locator(".tj-languages summary").click()
    page.locator(f".tj-languages [hreflang={code}]").click()


def cross(page, code):
    pick(page, code)
    expect(page.locator("html")).to_have_attribute("lang", code)


def visit(page, address):
    page.goto(address, wait_until="networkidle")


def test_with_no_script_it_keeps_the_page_and_an_editors_own_link(browser, host):
    with watched_page(browser, java_script_enabled=False, **PHONE) as page:
        page.goto(f"{host.url}campfire/fire/")
        cross(page, "ja")
        assert page.url == f"{host.url}ja/campfire/fire/"
        twins = {
            link.get_attribute("hreflang"): link.get_attribute("href")
            for link in page.locator("link[hreflang]").all()
        }
        original = f"{PUBLISHED}campfire/fire/"
        translated = f"{PUBLISHED}ja/campfire/fire/"
        assert twins == {"en": original, "ja": translated, "x-default": original, "fi": "/fi/"}
        expect(page.locator(".tj-languages [hreflang=fi]")).to_have_attribute("href", "/fi/")
        cross(page, "en")
        assert page.url == f"{host.url}campfire/fire/"


def test_it_keeps_the_rule_in_sight_after_a_page_is_swapped_in(page, host):
    visit(page, f"{host.url}campfire/")
    page.locator("article").get_by_role("link", name="The fire").first.click()
    rule = page.locator("[id='fire.toast']")
    rule.evaluate("rule => rule.scrollIntoView()")
    page.locator(".tj-languages summary").click()
    assert axe(page) == []
    page.keyboard.press("Escape")
    cross(page, "ja")
    assert page.url == f"{host.url}ja/campfire/fire/#fire.toast"
    expect(rule).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert not [path for path, _ in host.sent if re.match(r"(ja/)?campfire.*sitemap", path)]


def test_it_keeps_the_query_and_marks_words_that_have_no_spaces(page, host):
    visit(page, f"{host.url}search/?q=marshmallow")
    cross(page, "ja")
    field = page.locator(".tj-search-page input")
    expect(field).to_have_value("marshmallow")
    results = page.locator("[data-results]")
    expect(results).to_contain_text("Toasting")
    field.select_text()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send(
        "Input.imeSetComposition", {"text": "てふd", "selectionStart": 3, "selectionEnd": 3}
    )
    page.wait_for_timeout(300)
    expect(results).to_have_attribute("data-query", "marshmallow")
    keyboard.send("Input.insertText", {"text": "手札の上限"})
    expect(results).to_have_attribute("data-query", "手札の上限")
    assert results.locator("li").first.locator("mark").all_inner_texts()[:2] == ["手札", "上限"]


def test_it_keeps_an_edited_scenario(page, host):
    visit(page, f"{host.url}campfire/fire/#{ENTRY}")
    checker = OpenChecker(page, ENTRY)
    checker.part("open").click()
    checker.ready().element.locator("button[data-edit]:visible").first.click()
    expect(checker.element).to_have_attribute("data-edited", "")
    edited = checker.scenario
    cross(page, "ja")
    assert "?entry=" in page.evaluate("performance.getEntriesByType('navigation')[0].name")
    assert checker.ready().scenario == edited
    full = OpenChecker.at(page, f"{host.url}ja/", edited)
    cross(page, "en")
    assert full.ready().scenario == edited


def test_a_missing_page_is_told_in_the_language_of_its_address(page, host):
    visit(page, f"{host.url}ja/campfire/gone/?a=b")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(page).to_have_url(f"{host.url}ja/campfire/gone/?a=b")
    page.goto(f"{host.url}ja/campfire/gone/#fire.toast")
    expect(page).to_have_url(f"{host.url}ja/campfire/fire/#fire.toast")


def save(page, address):
    visit(page, address)
    expect(page.locator("tablejudge-offline")).to_have_attribute("data-state", "idle")
    page.locator("tablejudge-offline button").click()
    expect(page.locator("tablejudge-offline")).to_have_attribute("data-state", "saved")


@pytest.mark.parametrize(("first", "second"), [("en", "ja"), ("ja", "en")])
def test_each_language_is_saved_by_itself(page, host, first, second):
    roots = {"en": host.url, "ja": f"{host.url}ja/"}
    save(page, f"{roots[first]}campfire/")
    expect(page.locator(".tj-offline-status")).to_contain_text(
        {"en": "English", "ja": "日本語"}[first]
    )
    saved = page.evaluate(
        """async () => {
          const [name] = (await caches.keys()).filter((name) => name.includes("offline"));
          return (await (await caches.open(name)).keys()).map(({ url }) => url);
        }"""
    )
    assert {url.startswith(roots["ja"]) for url in saved} == {first == "ja"}
    online, host.tamper = host.tamper, lambda path, reply: None
    visit(page, f"{roots[first]}campfire/fire/")
    pick(page, second)
    expect(page.locator(".tj-languages [role=alert]")).to_be_visible()
    assert page.url == f"{roots[first]}campfire/fire/"
    host.tamper = online
    save(page, f"{roots[second]}campfire/")
    host.tamper = lambda path, reply: None
    visit(page, f"{roots[second]}campfire/fire/")
    cross(page, first)
    expect(page.locator("article")).to_contain_text("Toasting")


def test_the_link_to_the_original_says_when_it_cannot_be_had(page, host):
    save(page, f"{host.url}ja/campfire/")
    online, host.tamper = host.tamper, lambda path, reply: None
    visit(page, f"{host.url}ja/notes/kit/")
    (link := page.locator("article a[hreflang=en]")).click()
    expect(page.locator("article [role=alert]")).to_contain_text("English")
    host.tamper = online
    link.click()
    expect(page).to_have_url(f"{host.url}notes/kit/")


def test_a_search_that_finds_nothing_says_that_some_rules_are_in_english(page, host):
    visit(page, f"{host.url}ja/search/?q=忍者")
    expect(page.locator(".tj-no-match")).to_contain_text("英語でしか読めないルール")
    visit(page, f"{host.url}search/?q=忍者")
    expect(page.locator(".tj-no-match")).not_to_contain_text("only in")


def test_an_untranslated_title_is_marked_where_it_is_listed(page, host):
    visit(page, f"{host.url}ja/campfire/")
    for listing in (".md-nav--primary", ".tj-chapters"):
        marked = page.locator(f"{listing} [lang=en]").all_text_contents()
        assert "The fire" in marked
        assert all(title.isascii() for title in marked)


def test_the_switcher_leaves_a_phone_room_for_the_sites_name(page, site_url):
    visit(page, site_url)
    expect(page.locator(".tj-languages")).to_be_visible()
    name = page.locator(".md-header__topic .md-ellipsis").first
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
