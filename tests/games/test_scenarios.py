"""What this project asks of its scenarios besides passing. The pytest plugin plays them."""

from pathlib import Path

import pytest

from tablejudge.content.disk.files import read_text
from tablejudge.content.entries.cases import parse
from tablejudge.content.library import scenario_files

SCENARIOS = Path(__file__).resolve().parents[2] / "scenarios"


@pytest.mark.slow
def test_every_scenario_that_is_played_expects_a_verdict():
    files = {file: parse(read_text(file)).data for file in scenario_files(SCENARIOS, [])}
    played = {file: data for file, data in files.items() if "setup" in data}
    assert played
    assert [file for file, data in played.items() if "verdict" not in data.get("expect", {})] == []
