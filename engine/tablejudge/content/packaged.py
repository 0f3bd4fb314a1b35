"""Where a site's own files meet those that a game was installed with."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tablejudge.content.disk.files import PAGES, read_text, walk
from tablejudge.content.entries.cases import parse, salvage
from tablejudge.content.model import Problem, Refusal, Rulebook, invalid

_FROM_THE_PACKAGE = re.compile(r"(glossary|components|search)\.ya?ml")


def overlaid(own: dict[str, Path], packaged: dict[str, Path]) -> dict[str, Path]:
    """Entries by id, in the order of one folder. The site's file replaces the package's."""
    taken = {name.casefold() for name in own}
    files = own | {name: file for name, file in packaged.items() if name.casefold() not in taken}
    return dict(sorted(files.items(), key=lambda item: f"{item[0]}{item[1].suffix}".split("/")))


def replacements(own: dict[str, Path], packaged: dict[str, Path]) -> Iterator[Problem]:
    """One that asks another question may have been given its name by chance."""
    theirs = {name.casefold(): file for name, file in packaged.items()}
    for name, file in own.items():
        if (other := theirs.get(name.casefold())) and _question(other) != _question(file):
            cause = f"This hides {other}, which has the same id and another question."
            yield Problem("warning", file, 1, f"{cause} To keep both, rename this file.")


def unread_files(folder: Path) -> Iterator[Problem]:
    """In the site's folder for a game that came with its pages."""
    for file in walk(folder, []):
        if file.suffix in PAGES or _FROM_THE_PACKAGE.fullmatch(str(file.relative_to(folder))):
            cause = f"This is not read: {folder.name} takes its pages and lists from its package."
            advice = (
                "Remove it, or move it out of this folder, which may hold sources and pictures."
            )
            yield invalid(file, 1, cause, advice)


def pictures(book: Rulebook) -> dict[str, Path]:
    """All that came with a game's pages and is no page, by its path in the docs folder."""
    if not (docs := book.packaged_docs):
        return {}
    files = (file for file in walk(docs / book.game.id, []) if file.suffix not in PAGES)
    return {file.relative_to(docs).as_posix(): file for file in files}


def _question(file: Path) -> object:
    with suppress(Refusal):  # reported when it is read as an entry
        return salvage(parse(read_text(file)).data)[0].get("question")
    return None
