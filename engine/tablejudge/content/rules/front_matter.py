"""What a rule page says of itself, above its text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tablejudge.content.disk.documents import FileDocument
from tablejudge.content.disk.files import TextFile
from tablejudge.content.model import Problem, Refusal
from tablejudge.content.rules.defaults import Claim
from tablejudge.content.rules.numbers import CHAPTER
from tablejudge.core.names import nearest, quote
from tablejudge.core.schema.kinds import Count
from tablejudge.core.schema.reader import Reader, as_list

_KEYS = ("chapter", "title", "standing", "source", "formerly")


class FrontMatter(NamedTuple):
    chapter: int | str | None
    title: str
    default: Claim
    formerly: tuple[str, ...] = ()
    removed: tuple[tuple[str, int], ...] = ()  # rules that a later edition drops, with lines


def read_front_matter(front: TextFile, problems: list[Problem]) -> FrontMatter:
    try:
        document = FileDocument(front)
    except Refusal as refusal:
        problems += refusal.problems
        return FrontMatter(None, "", Claim("", (), front.path, (1, 1)))
    problems += (*document.problems, *_misspelt(document))
    data = document.data if isinstance(document.data, dict) else {}
    given = {key.casefold(): value for key, value in data.items()}
    reader, chapter, title = Reader(), given.get("chapter"), given.get("title")
    if isinstance(chapter, str) and CHAPTER.fullmatch(letters := chapter.strip(". ").upper()):
        chapter = letters
    elif chapter is not None:
        chapter = reader.read(Count(), chapter, ("chapter",))
    advice = "Write a whole number, or an appendix's letter."
    problems += (document.invalid(fault.place, fault.cause, advice) for fault in reader.faults)
    default = Claim(
        str(given.get("standing") or ""),
        tuple(name.casefold() for name in _names(given.get("source"))),
        front.path,
        (document.line(("standing",)), document.line(("source",))),
    )
    title = title if isinstance(title, str) else ""
    line = document.line(("removed",))
    removed = tuple((name.casefold(), line) for name in _names(given.get("removed")))
    return FrontMatter(chapter, title, default, _names(given.get("formerly")), removed)


def _names(value: object) -> tuple[str, ...]:
    names = ",".join(map(str, as_list(value))).split(",")
    return tuple(filter(None, map(str.strip, names)))


def _misspelt(document: FileDocument) -> Iterator[Problem]:
    """Themes and plugins have keys of their own, so only one that is close to ours is a slip."""
    data, path = document.data, document.file.path
    if isinstance(data, str) and (name := nearest(data.replace(":", " ").split(" ")[0], _KEYS)):
        message = f"This is not read as a key. Write `{name}: `, with a colon and a space."
        yield Problem("warning", path, document.line(()), message)
    for key in data if isinstance(data, dict) else ():
        close = key.casefold() not in _KEYS and nearest(key, _KEYS)
        if close and abs(len(close) - len(key)) <= 2:
            message = f"The key {quote(key)} has no effect. Did you mean {quote(close)}?"
            yield Problem("warning", path, document.line((key,)), message)
