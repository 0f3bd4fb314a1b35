"""`tablejudge test` catches a game broken in each way, and nothing else."""

import pytest
import yaml

from tablejudge.runtime import AssetError

pytestmark = pytest.mark.slow

CODE = "lots.py"
SOLD = "    hand.remove(gem)\n"
SAID = '    table.referee.say(f"{player} sells {gem}.", "lot.sell")\n'
VIEW = "def view(table, viewer):\n"
DRAWN = ', only=player, others=f"{player} draws."'
# The promise, words of the report, and the edits.
BROKEN = {
    "set order": ("pure", "order of a set", "sorted(set(", "list(set("),
    "clock": ("pure", "reads the clock", SOLD, f"{SOLD}    __import__('time').time()\n"),
    "calendar": ("pure", "the clock", SOLD, f"{SOLD}    __import__('datetime').date.today()\n"),
    "random": ("pure", "chance", SOLD, f"{SOLD}    __import__('random').choice([1, 1])\n"),
    "random at import": (
        *("pure", "One start of Python"),
        *('"ruby": 3', '"ruby": __import__("random").randrange(9999)'),
    ),
    "setup": ("pure", "`setup.bag", '[*setup.get("bag", ())]', 'setup.get("bag", [])'),
    "arguments": ("pure", "`steps.", SOLD, f"{SOLD}    step['gem'] = gem\n"),
    "module data": ("pure", "`WORTH`", SOLD, f"{SOLD}    WORTH[gem] = 1\n"),
    "global": ("pure", "`LAST`", SOLD, f"{SOLD}    global LAST; LAST = gem\n"),
    "default argument": (
        *("pure", "default argument of sell"),
        *("def sell(table, step):\n", "def sell(table, step, log=[]):\n    log.append(1)\n"),
    ),
    "looking": ("pure", "`view` must only look", VIEW, f"{VIEW}    table.bag.sort()\n"),
    "no line": ("cited", "with no line", SAID, ""),
    "after the line": ("cited", "after its last line", SAID, f"{SAID}    table.bag.clear()\n"),
    "unknown rule": (
        "cited",
        "“lot.onyx”",
        '{gem}.", "lot.sell")',
        '{gem}.", "lot." + ("onyx" if gem == "onyx" else "sell"))',
    ),
    "illegal offer": ("legal", "The bag is empty", "        if table.bag:", "        if True:"),
    "invalid offer": ("legal", "no valid step", '{"draw": {"player"', '{"draw": {"playr"'),
    "illegal option": ("legal", "“Which gem?” offers", '{"gem": gem})', '{"gem": "onyx"})'),
    "deaf to its option": ("legal", "asks the same again", 'step.get("gem") or ', ""),
    "secret in state": ("secret", "from the state", "viewer in (None, name) and name", "name"),
    "secret in view": ("secret", "from the view", "len(hand))", "' '.join(hand))"),
    "secret step in trace": (
        "secret",
        "from the trace",
        ', only=player, others=f"{player} bids."',
        "",
    ),
    "secret drawn in trace": ("secret", "from the trace", DRAWN, ""),
    "secret dealt in trace": (
        "secret",
        "from the trace",
        '    players = setup["players"]\n',
        '    players = setup["players"]\n    referee.say(f"{setup.get(\'bag\')}.", "lot.draw")\n',
    ),
    "secret in others": ("secret", "`others`", '{player} draws."', '{player} draws {gem[0]}."'),
    "secret in options": (
        "secret",
        "from the options",
        'gem?", "lot.sell", only=player',
        'gem?", "lot.sell"',
    ),
    "secret in refusal": (
        "secret",
        "from the refusal",
        '{gem}.", "lot.sell", only=player',
        '{gem}.", "lot.sell"',
    ),
    "shape": ("runs", "`gold`", '{"coins": coins}', '{"gold": coins}'),
}


def trial(run, *flags, plays=16):
    return run("test", "lots", "--plays", plays, "--json", "--out", "found", *flags)


def statuses(result):
    return {name: each["status"] for name, each in result.json["promises"].items()}


def test_a_sound_game_passes_from_every_start(lots, run):
    lots.write("scenarios/lots/one.yaml", "game: lots\nsetup: {players: {A: {}, B: {}}}\n")
    result = trial(run, "--no-browser")
    assert (result.status, result.json["failures"], result.json["never-played"]) == (0, [], [])
    assert [*statuses(result).values()] == ["kept"] * 5 + ["skipped"]
    assert result.json["starts"].keys() == {"blank", "entries", "situations", "schema"}
    assert trial(run, "--no-browser").json["promises"] == result.json["promises"]
    assert trial(run, "--no-browser", "--seed", 1).json["promises"] != result.json["promises"]


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_promise_is_caught_and_shrunk_to_a_file(lots, run, name):
    promise, words, old, new = BROKEN[name]
    lots.edit(CODE, old, new)
    result = trial(run, "--no-browser")
    assert result.status == 1
    assert {each["promise"] for each in result.json["failures"]} == {promise}
    failure = next(each for each in result.json["failures"] if words in each["message"])
    scenario = yaml.safe_load(lots.read(failure["file"]))
    assert len(scenario.get("steps", ())) <= 2
    assert len(scenario["setup"]["players"]) == 2
    assert run("resolve", failure["file"], "--json").status == 0
    if promise == "secret" and "view" not in words:
        files = (failure["file"], failure["twin"])
        one, other = (run("resolve", f, "--json", "--as", failure["viewer"]).json for f in files)
        assert one != other


