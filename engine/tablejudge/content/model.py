"""What a site holds, once it has been read from disk."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from tablejudge.content.code.no_engine import has_engine
from tablejudge.core import Game
from tablejudge.core.run.expectation import Mismatch
from tablejudge.core.run.judge import Judgement
from tablejudge.core.schema.scenario import Scenario


@dataclass(frozen=True)
class Problem:
    """Something to mend. Only a `warning` lets the build pass."""

    severity: Literal["invalid", "mismatch", "warning"]
    file: Path
    line: int
    message: str
    mismatch: Mismatch | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class Refusal(Exception):
    """A file cannot be used at all, for the reasons in `problems`."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def invalid(file: Path, line: int, cause: str, advice: str = "") -> Problem:
    return Problem("invalid", file, line, f"{cause} {advice}".strip())


@dataclass(frozen=True)
class Source:
    """A text that rules and entries rest on."""

    id: str
    title: str
    url: str = ""
    note: str = ""


class Basis(NamedTuple):
    """What a rule or an answer rests on. The standing is empty where the site does not say."""

    standing: str = ""
    sources: tuple[Source, ...] = ()


class Erratum(NamedTuple):
    """An entry that corrects some rules, as far as reviews need it."""

    file: Path
    rules: tuple[str, ...]  # as typed
    wording: str
    is_older: bool  # than the recording of errata in reviews, by its own record and date


@dataclass(frozen=True)
class Rule:
    """A heading with a permanent id, and the Markdown under it, with any subheadings."""

    id: str
    number: str  # for display: it may change. Empty if a printed rulebook gives it none
    title: str  # empty for a numbered paragraph
    text: str
    standing: str  # empty where the site does not say
    sources: tuple[Source, ...]
    formerly: tuple[str, ...]
    page: str  # relative to the docs folder, with forward slashes
    level: int  # 1 for a chapter's title
    line: int  # of the heading, from 1, counting any front matter
    last_line: int
    wording: (
        str  # a digest of the words, which reflowing does not change, then `+` and its errata's
    )
    is_printed: bool = False  # whether its number is the rulebook's own
    parent_line: int = 0  # of the heading that it is under
    above: tuple[str, ...] = ()  # the titles that it is under, below the page's, outermost first
    opening: str = ""  # its text above any subheading, which is all that older reviews recorded
    errata: tuple[Erratum, ...] = ()
    origin: tuple[str, int] | None = None  # if an edition put its page together

    @property
    def written_at(self) -> tuple[str, int]:
        """The file, from the docs folder, and the line of its heading there."""
        return self.origin or (self.page, self.line)

    @property
    def name(self) -> str:
        return self.title or self.number


@dataclass(frozen=True)
class Page:
    """A Markdown file in a game's folder. `text` is the whole file, with plain newlines."""

    path: str  # relative to the docs folder, with forward slashes
    title: str
    text: str
    rules: tuple[Rule, ...]
    formerly: tuple[str, ...] = ()  # its earlier names, as typed
    # If an edition put `text` together from several files: each line's file and line.
    origins: tuple[tuple[str, int], ...] = ()

    def origin(self, line: int) -> tuple[str, int]:
        return self.origins[min(line, len(self.origins)) - 1] if self.origins else (self.path, line)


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
    stale: tuple[str, ...]  # rules reworded or corrected since the entry was reviewed
    rests_on: tuple[str, ...] = ()  # its rules, and those that its outcome and its answer cite
    unreviewed: tuple[str, ...] = ()  # those of them that it has never been reviewed against
    topic: str = ""
    order: int | None = None
    is_untitled: bool = False  # a note whose `question` is only its opening words
    overlooks: tuple[Path, ...] = ()  # errata that its review may or may not have seen
    filed_under: str = ""  # in a translation, the original's topic, which gives its address

    @property
    def is_spoiler(self) -> bool:
        return bool(self.scenario.entry.get("spoiler"))

    @property
    def is_shown(self) -> bool:
        return bool(self.question and self.answer) and self.status != "draft"

    @property
    def is_correction(self) -> bool:
        return self.kind == "erratum" and self.status == "published"


