"""Checks files and folders, inside a site or outside any."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tablejudge.content.code.callbacks import opening_problems
from tablejudge.content.code.crashes import Crashed, gathered, short
from tablejudge.content.code.engines import Games
from tablejudge.content.code.watchdog import EndlessLoop
from tablejudge.content.config import find_config
from tablejudge.content.disk.files import read_text
from tablejudge.content.editions.faults import said_once
from tablejudge.content.entries.cases import loop_problem, parse, read_cases
from tablejudge.content.entries.entry import faults_in_unread, read_entry
from tablejudge.content.entries.mismatches import CANNOT_FAIL
from tablejudge.content.library import load_library, scenario_files
from tablejudge.content.model import Entry, Library, Problem, Refusal, Rulebook, invalid


@dataclass
class Report:
    """Files are named as they were asked for. An entry outside any site has no rulebook."""

    entries: list[tuple[Entry, Rulebook | None]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    libraries: list[Library] = field(default_factory=list)
    is_cut_short: bool = False  # by an endless loop
    # `entries` has each file once, in its first edition. This has it in each, oldest first.
    in_editions: list[tuple[Entry, Rulebook | None]] = field(default_factory=list)


# Given a site and the files that were asked about (None for all), finds what its build refuses.
Builder = Callable[[Path, Library, list[Path] | None], list[Problem]]


def check(paths: Sequence[Path], builder: Builder | None = None) -> Report:
    report = Report()
    by_site: dict[Path | None, list[Path]] = {}
    for path in paths:
        if path.exists():
            by_site.setdefault(find_config(path, Path()), []).append(path)
        else:
            report.problems.append(invalid(path, 1, "There is no such file or folder."))
    try:
        for config, asked in by_site.items():
            library = _check_site(config, asked, report, builder) if config else None
            for path in asked:
                if not library or not _belongs(path, library):
                    _check_loose(path, library, report)
    except EndlessLoop as loop:
        problem = loop_problem(loop)
        report.problems.append(replace(problem, file=short(problem.file)))
        report.is_cut_short = True
    found = {(each[0].file, each[0].scenario.edition): each for each in report.in_editions}
    report.in_editions = [*found.values()]
    firsts: dict[Path, tuple[Entry, Rulebook | None]] = {}
    for entry, book in report.in_editions:
        firsts.setdefault(entry.file, (entry, book))
    report.entries = [*firsts.values()]
    report.problems = [
        replace(problem, file=short(problem.file)) if isinstance(problem, Crashed) else problem
        for problem in dict.fromkeys(gathered(report.problems))
    ]
    return report


def _check_site(
    config: Path, asked: list[Path], report: Report, builder: Builder | None
) -> Library:
    typed = {_real(path): path for path in asked}

    def as_asked(file: Path) -> Path | None:
        above = next((folder for folder in (file, *file.parents) if folder in typed), None)
        return above and typed[above] / file.relative_to(above)

    library = load_library(config, only=lambda file: as_asked(file) is not None)
    report.libraries.append(library)
    is_asked = any(_belongs(path, library) for path in asked)
    for rulebook in (book for first in library.rulebooks.values() for book in first.editions):
        for entry in rulebook.entries.values():
            report.in_editions.append(
                (replace(entry, file=as_asked(entry.file) or entry.file), rulebook)
            )
    whole = config.parent in typed or config in typed

    def note(problems: list[Problem]) -> None:
        for problem in problems:
            if isinstance(problem, Crashed):  # only what was asked for has been played
                report.problems.append(problem)
            elif file := as_asked(problem.file):
                report.problems.append(replace(problem, file=file))
            elif whole or (is_asked and library.stops_a_game(problem)):
                report.problems.append(problem)

    note(library.problems)
    for rulebook in library.rulebooks.values():
        if rulebook.has_engine and (whole or as_asked(rulebook.code)):
            note([*opening_problems(rulebook)])
    if builder and is_asked:
        found = builder(config, library, None if whole else [*typed])
        note([problem for problem in found if whole or as_asked(problem.file)])
    return library


def _real(path: Path) -> Path:
    """Its place in a site. A link under scenarios/ stands where it is, not where it leads."""
    absolute = Path(os.path.normpath(path.absolute()))
    for folder in (absolute, *absolute.parents):
        if folder.name == "scenarios":
            return folder.parent.resolve() / absolute.relative_to(folder.parent)
    return path.resolve()


def _belongs(path: Path, library: Library) -> bool:
    real = _real(path)
    if real in (library.root, find_config(library.root)):
        return True
    return any(real.is_relative_to(part) or part.is_relative_to(real) for part in library.parts)


def _check_loose(path: Path, library: Library | None, report: Report) -> None:
    strays: list[Problem] = []
    files = [*scenario_files(path, strays)] if path.is_dir() else [path]
    report.problems += (replace(problem, severity="warning") for problem in strays)
    if not files:
        report.problems.append(invalid(path, 1, "This folder holds no scenario."))
    games = Games(path, Path())
    rulebooks = library.rulebooks if library else {}
    for file in files:
        try:
            cases = read_cases(read_text(file), games, in_a_site=False)
        except Refusal as refusal:
            report.problems += refusal.problems
            report.problems += faults_in_unread(file, rulebooks) if file.is_file() else ()
            continue
        case = next(iter(cases.values()))
        if not case.scenario.expect and parse(case.file).trail(("expect",))[1:]:
            message = f"expect: {CANNOT_FAIL} Say what you expect."
            report.problems.append(Problem("warning", file, case.line("expect"), message))
        first = rulebooks.get(case.scenario.game.id)
        books = {book.edition: book for book in first.editions} if first else {}
        found: dict[str, list[Problem]] = {name: [] for name in cases}
        for name, case in cases.items():
            entry = read_entry(file.stem, case, books.get(name), found[name])
            report.in_editions.append((entry, books.get(name)))
        report.problems += said_once(found)
