"""The sessions in the manual's page on testing are true, and the games it starts from pass."""

import re
import shlex
from pathlib import Path

import pytest

from tablejudge.site.starter import new_site

pytestmark = pytest.mark.runtime

MANUAL = Path(__file__).parents[3] / "docs/manual"
BLOCKS = re.compile(r'(?ms)^```(\w+)(?: title="(.*?)")?\n(.*?)^```')


@pytest.fixture
def starter(tmp_path, monkeypatch):
    new_site(root := tmp_path.resolve() / "starter")
    monkeypatch.chdir(root)
    return root


def follow(page, root):
    """Applies each diff and adds each titled block to its file. Yields each session."""
    for kind, name, body in BLOCKS.findall((MANUAL / page).read_text("utf-8")):
        path = root / name
        if kind == "diff":
            old, new = (line[1:] for line in body.splitlines())
            assert old in path.read_text("utf-8")
            path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
        elif name:
            path.parent.mkdir(parents=True, exist_ok=True)
            before = path.read_text("utf-8") if path.exists() else ""
            path.write_text(f"{before}\n\n{body}".lstrip(), "utf-8")
        elif kind == "console":
            yield body


def words(text):
    """Line numbers move with each edit of the starter."""
    return re.sub(r"\.py:\d+", ".py", text.replace("\\", "/")).split()


def test_the_page_runs_as_printed(starter, run):
    sessions = 0
    for session in follow("testing.md", starter):
        command, _, printed = session.partition("\n")
        result = run(*shlex.split(command.removeprefix("$ tablejudge")))
        assert words(result.err + result.out) == words(printed)
        sessions += 1
    assert sessions == 5


def test_the_tutorials_game_keeps_every_promise(starter, run):
    [*follow("game-authors.md", starter)]
    result = run("test", "pebbles", "--plays", 20)
    assert result.status == 0, result.out


def test_the_checkers_template_keeps_every_promise(tmp_path, monkeypatch, run):
    run("new", "site", tmp_path / "board", "--template", "checkers")
    monkeypatch.chdir(tmp_path / "board")
    result = run("test", "checkers", "--plays", 20)
    assert result.status == 0, result.out
