"""Why a translation cannot stand in for its original."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from tablejudge.content.languages.passages import BLOCKS, Passage
from tablejudge.content.markup.spoilers import replace_spoilers
from tablejudge.content.model import Rulebook
from tablejudge.content.rules.citations import broken_citations, find_citations, without_code
from tablejudge.content.rules.headings import is_meant_as_rule
from tablejudge.content.rules.pages import UNCLOSED
from tablejudge.core.messages import BLANK
from tablejudge.core.names import quote

# A heading in any of its spellings. A row of dashes makes one of the line above it.
_OUTLINE = re.compile(r"(?im)^(?:[ \t>]|[-*+] |\d+\. )*#+|<h[1-6]|^[ \t>]*(?:=+|-+)[ \t]*$")
_BOXES = re.compile(
    r"(?i)<(/?)(?:article|aside|blockquote|center|details|div|[dou]l|figure|footer|header|p|pre"
    r"|section|summary|table|video)\b"
)
_LINK = re.compile(
    r"""(?m)(?:\]\(\s*<?|^ *\[(?!\^)[^]\n]+\]: *|\b(?:href|src)=["']?)([^\s)"'>]+)"""
)


def faults_in(passage: Passage, said: str, book: Rulebook | None) -> Iterator[str]:
    original = passage.text
    if any(broken_citations(said)):
        yield UNCLOSED
    theirs, ours = _cited(original, book), _cited(said, book)
    for name in sorted(ours - theirs):
        yield f"This cites [[{name}]], which the original does not. Leave ids as they are."
    for name in sorted(theirs - ours):
        yield f"The original cites [[{name}]], and this does not."
    if _spoilers(said) < _spoilers(original):
        yield "This gives a spoiler away. Put || around all that the original hides."
    if passage.part in BLOCKS:
        if _outline(said) != _outline(original):
            yield "A translation keeps the original's headings: as many, and at the same levels."
        if _open_boxes(said) != _open_boxes(original) or _swallows(said):
            yield "A code fence, a comment or an HTML element is not closed as in the original."
    elif passage.part == "title" and {*"{}"} & {*said} - {*original}:
        yield "A title cannot hold braces. Give its words alone."
    for link in sorted(_links(said) - _links(original)):
        if not re.match(r"https?://|mailto:", link):
            yield f"The original has no link to {quote(link)}. Leave addresses as they are."


def faults_in_blanks(originals: Sequence[str], forms: Sequence[str]) -> Iterator[str]:
    """Of a game's own sentence, or one of Tablejudge's. A plural's form may spell out its count."""
    known = {name for text in originals for name in BLANK.findall(text)}
    needed = {*BLANK.findall(originals[-1])} - ({"count"} if originals[1:] else set())
    for form in forms:
        used = {*BLANK.findall(form)}
        for name in sorted(used - known):
            yield f"The original has no blank {{{name}}}. Leave blanks as they are."
        for name in sorted(needed - used):
            yield f"The blank {{{name}}} is missing."
        if "<" in form and "<" not in "".join(originals):
            yield "This is plain text, and cannot hold HTML."


def _cited(text: str, book: Rulebook | None) -> set[str]:
    names = (citation.name for citation in find_citations(text))
    return {rule.id if book and (rule := book.find(name)) else name for name in names}


def _spoilers(text: str) -> int:
    return replace_spoilers(text, lambda _: "\0").count("\0")


def _outline(text: str) -> tuple[list[str], int]:
    seen = without_code(text)
    marks = [re.sub(r"([-=])+", r"\1", mark).rstrip() for mark in _OUTLINE.findall(seen)]
    return marks, sum(map(is_meant_as_rule, seen.split("\n")))


def _open_boxes(text: str) -> int:
    return sum(-1 if slash else 1 for slash in _BOXES.findall(without_code(text)))


def _swallows(text: str) -> bool:
    return not without_code(f"{text}\n\nend").endswith("end")


def _links(text: str) -> set[str]:
    return {*_LINK.findall(without_code(text))}
