"""Commands on a game whose code prints, never ends, or holds strings that are no rule's id."""

import subprocess
import sys

import pytest

from support.workshop import APPLE, CODE, ENTRY

pytestmark = pytest.mark.slow

PICK = "def pick(table, step):\n"
LOOPS = {
    "bare": "while True:\n        pass",
    "calling": "while True:\n        state(table, None)",
    "sleeping": "while True:\n        __import__('time').sleep(99)",
    "catching": "while True:\n     try: state(table, 0)\n     except Exception: pass",
    "catching all": "while True:\n     try: sum(n for n in range(10**5))\n     except: pass",
}


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr("tablejudge.content.code.watchdog.SECONDS", 1.0)


def apart(site, *arguments):
    """In a process of its own."""
    command = [sys.executable, "-m", "tablejudge", *arguments]
    return subprocess.run(command, cwd=site.root, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("loop", LOOPS)
def test_an_endless_step_is_stopped_once_with_its_scenario_and_line(site, run, loop):
    site.edit(CODE, PICK, f"{PICK}    {LOOPS[loop]}\n")
    for number in range(5):
        site.write(f"scenarios/orchard/picking/more-{number}.yaml", ENTRY)
    result = run("check", "--json", "--update")
    [problem] = result.json["problems"]
    assert (result.status, problem["file"]) == (2, APPLE)
    assert f"{CODE}:{site.line(CODE, 'while True')} " in problem["message"]


@pytest.mark.parametrize(
    "command", [("resolve", APPLE), ("link", APPLE), ("coverage",), ("review",), ("export", "out")]
)
def test_every_command_stops_a_loop(site, run, command):
    site.edit(CODE, PICK, f"{PICK}    {LOOPS['bare']}\n")
    status, _, err = run(*command)
    assert status == 2
    assert APPLE in err
    assert f"{CODE}:{site.line(CODE, 'while True')} " in err


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("GAMES = ", "while True: pass\nGAMES = "),
        ("lambda table, viewer: ()", "lambda table, viewer: [n for n in iter(int, 1) if n]"),
    ],
)
def test_a_loop_at_import_or_in_drawing_is_stopped(site, run, old, new):
    site.edit(CODE, old, new)
    status, _, err = run("check")
    assert status == 2
    assert f"{CODE}:{site.line(CODE, new)} " in err


def test_a_loop_in_random_play_is_shown_with_its_scenario(site, run):
    site.edit(CODE, PICK, f"{PICK}    while step['picker'] == 'Bo': pass\n")
    status, _, err = run("explore", "orchard")
    assert status == 2
    assert '"picker": "Bo"' in err


def test_an_endless_supply_of_steps_is_stopped(site, run):
    site.edit(CODE, "next_steps=lambda table: [", "next_steps=lambda table: forever() or [")
    offer = "Option(str(sum(range(999))), {})"
    site.edit(CODE, PICK, f"def forever():\n    while True: yield {offer}\n{PICK}")
    status, _, err = run("explore", "orchard")
    assert status == 2
    assert f"{CODE}:{site.line(CODE, 'while True')} " in err


def test_a_loop_that_fills_the_trace_is_named_too(site, run):
    site.edit(CODE, PICK, f"{PICK}    while True: table.referee.say('Again.', 'pick.one')\n")
    assert f"{CODE}:{site.line(CODE, 'while True')}." in run("resolve", APPLE).err


def test_random_play_stops_at_a_loop_that_fills_the_trace(site, run):
    loop = "while step['picker'] == 'Bo': table.referee.say('Again.', 'pick.one')"
    site.edit(CODE, PICK, f"{PICK}    {loop}\n")
    status, _, err = run("explore", "orchard")
    assert status == 2
    assert f"{CODE}:{site.line(CODE, loop)} " in err
    assert '"picker": "Bo"' in err


@pytest.mark.skipif(sys.platform == "win32", reason="it has no timer of processor time")
def test_a_loop_within_a_built_in_ends_the_command_with_its_line(site):
    site.edit(CODE, PICK, f"{PICK}    sum(iter(int, 1))\n")
    result = apart(site, "resolve", APPLE)
    assert result.returncode != 0
    assert f'{CODE}", line {site.line(CODE, "sum(iter")} ' in result.stderr


def test_a_loop_in_the_old_code_is_stopped(site, run):
    good = site.read(CODE)
    site.edit(CODE, PICK, f"{PICK}    {LOOPS['bare']}\n")
    site.commit()
    site.write(CODE, good)
    why = run("impact", "HEAD", "--json").json["not-compared"]["orchard/picking/apple"]
    assert "endless loop" in why


@pytest.mark.parametrize(
    "command",
    [("resolve", APPLE, "--json"), ("check", "--json"), ("schema", "orchard"), ("link", APPLE)],
)
def test_what_a_game_prints_stays_out_of_standard_output(site, run, command):
    quiet = run(*command).out
    site.edit(CODE, PICK, f"print('loading')\n{PICK}    print('picking')\n")
    status, out, err = run(*command)
    assert (status, out) == (0, quiet)
    assert "loading" in err


@pytest.mark.parametrize("code", ["print('hm', file=sys.__stdout__)", "os.system('echo hm')"])
def test_no_other_way_of_printing_reaches_standard_output(site, run, code):
    quiet = run("resolve", APPLE, "--json").out
    site.edit(CODE, PICK, f"import os, sys\n{PICK}    {code}\n")
    result = apart(site, "resolve", APPLE, "--json")
    assert (result.returncode, result.stdout) == (0, quiet)
    assert "hm" in result.stderr


def test_a_string_with_a_dot_need_not_be_a_rule(site):
    words = '"v1.2", "data.json", "os.path", "example.org", "pick.png", "e.g", "utf-8.sig"'
    site.edit(CODE, PICK, f"VERSION = 'v1.2'\nWORDS = [{words}]\n{PICK}")
    assert site.problems() == []


@pytest.mark.parametrize(
    "code",
    [
        "def f(t): t.referee.say('Hm.', 'no.such')",
        "def f(t): raise Illegal('No.', 'pick.one', 'no.such' if t else 'rest.any')",
        "def f(t): t.referee.not_computed('Hm.', rule='no.such')",
        "ODD = 'no.such'\ndef f(t): t.referee.choose([], 'Which?', ODD)",
        "deny = lambda: refuse('no.such')\ndef refuse(rule): raise Illegal('No.', rule)",
        "CARDS = {'a': 'pick.onne'}",
        "CARDS = {'a': 'pikc.score'}",
    ],
)
def test_a_misspelt_citation_is_caught_though_no_scenario_reaches_it(site, code):
    site.edit(CODE, PICK, f"{code}\n{PICK}")
    [(_, place, message)] = site.problems()
    assert place == f"{CODE}:{site.line(CODE, code)}"
    assert message.startswith("Unknown rule")
