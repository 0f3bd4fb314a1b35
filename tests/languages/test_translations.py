"""PO files: what is read from them, what is flagged, and what `translate` keeps."""

import json

import pytest

from support.campsite import FIRE, Campsite, fill, messages
from tablejudge.cli import main
from tablejudge.content.config import read_config
from tablejudge.content.languages.versions import version_of
from tablejudge.content.library import load_library
from tablejudge.site.catalogue import Catalogue

STOKE = "Put one piece of your own wood"


def german(camp):
    library = load_library(camp.config)
    version = version_of(library, read_config(camp.config), "de")
    return version.library.rulebooks["campfire"], library.problems


def line_of(camp, context):
    return next(each.lineno for each in messages(camp.po) if each.context == context)


def test_words_change_and_nothing_else(camp):
    original = load_library(camp.config).rulebooks["campfire"]
    book, problems = german(camp)
    assert problems == []
    assert book.rules["fire.stoke"].title == "Nachlegen"
    assert book.entries["campfire/fire/tie"].answer == "Beide."
    assert book.rules["fire.toast"].text == original.rules["fire.toast"].text
    assert "fire.toast text" in book.marks.missing
    for old, new in zip(original.rules.values(), book.rules.values(), strict=True):
        for key in ("id", "number", "standing", "wording", "written_at"):
            assert getattr(old, key) == getattr(new, key)
    assert "# Das Feuer {#the-fire}" in next(p.text for p in book.pages if p.title == "Das Feuer")


def test_exactly_the_reworded_passage_is_flagged_until_it_is_cleared(camp):
    camp.edit(FIRE, STOKE, "Put one piece\nof   your own wood")
    assert german(camp)[0].marks.outdated == set()
    camp.edit(FIRE, "one piece", "two pieces")
    for _ in range(3):
        book, problems = german(camp)
        assert book.marks.outdated == {"fire.stoke text"}
        assert book.rules["fire.stoke"].text == "Lege ein Stück Holz nach."
        flags = [(each.severity, each.line) for each in problems if each.file == camp.po]
        assert flags == [("warning", line_of(camp, "fire.stoke text"))]
        assert main(["translate", "de"]) == 0
    assert "#. Translated from: Put one piece" in camp.po.read_text("utf-8")
    fill(camp.po, {"fire.stoke text": "Lege zwei Stücke nach."})
    assert german(camp)[0].marks.outdated == set()


def test_updating_loses_no_work(camp):
    camp.edit(
        camp.po,
        'msgctxt "campfire/fire/tie answer"',
        '# Ask Bo.\nmsgctxt "campfire/fire/tie answer"',
    )
    main(["translate", "de"])
    before = camp.po.read_bytes()
    entry = camp.root / "scenarios/campfire/fire/tie.yaml"
    entry.rename(camp.root / "away")
    for _ in range(2):
        assert main(["translate", "de"]) == 0
        assert '#~ msgstr "Beide."' in camp.po.read_text("utf-8")
    (camp.root / "away").rename(entry)
    main(["translate", "de"])
    assert b"# Ask Bo." in before
    assert camp.po.read_bytes() == before


def test_a_renamed_rule_keeps_its_translation(camp):
    camp.edit(FIRE, "#fire.limit", "#fire.most formerly=fire.limit")
    assert german(camp)[0].rules["fire.most"].title == "Nie über sechs"


def test_a_file_can_be_kept_to_one_page(camp):
    camp.write(
        "docs/campfire/more.md", "# More\n\n## Rain {#more.rain standing=editorial}\n\nWet.\n"
    )
    camp.entry("wet", prose=True, rules=["more.rain"])
    camp.po.unlink()
    assert main(["translate", "de", "--page", "more"]) == 0
    assert main(["translate", "de", "--no-new"]) == 0
    owners = {each.context.split()[0] for each in messages(camp.po)}
    assert owners == {"label", "campfire/more.md", "more.rain", "campfire/fire/wet"}


@pytest.mark.parametrize(
    ("context", "text", "cause"),
    [
        ("fire.limit text", "Nicht [[feuer.nachlegen]].", "which the original does not"),
        ("fire.limit text", "Nicht über 6.", "The original cites [[fire.stoke]]"),
        ("fire.stoke text", "Holz.\n\n## Neu {#fire.new}", "headings"),
        ("fire.stoke text", "Holz\n---", "headings"),
        ("fire.stoke text", "> # Holz", "headings"),
        ("fire.stoke text", "```\nHolz", "not closed"),
        ("fire.stoke text", "<div>Holz", "not closed"),
        ("fire.stoke text", "[Holz](holz.md)", "no link"),
        ("fire.stoke title", "Holz {#fire.other}", "braces"),
        ("campfire/fire/secret answer", "Es war Bo.", "spoiler"),
    ],
)
def test_a_faulty_translation_is_refused_at_its_line_and_not_shown(camp, context, text, cause):
    camp.entry("secret", prose=True, answer="It was ||Bo||.")
    main(["translate", "de"])
    fill(camp.po, {context: text})
    book, problems = german(camp)
    (fault, *_) = (each for each in problems if each.severity == "invalid")
    assert (fault.file, fault.line) == (camp.po, line_of(camp, context))
    assert cause in fault.message
    assert context in book.marks.missing


@pytest.mark.parametrize(
    "typed",
    [
        'msgstr "Beide.',
        "msgstr „Beide.“",
        'msgstr "Sag "beide"."',
        'msgid "Beide."',
    ],
)
def test_a_mistyped_file_is_refused_and_left_alone(camp, typed):
    line = camp.po.read_text("utf-8").split("\n").index('msgstr "Beide."') + 1
    camp.edit(camp.po, 'msgstr "Beide."', typed)
    before = camp.po.read_bytes()
    assert [(each.severity, each.line) for each in german(camp)[1]] == [("invalid", line)]
    assert main(["translate", "de"]) == 2
    assert camp.po.read_bytes() == before


