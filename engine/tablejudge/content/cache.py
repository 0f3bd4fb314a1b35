"""What one load of a site hands to the next."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from tablejudge.content.disk.files import read_text
from tablejudge.content.entries.cases import Case, read_cases
from tablejudge.content.model import Entry, Problem, Rulebook
from tablejudge.content.rules.pages import Sheet, read_sheet
from tablejudge.core import Game

# Entries by id, each with the case that it was read from, and its problems.
Entries = dict[str, tuple[Case, Entry, list[Problem]]]


class Cache:
    """Keep one between builds. Files are compared by their text, since clocks miss quick edits."""

    def __init__(self) -> None:
        self.resolved: list[Path] = []  # by the latest load
        self._cases: dict[Path, dict[str, Case]] = {}
        self._sheets: dict[Path, Sheet] = {}
        self._entries: dict[tuple[str, str], tuple[Rulebook, Entries]] = {}

    def cases(self, path: Path, games: Mapping[str, Game[Any]]) -> dict[str, Case]:
        """By edition."""
        file, known = read_text(path), next(iter(self._cases.get(path, {}).values()), None)
        # A game whose code was edited is imported again, and is then another object.
        if not known or known.file != file or known.scenario.game not in games.values():
            self._cases[path] = read_cases(file, games)
            self.resolved.append(path)
        return self._cases[path]

    def sheet(self, path: Path) -> Sheet:
        file, known = read_text(path), self._sheets.get(path)
        if not known or known.file != file:
            known = self._sheets[path] = read_sheet(file)
        return known

    def entries(self, rulebook: Rulebook) -> Entries:
        """Those read so far against a rulebook like this one. The caller adds to them."""
        key = rulebook.game.id, rulebook.edition
        bare, known = replace(rulebook, entries={}), self._entries.get(key)
        if not known or known[0] != bare:
            known = self._entries[key] = bare, {}
        return known[1]

    def begin(self, scenarios: Collection[Path]) -> None:
        """Starts a load, letting go of scenario files that are gone."""
        self.resolved = []
        for path in self._cases.keys() - scenarios:
            del self._cases[path]
