"""What the core promises, held against every bundled game on seeded random play."""

import json
import re
from contextlib import suppress
from copy import deepcopy
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tablejudge
from support.strategies import JUNK, seeded, slots
from tablejudge.cli import main
from tablejudge.core.links import pack, unpack
from tablejudge.core.run.expectation import expectation, mismatches
from tablejudge.core.run.judge import judge
from tablejudge.core.run.random_play import random_scenario
from tablejudge.core.schema.scenario import read_scenario
from tablejudge.games import BundledGames

pytestmark = pytest.mark.slow

GAMES = BundledGames()
SEEDS = st.integers(0, 99)  # few enough for the tests to share their games
every_game = pytest.mark.parametrize("name", GAMES)


@cache
def played(name, seed, length=8):
    return random_scenario(GAMES[name], seed, length)


def with_steps(scenario, steps):
    return scenario.to_json() | {"steps": steps}


def steps_of(scenario):
    return [{name: dict(arguments)} for name, arguments in scenario.steps]


@every_game
@pytest.mark.runtime
def test_the_command_finds_no_promise_newly_broken(name, monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(Path(__file__).parents[2])
    main(["test", name, "--plays", "24", "--json", "--out", str(tmp_path)])
    report = json.loads(capsys.readouterr().out)
    assert report["failures"] == []
    assert {each["status"] for each in report["promises"].values()} == {"kept"}


@every_game
@seeded(60)
@given(SEEDS)
def test_a_link_gives_the_same_outcome(name, seed):
    data = played(name, seed).to_json()
    outcome = tablejudge.resolve(data).to_json()
    assert tablejudge.resolve(unpack(pack(data))).to_json() == json.loads(json.dumps(outcome))


@every_game
@seeded(60)
@given(SEEDS)
def test_a_state_has_the_shape_of_setup_and_meets_its_own_expectation(name, seed):
    scenario = played(name, seed)
    outcome = judge(scenario).outcome
    for expect in ({"state": outcome.state}, expectation(scenario, outcome)):
        pinned = read_scenario(scenario.to_json() | {"expect": expect}, GAMES)
        assert [*mismatches(pinned, outcome)] == []


@every_game
@seeded(100)
@given(SEEDS, st.randoms(use_true_random=False))
def test_a_stopped_step_changes_nothing(name, seed, random):
    scenario = played(name, seed)
    steps = steps_of(scenario) * 2
    random.shuffle(steps)
    outcome = tablejudge.resolve(with_steps(scenario, steps))
    if outcome.step:
        before = tablejudge.resolve(with_steps(scenario, steps[: outcome.step - 1]))
        assert outcome.trace[-1].step == outcome.step
        assert before.verdict != "resolved" or outcome.state == before.state


@every_game
@seeded(400)
@given(st.integers(0, 40), st.data())
def test_any_input_gives_an_outcome_or_a_clear_error(name, seed, data):
    scenario = json.loads(json.dumps(played(name, seed, 4).to_json()))
    for _ in range(data.draw(st.integers(1, 3))):
        places = [*slots(scenario)]
        (holder, key), (other, its_key) = (
            places[data.draw(st.integers(0, len(places) - 1))] for _ in range(2)
        )
        holder[key] = data.draw(JUNK | st.none() | st.just(deepcopy(other[its_key])))
    with suppress(tablejudge.InvalidScenario):
        assert tablejudge.resolve(scenario).verdict in ("resolved", "illegal", "needs-choice")


@every_game
def test_nothing_outside_a_games_package_names_it(name):
    package = Path(tablejudge.__file__).parent
    spellings = re.compile(name.replace("-", "[-_ ]?"), re.IGNORECASE)
    shared = [
        file
        for file in package.rglob("*")
        if file.is_file() and file.suffix != ".pyc" and package / "games" not in file.parent.parents
        if ".ruff_cache" not in file.parts  # beside a starter's own settings
    ]
    assert len(shared) > 20
    assert [file for file in shared if spellings.search(file.read_text("utf-8"))] == []
