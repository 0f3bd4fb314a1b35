"""What may lie in a game's `editions` folder, and what an edition may be called."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from tablejudge.content.code.no_engine import has_engine
from tablejudge.content.disk.files import PAGES, is_clutter, walk
from tablejudge.content.editions.listing import listing_file
from tablejudge.content.model import Problem, invalid
from tablejudge.core import Game
from tablejudge.core.names import listing, quote

OVERLAYS = "editions"
_LISTS = re.compile(r"(glossary|components)\.ya?ml")


def misplaced(game: Game[Any], folder: Path, generated: Collection[str]) -> Iterator[Problem]:
    """In a game with no editions, a folder of that name is like any other."""
    if has_engine(game) and (file := listing_file(folder)):
        message = "This is not read: a game with an engine lists its editions in its code."
        yield Problem("warning", file, 1, message)
    if not game.editions or not folder.is_dir():
        return
    later, top = [edition.id for edition in game.editions[1:]], folder / OVERLAYS
    for name in {*later} & {*generated, OVERLAYS, "index", "glossary", "components"}:
        cause = f"The site makes a page named {quote(name)}, so no edition can have that id."
        yield invalid(listing_file(folder) or folder, 1, cause, "Choose another.")
    for path in (path for path in sorted(folder.iterdir()) if not is_clutter(path.name)):
        if (name := path.stem if path.suffix in PAGES else path.name) in later:
            cause = f"This would have the address of edition {name}."
            yield invalid(path, 1, cause, f"Rename it, or move it to {OVERLAYS}/{name}/.")
    for path in walk(top, []) if top.is_dir() else ():
        name, slash, rest = path.relative_to(top).as_posix().partition("/")
        if not slash or name not in later:
            folders = listing((f"{OVERLAYS}/{each}/" for each in later), "or")
            advice = f"Move it to {folders}, or list its edition." if later else "List its edition."
            yield invalid(path, 1, "This is in the folder of no later edition.", advice)
        elif path.suffix not in PAGES and not _LISTS.fullmatch(rest):
            cause = "An edition's folder holds only pages, a glossary and components."
            yield invalid(path, 1, cause, f"Move this to {folder.name}/, for all editions.")
