"""`tablejudge resolve --trace`."""

from pathlib import Path

import yaml

from support.orchard import orchard
from support.workshop import APPLE, CODE

WISH = {"wish": {"picker": "Ann", "fruit": "pear"}}
PICK = {"pick": {"picker": "Bo", "fruit": "apple"}}


def traced(site, run, *steps, flags=()):
    return run("resolve", site.write("it.yaml", yaml.dump(orchard(*steps))), "--trace", *flags)


def test_each_step_has_its_lines_of_code_and_its_table(site, run):
    picks, sways = (site.line(CODE, words) for words in ("picks one", "branch sways"))
    assert run("resolve", APPLE, "--trace").out.endswith(f"""
Set-up
  Table:
    pickers.Ann: {{score: 0}}
    pickers.Bo: {{score: 0}}
    tree: [apple, pear]

Step 1: pick
  Ann picks one apple. [pick.one]
    at {CODE}:{picks} in pick
  The branch sways. [pick.score]
    at {CODE}:{sways} in pick
  Table:
  * pickers.Ann: {{score: 1, basket: [apple]}}
    pickers.Bo: {{score: 0}}
  * tree: [pear]
""")


def test_a_refusal_has_its_line_and_no_table(site, run):
    result = traced(site, run, PICK, PICK, flags=["--json"]).json
    _, first, stopped = result.pop("steps")
    assert result == run("resolve", "it.yaml", "--json").json
    assert (first["state"], stopped["state"]) == (result["state"], None)
    assert stopped["trace"][0]["line"] == site.line(CODE, "No {fruit} hangs")


def test_a_choice_and_a_helpers_sentence_are_traced_to_whoever_worded_them(site, run):
    site.edit(CODE, 'table.referee.say("All rest.", "rest.any")', 'tell(table, "All rest.")')
    site.edit(CODE, "def rest(", "def tell(t, text): t.referee.say(text, 'rest.any')\ndef rest(")
    steps = traced(site, run, "rest", {"pick": {"picker": "Bo"}}, flags=["--json"]).json["steps"]
    lines = [step["trace"][0]["line"] for step in steps[1:]]
    assert lines == [site.line(CODE, "All rest."), site.line(CODE, "referee.choose(")]


def test_a_viewer_gets_neither_a_secret_nor_the_line_that_kept_it(site, run):
    refused = {"wish": {"picker": "Ann", "fruit": "acai"}}
    out = traced(site, run, WISH, refused, flags=["--as", "bo"]).out
    assert "Ann wishes." in out
    assert [
        word for word in ("wish:", "for pear", "acai", CODE) if word in out.replace(": wish", "")
    ] == []
    assert "wish: pear" in traced(site, run, WISH, flags=["--as", "ann"]).out


def test_the_steps_before_a_crash_are_shown(site, run):
    site.edit(CODE, '"All rest."', "1 / 0")
    status, out, err = traced(site, run, PICK, "rest")
    assert (status, "ZeroDivisionError" in err) == (2, True)
    assert out.endswith("  * tree: [pear]\n\nStep 2: rest\n")
    assert traced(site, run, PICK, "rest", flags=["--as", "Ann"]).out == ""


def test_a_kit_game_is_traced_to_its_own_lines_and_ends_as_it_resolves(run, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    for entry in ("rising-sun/battle/nobody-bids", "responses-in-order"):
        result = run("resolve", entry, "--trace", "--json").json
        lines = [line for step in result["steps"] for line in step["trace"]]
        assert [line["text"] for line in lines] == [line["text"] for line in result["trace"]]
        assert all("games" in line["file"] for line in lines)
        assert result["steps"][-1]["state"] == result["state"]
