"""Rare tables that look like a broken promise, and are none."""

from pathlib import Path

import pytest

from tablejudge.audit.trials.breach import Subject
from tablejudge.audit.trials.citations import tells_each_change
from tablejudge.audit.trials.secrecy import keeps_secrets
from tablejudge.content.library import load_library
from tablejudge.core import Dice

pytestmark = pytest.mark.slow

FALLEN = {"character": "sanae", "life": 0}
TABLES = {
    "lines of the set-up come last": (
        {
            "a": {"character": "remilia", "defeated": True},
            "b": {"character": "tenshi", "life": 0},
            "c": FALLEN,
        },
        [{"reveal-role": {"player": "c", "role": "secret-boss"}}],
    ),
    "a role settles the game at once": (
        {"a": {"character": "yuuka", "role": "one-true-partner"}, "b": FALLEN},
        [],
    ),
    "a played card shows its season": (
        {
            "a": {"character": "remilia", "hand": ["power-winter", "power"]},
            "b": {"character": "yuuka"},
        },
        [{"play": {"player": "a", "card": "power"}}],
    ),
}


@pytest.fixture(scope="module")
def rulebook():
    library = load_library(Path(__file__).parents[3] / "mkdocs.yml", only=lambda file: False)
    return library.rulebooks["danmaku"]


@pytest.mark.parametrize("name", TABLES)
def test_it_breaks_nothing(rulebook, name):
    players, steps = TABLES[name]
    data = {"game": "danmaku", "setup": {"players": players}, "steps": steps}
    data["rulings"] = {"fallen-winners": "yes"}
    for seed in range(10):
        subject = Subject(rulebook, data, Dice(seed), is_thorough=True)
        found = [*tells_each_change(subject), *keeps_secrets(subject)]
        assert [breach.text for breach in found if not breach.is_doubt] == []
