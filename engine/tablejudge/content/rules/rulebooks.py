"""A game's pages put together: numbers, sources, and ids that are unique and known."""

from __future__ import annotations

import difflib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from tablejudge.content.cache import Cache
from tablejudge.content.code.engines import Engine
from tablejudge.content.code.mentions import mentions
from tablejudge.content.code.no_engine import has_engine
from tablejudge.content.disk.files import walk
from tablejudge.content.editions.faults import at_their_source, in_editions, said_once
from tablejudge.content.editions.folders import OVERLAYS, misplaced
from tablejudge.content.editions.overlays import edition_sheets
from tablejudge.content.model import (
    Basis,
    Erratum,
    Page,
    Problem,
    Refusal,
    Rule,
    Rulebook,
    Source,
    invalid,
)
from tablejudge.content.rules.defaults import Claim, omissions, settle
from tablejudge.content.rules.errata import read_errata
from tablejudge.content.rules.headings import RULE_ID
from tablejudge.content.rules.numbers import in_order
from tablejudge.content.rules.pages import Section, Sheet
from tablejudge.content.rules.proofreading import proofread
from tablejudge.content.rules.sources import read_sources
from tablejudge.content.rules.words import digest
from tablejudge.core.names import listing, nearest, quote

PAGE_SUFFIXES = (".md", ".markdown")
FRONT_PAGES = ("index.md", "README.md")
GENERATED = ("faq", "checker", "open-questions", "computed", "changes")
_SLIPS = 2  # more unknown rules than this in a game's code are no slips of the pen


def read_rulebooks(
    engine: Engine, docs: Path, scenarios: Collection[Path], cache: Cache, problems: list[Problem]
) -> list[Rulebook]:
    """One for each edition, with no entries yet. Of its `scenarios`, only the errata are read."""
    game, folder = engine.game, docs / engine.game.id
    sources = read_sources(folder, problems)
    if packaged := engine.folder("docs"):
        docs, folder = packaged, packaged / game.id
        theirs = read_sources(folder, problems)
        sources = None if sources is None or theirs is None else theirs | sources
    unread: list[Problem] = []
    # A game with no engine may be only an FAQ.
    has_pages = has_engine(game) or folder.exists()
    sheets = [*_sheets(folder, cache, problems, unread)] if has_pages else []
    problems += misplaced(game, folder, GENERATED)
    blank = Rulebook(
        game,
        engine.module,
        engine.code,
        (),
        {},
        sources or {},
        {},
        unread=tuple(unread),
        packaged_docs=packaged,
        overlays=folder / OVERLAYS if game.editions else None,
    )
    editions = edition_sheets(sheets, folder, game.editions, problems)
    found: dict[str, list[Problem]] = {name: [] for name in editions}
    books = [
        _with_pages(replace(blank, edition=name), own, docs, sources, scenarios, found[name])
        for name, own in editions.items()
    ]
    holders: dict[str, list[str]] = {}
    for book in books:
        for name in (name for rule in book.rules.values() for name in (rule.id, *rule.formerly)):
            holders.setdefault(name, []).append(book.edition)
    cited = mentions(engine, {*holders})
    for number, bare in enumerate(books):
        # The code may cite a rule of any edition. An outcome may cite only those of its own.
        elsewhere = {name: held for name, held in holders.items() if bare.edition not in held}
        own = {name: places for name, places in cited.items() if name not in elsewhere}
        book = books[number] = replace(bare, cited=own, elsewhere=elsewhere)
        faults = found[book.edition]
        for sheet in editions[book.edition]:
            for name, _, line in sheet.citations:
                if not book.find(name):
                    faults.append(invalid(sheet.file.path, line, unknown_rule(book, name)))
        faults += (*_gone_from_under_the_code(book), *proofread(book, docs))
        faults[:] = at_their_source(faults, book, docs)
    problems += said_once(found)
    return books


