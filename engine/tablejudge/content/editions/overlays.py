"""A game's pages as each edition has them: the first's, with each later folder laid over them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tablejudge.content.disk.documents import FileDocument
from tablejudge.content.disk.files import TextFile
from tablejudge.content.editions.folders import OVERLAYS
from tablejudge.content.editions.slips import present_id, renamed, slips_in
from tablejudge.content.model import Problem, invalid
from tablejudge.content.rules.headings import Heading, heading_line
from tablejudge.content.rules.pages import FRONT_MATTER, Sheet, read_sheet
from tablejudge.core.editions import Edition, spanned
from tablejudge.core.names import nearest, quote
from tablejudge.core.schema.editions import read_claims
from tablejudge.core.schema.reader import Reader

_OWN_KEYS = ("standing", "source", "removed")


class _Line(NamedTuple):
    text: str
    file: Path
    number: int


class _Block(NamedTuple):
    """A rule from its heading on, or what stands between two rules."""

    lines: tuple[_Line, ...]
    heading: Heading | None = None
    editions: tuple[str, ...] | None = None  # None for all

    @property
    def id(self) -> str:
        return self.heading.id if self.heading else ""

    @property
    def level(self) -> int:
        """Of its heading. Text under none is the deepest."""
        marks = (re.match(r"#{1,6}(?= )", line.text) for line in self.lines)
        return self.heading.level if self.heading else next((len(m[0]) for m in marks if m), 7)

    def holds_in(self, edition: str) -> bool:
        return self.editions is None or edition in self.editions


def edition_sheets(
    sheets: Sequence[Sheet], folder: Path, editions: Sequence[Edition], problems: list[Problem]
) -> dict[str, list[Sheet]]:
    """By edition. `sheets` are all that are under the game's `folder`."""
    own = {s.file.path: s for s in sheets if not s.file.path.is_relative_to(folder / OVERLAYS)}
    if not editions:
        problems += _needless_keys(sheets, ("editions", "after"))
        return {"": [*sheets]}
    problems += _needless_keys([*own.values()], ("after",))
    pages = {path: _blocks(sheet, editions, problems) for path, sheet in own.items()}
    as_written = {path: [*blocks] for path, blocks in pages.items()}
    ruled = {path for path, sheet in own.items() if sheet.sections}
    found: dict[str, list[Sheet]] = {}
    for edition in editions:
        top = folder / OVERLAYS / edition.id
        layers = [s for s in sheets if s.file.path.is_relative_to(top) and edition != editions[0]]
        for layer in layers:
            _remove(pages, layer, problems)
        for layer in layers:
            path = folder / layer.file.path.relative_to(top)
            problems += slips_in(layer, path, [*found.values()][-1])
            ruled |= {path} if layer.sections or (layer.removed and path not in pages) else set()
            _lay(pages, top, layer, _blocks(layer, editions, problems), problems)
        held = {p: [b for b in pages[p] if b.holds_in(edition.id)] for p in sorted(pages)}
        found[edition.id] = [
            own[path] if blocks == as_written.get(path) else _sheet(path, blocks)
            for path, blocks in held.items()
            if path not in ruled or any(block.heading for block in blocks)
        ]
    return found


def place_after(levels: Sequence[int], index: int, level: int) -> int:
    """Where a heading goes that follows the one at `index`, and takes none of its subheadings."""
    return next((n for n in range(index + 1, len(levels)) if levels[n] <= level), len(levels))


def _needless_keys(sheets: Sequence[Sheet], keys: Sequence[str]) -> Iterator[Problem]:
    causes = {
        "editions": "This game lists no editions. List them, or remove `editions=`.",
        "after": "`after=` places a rule of a later edition. Here, move the rule itself.",
    }
    for sheet in sheets:
        for section in sheet.sections:
            for key in (key for key in keys if getattr(section.heading, key)):
                yield invalid(sheet.file.path, section.line, causes[key])


def _blocks(sheet: Sheet, editions: Sequence[Edition], problems: list[Problem]) -> list[_Block]:
    """The first is the front matter, and the second is what stands above the first rule."""
    path, front = sheet.file.path, FRONT_MATTER.match(sheet.file.text)
    lines = tuple(_Line(text, path, n) for n, text in enumerate(sheet.file.text.split("\n"), 1))
    done = front[0].count("\n") + 1 if front else 0
    blocks = [_Block(lines[:done])]
    for section in sheet.sections:
        if ((between := lines[done : section.line - 1]) and _has_words(between)) or len(blocks) < 2:
            blocks.append(_Block(between))
        reader, typed = Reader(), section.heading.editions
        held = spanned(editions, read_claims(reader, editions, typed, ())) if typed else None
        problems += (invalid(path, section.line, *fault[1:]) for fault in reader.faults)
        own = lines[section.line - 1 : section.last_line]
        blocks.append(_Block(own, section.heading, None if reader.faults else held))
        done = section.last_line
    return (
        [*blocks, _Block(lines[done:])] if _has_words(lines[done:]) or len(blocks) < 2 else blocks
    )


def _has_words(lines: Sequence[_Line]) -> bool:
    return any(line.text.strip() for line in lines)


def _words(block: _Block) -> list[str]:
    return [word for line in block.lines for word in line.text.split()]


