"""`coverage`, `explore`, `new entry` and `schema`."""

from pathlib import Path

import pytest
import yaml

from support.orchard import orchard
from support.workshop import APPLE, CODE, ENTRY, PAGE, RULES
from tablejudge.core.links import checker_address

DRAFTS = Path("scenarios/orchard/drafts")
PEAR = orchard({"pick": {"picker": "Bo", "fruit": "pear"}})
LINK = f"https://rules.example/{checker_address(PEAR)}"


def test_coverage_lists_what_nothing_shows(site, run):
    site.write(PAGE, RULES + "\n## Manners {#table.manners standing=editorial}\n\nBe kind.\n")
    assert run("coverage", "--json").json["orchard"] == {
        "no-entry": ["pick.one", "fruit.acai", "wish.make", "wish.on-tree", "table.manners"],
        "never-cited": ["table.manners"],
        "never-reached": ["fruit.acai", "wish.make", "wish.on-tree", "rest.any"],
        "no-example": ["pear-score"],
    }
    site.edit(APPLE, "fruit: apple", "fruit: pear")
    assert "Open questions with no example: none" in run("coverage", "Orchard").out
    site.write(APPLE, site.read(APPLE) + "status: draft\n")
    assert "    pear-score  What is a pear worth?" in run("coverage").out


def test_coverage_admits_to_files_that_it_could_not_read(site, run):
    site.write(APPLE, "[")
    assert "1 fault may make this incomplete" in run("coverage").err
    assert "Did you mean “orchard”?" in run("coverage", "orchad").err


def show_the_unoffered_steps(site):
    wish = {"wish": {"picker": "Ann", "fruit": "pear"}}
    entry = {"question": "Wish?", "answer": "Yes.", "rules": ["wish.make"]}
    data = orchard(wish, "rest", **entry, expect={"verdict": "resolved"})
    site.write("scenarios/orchard/wish.yaml", yaml.dump(data))


@pytest.mark.runtime
def test_explore_drafts_the_smallest_scenario_for_what_no_entry_shows(site, run):
    show_the_unoffered_steps(site)
    assert run("explore", "orchard", "--plays", 20).status == 0
    [path] = DRAFTS.iterdir()
    draft = yaml.safe_load(path.read_text("utf-8"))
    assert (path.name, draft["status"]) == ("pear-score.yaml", "draft")
    [picker] = draft["setup"]["pickers"]
    assert draft["setup"]["tree"] == ["pear"]
    assert draft["steps"] == [{"pick": {"picker": picker}}]
    assert draft["expect"]["assumed"] == ["pear-score"]
    assert run("check")[::2] == (0, "")
    assert "0 drafts written" in run("explore", "orchard", "--plays", 20).out


def test_explore_finds_two_rules_that_no_entry_shows_together(site, run):
    sway = 'table.referee.say("The branch sways.", "pick.score")'
    tired = 'if len(picker["basket"]) == 3: table.referee.say("Tired.", "rest.any")'
    site.edit(CODE, sway, f"{sway}\n    {tired}")
    show_the_unoffered_steps(site)
    site.edit(APPLE, "fruit: apple", "fruit: pear")
    run("explore", "orchard", "--plays", 40, "--drafts", 1)
    [path] = DRAFTS.iterdir()
    draft = yaml.safe_load(path.read_text("utf-8"))
    assert "rest.any" in draft["rules"]
    [picker] = draft["setup"]["pickers"].values()
    assert len(picker.get("basket", ())) + len(draft["steps"]) == 3


def test_explore_is_seeded_and_overwrites_nothing(site, run):
    for _ in range(2):
        run("explore", "orchard", "--plays", 20, "--seed", 5, "--out", "finds")
    assert site.read("finds/pear-score.yaml") == site.read("finds/pear-score-2.yaml")


def test_explore_reports_a_crash_in_the_game(site, run):
    site.edit(CODE, 'picker["score"] += 1\n', "1 / 0\n")
    status, _, err = run("explore", "orchard", "--plays", 20)
    assert (status, err.count("ZeroDivisionError")) == (2, 1)


@pytest.mark.runtime
def test_new_entry_writes_a_file_that_passes_its_check(site, run):
    question = 'Is a pear: "worth" #1?'
    assert run("new", "entry", LINK, "--question", question, "--answer", "Yes.").status == 0
    entry = yaml.safe_load(site.read("scenarios/orchard/is-a-pear-worth-1.yaml"))
    assert (entry["question"], entry["rules"]) == (question, ["pick.one"])
    assert entry["expect"]["state"]["pickers"] == {"Bo": {"score": 1, "basket": ["pear"]}}
    assert "status" not in entry
    assert run("check")[::2] == (0, "")


def test_an_answer_that_came_in_the_link_is_kept_but_not_published(site, run):
    link = checker_address(PEAR | {"question": "Q?", "answer": "I win.", "standing": "official"})
    entry = yaml.safe_load(run("new", "entry", link, "-").out)
    assert (entry["answer"], entry["status"]) == ("I win.", "draft")
    assert "official" not in run("new", "entry", link, "-", "--answer", "No.").out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([LINK[:-9]], "cut short"),
        ([LINK, APPLE], "exists"),
        ([LINK, APPLE.replace(".yaml", ".yml")], "exists"),
        ([LINK, "--rule", "pick.on"], "Did you mean “pick.one”?"),
    ],
)
def test_new_entry_refuses_and_writes_nothing(site, run, arguments, words):
    status, _, err = run("new", "entry", *arguments)
    assert status == 2
    assert words in err
    assert len([*Path("scenarios").rglob("*.y*ml")]) == 2
    assert site.read(APPLE) == ENTRY


def test_schema_is_printed_for_a_sites_own_game(site, run):
    assert run("schema", "orchard").json["title"] == "Orchard scenario"


@pytest.mark.runtime
def test_a_new_site_passes_its_check_and_never_overwrites(site, run):
    assert run("new", "site", "../fresh").status == 0
    report = run("check", "--json", "../fresh").json
    assert report["checked"] > 0
    assert report["problems"] == report["unreviewed"] == []
    assert run("new", "site", ".").status == 2
    assert site.read(APPLE) == ENTRY


def test_export_refuses_a_site_with_a_fault(site, run):
    site.edit(APPLE, "pick.score", "pick.scor")
    status, _, err = run("export", "../plain")
    assert status == 2
    assert f"{APPLE}:4: Unknown rule" in err
