"""Entries, the site's settings, and what is done again after an edit."""

import os
import sys

import pytest

import tablejudge.games
from support.workshop import APPLE, CODE, ENTRY, NAP, PAGE, PROSE
from tablejudge.content.library import Cache
from tablejudge.games import bundled_modules

OLD = "scenarios/orchard/old.yaml"

SIT = PROSE.replace("nap", "sit")


def entries(site):
    library = site.load()
    assert library.problems == []
    return library.rulebooks["orchard"].entries


def test_entries_take_their_ids_from_their_paths(site):
    site.write("scenarios/orchard/Third.YML", SIT + "source: Leaflet\ndate: 3 May 2026\n")
    for clutter in (".DS_Store", "nap.yaml~", ".nap.yaml.swp", "README.md"):
        site.write(f"scenarios/orchard/{clutter}", "?")
    third, apple, nap = entries(site).values()
    assert (third.id, third.source.title, third.date) == (
        "orchard/Third",
        "The leaflet",
        "2026-05-03",
    )
    assert (apple.id, apple.rests_on) == ("orchard/picking/apple", ("pick.score", "pick.one"))
    assert (nap.judgement, nap.is_shown, nap.status) == (None, True, "published")


def test_a_renamed_rule_is_still_found_by_entries_pages_and_engine(site):
    site.edit(PAGE, "{#pick.one ", "{#pick.single formerly=pick.one ")
    site.edit(APPLE, "[pick.score]", "[PICK.Points]")
    assert entries(site)["orchard/picking/apple"].rests_on == ("pick.score", "pick.single")
    site.edit(APPLE, "cites: [pick.one]", "cites: [pick.single]")
    assert site.problems() == []


def test_an_entry_is_superseded_by_way_of_a_former_id(site):
    site.write(NAP, PROSE + "formerly: orchard/doze.yaml\n")
    site.write(OLD, PROSE + "superseded-by: Orchard/Doze\n")
    old = entries(site)["orchard/old"]
    assert (old.status, old.superseded_by) == ("superseded", "orchard/resting/nap")


@pytest.mark.parametrize(
    ("text", "severity", "line", "words"),
    [
        (PROSE.replace("rest.any", "rest.an"), "invalid", 4, "Did you mean “rest.any”?"),
        (PROSE.replace("Yes.", "|\n  Yes.\n  [[rest.an]]"), "invalid", 5, "“rest.any”?"),
        (PROSE.replace("Yes.", "See [[rest.any]."), "invalid", 3, "not closed"),
        (PROSE + "status: superseded\n", "invalid", 5, "superseded-by"),
        (PROSE + "superseded-by: nap\n", "invalid", 5, "“orchard/resting/nap”?"),
        (PROSE + "superseded-by: orchard/old\n", "invalid", 5, "leads back"),
        (PROSE + "status: draft\nsuperseded-by: orchard/resting/nap\n", "invalid", 5, "is draft"),
        (PROSE + "formerly: [orchard/resting/nap]\n", "invalid", 5, "belongs to"),
        (PROSE.replace("rules: [rest.any]", "kind: erratum"), "invalid", 4, "beside its rule"),
        (PROSE + "expect: {verdict: resolved}\n", "invalid", 1, "`setup` is missing"),
        (PROSE + "source: leaflat\n", "warning", 5, "Did you mean “leaflet”?"),
        (PROSE.replace("nap?", "nap #1?"), "warning", 2, "cuts the question short"),
        (PROSE.replace("rules: [rest.any]\n", ""), "warning", 2, "under no rule"),
        (ENTRY.replace("answer: One point.\n", ""), "warning", 2, "With no answer"),
        (ENTRY[: ENTRY.index("expect")], "warning", 5, "no `expect`"),
        (ENTRY.replace("score: 1", "Score: 2"), "mismatch", 15, "expected 2, actual 1"),
        (ENTRY.replace("resolved", "illegal"), "mismatch", 11, "illegal, actual resolved"),
        (ENTRY.replace("[pick.one]", "[pick.won]"), "mismatch", 12, "Did you mean “pick.one”?"),
    ],
)
def test_a_faulty_entry_is_reported(site, text, severity, line, words):
    site.write(OLD, text)
    found, place, message = site.problems()[0]
    assert (found, place) == (severity, f"{OLD}:{line}")
    assert words in message


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("scenarios/orchard/nap.yaml.txt", "End its name in .yaml"),
        ("scenarios/orchard/nap", "End its name in .yaml"),
        ("scenarios/orchrad/nap.yaml", "Did you mean “orchard”?"),
        ("scenarios/nap.yaml", "not in the folder of a game"),
        ("scenarios/orchard/resting/nap.yml", "same id as nap.yaml"),
    ],
)
def test_no_file_under_scenarios_is_dropped_silently(site, name, words):
    site.write(name, PROSE)
    [(severity, place, message)] = site.problems()
    assert (severity, place) == ("invalid", f"{name}:1")
    assert words in message


