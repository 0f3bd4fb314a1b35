"""A site's files as tests. The site is read once, and plays only the scenarios that were chosen."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from tablejudge.content.code.callbacks import draw_answer, opening_problems
from tablejudge.content.code.crashes import Crashed, crashed, gathered
from tablejudge.content.code.watchdog import EndlessLoop, playing, watched
from tablejudge.content.config import Config, find_config, read_config
from tablejudge.content.disk.files import is_clutter
from tablejudge.content.entries.cases import SUFFIXES, loop_problem
from tablejudge.content.library import is_note, load_library, packaged_entries
from tablejudge.content.model import Entry, Library, Problem, Refusal, Rulebook, invalid
from tablejudge.pytest_plugin import SiteWarning

_UNPLAYED = "This was not played."
_SITES = pytest.StashKey[dict[Path, "Site"]]()


class Site:
    def __init__(self, config: Path, session: pytest.Session) -> None:
        self.config, self._session = config, session
        self.is_real = find_config(config.parent) == config

    @cached_property
    def _chosen(self) -> set[Path]:
        return {test.file for test in self._session.items if isinstance(test, Check)} - {
            self.config
        }

    @cached_property
    def _library(self) -> Library | Problem:
        try:
            with watched():
                return load_library(self.config, only=self._chosen.__contains__)
        except EndlessLoop as loop:  # it ends the whole load, and is waited for only once
            return loop_problem(loop)

    @cached_property
    def _settings(self) -> Config:
        return read_config(self.config)

    @cached_property
    def _read(self) -> dict[Path, list[tuple[Entry, Rulebook]]]:
        """Each file's entry, in each edition."""
        books = self._library.rulebooks.values() if isinstance(self._library, Library) else ()
        read: dict[Path, list[tuple[Entry, Rulebook]]] = {}
        for book in (book for first in books for book in first.editions):
            for entry in book.entries.values():
                read.setdefault(entry.file, []).append((entry, book))
        return read

    def drawing_problems(self, file: Path) -> list[Problem]:
        """What the build would meet in drawing this entry's answer, or the checker's own page."""
        if isinstance(library := self._library, Problem):
            return []
        games = [book for book in library.rulebooks.values() if book.has_engine]
        if not games:
            return []
        try:
            with watched():
                if file == self.config:
                    found = [p for book in games for p in opening_problems(book, self._settings)]
                    return [*dict.fromkeys(gathered(found))]
                for entry, book in self._read.get(file, ()):
                    if entry.judgement:
                        with playing(file):
                            draw_answer(entry.scenario, entry.judgement, (self._settings, book))
        except EndlessLoop as loop:
            return [loop_problem(loop)]
        except Refusal as refusal:
            return [*refusal.problems]
        except (Exception, SystemExit) as error:
            return gathered([crashed(error, file)])
        return []

    def problems_of(self, file: Path) -> list[Problem]:
        """mkdocs.yml answers for all that is in no scenario. An unread scenario never passes."""
        if isinstance(library := self._library, Problem):
            is_bystander = file not in (library.file, self.config)
            return [library, invalid(file, 1, _UNPLAYED)] if is_bystander else [library]
        if file == self.config:
            return [problem for problem in library.problems if problem.file not in self._chosen]
        own = [
            problem
            for problem in library.problems
            if problem.file == file or (isinstance(problem, Crashed) and file in problem.scenarios)
        ]
        if file in self._read or any(problem.severity != "warning" for problem in own):
            return own
        causes = filter(library.stops_a_game, library.problems)
        return [*causes, invalid(file, 1, _UNPLAYED)]


class Check(pytest.Item):
    def __init__(self, *, site: Site, file: Path, **node: Any) -> None:
        super().__init__(**node)
        self.site, self.file = site, file

    def runtest(self) -> None:
        problems = self.site.problems_of(self.file)
        if all(problem.severity == "warning" for problem in problems):
            problems += self.site.drawing_problems(self.file)
        if faults := [problem for problem in problems if problem.severity != "warning"]:
            raise Refusal(*faults)
        for each in problems:
            message = SiteWarning(self._said(each))
            warnings.warn_explicit(message, SiteWarning, str(each.file), each.line)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, Refusal):
            return "\n".join(map(self._said, excinfo.value.problems))
        if isinstance(excinfo.value, SiteWarning):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

    def _said(self, problem: Problem) -> str:
        here = self.config.invocation_params.dir.resolve()
        file = problem.file.relative_to(here) if problem.file.is_relative_to(here) else problem.file
        return f"{file}:{problem.line}: {problem.message}"


class ScenarioFile(pytest.File):
    site: Site
    file: Path

    def collect(self) -> Iterator[Check]:
        name = self.file.relative_to(self.site.config.parent / "scenarios").with_suffix("")
        yield Check.from_parent(self, name=name.as_posix(), site=self.site, file=self.file)


class SiteFile(ScenarioFile):
    def collect(self) -> Iterator[Check]:
        yield Check.from_parent(self, name="site", site=self.site, file=self.file)
        packaged = {}
        with suppress(Refusal, EndlessLoop), watched():  # the site's own test reports these
            packaged = packaged_entries(self.file)
        for name, file in packaged.items():
            yield Check.from_parent(self, name=name, site=self.site, file=file)


def collector(path: Path, config: Path, parent: pytest.Collector) -> pytest.Collector | None:
    inside = path.relative_to(config.parent)
    config = config.parent.resolve() / config.name
    sites = parent.session.stash.setdefault(_SITES, {})
    if config not in sites:
        sites[config] = Site(config, parent.session)
    file = config.parent / inside
    is_scenario = path.suffix.lower() in SUFFIXES and not is_note(path)
    if not sites[config].is_real or not is_scenario or any(map(is_clutter, inside.parts)):
        return None
    node = (SiteFile if file == config else ScenarioFile).from_parent(parent, path=path)
    node.site, node.file = sites[config], file
    return node