@dataclass(frozen=True)
class SearchAids:
    """Players' words: for each of the game's terms, and by id for its rules and entries."""

    synonyms: dict[str, list[str]] = field(default_factory=dict)
    also_asked: dict[str, list[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Subject:
    """A term of the glossary, or a card or other component."""

    id: str  # its name, as part of an address
    name: str
    text: str
    rule: str
    also: tuple[str, ...]  # other names
    tags: tuple[str, ...]
    image: str  # from the game's folder


@dataclass
class Translation:
    """What is fit to be shown of one PO file. A key is a context and the original's words."""

    texts: dict[tuple[str, str], str] = field(default_factory=dict)
    outdated: set[tuple[str, str]] = field(default_factory=set)
    sentences: dict[str, list[str]] = field(default_factory=dict)  # those of code, with their forms
    plural: str = ""  # its header's formula


class Marks(NamedTuple):
    """How far a translated rulebook is so. Passages go by their contexts."""

    original: str  # the code of the language that it falls back to
    label: str
    missing: set[str]
    outdated: set[str]
    pages: set[str]  # those on which something is translated; "" for what is on none
    rules: dict[str, Rule]  # as the original has them
    titles: set[str]  # of pages and menus, those that are still the original's


@dataclass(frozen=True)
class Rulebook:
    """One game's engine, pages and entries."""

    game: Game[Any]
    module: str  # the name under which the game is imported; empty if it has no engine
    code: Path  # that module's package folder or single file, or else mkdocs.yml
    pages: tuple[Page, ...]  # in chapter order
    rules: dict[str, Rule]
    sources: dict[str, Source]
    entries: dict[str, Entry]
    # Each rule id in the game's code, as written there, and the file and line of each mention.
    cited: dict[str, list[tuple[Path, int]]] = field(default_factory=dict)
    unread: tuple[Problem, ...] = ()  # why some of its pages are missing
    search: SearchAids = field(default_factory=SearchAids)
    icons: dict[str, str] = field(default_factory=dict)  # by short name, from the game's folder
    terms: tuple[Subject, ...] = ()
    components: tuple[Subject, ...] = ()
    answers: Basis = Basis("editorial")  # noqa: RUF009 (of an entry that states none)
    packaged_docs: Path | None = None  # in the place of the site's, if it was installed with pages
    edition: str = ""  # its id; empty if the game has none
    later: tuple[Rulebook, ...] = ()  # in the first edition's: each of the others, whole
    overlays: Path | None = None  # the folder of what later editions change: it holds no page
    elsewhere: dict[str, list[str]] = field(default_factory=dict)  # editions, by a rule it lacks
    marks: Marks | None = None  # if it is a translation

    @property
    def editions(self) -> tuple[Rulebook, ...]:
        """Itself, and then the later ones."""
        return self, *self.later

    def in_edition(self, edition: str) -> Rulebook:
        """Of the first edition's. No id means the first."""
        return next((book for book in self.later if book.edition == edition), self)

    @property
    def has_engine(self) -> bool:
        return has_engine(self.game)

    def numbered(self, number: str) -> Rule | None:
        """The first rule with this number. Letter case counts only where it tells two apart."""
        return self._numbers.get(number) or self._numbers.get(number.casefold())

    @cached_property
    def _numbers(self) -> dict[str, Rule]:
        rules = [rule for rule in reversed(self.rules.values()) if rule.number]
        return {r.number.casefold(): r for r in rules} | {r.number: r for r in rules}

    def find(self, name: str) -> Rule | None:
        """The rule with this id or former id, in any letter case."""
        return self._spellings.get(name.strip().casefold())

    @cached_property
    def _spellings(self) -> dict[str, Rule]:
        return {name: rule for rule in self.rules.values() for name in rule.formerly} | self.rules


@dataclass(frozen=True)
class Library:
    root: Path
    docs: Path
    scenarios: Path
    rulebooks: dict[str, Rulebook]
    problems: list[Problem] = field(default_factory=list)
    # By a language's code and a PO file's name.
    translations: dict[tuple[str, str], Translation] = field(default_factory=dict)

    @property
    def parts(self) -> tuple[Path, ...]:
        """Where its pages, scenarios, translations and each loaded game's code are."""
        code = (rulebook.code for rulebook in self.rulebooks.values() if rulebook.has_engine)
        return self.docs, self.scenarios, self.root / "translations", *code

    def docs_of(self, rulebook: Rulebook) -> Path:
        """The folder that the paths of its pages start from."""
        return rulebook.packaged_docs or self.docs

    def origin(self, rulebook: Rulebook, page: str, line: int) -> tuple[Path, int]:
        """Where a line of an edition's page was written."""
        found = next((each for each in rulebook.pages if each.path == page), None)
        path, line = found.origin(line) if found else (page, line)
        return self.docs_of(rulebook) / path, line

    def stops_a_game(self, problem: Problem) -> bool:
        """Whether it is in settings or in code that did not load, so that files went unread."""
        if problem.file.stem == "editions" and problem.file.parent.parent == self.docs:
            return problem.file.parent.name not in self.rulebooks
        return not any(map(problem.file.is_relative_to, self.parts))
