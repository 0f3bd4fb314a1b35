"""The checker in another language: the same outcome, no stray English, and names left alone."""

import json
import re
import sys
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from support.checker import ROOT, Visit, ask, parse
from support.pseudo import disguised, english_in, pseudo_language
from tablejudge.checker import bridge
from tablejudge.checker.html.element import Links, checker_element, disputes_element
from tablejudge.content.languages.game_messages import game_messages, marked_in
from tablejudge.content.languages.own_messages import as_language
from tablejudge.core import Edition, listing, phrase, plural
from tablejudge.core.links import pack, unpack
from tablejudge.core.messages import Language, speaking, translated
from tablejudge.core.run.judge import judge
from tablejudge.core.sayings import voicing
from tablejudge.core.schema.scenario import read_scenario
from tablejudge.formats.document import Document
from tablejudge.site.starter import TEMPLATES
from tablejudge.site.starter_files import campfire

STARTER = TEMPLATES["campfire"]
SAYINGS = game_messages(campfire.GAME, STARTER / "campfire.py")
RULES = {
    rule: {"number": "1", "title": "", "url": f"#{rule}", "wording": "abcdef"}
    for rule in ("fire.stoke", "fire.limit", "fire.toast")
}
INDEX = {"checker": "c/", "rules": RULES, "questions": {}, "entries": []}
LINKS = Links(ROOT, "", RULES, {})


@pytest.fixture(autouse=True)
def _own_sites(monkeypatch):
    monkeypatch.setattr(bridge, "_sites", {})
    monkeypatch.setattr(bridge, "_games", {})


def german():
    with (STARTER / "translations/de/campfire.po").open("rb") as file:
        catalogue = read_po(file)
    for message in [each for each in catalogue if each.context]:
        catalogue.delete(message.id, message.context)
    told = as_language("de", catalogue)
    return told._replace(messages={}, games={"campfire": told.messages}, original="en")


def camp(*wood, player="Ö", heat=0, **keys):
    setup = {"heat": heat, "players": {player: {"wood": [*wood]}}}
    return {"game": "campfire", "setup": setup, "steps": [{"stoke": {"player": player}}], **keys}


def visit(data, language, module=campfire.__name__, index=INDEX):
    reader = Visit(data, module)
    reader.turn(site={"root": ROOT, "index": index, "language": language._asdict()}, reveal=True)
    return reader


def built(data, game=campfire.GAME):
    scenario = read_scenario(data, {game.id: game})
    return parse(checker_element(scenario, judge(scenario), LINKS))


def unfolded(reader):
    while shut := [
        n for n in reader.page.all("toggle") if n.attributes["aria-expanded"] == "false"
    ]:
        reader.look(open=[*reader.view["open"], *(n.attributes["data-fold"] for n in shut)])
    return reader


def test_the_starters_german_has_all_that_its_game_says_and_no_more():
    assert {each.one for each in SAYINGS} == {*german().games["campfire"]}


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (camp("log", heat=3), "Ö röstet ein Marshmallow."),
        (camp("log", "twig"), "Ö muss wählen, was ins Feuer kommt."),
        (camp("twig", player="Wood"), "Wood verbrennt einen Zweig: Die Hitze liegt bei 1."),
    ],
)
def test_built_and_live_answers_are_german_and_the_outcome_is_the_same(data, said):
    scenario = read_scenario(data, {"campfire": campfire.GAME})
    english = json.dumps(judge(scenario).outcome.to_json())
    with speaking(german()):
        assert json.dumps(judge(scenario).outcome.to_json()) == english
        assert built(data).one("headline").text == said
    reader = visit(data, german())
    assert reader.page.one("headline").text == said
    assert not reader.page.all("untranslated")
    assert said in reader.ask("ruling", form="short")["text"]
    assert json.dumps(ask(do="resolve", scenario=data)["outcome"]) == english
    assert reader.data == Visit(data, campfire.__name__).data


def test_a_typed_name_that_is_also_a_label_stays_as_typed():
    page = unfolded(visit(camp("twig", player="Twig"), german())).page
    assert [n.children[0].text for n in page.one("picture").all("name")] == ["Das Feuer", "Twig"]
    assert "Players › Twig" not in page.text and "Spieler › Twig" in page.text


@pytest.mark.slow
@pytest.mark.parametrize(
    "data",
    [
        camp("log", heat=3, rulings={"embers": "glowing"}),
        camp("log", heat=4),
        camp("log", "twig"),
        camp("twig", heat=9),
    ],
)
def test_no_english_is_left_one_tap_from_any_form(data):
    reader = unfolded(visit(data, pseudo_language("campfire", SAYINGS)))
    draft, view, left = reader.draft, reader.view, set()
    for control in reader.page.controls():
        if control.attributes.keys() & {"data-edit", "data-pick", "data-frame"}:
            reader.draft, reader.view = draft, {**view}
            reader.use(control, "Ä")
            left |= {*english_in(reader.page, marked=True), *english_in(reader.refusal)}
    # Ids and paths, which are the same in a file of any language.
    ids = ("scenarios/campfire/", "twig", "Ä”")
    assert [text for text in left if not any(each in text for each in ids)] == []


