import re
from random import Random

import pytest

from support.workshop import Workshop

WORDS = [a + b + c for a in "bdgkmpst" for b in ("ar", "el", "ok", "un") for c in "aeio"]


@pytest.fixture
def site(tmp_path, monkeypatch):
    workshop = Workshop(tmp_path.resolve() / "site")
    monkeypatch.chdir(workshop.root)
    return workshop


def words(dice, count):
    return " ".join(dice.sample(WORDS, count))


def section(dice):
    return [words(dice, 2).title(), words(dice, 14) + "."]


def revised(book, dice):
    """Rules are added, dropped, reworded and moved, and a chapter may come or go."""
    book = [(title, [[*rule] for rule in rules]) for title, rules in book]
    for _ in range(dice.randrange(1, 3)):
        one, other, *_ = (rules for _, rules in dice.sample(book, 2))
        other.insert(dice.randint(0, len(other)), one.pop(dice.randrange(len(one))))
        one.insert(dice.randint(0, len(one)), section(dice))
        other.pop(dice.randrange(len(other)))
        dice.choice(one)[1] += " Never."
    if dice.random() < 0.4:
        book.insert(
            dice.randrange(len(book)), (words(dice, 1).title(), [section(dice), section(dice)])
        )
    elif dice.random() < 0.3:
        book.pop(dice.randrange(len(book)))
    return book


def printed(book):
    return "".join(
        f"# {c} {title}\n\n"
        + "".join(f"## {c}.{n} {name}\n\n{text}\n\n" for n, (name, text) in enumerate(rules, 1))
        for c, (title, rules) in enumerate(book, 1)
    )


def bring_in(site, run, book, *flags):
    result = run("import", "rules", site.write("../book.md", printed(book)), "--game", "g", *flags)
    assert result.status == 0, result.err
    return result


def editions(site):
    library = site.load()
    assert library.problems == []
    return library.rulebooks["g"].editions


def first_printing(dice):
    return [(words(dice, 2).title(), [section(dice) for _ in range(5)]) for _ in range(4)]


@pytest.mark.parametrize("seed", range(6))
def test_each_edition_reads_as_its_printing_and_keeps_its_ids(site, run, seed):
    dice = Random(seed)
    books = [first_printing(dice)]
    bring_in(site, run, books[0])
    pages = {page: page.read_bytes() for page in site.root.glob("docs/g/*.md")}
    for name in ("1.1", "1.10"):
        books.append(revised(books[-1], dice))
        bring_in(site, run, books[-1], "--edition", name)
    ids = {}
    for book, edition in zip(books, editions(site), strict=True):
        rules = [rule for rule in edition.rules.values() if rule.level == 2]
        assert [(rule.number, rule.title, rule.text) for rule in rules] == [
            (f"{c}.{n}", *rule)
            for c, (_, own) in enumerate(book, 1)
            for n, rule in enumerate(own, 1)
        ]
        assert all(ids.setdefault(rule.text[:60], rule.id) == rule.id for rule in rules)
    assert pages == {page: page.read_bytes() for page in site.root.glob("docs/g/*.md")}
    assert "already agrees" in bring_in(site, run, books[-1], "--edition", "1.10").out


def test_only_the_difference_is_written_and_no_edit_is_lost(site, run):
    book = first_printing(Random(0))
    bring_in(site, run, book, "--edition", "1")
    title, text = book[0][1][0]
    book[0][1][0][1] += " Twice."
    bring_in(site, run, book, "--edition", "2")
    [page] = site.root.glob("docs/g/editions/2/*.md")
    assert page.read_text().startswith(f"## {title} {{#")
    assert page.read_text().endswith(f"number=1.1}}\n\n{text} Twice.\n")
    assert [each.edition for each in editions(site)] == ["1", "2"]
    page.write_text(edited := page.read_text() + "\nAn editor's aside.\n")
    book[0][1][0][1] += " Thrice."
    file = site.write("../book.md", printed(book))
    result = run("import", "rules", file, "--game", "g", "--edition", "2")
    assert ("--overwrite" in result.err, page.read_text()) == (True, edited)


@pytest.mark.parametrize(
    "listing",
    [
        "editions: [1]  # ours\n",
        "editions: {1: Old}  # ours\n",
        "editions:\n- 1  # ours\ndefault: 1\n",
        "editions:\r\n    1:\r\n        title: Old  # ours\r\n\r\ndefault: 1",
        "editions:  # ours\n  1:\n",
    ],
)
def test_it_is_added_to_a_list_however_that_is_laid_out(site, run, listing):
    book = first_printing(Random(0))
    bring_in(site, run, book)
    site.write("docs/g/editions.yaml", listing)
    bring_in(site, run, book, "--edition", "2")
    assert [each.edition for each in editions(site)] == ["1", "2"]
    assert "# ours" in site.read("docs/g/editions.yaml")


