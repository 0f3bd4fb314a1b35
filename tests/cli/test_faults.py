"""A wrong value from a game's function is told once, at that function, by every command."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.workshop import APPLE, CODE

FORDS = "fords.py"
ENTRY = """\
question: May a cart go to the {to}?
answer: See.
rules: [road.drive]
setup: {{carts: [mill, mill]}}
steps: [drive: {{from: mill, to: {to}}}]
expect: {{verdict: {verdict}}}
"""
ZONES = '[Zone("Yard", badges=["empty"])]'
AREA = f'Area("The map", {ZONES}, board=board)'
OFFER = 'kit.Offer(DRIVE, {"from": start, "to": end})'
PICTURE = "size=(9, 9))", 'size=(9, 9), picture="map.png")'
# What is changed, what it is changed to, the line that is blamed, and what is said.
MISTAKES = {
    "lone-area": (f"[{AREA}]", AREA, "def view", "`view` returned an Area. It should"),
    "board-for-area": (AREA, "board", "def view", "a list that holds a Board"),
    "board-for-zones": (f"{ZONES}, board=board", "board", "def view", "as `board=`"),
    "no-view": ("return [Area", "[Area", "def view", "`view` returned None"),
    "number-for-title": ('Zone("Yard"', "Zone(7", "def view", "a Zone whose `title` is an int"),
    "number-for-badge": ('["empty"]', "[7]", "def view", "`badges` holds an int"),
    "view-takes-less": ("view(table, viewer)", "view(table)", "def view", "with 2 arguments"),
    "stated-in": ('in=["carts"]', 'in=["cart"]', "def view", "Did you mean “carts”?"),
    "number-for-note": ('"keep": "2"', '"keep": 2', "board = ", "The note on “keep” is 2"),
    "route-crashes": ('given["from"]', 'given["frm"]', 'given["frm"]', "KeyError: 'frm'"),
    "route-strays": ('given["from"]', '"mil"', "def route", "“mil” for “drive”, which is on no"),
    "no-route": ("return [given", "[given", "def route", "`route` returned None"),
    "no-state": ('return {"carts"', '{"carts"', "def state", "`state` returned None"),
    "misfit-state": (
        "[*table.carts]}",
        "table.carts.count('mill')}",
        "def state",
        "`state.carts` is an int",
    ),
    "no-sentence": ("return phrase", "phrase", "def describe", "`describe` returned None"),
    "returned-refusal": ("raise Illegal", "return Illegal", "def drive", "returned an Illegal"),
    "yielded-refusal": ("raise Illegal", "yield Illegal", "def drive", "holds a `yield`"),
    "no-rule": ('{end}.", "road.drive"', '{end}."', "raise Ill", "Illegal.__init__() missing"),
    "wrong-blank": ("place=end", "town=end", "town=end", "needs `place=`"),
    "number-for-line": ("say(phrase(", "say(1 or phrase(", "say(1", "This is an int"),
    "tuple-for-offer": (OFFER, OFFER[9:], "def offers", "a list that holds a tuple"),
    "offer-key": ('{"from": start', '{"from_": start', "def offers", "Did you mean “from”?"),
    "offer-lacks": ('"from": start, ', "", "def offers", "without “from”"),
    "offer-value": ('"from": start', '"from": "Mil"', "def offers", "Did you mean “mill”?"),
}


@pytest.fixture
def fords(site):
    site.edit("mkdocs.yml", "[orchard.py]", "[orchard.py, fords.py]")
    site.write(FORDS, Path(__file__).with_name(FORDS).read_text("utf-8"))
    site.write("docs/fords/roads.md", "# Roads\n\n## Driving {#road.drive}\n\nKeep to a road.\n")
    for to, verdict in (("ford", "resolved"), ("keep", "illegal")):
        site.write(f"scenarios/fords/{to}.yaml", ENTRY.format(to=to, verdict=verdict))
    return site


def problems(run, *paths):
    found = run("check", *paths, "--json").json["problems"]
    return [(each["file"], each["line"], each["message"]) for each in found]


def play(run):
    return run("test", "fords", "--plays", 6, "--no-browser", "--json", "--out", "found")


def test_the_game_is_sound_as_it_stands(fords, run):
    assert problems(run, "scenarios/fords", FORDS) == []
    assert play(run).status == 0


@pytest.mark.parametrize(("old", "new", "line", "words"), MISTAKES.values(), ids=MISTAKES)
def test_check_tells_a_mistake_once_where_it_is(fords, run, old, new, line, words):
    fords.edit(FORDS, old, new)
    [(*where, message)] = problems(run, "scenarios/fords", FORDS)
    assert where == [FORDS, fords.line(FORDS, line)]
    assert words in message
    assert "tablejudge/" not in message


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in MISTAKES if name != "misfit-state"])
def test_random_play_finds_it_too(fords, run, name):
    old, new, line, _ = MISTAKES[name]
    fords.edit(FORDS, old, new)
    result = play(run)
    [failure] = result.json["failures"]
    assert (result.status, failure["promise"]) == (2, "runs")
    assert failure["frames"][-1]["line"] == fords.line(FORDS, line)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [(*MISTAKES["stated-in"][:2], "names “cart”"), (*PICTURE, "“map.png”, is missing")],
)
def test_pytest_finds_what_the_build_would(fords, old, new, words):
    fords.edit(FORDS, old, new)
    env = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-m", "pytest", "-v", "-p", "tablejudge.pytest_plugin"]
    said = subprocess.run(command, env=os.environ | env, capture_output=True, check=False).stdout
    for test in ("site", "fords/ford"):
        assert f"::{test} FAILED" in said.decode()
    assert words in said.decode()


def test_a_missing_picture_is_found_at_its_line(fords, run):
    fords.edit(FORDS, *PICTURE)
    [failure] = play(run).json["failures"]
    assert failure["message"].startswith(f"{FORDS}:{fords.line(FORDS, 'map.png')}: ")


@pytest.mark.parametrize("name", ["no-state", "misfit-state", "returned-refusal"])
def test_resolve_gives_no_answer_that_it_cannot_stand_by(fords, run, name):
    old, new, _, words = MISTAKES[name]
    fords.edit(FORDS, old, new)
    fords.edit("scenarios/fords/keep.yaml", "steps: [", "steps: [drive: {from: mill, to: ford}, ")
    status, out, err = run("resolve", "scenarios/fords/keep.yaml")
    assert (status, out) == (2, "")
    assert words in err


def test_a_refusal_that_is_never_raised_is_found_in_the_code(fords, run):
    fords.edit(FORDS, "raise Illegal", "Illegal")
    lines = [line for _, line, message in problems(run, FORDS) if "Put `raise`" in message]
    assert lines == [fords.line(FORDS, "Illegal(f")]


def test_a_rule_of_the_wrong_shape_is_told_where_it_is_cited(fords, run):
    fords.edit(FORDS, '{end}.", "road.drive"', '{end}.", "drive"')
    [(*where, message)] = problems(run, "scenarios/fords", FORDS)
    assert where == [FORDS, fords.line(FORDS, "raise Illegal")]
    assert message.startswith("Unknown rule “drive”.")


def test_an_unknown_rule_that_no_play_cites_breaks_the_promise(fords, run):
    fords.edit(FORDS, "route=route", 'for_rules=["road.drives"]')
    [failure] = play(run).json["failures"]
    assert failure["promise"] == "cited"
    assert "Unknown rule “road.drives”" in failure["message"]


def test_labels_that_a_vocabulary_drops_are_warned_of(fords, run):
    fords.edit(FORDS, "[*TITLES]", "TITLES")
    [(_, line, message)] = problems(run, FORDS)
    assert line == fords.line(FORDS, "PLACE =")
    assert "readers see “Mill” and not “The Old Mill”" in message


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[*TITLES]", "dict(zip(TITLES, reversed(TITLES)))"),
        ("[*TITLES]", "dict.fromkeys(TITLES, 1)"),
        ('Zone("Yard"', "Zone(None"),
        (ZONES, f"iter({ZONES})"),
        ("return [Area", "yield from [Area"),
        ('return [given["from"], given["to"]]', 'return [given["to"].replace("keep", "moat")]'),
        ('place=end), "road.drive")', 'place=end), "road.drive")\n    return False'),
    ],
)
def test_what_is_odd_but_works_is_let_pass(fords, run, old, new):
    fords.edit(FORDS, old, new)
    fords.edit(FORDS, "for start, end in ROADS]", "for start, end in ROADS[:1]]")
    assert problems(run, "scenarios/fords", FORDS) == []


def test_a_route_may_lead_over_another_board(fords, run):
    fords.edit(FORDS, 'given["from"]', '"a1"')
    fords.edit(
        FORDS, "board=board)]", 'board=board), Area("B", board=Board(Layout.squares(1, 1)))]'
    )
    assert problems(run, "scenarios/fords", FORDS) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        (
            'raise Illegal(f"No {fruit}',
            'return ValueError(f"No {fruit}',
            "def pick",
            "a ValueError",
        ),
        (
            "questions=(",
            "finish=lambda table: Illegal, questions=(",
            "finish=",
            "the class Illegal",
        ),
        ("def state(table, viewer)", "def state(table)", "def state", "with 2 arguments"),
        ("{name: name for", "{name for", "viewers=", "`viewers` returned a set"),
        ("yield Fault(", "return Fault(", "def check_setup", "`check_setup` returned None"),
    ],
)
def test_a_game_without_the_kit_is_held_to_the_same(site, run, old, new, line, words):
    site.edit(CODE, old, new)
    site.edit(APPLE, "tree: [apple, pear]", "tree: [pear]")
    [(*where, message)] = problems(run, "scenarios")
    assert where == [CODE, site.line(CODE, line)]
    assert words in message