def test_links_to_folders_are_followed_once_and_broken_ones_reported(site):
    folder = site.root / "scenarios/orchard"
    (folder / "more").symlink_to(site.write("elsewhere/nap.yaml", SIT).parent)
    (folder / "loop").symlink_to(folder)
    assert "orchard/more/nap" in entries(site)
    (folder / "gone.yaml").symlink_to("nowhere")
    assert [place for _, place, _ in site.problems()] == ["scenarios/orchard/gone.yaml:1"]


def test_a_scenario_in_another_games_folder_is_reported(site):
    site.write("grove.py", site.read(CODE).replace('id="orchard"', 'id="grove"'))
    site.write(
        "docs/grove/picking.md", site.read(PAGE).replace("official source=leaflet", "editorial")
    )
    site.edit("mkdocs.yml", "orchard.py", "orchard.py, grove.py")
    site.write("scenarios/grove/nap.yaml", PROSE)
    [(_, place, message)] = site.problems()
    assert (place, message[-20:]) == ("scenarios/grove/nap.yaml:1", "Move it to orchard/.")


@pytest.mark.parametrize(
    ("plugins", "words"),
    [
        ("[search]", "does not use Tablejudge"),
        ("[tablejudge]", "lists no game"),
        ("[{tablejudge: {games: [orchid.py]}}]", "no bundled game"),
        ("[{tablejudge: {games: [orchard.py, orchard.py]}}]", "same id"),
        ("[{tablejudge: {games: [json.py]}}]", "Rename its code"),
        ("[{tablejudge: {games: [empty.py]}}]", "defines no game"),
        ("[{tablejudge: {games: orchard.py, example: apple}}]", "“orchard/picking/apple”?"),
        ("[{tablejudge", "not closed"),
    ],
)
def test_faulty_settings_are_reported(site, plugins, words):
    site.write("json.py", site.read(CODE))
    site.write("empty.py", "")
    site.write("mkdocs.yml", f"plugins: {plugins}\n")
    [(_, _, message)] = site.problems()
    assert words in message


def test_settings_may_use_what_mkdocs_allows(site, monkeypatch):
    (site.root / "docs").rename(site.root / "pages")
    monkeypatch.setenv("PAGES", "pages")
    site.write("base.yml", "plugins:\n  search: {}\n  tablejudge:\n    games: [orchard.py]\n")
    site.write("mkdocs.yml", "INHERIT: base.yml\ndocs_dir: !ENV [PAGES, x]\na: !!python/name:b.c\n")
    assert len(entries(site)) == 2


def test_only_what_changed_is_resolved_again(site):
    cache = Cache()
    site.load(cache)
    assert len(cache.resolved) == 2
    site.edit(PAGE, "It stains.", "It marks.")
    assert site.load(cache).rulebooks["orchard"].rules["fruit.acai"].text == "It marks."
    assert cache.resolved == []
    site.edit(APPLE, "score: 1", "score: 2")
    assert [problem.severity for problem in site.load(cache).problems] == ["mismatch"]
    assert cache.resolved == [site.root / APPLE]


@pytest.fixture(params=["own file", "own package", "bundled"])
def code(request, site, monkeypatch):
    """The file that holds the game's rules, for each way to supply a game."""
    source = site.read(CODE)
    if request.param == "own file":
        yield CODE
        return
    site.write("games/fruit_game/__init__.py", "from .picking import GAME\n")
    site.write("games/fruit_game/picking.py", source)
    if request.param == "bundled":
        monkeypatch.setattr(tablejudge.games, "__path__", [str(site.root / "games")])
        monkeypatch.setattr(tablejudge.games, "__file__", str(site.root / "games/__init__.py"))
        monkeypatch.setattr(sys, "dont_write_bytecode", False)
        bundled_modules.cache_clear()
    site.edit(
        "mkdocs.yml", CODE, "fruit-game" if request.param == "bundled" else "games/fruit_game"
    )
    yield "games/fruit_game/picking.py"
    bundled_modules.cache_clear()


def test_edited_code_is_picked_up_even_with_the_same_size_and_time(site, code):
    cache = Cache()
    assert site.load(cache).problems == []
    saved = (site.root / code).stat()
    site.edit(code, '"score"] += 1  #', '"score"] += 3  #')
    os.utime(site.root / code, ns=(saved.st_atime_ns, saved.st_mtime_ns))
    assert "expected 1, actual 3" in site.load(cache).problems[0].message
    site.edit(code, "+= 3", "+= ]")
    [problem] = site.load(cache).problems
    assert (problem.file, problem.line) == (site.root / code, site.line(code, "+= ]"))
    site.edit(code, "+= ]", "+= 1")
    assert site.load(cache).problems == []


def test_a_crash_in_the_game_names_the_scenario_and_the_line_of_code(site):
    site.edit(CODE, "table.tree.remove(fruit)", "table.tree.pop(99)")
    [problem] = site.load().problems
    assert (problem.severity, problem.scenarios) == ("invalid", (site.root / APPLE,))
    assert (problem.file.name, problem.line) == (CODE, site.line(CODE, "pop(99)"))
    assert "IndexError" in problem.message
