"""A game that is installed as a package, with its pages and entries."""

import json
import os
import re
import subprocess
import sys
from zlib import decompress

import pytest

from support.campsite import broken_links
from support.packages import GAME, entry_point, take_game, write
from tablejudge.cli import main
from tablejudge.content.library import load_library
from tablejudge.runtime.archives import unzipped, wheel, zipped

HOT = f"{GAME}/scenarios/campfire/fire/too-hot.yaml"
FIRE = f"{GAME}/docs/campfire/fire.md"


@pytest.fixture
def package(site, environment):
    environment.install("campfire-game", take_game(site), info=entry_point())
    return environment.folder


@pytest.fixture
def run(capfd):
    def run(*arguments):
        status = main([*map(str, arguments)])
        return status, "".join(capfd.readouterr())

    return run


def problems(site):
    return [f"{p.file.name}: {p.message}" for p in load_library(site.config).problems]


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def reword(page):
    text = re.sub(r"(#fire\.limit.*\n)", r"\1\nTake care.\n", page.read_text())
    page.write_text(text)


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_its_pages_are_those_of_a_site_that_holds_the_files(site, environment):
    write(site.root, {"docs/campfire/icons/log.svg": "<svg/>"})
    site.edit("docs/campfire/index.md", "# Campfire\n", "# Campfire\n\nBurn a :log:.\n")
    before = site.site()
    environment.install("campfire-game", take_game(site), info=entry_point())
    after = site.site()
    assert after.pages == before.pages
    assert after.files["campfire/entries.json"] == before.files["campfire/entries.json"]
    assert after.files["campfire/icons/log.svg"] == b"<svg/>"


def test_the_site_adds_entries_and_sources_and_only_those_can_be_edited(site, package):
    site.write("docs/campfire/sources.yaml", "club: {title: The club's minutes}")
    site.entry("ours", source="club")
    site.edit("mkdocs.yml", "# repo_url", "repo_url")
    made = site.site()
    entries = {e["id"]: e for e in json.loads(made.files["campfire/entries.json"])["entries"]}
    assert entries["campfire/fire/ours"]["source"]["title"] == "The club's minutes"
    assert "campfire/fire/too-hot" in entries
    assert made.pages["campfire/fire.md"].count("/edit/main/") == 1
    assert [*json.loads(made.files["campfire/written.json"])] == ["campfire/fire/ours"]


def test_the_sites_file_takes_the_place_of_the_packages(site, package):
    ours = site.root / "scenarios/campfire/fire/too-hot.yaml"
    write(site.root, {ours: (package / HOT).read_bytes()})
    library = load_library(site.config)
    assert library.problems == []
    assert library.rulebooks["campfire"].entries["campfire/fire/too-hot"].file == ours
    edit(ours, "question: ", "question: Well, ")
    [warning] = problems(site)
    assert "has the same id and another question" in warning


def test_the_sites_erratum_flags_the_packages_entries(site, package):
    site.entry("mended", prose=True, kind="erratum", rules=["fire.limit"])
    assert load_library(site.config).rulebooks["campfire"].entries["campfire/fire/too-hot"].stale


def test_a_page_that_would_go_unread_is_refused(site, package):
    site.write("docs/campfire/house.md", "# Ours")
    [problem] = problems(site)
    assert problem.startswith("house.md: This is not read")


def test_no_rules_are_imported_over_the_packages(site, package, run):
    site.write("law.md", "# 1. Fire\n\n## 1.1 Stoking\n\nBurn wood.\n")
    status, said = run("import", "rules", "law.md", "--game", "campfire")
    assert status != 0
    assert "takes its rules from its package" in said
    assert not (site.root / "docs/campfire").exists()


def test_a_package_of_code_alone_uses_the_sites_pages(site, environment):
    code = (site.root / "campfire.py").rename(site.root / "gone").read_text()
    environment.install(
        "campfire-game", {"fires/camp.py": code}, info=entry_point(module="fires.camp")
    )
    site.edit("mkdocs.yml", "[campfire.py]", "[campfire]")
    assert "campfire/fire.md" in site.site().pages


