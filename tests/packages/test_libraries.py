"""`packages` takes installed distributions to the browser, for one game."""

from zlib import decompress

import pytest

from support.browser import serve
from support.browser_engine import ask, write_bare_site
from support.browser_game import call, write_game
from support.packages import write
from tablejudge.content.code.engines import load_engines
from tablejudge.content.config import read_config
from tablejudge.content.model import Refusal
from tablejudge.runtime.archives import unzipped
from tablejudge.runtime.bundle import bundle
from tablejudge.runtime.packages.distributions import packages_for
from tablejudge.runtime.parcels import engine_parcels, game_parcel
from tablejudge.runtime.survey import survey

runtime = pytest.mark.runtime


def configured(folder, *games):
    text = "plugins:\n- tablejudge:\n    games:\n" + "".join(f"    - {g}\n" for g in games)
    write(folder, {"mkdocs.yml": text})
    return read_config(folder / "mkdocs.yml")


def resolved(folder, packages):
    config = configured(folder, f"{{code: probe, packages: {packages}}}")
    return packages_for(config.games[0].packages)


def loaded(folder, packages, code, *others):
    games = write_game(folder, code=code)
    for name in others:
        games |= write_game(folder, name)
    problems = []
    load_engines(configured(folder, f"{{code: probe, packages: {packages}}}", *others), problems)
    assert problems == []
    return games


def shipped(folder, packages, code):
    place = loaded(folder, packages, code)["probe"]
    engine = engine_parcels(survey())[0]
    parcel = game_parcel("probe", place, engine, survey(), resolved(folder, packages))
    return {name for name in parcel.files | parcel.verbatim if ".dist-info/" not in name}


@pytest.mark.parametrize(
    ("item", "words"),
    [
        ("{packages: [dice]}", "`code` must name"),
        ("{code: laws.py, package: [dice]}", "Did you mean “packages”"),
        ("{code: laws.py, packages: dice, cards}", "in brackets"),
        ("{code: laws.py, packages: [{dice: 2}]}", "names alone"),
        ("{code: laws.py, title: Laws}", "takes its `title` from that code"),
    ],
)
def test_a_slip_in_the_item_is_explained_at_its_line(tmp_path, item, words):
    with pytest.raises(Refusal, match=f"mkdocs.yml:4: .*{words}"):
        configured(tmp_path, item)


def test_requirements_are_followed_as_the_browser_would_have_them(tmp_path, environment):
    needs = (
        "Dice_Cup>=1",
        "on-the-web; sys_platform == 'emscripten'",
        "on-a-desk; sys_platform in 'linux darwin win32'",
        "backport; python_version < '3.13'",
        "tiles[round]; extra == 'board'",
        "pytest; extra == 'test'",
        "tablejudge",
    )
    extras = ("Provides-Extra: board", "Provides-Extra: test")
    environment.install("rules", {}, *(f"Requires-Dist: {each}" for each in needs), *extras)
    environment.install("dice-cup", {}, "Requires-Dist: rules")
    environment.install("tiles", {}, "Provides-Extra: round", "Requires-Dist: pi; extra=='round'")
    for name in ("on-the-web", "pi"):
        environment.install(name, {})
    assert [p.name for p in resolved(tmp_path, "rules")] == ["dice-cup", "on-the-web", "rules"]
    names = [p.name for p in resolved(tmp_path, '["rules[board]"]')]
    assert names == ["dice-cup", "on-the-web", "pi", "rules", "tiles"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("absent", "“absent” is not installed. Run `pip install 'absent'`"),
        ("cup", "list its package, “dice-cup”"),
        ("dice-cup>=2", "must be >=2, but 1.2 is installed"),
        ("dice-cup[gold]", "has no extra “gold”"),
        ("dice cup", "Name a package as pip does"),
        ("fast", "“fast” is compiled"),
        ("tagged", "“tagged” is compiled"),
        ("top", "“fast”, which top → middle requires, is compiled"),
        ("torn", "has lost .*torn.py"),
    ],
)
def test_an_unfit_package_is_refused_by_name(tmp_path, environment, name, words):
    environment.install("dice-cup", {"cup/__init__.py": ""})
    environment.install("fast", {"fast/_c.cpython-311-x86_64-linux-gnu.so": ""})
    environment.install("tagged", {"tagged.py": ""}, tag="cp311-cp311-win_amd64")
    environment.install("middle", {}, "Requires-Dist: fast")
    environment.install("top", {}, "Requires-Dist: middle")
    environment.install("torn", {"torn.py": ""})
    (environment.folder / "torn.py").unlink()
    with pytest.raises(Refusal, match=f"mkdocs.yml:4: .*{words}"):
        resolved(tmp_path, f'["{name}"]')


def test_an_editable_package_is_taken_from_its_project(tmp_path, environment):
    project = tmp_path / "project"
    names = ("cup/__init__.py", "cup/faces.txt", "tests/__init__.py", "setup.py", "README.md")
    write(project, dict.fromkeys(names, ""))
    environment.link("dice-cup", project, project)
    [package] = resolved(tmp_path, "dice-cup")
    assert package.files == {name: project / name for name in names[:2]}


