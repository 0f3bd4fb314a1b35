"""A link made once opens in every later release. Add lines to the file, and never change one."""

import json
from pathlib import Path

import pytest

from support.checker import Visit
from tablejudge.games import bundled_modules

LINES = Path(__file__).with_name("old_links.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", LINES, ids=range(1, len(LINES) + 1))
def test_an_old_link_opens_as_the_scenario_that_it_was_made_from(line):
    old = json.loads(line)
    game, _, fragment = old["link"].partition("/checker/#")
    visit = Visit({"game": game, "setup": {}}, bundled_modules()[game])
    visit.turn(draft=fragment)
    assert (visit.data, visit.verdict) == (old["scenario"], old["verdict"])