@pytest.mark.parametrize(
    "date", ["2026-05-01T10:00:00.000Z", "2026-05-01 10:00:00+0000", "2026-05-01", "today"]
)
def test_a_file_as_other_tools_write_it_is_read_and_updated(camp, date):
    camp.edit(camp.po, '"Language: de', f'"PO-Revision-Date: {date}\\n"\n"Language: de')
    tie = 'msgctxt "campfire/fire/tie answer"'
    camp.edit(camp.po, tie, f'#, fuzzy\n#| {tie}\n#| msgid ""\n#| "One wins."\n{tie}')
    gone = '\n#, fuzzy\n#~| msgid "Old"\n#~ msgid "Older"\n#~ msgstr "Älter"\n'
    camp.write(camp.po, camp.po.read_text("utf-8") + gone)
    assert german(camp)[0].marks.outdated == {"campfire/fire/tie answer"}
    assert main(["translate", "de"]) == 0
    text = camp.po.read_text("utf-8")
    assert "#. Translated from: One wins.\n" in text and "Älter" in text


def test_upgrade_converts_a_file_in_an_old_encoding(camp):
    camp.po.write_bytes(camp.po.read_text("utf-8").replace("utf-8", "cp1252").encode("cp1252"))
    assert main(["upgrade", "--encoding", "windows-1252"]) == 0
    assert german(camp)[0].rules["fire.limit"].title == "Nie über sechs"
    assert "charset=utf-8" in camp.po.read_text("utf-8")


def test_a_renamed_page_keeps_its_translation(camp):
    (camp.root / FIRE).rename(camp.root / "docs/campfire/flames.md")
    book, problems = german(camp)
    assert ("Das Feuer" in [page.title for page in book.pages], problems) == (True, [])


def test_a_message_given_twice_is_refused(camp):
    again = '\nmsgctxt "fire.stoke title"\nmsgid "Stoking"\nmsgstr "Schüren"\n'
    camp.write(camp.po, camp.po.read_text("utf-8") + again)
    assert "twice" in german(camp)[1][0].message


def test_a_topic_keeps_its_address(camp):
    camp.entry("wood", prose=True, rules=[], topic="Wet wood", also_asked=["damp"])
    main(["translate", "de"])
    fill(camp.po, {"topic Wet wood": "Nasses Holz", "campfire/fire/wood also-asked": "nass\nklamm"})
    book = german(camp)[0]
    assert [each[:2] for each in Catalogue(book).topics] == [("Nasses Holz", "wet-wood")]
    assert book.entries["campfire/fire/wood"].scenario.entry["also-asked"] == ["nass", "klamm"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[en, de]", "[en, german]", "knows no language"),
        ("[en, de]", "[en, de, de]", "twice"),
        ("plugins:", "plugins:\n  - i18n", "run `tablejudge translate de`"),
    ],
)
def test_settings_that_cannot_work_are_refused_with_the_cure(camp, old, new, cause):
    camp.edit("mkdocs.yml", old, new)
    assert cause in load_library(camp.config).problems[0].message


def test_coverage_counts_by_language(camp, capsys):
    camp.edit(FIRE, "one piece", "two pieces")
    capsys.readouterr()
    assert main(["coverage", "--json"]) == 0
    done = json.loads(capsys.readouterr().out)["campfire"]["languages"]["de"]
    assert (done["translated"], done["outdated"]) == (6, ["fire.stoke text"])
    assert "fire.toast text" in done["untranslated"]
    assert done["passages"] == 7 + len(done["untranslated"])


def test_a_games_sentence_keeps_its_blanks(camp):
    sentence = next(m.id for m in messages(camp.po) if not m.context and "{player}" in m.id)
    fill(camp.po, {(None, sentence): "{spieler} legt nach."})
    assert "no blank {spieler}" in german(camp)[1][0].message


def test_editions_share_a_translation_only_where_their_wording_is_the_same(tmp_path, monkeypatch):
    site = Campsite(tmp_path, start=False)
    options = "{games: [{id: g, title: G}], languages: [en, de]}"
    site.write("mkdocs.yml", f"site_name: G\nplugins:\n  - tablejudge: {options}\n")
    site.write("docs/g/editions.yaml", "editions: [one, two]\n")
    site.write("docs/g/a.md", "# A\n\n## Draw {#a.draw}\n\nDraw two cards.\n")
    site.write("docs/g/editions/two/a.md", "## Draw {#a.draw}\n\nDraw until you hold six.\n")
    monkeypatch.chdir(tmp_path)
    assert main(["translate", "de", "g"]) == 0
    po = tmp_path / "translations/de/g.po"

    def shown():
        version = version_of(load_library(site.config), read_config(site.config), "de")
        books = version.library.rulebooks["g"].editions
        return [(b.rules["a.draw"].title, b.rules["a.draw"].text, b.marks.outdated) for b in books]

    fill(po, {"a.draw title": "Ziehen", ("a.draw text", "two"): "Ziehe zwei."})
    first = ("Ziehen", "Ziehe zwei.", set())
    assert shown() == [first, ("Ziehen", "Draw until you hold six.", set())]
    fill(po, {("a.draw text", "six"): "Ziehe auf sechs."})
    site.edit("docs/g/editions/two/a.md", "six", "seven")
    assert shown() == [first, ("Ziehen", "Ziehe auf sechs.", {"a.draw text"})]