@pytest.mark.parametrize(
    ("listed", "point", "words"),
    [
        ("campfir", entry_point(), "Did you mean “campfire”?"),
        ("bonfire", entry_point("bonfire"), "id is “campfire”, but its entry point is “bonfire”"),
        ("campfire", entry_point(module="absent"), "as absent, which is no module"),
    ],
)
def test_a_wrong_name_is_explained(site, environment, listed, point, words):
    environment.install("campfire-game", take_game(site), info=point)
    site.edit("mkdocs.yml", "[campfire]", f"[{listed}]")
    [problem] = problems(site)
    assert words in problem


def test_two_packages_with_one_game_are_both_named(site, package, environment):
    environment.install("rival", {"rival.py": ""}, info=entry_point(module="rival"))
    assert "is a game in each of campfire-game and rival" in problems(site)[0]


@pytest.mark.slow
@pytest.mark.parametrize("command", [("check", "--update"), ("review", "--yes")])
def test_no_command_writes_in_the_package(site, package, run, monkeypatch, command):
    monkeypatch.setattr("tablejudge.cli.check._build", None)  # which would need the runtime
    if "review" in command:
        reword(package / FIRE)
    else:
        edit(package / HOT, "verdict: illegal", "verdict: resolved")
    before = contents(package)
    status, said = run(*command)
    assert status != 0
    assert "in the installed package campfire-game" in said
    assert "put it in this site as scenarios/campfire/fire/too-hot.yaml" in said
    assert contents(package) == before


def test_a_new_entry_goes_to_the_site_and_never_to_the_package(site, package, run):
    before = contents(package)
    link = run("link", package / HOT)[1].strip()
    assert run("new", "entry", link, "campfire/fresh")[0] == 0
    assert (site.root / "scenarios/campfire/fresh.yaml").is_file()
    status, said = run("new", "entry", link, package / GAME / "scenarios/campfire/fresh.yaml")
    assert status != 0
    assert "in the installed package" in said
    assert contents(package) == before


def test_an_editable_game_is_its_authors_to_change(site, environment, run, tmp_path):
    write(project := tmp_path / "project", take_game(site))
    environment.link("campfire-game", project, project, info=entry_point())
    reword(project / FIRE)
    [advised] = re.findall(r"`tablejudge review (.*too-hot.*)`", "\n".join(problems(site)))
    assert run("review", "--yes", advised)[0] == 0
    assert not [problem for problem in problems(site) if "too-hot" in problem]
    assert run("review", "--yes")[0] == 0
    assert problems(site) == []


def test_it_is_known_outside_any_site(package, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert '"verdict": "illegal"' in run("resolve", package / HOT, "--json")[1]


@pytest.mark.runtime
def test_a_wheel_that_pip_installs_is_built_and_exported(site, environment, tmp_path):
    files = take_game(site) | {f"{GAME}/docs/campfire/map.svg": b"<svg/>"}
    files[FIRE] += b"\n![The camp](map.svg)\n"
    files[f"{GAME}/__init__.py"] += b"import cup\n"
    environment.install("cup", {"cup.py": ""})
    members = unzipped(wheel(GAME, "py3-none-any", files))
    members[f"{GAME}-0.dist-info/METADATA"] += b"Requires-Dist: cup\nRequires-Dist: tablejudge\n"
    members[f"{GAME}-0.dist-info/entry_points.txt"] = entry_point()["entry_points.txt"].encode()
    (made := tmp_path / f"{GAME}-0-py3-none-any.whl").write_bytes(zipped(members))
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target"]
    subprocess.run([*pip, environment.folder, made], check=True, capture_output=True)
    path = os.pathsep.join((str(environment.folder), os.environ.get("PYTHONPATH", "")))
    built = site.build(PYTHONPATH=path)
    site.run("tablejudge", "export", tmp_path / "out", PYTHONPATH=path)
    assert broken_links(built) == []
    for folder in (built, tmp_path / "out/docs"):
        assert (folder / "campfire/map.svg").is_file()
        assert b"cup 1.2" in (folder / "campfire/licences.txt").read_bytes()
        [sent] = folder.glob(f"assets/tablejudge/{GAME}-*")
        code = {name for name in unzipped(decompress(sent.read_bytes())) if "-info/" not in name}
        assert code == {f"{GAME}/__init__.pyc", "cup.pyc"}
    [sent] = built.glob(f"assets/tablejudge/{GAME}-*")
    assert sent.name in (built / "tablejudge-offline.js").read_text()
