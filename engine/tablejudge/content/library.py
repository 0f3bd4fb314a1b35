"""A whole site, from its mkdocs.yml."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from pathlib import Path

from tablejudge.content.cache import Cache
from tablejudge.content.code.crashes import gathered
from tablejudge.content.code.engines import Engine, load_engines
from tablejudge.content.config import Config, read_config
from tablejudge.content.disk.files import read_text, walk
from tablejudge.content.drafts import cited_drafts
from tablejudge.content.editions.faults import at_their_source, said_once
from tablejudge.content.entries.cases import SUFFIXES, Case
from tablejudge.content.entries.entry import faults_in_unread, gaps, read_entry
from tablejudge.content.entries.example import missing_example
from tablejudge.content.entries.succession import link_entries
from tablejudge.content.languages.translations import read_translations
from tablejudge.content.markup.icons import read_icons
from tablejudge.content.markup.warnings import markup_warnings
from tablejudge.content.model import Library, Problem, Refusal, Rulebook, invalid
from tablejudge.content.packaged import overlaid, replacements, unread_files
from tablejudge.content.reference.lists import read_components, read_glossary
from tablejudge.content.rules.rulebooks import PAGE_SUFFIXES, read_rulebooks
from tablejudge.content.search.aids import read_aids
from tablejudge.core.names import quote, suggest

__all__ = ["Cache", "is_note", "load_library", "packaged_entries", "scenario_files"]

_NOTES = re.compile(r"(?i)readme(\.md|\.txt)?|.*schema\.json")


def load_library(
    config_file: Path, cache: Cache | None = None, *, only: Callable[[Path], bool] | None = None
) -> Library:
    """Every fault is in `problems`: only an `EndlessLoop` raises.

    `only` picks scenario files. Picking mkdocs.yml picks those that its games were installed with.
    """
    try:
        config = read_config(config_file)
    except Refusal as refusal:
        root = config_file.parent.resolve()
        return Library(root, root / "docs", root / "scenarios", {}, [*refusal.problems])
    cache = cache or Cache()
    library = Library(config.root, config.docs, config.scenarios, {})
    engines, problems = load_engines(config, library.problems), library.problems
    strays: list[Problem] = []
    files = _by_id(config.scenarios, [*engines], strays, is_whole=len(engines) == len(config.games))
    packaged = _packaged(engines, strays)
    strays += replacements(files, packaged)
    files = overlaid(files, packaged)
    by_game = {g: {n: f for n, f in files.items() if n.startswith(f"{g}/")} for g in engines}
    for game, engine in engines.items():
        first, *later = read_rulebooks(engine, config.docs, by_game[game].values(), cache, problems)
        library.rulebooks[game] = replace(first, later=tuple(later))
    problems += strays
    cache.begin(files.values())
    theirs = {*packaged.values()}

    # A translation is held against every entry.
    is_whole = not only or any(map(only, config.translations.glob("*/*.po")))

    def is_picked(file: Path) -> bool:
        return not only or is_whole or only(file) or (file in theirs and only(config.file))

    for game, rulebook in library.rulebooks.items():
        picked = {name: file for name, file in by_game[game].items() if is_picked(file)}
        read = dict(_read_cases(library, game, picked, cache))
        unread = by_game[game].keys() - read.keys()
        library.rulebooks[game] = _completed(library, rulebook, read, unread, cache)
        if rulebook.packaged_docs:
            problems.extend(unread_files(config.docs / game))
    if config.example and len(library.rulebooks) == len(config.games):
        library.problems.extend(missing_example(config.example, files))
    library.problems.extend(_other_pages(config, library))
    if config.exclude_docs or config.draft_docs:
        library.problems.extend(cited_drafts(library, config))
    if config.languages:
        loaded = (book.entries for first in library.rulebooks.values() for book in first.editions)
        read_translations(library, config, set(files).difference(*loaded))
    problems[:] = gathered(problems)
    return library


def _other_pages(config: Config, library: Library) -> Iterator[Problem]:
    """Pages outside the games need only be text."""
    for path in walk(config.docs, []):
        name = path.relative_to(config.docs).as_posix()
        if path.suffix in PAGE_SUFFIXES and name.partition("/")[0] not in library.rulebooks:
            try:
                read_text(path)
            except Refusal as refusal:
                yield from () if config.hides(name) else refusal.problems


def is_note(path: Path) -> bool:
    """Whether it lies among scenarios only to say something about them."""
    return bool(_NOTES.fullmatch(path.name))


def scenario_files(folder: Path, problems: list[Problem]) -> Iterator[Path]:
    for path in walk(folder, problems):
        if is_note(path):
            continue
        if path.suffix.lower() in SUFFIXES:
            yield path
        else:
            advice = "End its name in .yaml, .yml or .json, or move it."
            problems.append(invalid(path, 1, "This is not read as a scenario.", advice))


def packaged_entries(config_file: Path) -> dict[str, Path]:
    """By id, the scenario files that a site takes from installed games. None is played."""
    config = read_config(config_file)
    engines = load_engines(config, [])
    packaged = _packaged(engines, [])
    files = overlaid(_by_id(config.scenarios, [*engines], [], is_whole=False), packaged)
    return {name: file for name, file in packaged.items() if files.get(name) == file}


def _packaged(engines: dict[str, Engine], problems: list[Problem]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for game, engine in engines.items():
        if folder := engine.folder("scenarios"):
            files |= _by_id(folder, [game], problems, is_whole=False)
    return files


def _by_id(
    top: Path, games: list[str], problems: list[Problem], *, is_whole: bool
) -> dict[str, Path]:
    """`is_whole` if no other game may have a folder here, such as one that did not load."""
    files: dict[str, Path] = {}
    folded: dict[str, Path] = {}  # some disks cannot tell letter cases apart
    for path in scenario_files(top, problems) if top.exists() else ():
        name = path.relative_to(top).with_suffix("").as_posix()
        folder, slash, _ = name.partition("/")
        if not name.isprintable():
            problems.append(invalid(path, 1, "This file's name is garbled.", "Rename it."))
        elif not slash or folder not in games:
            if is_whole:
                cause = "This is not in the folder of a game that mkdocs.yml lists."
                problems.append(invalid(path, 1, cause, suggest(folder, games)))
        elif (first := folded.setdefault(name.casefold(), path)) != path:
            cause = f"This has the same id as {first.name}."
            problems.append(invalid(path, 1, cause, "Rename or remove one."))
        else:
            files[name] = path
    return files


def _read_cases(
    library: Library, game: str, files: dict[str, Path], cache: Cache
) -> Iterator[tuple[str, dict[str, Case]]]:
    games = {name: each.game for name, each in library.rulebooks.items()}
    for name, path in files.items():
        try:
            cases = cache.cases(path, games)
        except Refusal as refusal:
            library.problems.extend((*faults_in_unread(path, library.rulebooks), *refusal.problems))
            continue
        case = next(iter(cases.values()))
        if (own := case.scenario.game.id) != game:
            cause = f"This is a scenario of {quote(own)}, in another game's folder."
            library.problems.append(invalid(path, case.line("game"), cause, f"Move it to {own}/."))
        else:
            yield name, cases


def _add_entries(
    rulebook: Rulebook, read: dict[str, dict[str, Case]], unread: Collection[str], cache: Cache
) -> list[Problem]:
    cases = {name: own[rulebook.edition] for name, own in read.items() if rulebook.edition in own}
    known, problems = cache.entries(rulebook), list[Problem]()
    for name, case in cases.items():
        if name not in known or known[name][0] is not case:
            found: list[Problem] = []
            entry = read_entry(name, case, rulebook, found)
            known[name] = case, entry, [*found, *gaps(entry, case, rulebook)]
        _, rulebook.entries[name], found = known[name]
        problems += found
    return [*problems, *link_entries(rulebook.entries, cases, unread, read.keys() - cases.keys())]


def _completed(
    library: Library,
    first: Rulebook,
    read: dict[str, dict[str, Case]],
    unread: Collection[str],
    cache: Cache,
) -> Rulebook:
    """Each edition, with its entries and its lists."""
    docs = library.docs_of(first)
    folder = docs / first.game.id
    icons = read_icons(folder, library.problems)
    books, found = [], {}
    for bare in first.editions:
        book = replace(bare, later=(), entries={})
        problems = _add_entries(book, read, unread, cache)
        book = replace(book, icons=icons)
        terms = read_glossary(folder, book, problems)
        book = replace(book, terms=terms, components=read_components(folder, book, problems))
        found[book.edition] = [*problems, *at_their_source(markup_warnings(book, docs), book, docs)]
        books.append(book)
    library.problems.extend(said_once(found))
    aids = read_aids(folder, books, unread, library.problems)
    books = [replace(book, search=own) for book, own in zip(books, aids, strict=True)]
    return replace(books[0], later=tuple(books[1:]))
