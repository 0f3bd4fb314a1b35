import pytest


@pytest.mark.parametrize(
    ("flags", "engine"),
    [([], "campfire.py"), (["--template", "checkers"], "checkers.py")],
)
def test_a_template_picks_the_sample_game(tmp_path, run, flags, engine):
    assert run("new", "site", tmp_path / "new", *flags).status == 0
    assert [path.name for path in (tmp_path / "new").glob("*.py")] == [engine]
    assert "\ntheme:" in (tmp_path / "new/mkdocs.yml").read_text("utf-8")
    assert (tmp_path / "new/.github/workflows/pages.yml").is_file()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--template", "chequers"], "Did you mean “checkers”?"),
        (["--template", "go"], "Use campfire or checkers."),
        (["--template", ""], "Use campfire or checkers."),
        (["--template", "checkers", "--title", "Go"], "--title from your own"),
        (["--template", "campfire", "--game", "go"], "--game from your own"),
    ],
)
def test_a_wrong_template_makes_nothing(tmp_path, run, flags, words):
    result = run("new", "site", tmp_path / "new", *flags)
    assert result.status == 2
    assert words in result.err
    assert not (tmp_path / "new").exists()