def _levels(page: Sequence[_Block]) -> list[int]:
    return [block.level for block in page]


def _headings(*pages: Sequence[_Block]) -> list[Heading]:
    return [block.heading for page in pages for block in page if block.heading]


def _remove(pages: dict[Path, list[_Block]], layer: Sheet, problems: list[Problem]) -> None:
    for name, line in layer.removed:
        known = _headings(*pages.values())
        if all(name != each.id for each in known):
            problems.append(invalid(layer.file.path, line, *_unknown(name, known)))
        for blocks in pages.values():
            blocks[:] = (block for block in blocks if block.id != name)


def _unknown(name: str, known: Sequence[Heading]) -> tuple[str, str]:
    if now := present_id(name, known):
        return renamed(name, now)
    close = nearest(name, (each.id for each in known))
    return f"There is no rule {quote(name)} here.", f"Did you mean {quote(close)}?" if close else ""


def _lay(
    pages: dict[Path, list[_Block]],
    top: Path,
    layer: Sheet,
    blocks: list[_Block],
    problems: list[Problem],
) -> None:
    """`top` is the edition's folder."""
    edition, path = top.name, top.parents[1] / layer.file.path.relative_to(top)
    front, head, *rest = blocks
    is_new = path not in pages
    page = pages.setdefault(path, [front, head])
    if not is_new:
        problems += _idle_front_matter(layer)
        page[1] = head if _has_words(head.lines) else page[1]
    done: list[_Block] = []
    for block in rest:
        if not (heading := block.heading):
            if not any(_words(each) == _words(block) for each in page):  # or it is a signpost
                page.insert(place_after(_levels(page), page.index(done[-1]), block.level), block)
            done.append(next(each for each in page if _words(each) == _words(block)))
            continue
        at, old = _earlier(pages, heading.id, edition)
        if not old and present_id(heading.id, _headings(*pages.values())):  # reported as a slip
            done.append(done[-1] if done else page[-1])
            continue
        if old and old.lines[0].file.is_relative_to(top):
            cause = f"{quote(heading.id)} is given twice in this edition."
            problems.append(invalid(layer.file.path, block.lines[0].number, cause, "Remove one."))
        block = _restated(block, heading, old, layer, edition)
        if old and at == path and not heading.after:
            page[page.index(old)] = block
        else:
            if old:
                pages[at].remove(old)
            page.insert(_place(page, block, done, problems), block)
        done.append(block)


def _earlier(
    pages: dict[Path, list[_Block]], name: str, edition: str
) -> tuple[Path, _Block | None]:
    found = [(path, block) for path, page in pages.items() for block in page if block.id == name]
    return max(found, key=lambda each: each[1].holds_in(edition), default=(Path(), None))


def _restated(
    block: _Block, heading: Heading, old: _Block | None, layer: Sheet, edition: str
) -> _Block:
    """New words do not inherit the standing of the old. A bare heading keeps both."""
    first, *body = block.lines
    standing = heading.standing or layer.default.standing
    sources = heading.sources or (() if heading.standing == "editorial" else layer.default.sources)
    editions = block.editions
    if old and old.heading:
        formerly = tuple(dict.fromkeys((*old.heading.formerly, *heading.formerly)))
        heading = heading._replace(number=heading.number or old.heading.number, formerly=formerly)
        editions = old.editions if editions is None and old.holds_in(edition) else editions
        if not body:
            body = [*old.lines[1:]]
            standing = heading.standing or old.heading.standing
            sources = heading.sources or old.heading.sources
    heading = heading._replace(standing=standing, sources=sources)
    line = first._replace(text=heading_line(heading._replace(after="", editions="")))
    return _Block((line, *body), heading, editions)


def _place(page: list[_Block], block: _Block, done: list[_Block], problems: list[Problem]) -> int:
    """After the rule that it names, or else the one above it in its file, or else at the end."""
    ids, after = [each.id for each in page], block.heading and block.heading.after
    if after and after not in ids:
        problems.append(invalid(*block.lines[0][1:], *_unknown(after, _headings(page))))
    elif after or done:
        index = ids.index(after) if after else page.index(done[-1])
        return place_after(_levels(page), index, block.level)
    return 2 if block.level == 1 else len(page)


def _idle_front_matter(layer: Sheet) -> Iterator[Problem]:
    front = FRONT_MATTER.match(layer.file.text)
    if front and not any(problem.severity == "invalid" for problem in layer.problems):
        document = FileDocument(layer.file._replace(text=front[0].rstrip("-. \t")))
        for key in document.data if isinstance(document.data, dict) else ():
            if key.casefold() not in _OWN_KEYS:
                cause = f"An edition cannot change a page's {quote(key)}."
                yield document.invalid((key,), cause, "Use `standing`, `source` or `removed`.")


def _sheet(path: Path, blocks: Sequence[_Block]) -> Sheet:
    lines: list[_Line] = []
    for block in (block for block in blocks if block.lines):
        if lines and lines[-1].text.strip() and block.lines[0].text.strip():
            lines.append(lines[-1]._replace(text=""))
        lines += block.lines
    text = "\n".join(line.text for line in lines).rstrip("\n") + "\n"
    origins = tuple((line.file, line.number) for line in lines)
    return read_sheet(TextFile(path, text))._replace(origins=origins)
