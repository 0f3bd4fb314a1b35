from datetime import datetime
from io import BytesIO

import pytest
from openpyxl import Workbook

BOOK = "# 8 River\n\n" + "".join(f"## 8.{n} Bend {n}\n\nRow {n} times.\n\n" for n in range(1, 13))
CLEAN = (
    'Question,Answer,Rules\nMay I row?,"Yes, twice (8.2).",8.10\nBoth?,No.,"8.1, river.bend-3"\n'
)
DOCUMENT = """\
# Lanterns FAQ

1. [Boats](#boats)

## Boats

Read this part first.

**May I row at night?** Yes. See 8.2.

It costs an oar.

**Example:** Ann rows.

**Boat 12** - <span class="hidden">It is a submarine.

It dives.</span>

<details>
<summary><b>Envelope A</b></summary>
<p><b>Does the kraken sleep?</b> Never.</p>
</details>

## Scoring

### Who wins a tie? (8.3)

The youngest.

**Always** check first.

Q: Do herons score?
A: No.
Rules: 8.4, 8.5
"""


@pytest.fixture(autouse=True)
def rules(desk):
    desk.bring("rules", "law.md", BOOK)


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("faq.csv", CLEAN),
        ("faq.csv", CLEAN.replace("Both?", "<b>Both?</b>&nbsp;")),
        ("faq.csv", CLEAN.replace("\n", "\r\n").encode("utf-16")),
        (
            "faq.csv",
            "\ufeffOur FAQ, 2026;;\n;;\n RULE(S) ;question;ANSWER\n\n"
            "8,10;May I row?;Yes, twice (8.2).\n;;\nRule 8.1 and [[river.bend-3]];Both?;No.\n",
        ),
        (
            "faq.xlsx",
            workbook(
                ["Our FAQ"],
                [],
                ["Q", "A", "Rule #"],
                ["May I row?", "Yes, twice (8.2).", "8.10"],
                ["Both?", "No.", "§8.1; 8.3"],
            ),
        ),
    ],
    ids=["clean", "pasted", "utf-16", "untidy", "excel"],
)
def test_a_sheet_reads_the_same_however_it_was_saved(desk, name, content):
    assert desk.bring("faq", name, content).err == ""
    row, both = (desk.entries()[question] for question in ("May I row?", "Both?"))
    assert (row.rules, both.rules) == (("river.bend-10",), ("river.bend-1", "river.bend-3"))
    assert row.answer == "Yes, twice ([[river.bend-2|8.2]])."
    assert (row.unreviewed, row.stale, len(row.rests_on)) == ((), (), 2)


def test_a_number_that_excel_has_changed_is_never_guessed(desk):
    rows = ["One?", "a", 8.1], ["Two?", "b", 8.2], ["Three?", "c", datetime(2026, 10, 8)]
    said = desk.bring("faq", "faq.xlsx", workbook(["Question", "Answer", "Rule"], *rows)).err
    rules = {question: entry.rules for question, entry in desk.entries().items()}
    assert rules == {"One?": (), "Two?": ("river.bend-2",), "Three?": ()}
    assert "Row 2: A cell that holds a number cannot tell 8.1 from 8.10" in said
    assert "Row 4: The rule “2026-10-08” is a number that was taken for a date" in said


def test_a_dead_reference_is_reported_by_row_and_its_entry_kept(desk):
    said = desk.bring("faq", "faq.csv", f'{CLEAN}\nLost?,"Two\nlines",9.9\nHalf?,Yes,8.4 9.8\n').err
    assert "Row 5: No rule has the number or id “9.9”" in said
    assert "Row 6: No rule has the number or id “9.8”" in said
    assert desk.entries()["Lost?"].is_shown
    assert desk.entries()["Half?"].rules == ("river.bend-4",)


def test_running_it_again_updates_and_makes_no_duplicates(desk):
    desk.bring("faq", "faq.csv", CLEAN)
    files = desk.files()
    assert "already agrees" in desk.bring("faq", "faq.csv", CLEAN).out
    desk.bring("faq", "faq.csv", CLEAN.replace("No.", "Yes."), "--dry-run")
    assert desk.files() == files
    desk.site.edit(
        "scenarios/lanterns/both.yaml", "question:", "# Mine\nsource: A letter\nquestion:"
    )
    desk.bring("faq", "faq-2.csv", CLEAN.replace("No.", "Yes.").replace("I row", "we row"))
    entries = desk.entries()
    assert [*entries] == ["Both?", "May we row?"]
    assert (entries["Both?"].answer, entries["Both?"].source.title) == ("Yes.", "A letter")
    assert "# Mine" in entries["Both?"].file.read_text()


def test_an_import_leaves_the_other_keys_letter_for_letter(desk):
    rows = "Question,Answer,Rules,Topic\nBoth?,Take boat #2.,8.1,Boats\n"
    desk.bring("faq", "faq.csv", rows)
    file = desk.entries()["Both?"].file
    mine = "also-asked:\n    -   Two at once?\n    -   'A pair?'   # Ann's\n"
    file.write_text(before := file.read_text() + mine)
    desk.bring("faq", "faq.csv", rows.replace("Take boat #2.", "No.").replace("Boats", ""))
    assert "topic: Boats\n" in before
    assert file.read_text() == before.replace('"Take boat #2."', "No.").replace(
        "topic: Boats\n", ""
    )


