"""The pages and files of a game with editions."""

import json

import pytest

from support.campsite import Document, reprinted


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return reprinted(tmp_path_factory.mktemp("reprints")).site()


def test_a_game_without_editions_says_nothing_of_them(camp):
    site = camp.site()
    assert not any("edition" in text.lower() for text in site.pages.values())
    assert not any(b'"edition' in site.files[f] for f in ("tablejudge.json", "search/index.json"))


def test_every_page_says_its_edition(site):
    for catalogue in site.catalogues:
        for path in catalogue.paths:
            assert Document(site.pages[path]).values("data-shown") == [catalogue.book.edition]
    listed = {path for catalogue in site.catalogues for path in catalogue.paths}
    assert listed == {path for path in site.pages if path.startswith("campfire/")}


def test_links_stay_in_the_edition_and_pictures_stay_where_they_are(site):
    text = site.pages["campfire/2/fire.md"]
    assert "[the FAQ](faq.md), [again](../faq/), [home](../../index.md)" in text
    assert "![Logo](../../assets/logo.svg)" in text
    assert 'src="../../../assets/logo.svg"' in text


def test_what_differs_says_so(site):
    text = Document(site.pages["campfire/fire.md"]).text
    assert text.count("This rule is different in editions 2, 3.") == 1
    assert text.count("The answer is different in editions 2, 3.") == 1


def test_other_words_for_the_same_outcome_are_not_called_another_answer(tmp_path):
    camp = reprinted(tmp_path)
    camp.entry("twig", from_edition={"3": {"answer": "It still burns."}})
    text = Document(camp.site().pages["campfire/fire.md"]).text
    assert text.count("Edition 3 explains this differently.") == 1
    assert "The answer is different in edition 3." not in text


def test_a_comparison_gives_both_verdicts_and_the_words_that_changed(site):
    page = site.pages["campfire/3/compare/1.md"]
    text = Document(page).text
    assert "1 ruling changes, 1 rule reworded, 1 rule added." in text
    assert "Edition 1Not allowed No." in text
    assert "Edition 3Result Yes, to 7." in text
    assert "<del>6</del>" in page
    assert "<ins>7</ins>" in page


def test_search_stores_only_what_differs(site):
    items = json.loads(site.files["search/index.json"])["items"]

    def editions(name):
        return [item.get("editions") for item in items if item.get("id") == name]

    assert editions("fire.stoke") == [None]
    assert editions("fire.limit") == [["1"], ["2", "3"]]
    assert editions("fire.rain") == [["3"]]


def test_each_edition_publishes_its_own_outcomes(site):
    [game] = json.loads(site.files["tablejudge.json"])["games"]
    assert game["entries"] == "campfire/entries.json"
    verdicts = [
        entry["outcome"]["verdict"]
        for edition in game["editions"]
        for entry in json.loads(site.files[edition["entries"]])["entries"]
        if entry["id"] == "campfire/fire/too-hot"
    ]
    assert verdicts == ["illegal", "resolved", "resolved"]


def test_the_checker_does_not_offer_to_save_over_what_other_editions_say(site):
    assert "campfire/fire/too-hot" not in json.loads(site.files["campfire/written.json"])
    assert "campfire/fire/exactly-six" in json.loads(site.files["campfire/written.json"])


def test_search_marks_what_differs_by_edition(site):
    items = json.loads(site.files["search/index.json"])["items"]
    marked = {item["id"] for item in items if "Differs by edition" in item.get("tags", ())}
    assert marked == {"fire.limit", "campfire/fire/too-hot"}


def test_an_answer_that_a_later_edition_lacks_says_so_wherever_it_is_looked_for(tmp_path):
    camp = reprinted(tmp_path)
    camp.entry("twig", question="Is a twig wood?", rules=["fire.stoke"], editions=["1", "2"])
    pages = {path: Document(text).text for path, text in camp.site().pages.items()}
    assert pages["campfire/fire.md"].count("This answer is not given for edition 3.") == 1
    assert "In this edition, see Stoking" in pages["campfire/3/fire.md"]
    assert "1 answer in one edition only" in pages["campfire/3/compare/1.md"]
    assert "Is a twig wood?" in pages["campfire/3/compare/1.md"]


def test_an_editions_note_stands_under_each_verdict(site):
    page = site.pages["campfire/2/fire.md"]
    assert page.count("Only its changes are known.") == page.count("<tablejudge-checker") + 1 > 1
