"""The starter site in German and in a made-up language, on a phone."""

import re
from io import BytesIO

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po
from playwright.sync_api import expect

from support.browser import serve, watched_page
from support.campsite import Campsite
from support.checker_page import PHONE, OpenChecker
from support.pseudo import disguised, forms, own_messages

CODE = "el"  # the theme's own words then have no Latin letters either
# Typed names, a key that the starter quotes, proper names, and each language's name for itself.
NAMES = {"Ann", "Bo", "url", "Tablejudge", "English", "Deutsch", "EN", "DE", "EL"}
UNMARKED = """() => {
  const isOurs = (element) =>
    !element.closest("script, style, noscript, code, textarea, [aria-label] > img") &&
    element.closest("[lang]").lang === document.documentElement.lang;
  const elements = [...document.body.querySelectorAll("*")].filter(isOurs);
  return [document.title, ...elements.flatMap((e) => [
    ...[...e.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
    ...["aria-label", "placeholder", "title", "alt"].map((name) => e.getAttribute(name) ?? ""),
  ])];
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    camp = Campsite(tmp_path_factory.mktemp("languages"))
    camp.edit("mkdocs.yml", "# languages: [en, de]", f"languages: [en, de, {CODE}]")
    for file in camp.root.glob("translations/de/*.po"):
        german, made = read_po(BytesIO(file.read_bytes())), Catalog(CODE, fuzzy=False)
        for message in (*german, *(own_messages() if file.stem == "_site" else ())):
            if message.id:
                said = forms(message) if message.pluralizable else forms(message)[0]
                made.add(message.id, said, context=message.context).flags.clear()
        write_po(text := BytesIO(), made)
        camp.write(f"translations/{CODE}/{file.name}", text.getvalue().decode())
    return camp.build()


@pytest.fixture(scope="module")
def url(site):
    with serve(site) as url:
        yield url


@pytest.fixture
def page(browser):
    with watched_page(browser, **PHONE) as page:
        yield page


def english(page):
    texts = (text.strip() for text in page.evaluate(UNMARKED))
    return {text for text in texts if {*re.findall("[A-Za-z]{2,}", text)} - NAMES}


def test_no_page_has_english_that_is_not_marked(site, url, page):
    left = {}
    for file in sorted((site / CODE).rglob("index.html")):
        page.goto(f"{url}{file.parent.relative_to(site).as_posix()}/", wait_until="networkidle")
        left |= dict.fromkeys(english(page), page.url)
    assert left == {}


def test_nor_has_the_checker_as_it_is_used(url, page):
    page.goto(f"{url}{CODE}/campfire/checker/")
    checker, left = OpenChecker(page).ready(), set()
    stoke = disguised("{player} stokes the fire").format(player="Ann")
    for name, shown in [
        (stoke, "options"),
        (disguised("Burn a log"), "resolved"),
        (disguised("Step by step"), "walker"),
    ]:
        checker.button(name).first.click()
        expect(checker.part(shown).first).to_be_visible()
        left |= english(page)
    checker.unfold(disguised("The whole set-up"))
    checker.input(disguised("Heat")).fill("9")
    checker.input(disguised("Heat")).press("Enter")
    expect(checker.headline).to_contain_text(disguised("9 is out of range."))
    assert left | english(page) == set()


def test_the_built_in_and_the_live_answer_agree_in_german(url, page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{url}de/campfire/fire/#campfire/fire/too-hot")
    checker = OpenChecker(page, "campfire/fire/too-hot")
    said = "Ein Klotz würde die Hitze über 6 bringen."
    expect(checker.headline).to_have_text(said)
    assert not [address for address in fetched if "-language" in address and ".json" in address]
    checker.part("open").click()
    expect(checker.ready().part("editor").locator(".tj-headline")).to_have_text(said)
