"""The examples and limits in the README and the format's page are true."""

import doctest
import importlib
import re
from pathlib import Path

import pytest
import yaml

import tablejudge
from tablejudge.checker.hearing import hear
from tablejudge.checker.situations.dispute import Dispute, stage
from tablejudge.core import limits
from tablejudge.core.run.expectation import mismatches
from tablejudge.core.run.judge import judge
from tablejudge.core.schema.scenario import KEYS, read_scenario
from tablejudge.games import BundledGames

ROOT = Path(__file__).resolve().parents[1]
FORMAT = ROOT / "docs/manual/format.md"


@pytest.mark.parametrize("page", [ROOT / "README.md", FORMAT], ids=lambda page: page.name)
def test_the_example_scenario_gives_what_it_expects(page):
    (example,) = re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    scenario = read_scenario(yaml.safe_load(example), BundledGames())
    assert scenario.expect
    assert [*mismatches(scenario, judge(scenario).outcome)] == []


@pytest.mark.parametrize("listing", ["mkdocs.yml", "README.md", "docs/manual/index.md"])
def test_every_page_of_the_manual_is_listed(listing):
    text = (ROOT / listing).read_text("utf-8")
    pages = {page.name for page in FORMAT.parent.glob("*.md")} - {"index.md"}
    assert [page for page in (*pages, "reference/index.md") if page not in text] == []


def test_the_python_example_runs():
    failed, tried = doctest.testfile(str(FORMAT), module_relative=False, encoding="utf-8")
    assert (failed, tried) == (0, 3)


def test_every_key_and_step_is_described():
    names = [*KEYS]
    for game in BundledGames().values():
        names += [*game.setup.fields, *(step.name for step in game.steps)]
    text = FORMAT.read_text("utf-8")
    assert [name for name in names if f"`{name}`" not in text] == []


def test_the_stated_limits_are_the_engines():
    stated = re.findall(r"\d[\d,]*", FORMAT.read_text("utf-8").partition("## Limits")[2])
    enforced = [n for name, n in vars(limits).items() if name.isupper() and name != "FAULTS"]
    assert sorted(int(number.replace(",", "")) for number in stated) == sorted(enforced)


def test_the_kits_example_is_a_game_that_does_what_the_page_says(tmp_path, monkeypatch):
    (code,) = re.findall(
        r"```python.*\n([^`]*)```", (ROOT / "docs/manual/kit.md").read_text("utf-8")
    )
    (tmp_path / "archery.py").write_text(code, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    game = importlib.import_module("archery").GAME

    def shot(arrow, viewer=None, **ann):
        steps = [{"shoot": {"archer": "Ann", "arrow": arrow}}]
        setup = {"archers": {"Ann": ann, "Bo": {}}}
        scenario = {"game": "archery", "setup": setup, "steps": steps}
        return tablejudge.resolve(scenario, viewer=viewer, games=[game])

    assert shot("feathered").state["archers"]["Ann"]["score"] == 3
    assert shot("feathered", **{"broken-bow": True}).to_json()["assumed"]
    assert "the fire" in str(shot("flaming").to_json())
    assert shot("plain", score=10).verdict == "illegal"
    staged = stage(game, Dispute("shot", {"arrow": ["plain"], "score": ["10"]}), {"game": game.id})
    assert [*hear(game, staged.draft).cures] == ["Start again from 0"]
    assert "wager" not in shot("plain", "Bo", wager=4).state["archers"]["Ann"]