@runtime
def test_only_what_can_be_reached_is_sent(tmp_path, environment):
    files = {"cup/__init__.py": "def f():\n from . import late", "cup/faces.txt": ""}
    files |= dict.fromkeys(("cup/late.py", "cup/unused.py", "cup/a.pyi", "../bin/cup"), "")
    environment.install("cup", files)
    few = {"probe/__init__.py", "cup/__init__.py", "cup/late.py", "cup/faces.txt"}
    assert shipped(tmp_path, "cup", "import cup") == few
    for code in ("from cup import *", "import cup, pkgutil", "f = lambda name: __import__(name)"):
        assert shipped(tmp_path, "cup", code) == {*few, "cup/unused.py"}


@runtime
@pytest.mark.parametrize(
    "code",
    [
        "def plot():\n    import matplotlib, ssl",
        "try:\n    import numpy\nexcept ImportError:\n    pass",
        "import sys\nif sys.platform == 'win32':\n    import winreg",
        "import contextlib\nwith contextlib.suppress(ImportError):\n    import numpy",
        "def store():\n    from cup import database, old",
    ],
)
def test_a_lazy_or_optional_import_in_a_package_is_no_fault(tmp_path, environment, code):
    files = {"cup/__init__.py": code, "cup/database.py": "import sqlite3", "cup/old.py": "print 1"}
    environment.install("cup", files)
    assert "cup/__init__.py" in shipped(tmp_path, "cup", "import cup")


@runtime
def test_an_import_that_is_sure_to_fail_is_refused_in_the_package(tmp_path, environment):
    files = {"cup/__init__.py": "from . import store", "cup/store.py": "\nimport ssl"}
    environment.install("cup", files)
    with pytest.raises(Refusal, match=r"store\.py:2: imports ssl, which the browser lacks"):
        shipped(tmp_path, "cup", "import cup")


@runtime
@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import cup", r"as \{code: probe, packages: \[tiles, dice-cup\]\}\.$"),
        ("import fast", "Its package, fast, is compiled"),
        ("def late():\n    import absent", "No installed package has it"),
    ],
)
def test_an_unlisted_import_is_refused_with_its_cure(tmp_path, environment, code, words):
    environment.install("dice-cup", {"cup/__init__.py": ""})
    environment.install("fast", {"fast.py": "", "_fast.so": ""})
    environment.install("tiles", {"tiles.py": ""})
    with pytest.raises(Refusal, match=words):
        shipped(tmp_path, "tiles", code)


@runtime
def test_another_game_pays_nothing(tmp_path, environment):
    licence = {"licenses/LICENSE": "Roll freely."}
    environment.install("cup", {"cup.py": "import fractions"}, "License: Own", info=licence)
    games = loaded(tmp_path, "cup", "import cup", "other")
    files, manifests = bundle(games)
    assert manifests["other"] == bundle({"other": games["other"]}).manifests["other"]
    wheel = unzipped(decompress(files[manifests["probe"]["game"]["url"]]))
    assert wheel["cup-1.2.dist-info/licenses/LICENSE"] == b"Roll freely."


def test_licences_are_published_for_a_game_with_packages(site, environment):
    environment.install("cup", {"cup.py": ""}, "License: Own", info={"COPYING": "Roll freely."})
    assert "campfire/licences.txt" not in site.site().files
    site.edit("mkdocs.yml", "[campfire.py]", "[{code: campfire.py, packages: [cup]}]")
    assert b"cup 1.2\nLicense: Own\n\nRoll freely." in site.site().files["campfire/licences.txt"]


CUP = """
import decimal, sysconfig, importlib, importlib.metadata, importlib.resources, pkgutil
from pathlib import Path
from games.dice import SIDES
from games.coins import FACES

sysconfig.get_config_vars()

def facts():
    return [
        importlib.resources.files("cup").joinpath("data/faces.txt").read_text(),
        (Path(__file__).parent / "data" / "faces.txt").read_text(),
        pkgutil.get_data("cup", "data/faces.txt").decode(),
        importlib.metadata.version("dice-cup"),
        importlib.import_module("cup." + "late".lower()).WORD,
        [__import__(name).__name__ for name in ["colorsys"]],
        str(decimal.Decimal("0.1") * SIDES * FACES),
    ]
"""


def test_a_package_works_in_the_browser_beside_a_game_without(tmp_path, environment, page):
    files = {"cup/__init__.py": CUP, "cup/data/faces.txt": "pips", "cup/late.py": "WORD = 'late'"}
    needs = ("Requires-Dist: dice", "Requires-Dist: coins")
    environment.install("dice-cup", files | {"cup/old.py": "print 1"}, *needs)
    environment.install("dice", {"games/dice.py": "SIDES = 6"})  # two parts of one namespace
    environment.install("coins", {"games/coins/__init__.py": "FACES = 2"})
    games = loaded(tmp_path, "dice-cup", "from cup import facts", "other")
    facts = str(["pips", "pips", "pips", "1.2", "late", ["colorsys"], "1.2"])
    with serve(write_bare_site(tmp_path / "out", games)) as url:
        page.goto(url)
        for game, name, said in (("other", "hello", "hello from other"), ("probe", "facts", facts)):
            [reply] = ask(page, game, call(name, game))
            assert said in str(reply)