@pytest.mark.parametrize(
    ("game", "edition", "said"),
    [("g", "../up", "cannot be"), ("g", "faq", "page is named"), ("orchard", "2", "code lists no")],
)
def test_an_edition_that_cannot_be_is_refused(site, run, game, edition, said):
    file = site.write("../book.md", printed(first_printing(Random(0))))
    result = run("import", "rules", file, "--game", game, "--edition", edition)
    assert (result.status, said in result.err) == (2, True)
    assert not [*site.root.glob("docs/*/editions*")]


TIDES = ["Tides", "The tide turns at the end of every round."]
FOG = ["Fog", "No ship may leave a harbour while the fog token is out."]
WIND = ["Wind", "Sailing with the wind costs one action fewer."]
COINS = ["Coins", "Each player takes five coins from the bank."]


def sailing(*rules):
    return [("Sailing", [COINS, *rules])]


def ask(site, run, rows, *flags):
    file = site.write("../faq.csv", f"Question,Answer,Rule\n{rows}")
    return run("import", "faq", file, "--game", "g", *flags)


def answers(site):
    return [{e.question: (e.answer, *e.rules) for e in b.entries.values()} for b in editions(site)]


def test_an_import_must_say_which_printing_it_is_of(site, run):
    bring_in(site, run, sailing(FOG))
    assert "now edition 1." in bring_in(site, run, sailing(TIDES, FOG), "--edition", "2").out
    rules = run("import", "rules", site.root.parent / "book.md", "--game", "g")
    for result in (rules, ask(site, run, "When?,Now.,1.2\n")):
        assert (result.status, "--edition with 1 or 2" in result.err) == (2, True)
    assert "Unknown edition" in ask(site, run, "When?,Now.,1.2\n", "--edition", "3").err


def test_an_faq_has_its_own_editions_numbers_and_leaves_earlier_answers_be(site, run):
    bring_in(site, run, sailing(FOG))
    ask(site, run, "May I sail in fog?,No.,1.2\n")
    bring_in(site, run, sailing(TIDES, FOG), "--edition", "2")
    rows = "May I sail in fog?,Only with a pilot.,1.3\nWhen is the tide?,Last.,1.2\n"
    assert ask(site, run, rows, "--edition", "2").status == 0
    assert answers(site) == [
        {"May I sail in fog?": ("No.", "sailing.fog")},
        {
            "May I sail in fog?": ("Only with a pilot.", "sailing.fog"),
            "When is the tide?": ("Last.", "sailing.tides"),
        },
    ]
    assert "already agrees" in ask(site, run, rows, "--edition", "2").out
    [file] = (each for each in site.root.glob("scenarios/g/may-*.yaml"))
    edited = re.sub("""['"]2['"]:""", "2:", file.read_text().replace("a pilot", "a lantern"))
    file.write_text(edited)
    assert "already agrees" in ask(site, run, rows, "--edition", "2").out
    assert "--overwrite" in ask(site, run, rows.replace("pilot", "map"), "--edition", "2").err
    assert file.read_text() == edited
    ask(site, run, rows.replace("pilot", "map"), "--edition", "2", "--overwrite")
    assert answers(site)[1]["May I sail in fog?"][0] == "Only with a map."


def test_a_new_answer_in_the_first_edition_keeps_a_later_ones_review(site, run):
    bring_in(site, run, sailing(FOG))
    ask(site, run, "May I sail in fog?,No.,1.2\n")
    bring_in(site, run, sailing([FOG[0], f"{FOG[1]} Nor row."]), "--edition", "2")
    [file] = site.root.glob("scenarios/g/may-*.yaml")
    assert run("review", "--yes", file).status == 0
    assert "sailing.fog@2" in (before := file.read_text())
    assert ask(site, run, "May I sail in fog?,Never.,1.2\n", "--edition", "1").status == 0
    assert file.read_text() == before.replace("No.", "Never.")


def test_a_dropped_rule_ends_its_answers_and_keeps_its_id_if_it_returns(site, run):
    bring_in(site, run, sailing(FOG, WIND))
    ask(site, run, "May I sail in fog?,No.,1.2\n")
    assert "their rule is gone: 1" in bring_in(site, run, sailing(WIND), "--edition", "2").out
    bring_in(site, run, sailing(WIND, FOG), "--edition", "3")
    assert [bool(each) for each in answers(site)] == [True, False, False]
    assert ["sailing.fog" in book.rules for book in editions(site)] == [True, False, True]
