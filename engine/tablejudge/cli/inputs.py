"""What commands work on: a file or standard input, the site around the working folder, a game."""

from __future__ import annotations

import os
import sys
from collections.abc import Collection
from pathlib import Path

from tablejudge.cli.console import Failure
from tablejudge.core.names import Vocabulary, quote, suggest
from tablejudge.core.scenario import Scenario
from tablejudge.library.cases import read_file
from tablejudge.library.config import find_config
from tablejudge.library.engines import Games
from tablejudge.library.files import TextFile, read_stream, read_text


def standard_input() -> TextFile:
    path = Path("<stdin>")
    return read_stream(path, sys.stdin.buffer) if sys.stdin else TextFile(path, "")


def scenario_from(name: str) -> tuple[TextFile, Scenario]:
    file = standard_input() if name == "-" else read_text(Path(name))
    return file, read_file(file, Games(file.path, Path()))


def site_config() -> Path:
    if config := find_config(Path()):
        return config
    raise Failure(
        "There is no Tablejudge site here: no mkdocs.yml in or above this folder uses the plugin. "
        "Run this in a site, or start one with `tablejudge new site DIR`."
    )


def paths_or_site(paths: list[Path]) -> list[Path]:
    return paths or [from_here(site_config().parent)]


def from_here(path: Path) -> Path:
    return Path(os.path.relpath(path))


def game_named(name: str, games: Collection[str]) -> str:
    if found := Vocabulary("game", games).find(name):
        return found
    raise Failure(f"Unknown game {quote(name)}. {suggest(name, [*games])}")