def test_a_bad_link_is_refused_in_the_readers_language():
    reader = visit(camp("twig"), pseudo_language("campfire"))
    reader.turn(draft=reader.draft[:-9])
    assert reader.refusal.startswith(disguised("This link is cut short or damaged."))


@pytest.mark.slow
@pytest.mark.parametrize("module", ["danmaku", "rising_sun"])
def test_an_untranslated_game_is_marked_wherever_it_is_read(module):
    game = import_module(module := f"tablejudge.games.{module}").GAME
    language, left, names = pseudo_language(game.id), set(), set()
    for file in sorted(Path(__file__).parents[2].glob(f"scenarios/{game.id}/*/*.yaml"))[::25]:
        data = Document(file.read_text("utf-8")).data
        if "steps" not in data:
            continue
        data = {key: data[key] for key in ("game", "setup", "steps")}
        page = visit(data, language, module).page
        assert len(page.all("untranslated")) == 1
        with speaking(language):
            pages = page, built(data, game), parse(disputes_element(game, LINKS))
        for each in pages:
            for node in each.all("cite"):  # rules that this index lacks are shown by id
                node.children.clear()
            left |= {*english_in(each, attributes=False)}
        names |= {name.title() for name in data["setup"].get("players", ())}
    assert [text for text in left if {*re.findall("[A-Za-z]{2,}", text)} - names] == []


def test_two_games_and_tablejudge_keep_their_words_apart():
    games = {"a": {"Draw": ["Ziehen"]}, "b": {"Draw": ["Remis"], "a card": ["eine", "{count}"]}}
    own = {"Draw": ["Zeichnen"], "{others} and {last}": ["{others} und {last}"]}
    with speaking(Language("de", own, "10" + "1" * 198, ".", games, "en")), voicing("b"):
        assert translated(listing([phrase("Draw"), "Draw"])) == "Remis und Draw"
        assert translated(plural("a card", "{count} cards", 1200)) == "1.200"


def test_messages_are_found_in_f_strings_and_in_each_others_values():
    source = b'# Translators: a verb.\nphrase("A {x}", x=str(plural("b", "bs", 2)))\n'
    source += b"""f'{phrase("c")}'"""
    found = [marked for _, marked in marked_in(source, ["phrase"], ["plural"])]
    assert [each[:2] for each in found] == [("A {x}", ""), ("b", "bs"), ("c", "")]
    assert found[0].notes == ("a verb.",)


@pytest.fixture
def reprint(monkeypatch):
    """A reader on the second edition's page. That edition settles the embers."""
    embers = campfire.EMBERS._replace(settled={"2": "out"})
    game = replace(campfire.GAME, editions=[Edition("1"), Edition("2")], questions=[embers])
    monkeypatch.setattr(sys.modules[__name__], "GAME", game, raising=False)
    reader = Visit(camp("log", edition="2"), __name__)
    site = {"root": ROOT, "index": INDEX | {"edition": "2"}}
    assert "html" in reader.ask("show", edition="2", site=site)
    return reader


def test_the_edition_is_named_and_is_kept_by_edits_links_and_files(reprint):
    reprint.tap("Add to Wood", "Twig")
    assert reprint.data["edition"] == "2"
    assert reprint.page.one("edition").text == "Edition: 2"
    assert unpack(reprint.ask("link")["text"])["edition"] == "2"
    assert Document(reprint.ask("file", plain=True)["text"]).data["edition"] == "2"
    for form in ("short", "long"):
        assert "**Edition:** 2" in reprint.ask("ruling", form=form)["text"]


def test_a_table_of_another_edition_goes_there_or_is_replayed_here(reprint):
    first = pack(camp("log"))
    assert reprint.ask("show", edition="2", draft=first) == {"elsewhere": "1", "draft": first}
    replayed = reprint.ask("show", edition="2", draft=first, replay=True)
    assert unpack(replayed["draft"])["edition"] == "2"
    reprint.turn(draft=pack(camp("log", edition="9")))
    assert reprint.refusal == "Unknown edition “9”. Use 1 or 2."


def test_a_settled_question_is_not_offered_and_takes_no_house_reading(reprint):
    blank = pack({"game": "campfire", "edition": "2", "setup": campfire.GAME.blank})
    reprint.turn(draft=blank, house={"embers": "glowing"}, edit='["set",["setup","heat"],2]')
    assert "rulings" not in reprint.data
    assert "All open questions" not in reprint.page.text
    assert "Not used: this edition settles it" in reprint.page.text


@pytest.mark.parametrize("situation", ["", "…table", "first"])
def test_a_situation_is_staged_in_the_drafts_edition(situation):
    game = import_module(module := "tablejudge.games.danmaku").GAME
    reader = Visit({"game": game.id, "edition": "1.1.1", "setup": game.blank}, module)
    chosen = game.situations[0].id if situation == "first" else situation
    reader.turn(answers={"situation": chosen, "fields": []})
    assert not reader.refusal and reader.data["edition"] == "1.1.1"
