"""Pages under `exclude_docs` or `draft_docs`. They are checked, but not published."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from tablejudge.content.config import Config
from tablejudge.content.editions.faults import said_once
from tablejudge.content.model import Entry, Library, Problem, Rulebook
from tablejudge.content.rules.citations import find_citations
from tablejudge.content.rules.rulebooks import GENERATED
from tablejudge.core.names import listing


def without_drafts(library: Library, config: Config) -> Library:
    """Without those pages, their rules, the entries under those rules alone, or a hidden game."""
    rulebooks = {
        name: _public(book, config)
        for name, book in library.rulebooks.items()
        if not all(config.hides(f"{name}/{page}.md") for page in GENERATED)
    }
    return replace(library, rulebooks=rulebooks)


def cited_drafts(library: Library, config: Config) -> Iterator[Problem]:
    """Where something published points readers to a rule that is not."""
    for name, public in without_drafts(library, config).rulebooks.items():
        pairs = zip(library.rulebooks[name].editions, public.editions, strict=True)
        yield from said_once({book.edition: _cited(library, book, own) for book, own in pairs})


def _cited(library: Library, book: Rulebook, public: Rulebook) -> Iterator[Problem]:
    if not (hidden := book.rules.keys() - public.rules.keys()):
        return
    for page in public.pages:
        for citation in find_citations(page.text):
            if (rule := book.find(citation.name)) and rule.id in hidden:
                place = library.origin(book, page.path, citation.line)
                yield Problem("warning", *place, _unpublished([rule.id]))
    for entry in (book.entries[name] for name in public.entries):
        if entry.is_shown and (rules := [rule for rule in entry.rests_on if rule in hidden]):
            yield Problem("warning", entry.file, 1, _unpublished(rules))


def _unpublished(rules: list[str]) -> str:
    return f"This cites {listing(rules)}, on a page that `exclude_docs` or `draft_docs` leaves out."


def _public(book: Rulebook, config: Config) -> Rulebook:
    pages = tuple(page for page in book.pages if not config.hides(page.path))
    paths = {page.path for page in pages}
    rules = {name: rule for name, rule in book.rules.items() if rule.page in paths}

    def kept(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in names if name in rules)

    def public(entry: Entry) -> Entry:
        return replace(
            entry, rules=kept(entry.rules), rests_on=kept(entry.rests_on), stale=kept(entry.stale)
        )

    entries = {name: public(e) for name, e in book.entries.items() if kept(e.rules) or not e.rules}
    later = tuple(_public(each, config) for each in book.later)
    return replace(book, pages=pages, rules=rules, entries=entries, later=later)
