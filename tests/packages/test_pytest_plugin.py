"""pytest, run on a site."""

import os
import sys

import pytest

from support.packages import entry_point, take_game

pytestmark = pytest.mark.slow
HOT = "scenarios/campfire/fire/too-hot.yaml"


def run_pytest(site, *arguments):
    plugin = ("-p", "tablejudge.pytest_plugin", "-p", "no:cacheprovider")
    env = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    return site.run("pytest", *plugin, "-v", *arguments, check=False, **env).stdout


def test_each_scenario_passes_or_fails_by_itself_with_its_line(site):
    site.edit(HOT, "verdict: illegal", "verdict: resolved")
    site.write("scenarios/campfire/broken.yaml", "game: campfire\nsetup: [")
    site.write("scenarios/campfire/schema.json", "{}")
    line = (site.root / HOT).read_text().split("\n").index("  verdict: resolved") + 1
    said = run_pytest(site)
    assert f"{HOT}::campfire/fire/too-hot FAILED" in said
    assert f"\n{HOT}:{line}: " in said
    assert "\nscenarios/campfire/broken.yaml:2: " in said
    assert "mkdocs.yml::site PASSED" in said
    assert "2 failed, 4 passed" in said
    assert "Traceback" not in said


def test_only_the_chosen_scenarios_are_played(site):
    site.edit("campfire.py", "    camp.toasts[player] += 1\n", "    open('toasted', 'w').close()\n")
    assert "1 passed, 4 deselected" in run_pytest(site, "-k", "too-hot")
    assert not (site.root / "toasted").exists()


def test_no_scenario_passes_while_its_game_does_not_load(site):
    site.write("campfire.py", "\n1 / 0")
    said = run_pytest(site, HOT)
    assert "campfire.py:2: The game's code cannot be loaded" in said
    assert "1 failed" in said


def test_a_fault_in_a_page_fails_the_site_and_a_stale_entry_warns(site):
    site.write("docs/campfire/more.md", "# More\n\nSee [[no.such]].")
    site.entry("mended", prose=True, kind="erratum", rules=["fire.limit"])
    said = run_pytest(site)
    assert "docs/campfire/more.md:3: Unknown rule" in said
    assert "SiteWarning" in said
    assert "1 failed, 5 passed" in said
    assert "1 failed" in run_pytest(site, HOT, "-W", "error::tablejudge.pytest_plugin.SiteWarning")


def test_an_installed_games_scenarios_are_tests_of_the_site(site, environment):
    environment.install("campfire-game", take_game(site), info=entry_point())
    said = run_pytest(site)
    assert "mkdocs.yml::campfire/fire/too-hot PASSED" in said
    assert "5 passed" in said


def test_another_project_is_left_alone(site):
    site.write("mkdocs.yml", "site_name: Other")
    check = "assert not {'yaml', 'tablejudge.content'} & sys.modules.keys()"
    site.write("test_other.py", f"import sys\ndef test_it():\n    {check}")
    assert "collected 1 item" in (said := run_pytest(site))
    assert "1 passed" in said
