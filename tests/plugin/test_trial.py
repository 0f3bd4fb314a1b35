"""`check` against `mkdocs build --strict`: each refuses what the other does."""

import pytest

from support.campsite import FIRE, Campsite
from tablejudge.site.assets import AssetError

pytestmark = pytest.mark.runtime

TIE = "scenarios/campfire/fire/tie.yaml"
HOME = "docs/index.md"
CONFIG = "mkdocs.yml"


@pytest.fixture
def camp(tmp_path, monkeypatch):
    camp = Campsite(tmp_path.resolve() / "camp")
    monkeypatch.chdir(camp.root)
    return camp


def append(camp, name, text):
    """Gives the file and the last line of what was added."""
    path = camp.root / name
    whole = (path.read_text(encoding="utf-8") if path.exists() else "") + text + "\n"
    camp.write(name, whole)
    return name, whole.count("\n")


def places(result, severity="invalid"):
    return [(p["file"], p["line"]) for p in result.json["problems"] if p["severity"] == severity]


def answer(camp, text):
    camp.write(TIE, "game: campfire\nquestion: Why?\nrules: [game.win]\nanswer: |\n  See:\n")
    return append(camp, TIE, f"  {text}")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("campfire.py", "import jinja2"),
        (FIRE, "\n![A fire](fire.png)"),
        (FIRE, "\n[Up](#fire.nothing)"),
        (HOME, "\n[Rules][r]\n\n[r]: campfire/fires.md"),
        ("docs/more/about.md", "# About\n\n[Rule](../campfire/fire.md#nothing)"),
        (CONFIG, "nav:\n  - index.md\n  - Gone: gone.md"),
        (CONFIG, "site_nmae: Camp"),
        (CONFIG, "extra_css: 3"),
        (CONFIG, "use_directory_urls: false"),
    ],
)
def test_what_the_build_refuses_is_reported_with_its_line(camp, run, name, text):
    place = append(camp, name, text)
    assert camp.run("mkdocs", "build", "--strict", "-d", "../out", check=False).returncode
    for asked in ((), (name,)):
        result = run("check", "--json", *asked)
        assert (result.status, places(result)) == (2, [place])
    assert not (camp.root / "site").exists()


def test_faults_of_every_sort_are_reported_in_one_run(camp, run):
    wanted = {
        append(camp, "campfire.py", "import ssl"),
        append(camp, FIRE, "\n[[fire.nothing]]"),
        append(camp, HOME, "\n![](gone.png)"),
        answer(camp, "[this](gone.md)"),
    }
    assert sorted(places(run("check", "--json"))) == sorted(wanted)


def test_a_crash_in_a_hook_or_in_drawing_the_table_is_traced(camp, run):
    append(camp, CONFIG, "hooks: [hook.py]")
    place = append(camp, "hook.py", "def on_nav(nav, **_):\n    1 / 0")
    assert places(run("check", "--json")) == [place]
    camp.edit("campfire.py", '"Heat"), camp.heat', '"Heat"), camp.warmth')
    assert "warmth" in run("check").err


@pytest.mark.parametrize(
    "link", ["[a](gone.md)", "![a](gone.png)", "[a](fire.md#gone)", "[a](#gone)", "[a](../gone/)"]
)
def test_a_dead_link_in_an_answer_is_refused(camp, run, link):
    place = answer(camp, link)
    assert places(run("check", "--json")) == places(run("check", "--json", TIE)) == [place]
    built = camp.run("mkdocs", "build", "--strict", check=False)
    assert built.returncode
    assert "{}:{}: The answer links to".format(*place) in built.stderr


def test_live_links_in_an_answer_pass(camp, run):
    links = ("fire.md#fire.limit", "#fire.limit", "faq/", "faq", "../index.md", "../?q=a", ".")
    links += ("../assets/logo.svg", "checker/#s1.abcz", "rules.json", "https://example.org/a.md")
    links += ("fire.md#campfire/fire/too-hot", "/sub/campfire/fire/", "mailto:a@example.org")
    answer(camp, " ".join(f"[a]({link})" for link in links) + " `[a](gone.md)`")
    assert run("check", "--json").json["problems"] == []


def test_without_pyodide_the_rest_is_still_checked(camp, run, monkeypatch):
    def unreachable(_):
        raise AssetError("Pyodide could not be fetched.")

    monkeypatch.setattr("tablejudge.plugin.trial.collect_assets", unreachable)
    place = append(camp, HOME, "\n![](gone.png)")
    result = run("check", "--json")
    assert (places(result), places(result, "warning")) == ([place], [(CONFIG, 1)])


def test_a_page_outside_the_games_must_be_text(camp, run):
    (camp.root / "docs/about.md").write_bytes("# Про\n".encode() + "Можно ли?".encode("cp1251"))
    [problem] = run("check", "--json").json["problems"]
    assert problem["file"] == "docs/about.md"
    assert problem["message"] in camp.run("mkdocs", "build", check=False).stderr


@pytest.mark.parametrize(
    "setting",
    ["!ENV GAME", "[!ENV GAME]", "!ENV [UNSET, [campfire.py]]", "[!ENV [UNSET, GAME, x]]"],
)
def test_settings_may_come_from_the_environment(camp, run, monkeypatch, setting):
    monkeypatch.setenv("GAME", "campfire.py")
    camp.edit(CONFIG, "[campfire.py]", setting)
    camp.edit(CONFIG, "campfire/fire/exactly-six", "!ENV [UNSET, null]")
    assert run("check", TIE)[::2] == (0, "")