def test_a_secret_that_a_rule_may_mean_to_show_is_only_to_be_read(lots, run):
    shown = '    table.referee.say(f"{player} shows {table.hands[player]}.", "lot.bid")\n'
    lots.edit(CODE, "    table.bids[player] = coins\n", f"{shown}    table.bids[player] = coins\n")
    result = trial(run, "--no-browser")
    assert result.status == 0
    assert any("lot.bid shows it" in doubt["message"] for doubt in result.json["doubts"])


def test_a_secret_that_is_shown_on_purpose_passes(lots, run):
    lots.edit(CODE, '{player} draws."', '{player} draws {gem}."')
    assert trial(run, "--no-browser").status == 0


def test_a_cache_and_a_seeded_generator_are_pure(lots, run):
    worth = "import functools, random\n@functools.cache\ndef worth(gem): return WORTH[gem]\n"
    lots.edit(CODE, VIEW, worth + VIEW)
    lots.edit(CODE, "+= WORTH[gem]", "+= worth(gem) + random.Random(1).randrange(3)")
    assert trial(run, "--no-browser").status == 0


@pytest.mark.parametrize(
    "function", ["open_table", "sell", "state", "view", "next_steps", "describe", "a_sale"]
)
def test_a_crash_anywhere_is_told_once(lots, run, function):
    head = next(line for line in lots.read(CODE).splitlines() if f"def {function}(" in line)
    lots.edit(CODE, head, f"{head}\n    WORHT")
    result = trial(run, "--no-browser", plays=8)
    [failure] = result.json["failures"]
    assert (result.status, failure["frames"][-1]["function"]) == (2, function)
    assert "Did you mean 'WORTH'?" in failure["message"]
    if function != "a_sale":
        assert "WORHT" in run("resolve", "--trace", failure["file"]).err


def test_a_blank_table_that_is_refused_is_a_failure(lots, run):
    lots.edit(CODE, '"bag": ["onyx"]', '"bag": ["coal"]')
    result = trial(run, "--no-browser", plays=3)
    [failure] = result.json["failures"]
    assert (result.status, "Unknown gem “coal”" in failure["message"]) == (1, True)


def test_a_loop_ends_the_test_with_its_line(lots, run, monkeypatch):
    monkeypatch.setattr("tablejudge.content.code.watchdog.SECONDS", 1.0)
    lots.edit(CODE, SOLD, "    while True: pass\n")
    status, _, err = trial(run, "--no-browser")
    assert (status, f"{CODE}:{lots.line(CODE, 'while True')} " in err) == (2, True)


def test_a_game_in_which_nothing_can_be_played_does_not_pass(lots, run):
    lots.edit(CODE, "    steps=[\n", "    steps=[] and [\n")
    lots.edit(CODE, "next_steps=next_steps", "next_steps=lambda table: []")
    result = run("test", "lots", "--plays", 5, "--no-browser")
    assert result.status == 3
    assert "Cited: NOT CHECKED. No step was ever played" in result.out
    assert "No step was ever played" in run("explore", "lots", "--plays", 5).err


def test_a_promise_with_nothing_to_bite_on_says_so(lots, run):
    lots.edit(CODE, "    viewers=", "    # viewers=")
    lots.edit(CODE, "next_steps=next_steps", "next_steps=lambda table: []")
    lots.edit(CODE, "choose(table, player)\n", "'ruby'\n")
    result = trial(run, "--no-browser", plays=8)
    assert result.status == 0
    assert statuses(result)["secret"] == statuses(result)["legal"] == "nothing-to-check"


def test_without_pyodide_the_browser_is_not_checked(lots, run, monkeypatch):
    def fail(_):
        raise AssetError("Pyodide could not be fetched.")

    monkeypatch.setattr("tablejudge.cli.test.collect_assets", fail)
    result = run("test", "lots", "--plays", 3)
    assert result.status == 3
    assert "browser: NOT CHECKED. Pyodide could not be fetched." in result.out


@pytest.mark.runtime
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("+= WORTH[gem]", "+= len(str(__import__('sys').maxsize))", "but 10 in the browser"),
        (SOLD, f"{SOLD}    open(__file__.replace('lots.py', 'mkdocs.yml')).close()\n", " in sell"),
        (VIEW, f"open(__file__.replace('lots.py', 'mkdocs.yml')).close()\n{VIEW}", "FileNotFound"),
        (VIEW, f"import yaml\n{VIEW}", "imports yaml"),
    ],
    ids=["value", "crash", "crash at import", "import"],
)
def test_a_difference_in_the_browser_is_caught(lots, run, old, new, words):
    lots.edit(CODE, old, new)
    result = trial(run, plays=5)
    assert (result.status, statuses(result)["browser"]) == (1, "broken")
    assert any(words in each["message"] for each in result.json["failures"])


def test_explore_needs_no_random_setup(lots, run):
    lots.edit(
        CODE, '{"hand": ["ruby", "opal", "jade"]}, "Bo": {}}, "bag": ["onyx"]', '{}, "Bo": {}}'
    )
    assert run("explore", "lots", "--plays", 20).status == 0
    drafts = {path.stem for path in (lots.root / "scenarios/lots/drafts").iterdir()}
    assert drafts == {"lot-draw", "lot-sell", "lot-bid"}
