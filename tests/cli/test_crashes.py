"""A crash in a game is told once, with the game's own frames, by every command."""

import shlex

import pytest

from support.workshop import APPLE, CODE, ENTRY

TYPO = "table.tre.remove(fruit)"


@pytest.fixture
def typo(site):
    """Five scenarios meet it, by way of a helper."""
    site.edit(CODE, "    table.tree.remove(fruit)\n", "    pluck(table, fruit)\n")
    site.edit(CODE, "def wish(", f"def pluck(table, fruit):\n    {TYPO}\n\n\ndef wish(")
    for number in range(4):
        site.write(f"scenarios/orchard/picking/more-{number}.yaml", ENTRY)
    return site


@pytest.mark.parametrize(
    "command",
    ["check scenarios", "review --yes", "coverage", "explore orchard --plays 9", "impact HEAD"],
)
def test_a_command_tells_it_once_with_a_count_and_one_to_try(typo, run, command):
    typo.commit()
    err = run(*command.split()).err
    assert err.count("AttributeError") == 1
    assert (
        f"{CODE}:{typo.line(CODE, TYPO)}: The game's code crashed: AttributeError: "
        "'types.SimpleNamespace' object has no attribute 'tre'. Did you mean 'tree'?\n"
        f"  {CODE}:{typo.line(CODE, '    pluck(table')} in pick\n    pluck(table, fruit)\n"
        f"  {CODE}:{typo.line(CODE, TYPO)} in pluck\n    {TYPO}\n"
        f"  5 scenarios hit this. Try: tablejudge resolve --trace {APPLE}\n"
    ) in err


def test_check_gives_the_frames_and_scenarios_as_json(typo, run):
    result = run("check", "scenarios", "--json")
    [problem] = result.json["problems"]
    assert (result.status, problem["severity"], problem["file"]) == (2, "invalid", CODE)
    assert [frame["function"] for frame in problem["frames"]] == ["pick", "pluck"]
    assert len(problem["scenarios"]) == 5


def test_one_line_is_one_cause_whatever_the_values(site, run):
    site.edit(CODE, "table.tree.remove(fruit)", "{}[fruit]")
    site.edit(CODE, 'table.referee.say("All rest.", "rest.any")', "1 / 0")
    site.write("scenarios/orchard/pear.yaml", ENTRY.replace("fruit: apple", "fruit: pear"))
    site.write("scenarios/orchard/rest.yaml", ENTRY.replace("  - pick", "  - rest\n  - pick"))
    problems = run("check", "scenarios", "--json").json["problems"]
    assert [len(problem["scenarios"]) for problem in problems] == [2, 1]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("view=lambda table, viewer: ()", "view=lambda table, viewer: 1 / 0"),
        ("Option(p, {", "Option(1 / 0, {"),
        ("ARGUMENTS, pick, str", "ARGUMENTS, pick, lambda step: 1 / 0"),
        ("{name: name for", "{name: 1 / 0 for"),
        ('.count("acai") > 1', '.count("acai") > 1 / 0'),
        ('"tree": table.tree}', '"tree": 1 / 0}'),
    ],
    ids=["view", "next_steps", "describe", "viewers", "check_setup", "state"],
)
def test_the_command_to_try_shows_a_crash_in_any_function(site, run, old, new):
    site.edit(CODE, old, new)
    err = run("check", "scenarios").err
    assert err.startswith(f"{CODE}:{site.line(CODE, new)}: The game's code crashed")
    again = run(*shlex.split(err.partition("Try: tablejudge")[2].splitlines()[0]))
    assert again.status == 2
    assert again.err.splitlines()[0] == err.splitlines()[0]


@pytest.mark.runtime
def test_a_crash_in_a_situation_is_told_once(site, run):
    situation = "situations=[Situation('s', 'S', 'S.', lambda ask: 1 / 0)],"
    site.edit(CODE, "    Step,\n", "    Situation,\n    Step,\n")
    site.edit(CODE, "questions=(PEARS,),", f"questions=(PEARS,),\n    {situation}")
    [problem] = run("check", "--json").json["problems"]
    assert problem["frames"][-1]["line"] == site.line(CODE, situation)


def test_a_crash_in_random_play_comes_with_a_file(site, run):
    site.edit(CODE, 'table.referee.say("All rest.", "rest.any")', "1 / 0")
    status, _, err = run("explore", "orchard", "--plays", 20)
    assert (status, err.count("ZeroDivisionError")) == (2, 1)
    assert " in rest\n" in run(*shlex.split(err.partition("Try: tablejudge")[2])).err


def test_a_recursion_is_told_briefly(site, run):
    site.edit(CODE, "table.tree.remove(fruit)", "pick(table, step)")
    assert len(run("resolve", APPLE).err.splitlines()) < 12


def test_a_crash_outside_the_games_lines_still_has_frames(site, run):
    site.edit(CODE, "state=state", "state=__import__('os').path.relpath")
    err = run("resolve", APPLE).err
    assert " in relpath" in err
    assert "No line of a game was running" in err


def test_impact_tells_a_crash_in_the_old_code_once(typo, run):
    typo.commit()
    line = typo.line(CODE, TYPO)
    typo.edit(CODE, TYPO, "table.tree.remove(fruit)")
    out = run("impact", "HEAD").out
    assert out.count("AttributeError") == 1
    assert f"(at {CODE}:{line} in pluck, from {CODE}:" in out
    assert len(run("impact", "HEAD", "--json").json["not-compared"]) == 5


def test_the_build_and_the_server_are_handed_one_problem(typo):
    [problem] = typo.load().problems
    assert "5 scenarios hit this" in problem.message
