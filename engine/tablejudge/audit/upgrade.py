"""The files of a site that are not read today, and their conversion."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from tablejudge.content.config import find_config, read_config
from tablejudge.content.disk.conversion import (
    DATA,
    SUFFIXES,
    WESTERN,
    Converted,
    convert,
    is_foreign,
)
from tablejudge.content.disk.documents import FileDocument
from tablejudge.content.disk.files import PAGES, TextFile, read_text, unreadable, walk
from tablejudge.content.model import Problem, Refusal, invalid
from tablejudge.content.rules.pages import read_sheet
from tablejudge.core import limits
from tablejudge.formats.faults import Malformed

_OURS = ("sources", "glossary", "components", "search", "editions")


def foreign_files(paths: Sequence[Path], problems: list[Problem]) -> Iterator[tuple[Path, bytes]]:
    """Each with its bytes. Lazy: once mkdocs.yml is converted, it can say where the rest are."""
    seen = set()
    for file in (file for path in paths for file in _files(path, problems)):
        if (real := os.path.realpath(file)) in seen:
            continue
        seen.add(real)
        try:
            with file.open("rb") as stream:
                raw = stream.read(limits.FILE_BYTES + 1)
        except OSError as error:
            problems.append(unreadable(file, error))
        else:
            if is_foreign(raw):
                yield file, raw


def _files(path: Path, problems: list[Problem]) -> Iterator[Path]:
    config = find_config(path) if path.is_dir() else None
    if not path.exists():
        problems.append(invalid(path, 1, "There is no such file or folder."))
    elif not path.is_dir():
        yield path
    elif config and config.parent == path.resolve():
        yield from _site_files(config, problems)
    else:
        yield from _under(path, problems)


def _site_files(config: Path, problems: list[Problem]) -> Iterator[Path]:
    docs, tried = config.parent / "docs", set()
    while True:
        try:
            docs = read_config(config).docs
            break
        except Refusal as refusal:  # of mkdocs.yml, or of a file that it inherits from
            if (file := refusal.problems[0].file) in tried:
                advice = "Until this can be read, only docs/ and scenarios/ are looked through."
                problems.append(Problem("warning", file, 1, advice))
                break
            tried.add(file)
            yield file
    for folder in filter(
        Path.is_dir, (config.parent / "scenarios", config.parent / "translations", docs)
    ):
        # Other data under docs/ is published as it is, and is no business of ours.
        yield from (
            file
            for file in _under(folder, problems)
            if folder != docs or file.suffix.lower() not in DATA or file.stem in _OURS
        )


def _under(folder: Path, problems: list[Problem]) -> Iterator[Path]:
    return (file for file in walk(folder, problems) if file.suffix.lower() in SUFFIXES)


def carried_reviews(page: Path, raw: bytes, new: Converted) -> Iterator[tuple[TextFile, str]]:
    """Entries with their new text, where a review recorded this page's rules as misread.

    The reviewer read the true words, but the record was made from them taken for Windows-1252.
    """
    if page.suffix not in PAGES or not (config := find_config(page)):
        return
    try:
        texts = convert(raw, WESTERN).text, new.text
        settings = read_config(config)
        game = page.resolve().relative_to(settings.docs).parts[0]
    except (Malformed, Refusal, ValueError):  # then it was never read, or reviewed
        return
    old, now = ({s.line: s.wording for s in read_sheet(TextFile(page, t)).sections} for t in texts)
    moved = {old[line]: now[line] for line in old.keys() & now.keys() if old[line] != now[line]}
    for path in _under(settings.scenarios / game, []) if moved else ():
        with suppress(Refusal):
            file = read_text(path)
            if any(wording in file.text for wording in moved):
                yield file, _with_wordings(file, moved)


def _with_wordings(file: TextFile, moved: dict[str, str]) -> str:
    text, records = file.text, FileDocument(file).trail(("reviewed",))[1:]
    for record in (each.value for each in records if isinstance(each.value, dict)):
        for node in record.values():
            if isinstance(node.value, str) and node.value in moved:
                typed = text[node.start : node.end].replace(node.value, moved[node.value])
                text = text[: node.start] + typed + text[node.end :]  # of the same length
    return text
