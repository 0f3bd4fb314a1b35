"""Tiny distributions, laid out as pip leaves them."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from tablejudge.content.code import engines

GAME = "campfire_game"


class Environment:
    """A site-packages folder that is on this process's path."""

    def __init__(self, folder: Path):
        self.folder = folder

    def install(self, name, files, *headers, tag="py3-none-any", info=None):
        """`headers` are lines of its metadata, and `info` holds more files to go beside that."""
        about = ("Metadata-Version: 2.4", f"Name: {name}", "Version: 1.2", *headers)
        beside = {"METADATA": "\n".join(about) + "\n\nFront page", "WHEEL": f"Tag: {tag}\n"}
        home = f"{name.replace('-', '_')}-1.2.dist-info"
        files = files | {f"{home}/{path}": text for path, text in (beside | (info or {})).items()}
        write(self.folder, files | {f"{home}/RECORD": "".join(f"{path},,\n" for path in files)})

    def link(self, name, project, source, *headers, info=None):
        """As `pip install -e` does."""
        origin = json.dumps({"url": project.as_uri(), "dir_info": {"editable": True}})
        info = {"direct_url.json": origin} | (info or {})
        self.install(name, {f"_{name}.pth": f"{source}\n"}, *headers, info=info)
        sys.path.append(str(source))


@pytest.fixture
def environment(tmp_path, monkeypatch):
    folder = tmp_path / "venv" / "site-packages"
    folder.mkdir(parents=True)
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(engines, "_imported", {})
    yield Environment(folder)
    for name, module in [*sys.modules.items()]:
        places = vars(module).get("__path__"), vars(module).get("__file__")
        if str(tmp_path) in repr(places):
            del sys.modules[name]


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def take_game(site):
    """Moves the game out of a starter site, which then lists it by id. Gives a package's files."""
    files = {f"{GAME}/__init__.py": (site.root / "campfire.py").read_bytes()}
    (site.root / "campfire.py").unlink()
    for folder in (site.root / "docs/campfire", site.root / "scenarios/campfire"):
        for file in filter(Path.is_file, folder.rglob("*")):
            files[f"{GAME}/{file.relative_to(site.root).as_posix()}"] = file.read_bytes()
        shutil.rmtree(folder)
    site.edit("mkdocs.yml", "[campfire.py]", "[campfire]")
    return files


def entry_point(name="campfire", module=GAME):
    return {"entry_points.txt": f"[tablejudge.games]\n{name} = {module}\n"}
