"""How a rule read when an entry was reviewed. A record holds only a digest, so git is asked."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from tablejudge.content.disk.files import TextFile, read_text
from tablejudge.content.disk.git import GitError, Repository
from tablejudge.content.entries.cases import parse, salvage_in
from tablejudge.content.model import Entry, Library, Refusal, Rule, Rulebook
from tablejudge.content.rules.pages import Sheet, read_sheet, wording_of
from tablejudge.content.rules.rulebooks import PAGE_SUFFIXES
from tablejudge.formats.faults import Malformed
from tablejudge.formats.text import decode

COMMITS = 1_000
NOT_FOUND = "The wording that was reviewed is not in git's history, so the change cannot be shown."


class Wording(NamedTuple):
    title: str
    text: str


class Rewording(NamedTuple):
    rule: Rule
    before: Wording | None  # None if no commit holds it


class Correction(NamedTuple):
    """A rule whose errata are not those that the entry was reviewed with."""

    rule: Rule
    errata: list[Wording]  # today's, each a question and an answer

    @property
    def lead(self) -> str:
        return "An erratum was added or changed:" if self.errata else "An erratum was taken back:"


class Rewordings:
    """Git is not run until an entry is stale."""

    def __init__(self, library: Library) -> None:
        self._root, self._docs = library.root, library.docs

    def of(self, entry: Entry, book: Rulebook) -> Iterator[Rewording | Correction]:
        recorded = entry.scenario.entry.get("reviewed", {})
        digests = {rule.id: d for name, d in recorded.items() if (rule := book.find(name))}
        for rule in (book.rules[name] for name in entry.stale):
            words, _, errata = digests[rule.id].partition("+")
            own_words, _, own_errata = rule.wording.partition("+")
            if words != own_words:
                yield Rewording(rule, self._before(book, rule, words))
            if errata != own_errata:
                yield Correction(rule, [*_errata(rule, book)])

    def _before(self, book: Rulebook, rule: Rule, digest: str) -> Wording | None:
        if self._head:
            repository, head = self._head
            if folder := repository.inside((book.packaged_docs or self._docs) / book.game.id):
                with suppress(GitError):
                    return _find(repository, head, folder, (rule.id, *rule.formerly), digest)
        return None

    @cached_property
    def _head(self) -> tuple[Repository, str] | None:
        try:
            repository = Repository.around(self._root)
            return repository, repository.commit("HEAD")
        except GitError:
            return None


def _errata(rule: Rule, book: Rulebook) -> Iterator[Wording]:
    """From their files, as a command may have loaded one entry alone."""
    for erratum in rule.errata:
        with suppress(Refusal):
            data = parse(read_text(erratum.file)).data
            given = salvage_in(data, book.game.editions, book.edition) or {}
            yield Wording(given.get("question", ""), given.get("answer", ""))


@lru_cache(maxsize=2_000)  # serving asks again at every save
def _find(
    repository: Repository, head: str, folder: str, names: tuple[str, ...], digest: str
) -> Wording | None:
    pages = (text for text in _pages(repository, head, folder) if any(n in text for n in names))
    for sheet in map(_sheet, pages):
        for section in (each for each in sheet.sections if each.heading.id in names):
            title = section.heading.title
            for text in (section.text, section.opening):  # older records cover only the opening
                if wording_of(title, text, is_printed=sheet.is_printed) == digest:
                    return Wording(title, text)
    return None


@lru_cache(maxsize=4)
def _pages(repository: Repository, head: str, folder: str) -> list[str]:
    """Every version of every page, newest first: a rule may have moved between them."""
    listed = repository.run("rev-list", "--objects", f"-{COMMITS}", head, "--", folder)
    rows = (row.partition(" ") for row in os.fsdecode(listed).split("\n"))
    blobs = repository.blobs(blob for blob, _, path in rows if path.endswith(tuple(PAGE_SUFFIXES)))
    texts = []
    for raw in blobs.values():
        with suppress(Malformed):
            texts.append(decode(raw).text)
    return texts


@lru_cache(maxsize=256)  # a new printing rewords many rules of one page
def _sheet(text: str) -> Sheet:
    return read_sheet(TextFile(Path(), text))