def _with_pages(
    book: Rulebook,
    sheets: list[Sheet],
    docs: Path,
    sources: dict[str, Source] | None,
    scenarios: Collection[Path],
    problems: list[Problem],
) -> Rulebook:
    fronts = (docs / book.game.id / name for name in FRONT_PAGES)
    game = [s.default for front in fronts for s in sheets if s.file.path == front][:1]
    # Where an engine cites rules as the grounds of a verdict, all have a standing or none has.
    is_strict = book.has_engine and any(s.heading.standing for e in sheets for s in e.sections)

    def basis(sheet: Sheet, section: Section) -> Basis:
        heading, line = section.heading, section.line
        own = Claim(heading.standing, heading.sources, sheet.file.path, (line, line))
        claims = [own, sheet.default, *game]
        problems.extend(omissions(claims) if is_strict else ())
        return settle(claims, sources, problems)

    errata = read_errata(scenarios, book.game.editions, book.edition)
    pages = tuple(_corrected(page, errata) for page in _pages(sheets, docs, basis))
    rules = _by_id(pages, docs, problems)
    # A rulebook's standing is no claim about answers to it, which are the site's unless they say.
    if book.has_engine or any(rule.standing for rule in rules.values()):
        answers = Basis("editorial")
    else:
        answers = Basis() if rules else settle(game, sources, problems)
    return replace(book, pages=pages, rules=rules, answers=answers)


def _gone_from_under_the_code(rulebook: Rulebook) -> Iterator[Problem]:
    """A slip is reported where it is. A deleted page or a renamed rule is reported once."""
    gone = {name: places for name, places in rulebook.cited.items() if not rulebook.find(name)}
    places = [place for each in gone.values() for place in each]
    if len(places) <= _SLIPS and len(places) == len(gone):
        yield from (invalid(*each[0], unknown_rule(rulebook, name)) for name, each in gone.items())
        return
    names = [*map(quote, sorted(gone))]
    cause = (
        f"Unknown rule{'s' * (len(gone) > 1)} {listing(names)}: on no page, "
        f"but cited in {len(places):,} places in the game's code, of which this is the first."
    )
    advice = (
        "If a page was deleted, put it back. "
        "If a rule was renamed or merged, add `formerly=OLD.ID` to the heading that replaces it."
    )
    yield invalid(*min(places), cause, _unread(rulebook) or advice)


def _unread(rulebook: Rulebook) -> str:
    if not rulebook.unread:
        return ""
    page = rulebook.unread[0]
    where = f"It may be in {page.file.name}, which is unread because of line {page.line}."
    return f"{where} {page.message}"


def unknown_rule(rulebook: Rulebook, name: str) -> str:
    if held := rulebook.elsewhere.get(name.strip().casefold()):
        cure = "Limit this with `editions`, or cite another."
        return f"The rule {quote(name)} is only in {in_editions(held)}. {cure}"
    if rulebook.unread:
        return f"Unknown rule {quote(name)}. {_unread(rulebook)}"
    close = rule.id if (rule := rulebook.numbered(name)) else closest(name, rulebook.rules)
    advice = f"Did you mean {quote(close)}?" if close else "Use an id from a rule's heading."
    if not close and RULE_ID.fullmatch(name):
        advice += f" If it was renamed, add `formerly={name}` there."
    return f"Unknown rule {quote(name)}. {advice}"


def closest(name: str, names: Iterable[str]) -> str | None:
    """Like `nearest`, but quick among thousands."""
    return nearest(name, difflib.get_close_matches(name.casefold()[:200], names, 5))


def _sheets(
    folder: Path, cache: Cache, problems: list[Problem], unread: list[Problem]
) -> Iterator[Sheet]:
    if not folder.is_dir():
        problems.append(invalid(folder, 1, "This game has no pages.", "Make this folder for them."))
        return
    for path in walk(folder, problems):
        if path.suffix not in PAGE_SUFFIXES:
            if ".md" in path.name.lower() and path.suffix.lower() in (".md", ".txt"):
                problems.append(invalid(path, 1, "This is not read as a page.", "End it in .md."))
            continue
        address = path.relative_to(folder).with_suffix("").as_posix().removesuffix("/index")
        if address in GENERATED:
            cause = f"The site makes a page named {quote(address)} for each game."
            problems.append(invalid(path, 1, cause, "Give this file another name."))
        try:
            sheet = cache.sheet(path)
        except Refusal as refusal:
            problems += refusal.problems
            unread += refusal.problems
        else:
            problems += sheet.problems
            yield sheet


