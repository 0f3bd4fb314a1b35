"""`tablejudge test` on an installed game that brings its entries, and uses a library."""

import pytest

from support.campsite import Campsite
from support.packages import entry_point, environment, take_game

__all__ = ["environment"]
pytestmark = pytest.mark.runtime


def test_its_library_goes_to_every_python(tmp_path, monkeypatch, environment, run):
    monkeypatch.setattr("tablejudge.site.starter.requirements", lambda _: {})  # a slow wheel
    site = Campsite(tmp_path / "site")
    monkeypatch.chdir(site.root)
    site.edit("campfire.py", "HOTTEST = 6", "from kindling import HOTTEST")
    environment.install("kindling", {"kindling.py": "HOTTEST = 6\n"})
    files = take_game(site)
    environment.install("campfire-game", files, "Requires-Dist: kindling", info=entry_point())
    result = run("test", "campfire", "--plays", 6, "--json")
    assert (result.status, result.json["promises"]["browser"]["status"]) == (0, "kept")
    assert result.json["starts"]["entries"]
