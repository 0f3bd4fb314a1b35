"""The files that the worker loads, and each game's list of them."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tablejudge.content.code.engines import loaded
from tablejudge.runtime.archives import solid
from tablejudge.runtime.bytecode import compiled_library, compiled_wheel
from tablejudge.runtime.cache import ASSETS, hashed_name
from tablejudge.runtime.download import published_pyodide
from tablejudge.runtime.glue import lean_glue
from tablejudge.runtime.modules import Parcel
from tablejudge.runtime.packages.distributions import Package, notices, packages_for
from tablejudge.runtime.parcels import BRIDGE, engine_parcels, game_parcel
from tablejudge.runtime.stdlib import library_for
from tablejudge.runtime.survey import survey


class Bundle(NamedTuple):
    files: dict[str, bytes]
    # By the game's module. Their shape is `Manifest` in web/engine/types.d.ts.
    manifests: dict[str, dict[str, Any]]


class _File(NamedTuple):
    path: str
    content: bytes

    def describe(self) -> dict[str, Any]:
        return {"url": self.path, "size": len(self.content)}


def bundle(games: Mapping[str, Path]) -> Bundle:
    """`games` gives each game's module name, and its package folder or file."""
    if not games:
        return Bundle({}, {})
    pyodide = survey()
    engine, extra = engine_parcels(pyodide)
    packages = {name: _packages(name, code) for name, code in games.items()}
    parcels = {
        name: game_parcel(name, code, engine, pyodide, packages[name])
        for name, code in games.items()
    }
    runtime, lock_info = _pyodide()
    shared = runtime | {
        "engine": _wheel("tablejudge_engine", engine),
        "extra": _wheel("tablejudge_extra", extra),
    }

    @cache
    def library(*names: str) -> _File:
        code = (
            block
            for each in (engine, extra, *map(parcels.__getitem__, names))
            for block in each.blocks
        )
        return _file("python-library.zlib", solid(compiled_library(library_for(pyodide, code))))

    # Games with no packages share one library, and so one worker. None pays for another's packages.
    plain = [name for name in games if not packages[name]]
    made = Bundle({}, {})
    for name in games:
        files = shared | {
            "library": library(name) if packages[name] else library(*plain),
            "game": _wheel(name.rpartition(".")[2], parcels[name]),
        }
        made.files.update({file.path: file.content for file in files.values()})
        roles = {role: file.describe() for role, file in files.items()}
        made.manifests[name] = {"bridge": BRIDGE, "lockInfo": lock_info, "module": name} | roles
    return made


def licences(module: str, code: Path) -> bytes:
    """Of the packages that go to the browser with this game. Empty if none does."""
    return notices(packages) if (packages := _packages(module, code)) else b""


def _packages(module: str, code: Path) -> list[Package]:
    return packages_for(game.packages if (game := loaded(module, code)) else ())


@cache
def _pyodide() -> tuple[dict[str, _File], object]:
    published = published_pyodide()
    loader = published["pyodide.mjs"].split(b"//# sourceMappingURL")[0]  # which is not published
    glue = lean_glue(published["pyodide.asm.js"].decode(), loader.decode())
    files = {
        "loader": _file("pyodide.js", loader),  # many servers send .mjs with the wrong type
        "glue": _file("pyodide.asm.js", glue.encode()),
        "wasm": _file("pyodide.asm.wasm", published["pyodide.asm.wasm"]),
    }
    return files, json.loads(published["pyodide-lock.json"])["info"]


def _file(name: str, content: bytes) -> _File:
    return _File(f"{ASSETS}/{hashed_name(name, content)}", content)


def _wheel(project: str, parcel: Parcel) -> _File:
    name, content = compiled_wheel(project, parcel.files, parcel.verbatim)
    return _file(f"{name}.zlib", solid(content))