def _numbered(sheets: list[Sheet]) -> Iterator[tuple[Sheet, list[str]]]:
    """Each page in order, with its rules' numbers.

    Pages that share a chapter number on through it. Rules with no chapter come last. No number is
    made up where it could be taken for a printed one.
    """
    given = in_order({0, *(sheet.chapter or 0 for sheet in sheets)})
    spare = count(max(chapter for chapter in given if isinstance(chapter, int)) + 1)
    is_printed = any(sheet.is_printed for sheet in sheets)
    positions: Counter[int | str] = Counter()

    def place(sheet: Sheet) -> int:
        is_last = sheet.chapter is None and sheet.sections
        return len(given) if is_last else given.index(sheet.chapter or 0)

    for sheet in sorted(sheets, key=place):
        chapter = sheet.chapter
        if chapter is None and sheet.sections and not is_printed:
            chapter = next(spare)
        numbers = []
        for heading, *_ in sheet.sections:
            if heading.number or chapter is None:
                numbers.append(heading.number)
            elif heading.level == 1:  # of a chapter's pages, the first has its number
                is_taken = any(each.heading.number == str(chapter) for each in sheet.sections)
                numbers.append("" if chapter in positions or is_taken else str(chapter))
                positions[chapter] += 0
            else:
                positions[chapter] += 1
                numbers.append("" if sheet.is_printed else f"{chapter}.{positions[chapter]}")
        yield sheet, numbers


def _pages(
    sheets: list[Sheet],
    docs: Path,
    basis: Callable[[Sheet, Section], Basis],
) -> Iterator[Page]:
    for sheet, numbers in _numbered(sheets):
        path = sheet.file.path.relative_to(docs).as_posix()
        rules = (
            _rule(section, number, path, basis(sheet, section), is_printed=sheet.is_printed)
            for section, number in zip(sheet.sections, numbers, strict=True)
        )
        files = {file: file.relative_to(docs).as_posix() for file in dict(sheet.origins)}
        if origins := tuple((files[file], line) for file, line in sheet.origins):
            rules = (replace(rule, origin=origins[rule.line - 1]) for rule in rules)
        yield Page(path, sheet.title, sheet.file.text, tuple(rules), sheet.formerly, origins)


def _rule(section: Section, number: str, page: str, basis: Basis, *, is_printed: bool) -> Rule:
    heading = section.heading
    return Rule(
        id=heading.id,
        number=number,
        title=heading.title,
        text=section.text,
        standing=basis.standing,
        sources=basis.sources,
        formerly=heading.formerly,
        page=page,
        level=heading.level,
        line=section.line,
        last_line=section.last_line,
        wording=section.wording,
        is_printed=is_printed,
        parent_line=section.parent_line,
        above=section.above,
        opening=section.opening,
    )


def _corrected(page: Page, errata: list[Erratum]) -> Page:
    """An erratum changes what its rule says, so a review records both."""

    def corrected(rule: Rule) -> Rule:
        ids = {rule.id, *rule.formerly}
        own = tuple(each for each in errata if not ids.isdisjoint(map(str.casefold, each.rules)))
        if not own:
            return rule
        wording = digest("", " ".join(sorted(each.wording for each in own)))
        return replace(rule, errata=own, wording=f"{rule.wording}+{wording}")

    return replace(page, rules=tuple(map(corrected, page.rules))) if errata else page


def _by_id(pages: Iterable[Page], docs: Path, problems: list[Problem]) -> dict[str, Rule]:
    rules: dict[str, Rule] = {}
    holders: dict[str, Rule] = {}
    for rule in (rule for page in pages for rule in page.rules):
        rules.setdefault(rule.id, rule)
        for name in (rule.id, *rule.formerly):
            if (first := holders.setdefault(name, rule)) is not rule:
                page, line = first.written_at
                cause = f"The id {quote(name)} is taken, by the rule at {page}:{line}."
                problems.append(invalid(docs / rule.page, rule.line, cause, "Choose another."))
    return rules
