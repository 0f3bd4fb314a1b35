"""What a site holds, once it has been read from disk."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from tablejudge.core import Game
from tablejudge.core.judging import Judgement
from tablejudge.core.scenario import Scenario


@dataclass(frozen=True)
class Problem:
    """Something to mend. Only a `warning` lets the build pass."""

    severity: Literal["invalid", "mismatch", "warning"]
    file: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


@dataclass(frozen=True)
class Source:
    """A text that rules and entries rest on."""

    id: str
    title: str
    url: str = ""
    note: str = ""


@dataclass(frozen=True)
class Rule:
    """A heading with a permanent id, and the Markdown under it up to the next heading."""

    id: str
    number: str  # for display: it changes when a rule is inserted
    title: str
    text: str
    standing: str
    sources: tuple[Source, ...]
    formerly: tuple[str, ...]
    page: str  # relative to the docs folder, with forward slashes
    level: int
    line: int  # of the heading, from 1, counting any front matter
    last_line: int
    wording: str  # a digest of the words, which reflowing does not change


@dataclass(frozen=True)
class Page:
    """A Markdown file in a game's folder. `text` is the whole file, with plain newlines."""

    path: str  # relative to the docs folder, with forward slashes
    title: str
    text: str
    rules: tuple[Rule, ...]


@dataclass(frozen=True)
class Entry:
    """A scenario file. With a question and an answer it is an FAQ entry."""

    id: str  # its path under the scenarios folder, without the suffix
    file: Path
    scenario: Scenario
    judgement: Judgement | None  # None for prose alone
    question: str
    answer: str
    rules: tuple[str, ...]  # today's ids, even where the file uses a former one
    kind: str
    standing: str
    source: Source | None
    date: str
    status: str
    superseded_by: str
    formerly: tuple[str, ...]
    stale: tuple[str, ...]  # rules reworded since the entry was reviewed

    @property
    def is_shown(self) -> bool:
        return bool(self.question and self.answer) and self.status != "draft"


@dataclass(frozen=True)
class Rulebook:
    """One game's engine, pages and entries."""

    game: Game[Any]
    module: str  # the name under which the game is imported
    code: Path  # that module's package folder or single file
    pages: tuple[Page, ...]  # in chapter order
    rules: dict[str, Rule]
    sources: dict[str, Source]
    entries: dict[str, Entry]


@dataclass(frozen=True)
class Library:
    root: Path
    docs: Path
    scenarios: Path
    rulebooks: dict[str, Rulebook]
    problems: list[Problem] = field(default_factory=list)