def test_an_edited_answer_is_not_overwritten_unasked(desk):
    desk.bring("faq", "faq.csv", CLEAN)
    desk.site.edit("scenarios/lanterns/both.yaml", "No.", "Never.")
    desk.bring("faq", "faq.csv", CLEAN)
    changed = CLEAN.replace("No.", "Yes.")
    assert "An editor has changed" in desk.bring("faq", "faq.csv", changed, status=2).err
    assert desk.entries()["Both?"].answer == "Never."
    desk.bring("faq", "faq.csv", changed, "--overwrite")
    assert desk.entries()["Both?"].answer == "Yes."


def test_a_document_of_questions_notes_and_spoilers(desk):
    desk.bring("faq", "faq.md", DOCUMENT)
    entries = sorted(desk.book().entries.values(), key=lambda entry: entry.order)
    assert [(e.question, e.kind, e.topic, e.rules) for e in entries] == [
        ("Read this part first.", "note", "Boats", ()),
        ("May I row at night?", "question", "Boats", ()),
        ("Boat 12", "note", "Boats", ()),
        ("Does the kraken sleep?", "question", "Boats: Envelope A", ()),
        ("Who wins a tie?", "question", "Scoring", ("river.bend-3",)),
        ("Do herons score?", "question", "Scoring", ("river.bend-4", "river.bend-5")),
    ]
    assert [entry.answer for entry in entries[1:]] == [
        "Yes. See [[river.bend-2|8.2]].\n\nIt costs an oar.\n\n**Example:** Ann rows.",
        "||It is a submarine.||\n\n||It dives.||",
        "Never.",
        "The youngest.\n\n**Always** check first.",
        "No.",
    ]
    assert [entry.id for entry in entries if entry.is_spoiler] == ["lanterns/envelope-a"]
    assert "already agrees" in desk.bring("faq", "faq.md", DOCUMENT).out


def test_an_faq_may_come_before_its_rules(desk):
    assert "no rules yet" in desk.bring("faq", "faq.csv", CLEAN, game="later").err
    desk.bring("rules", "law.md", BOOK, game="later")
    desk.bring("faq", "faq.csv", CLEAN, game="later")
    rules = [entry.rules for entry in desk.book("later").entries.values()]
    assert rules == [("river.bend-1", "river.bend-3"), ("river.bend-10",)]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("faq.csv", "Ask,Tell\na,b\n", "Question and Answer"),
        ("faq.csv", 'Question,Answer\nA?,"open\nB?,b\n', "faq.csv:2: This row cannot be read"),
        ("faq.csv", "Question,Answer\nA?,Yes, twice\n", "Row 2 has more cells"),
        ("faq.xlsx", "not a zip", "not a workbook"),
        ("faq.md", "Just words.", "No question"),
    ],
)
def test_a_file_that_cannot_be_used_says_why_and_writes_nothing(desk, name, content, cause):
    files = desk.files()
    assert cause in desk.bring("faq", name, content, status=2).err
    assert desk.files() == files


def test_a_second_faq_does_not_replace_like_questions_in_the_first(desk):
    desk.bring("faq", "faq.csv", CLEAN)
    desk.bring("faq", "more.csv", CLEAN.replace("I row", "we row").replace("Both", "Either"))
    assert len(desk.entries()) == 4


def test_a_heading_inside_a_fold_stays_hidden(desk):
    desk.bring("faq", "faq.md", DOCUMENT.replace("<p><b>Does", "<h4>Kraken</h4>\n<p><b>Does"))
    entries = desk.book().entries.values()
    assert [entry.is_spoiler for entry in entries if "Kraken" in entry.answer] == [True]
    assert not any("kraken" in f"{entry.topic} {entry.id}".lower() for entry in entries)


def test_an_edit_after_a_new_printing_moves_no_citation_and_clears_no_flag(desk):
    def printing(*rules):
        text = "".join(f"## 1.{number} {rule}\n\n" for number, rule in enumerate(rules, 1))
        desk.bring("rules", "toads.md", f"# 1. Toads\n\n{text}", game="toads")

    def entry(row):
        said = desk.bring("faq", "toads.csv", f"Question;Answer;Rules\n{row}\n", game="toads").err
        (only,) = desk.book("toads").entries.values()
        return only, said

    hop, swim = "Hop\n\nA toad hops one pad each turn.", "Swim\n\nA toad swims to any far bank."
    printing(hop, swim)
    first, _ = entry("Twice?;Yes, each time (1.1).;1.1, 7.7")
    printing("Croak\n\nEverybody croaks at dusk.", hop.replace("one pad", "two pads"), swim)
    assert "“7.7”" in entry("Twice?;Yes, each time (1.1).;1.1, 7.7")[1]
    edited, said = entry("Twice?;Yes, every time (1.1).;1.1, 1.3")
    assert edited.answer == first.answer.replace("each", "every")
    assert [desk.book("toads").rules[name].title for name in edited.rules] == ["Hop", "Swim"]
    assert edited.stale == first.rules
    assert "1.1 still means the rule that is now 1.2" in said
