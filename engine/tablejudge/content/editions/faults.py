"""What is wrong in several editions, said once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tablejudge.content.model import Problem, Rulebook
from tablejudge.core.names import listing


def in_editions(names: Sequence[str]) -> str:
    return f"edition{'s' * (len(names) > 1)} {listing(names)}"


def said_once(found: Mapping[str, Iterable[Problem]], of: int = 0) -> Iterator[Problem]:
    """`found` is by edition. A problem names its own, unless it is in all that the game has."""
    where: dict[Problem, list[str]] = {}
    for edition, problems in found.items():
        if not edition:
            yield from problems
            continue
        for problem in dict.fromkeys(problems):
            where.setdefault(problem, []).append(edition)
    for problem, names in where.items():
        if len(names) == (of or len(found)):
            yield problem
        else:
            yield replace(problem, message=f"In {in_editions(names)}: {problem.message}")


def at_their_source(problems: Iterable[Problem], book: Rulebook, docs: Path) -> Iterator[Problem]:
    """Moves each from a line of an edition's page to the file and line where that was written."""
    pages = {docs / page.path: page for page in book.pages if page.origins}
    for problem in problems:
        if page := pages.get(problem.file):
            path, line = page.origin(problem.line)
            yield replace(problem, file=docs / path, line=line)
        else:
            yield problem
