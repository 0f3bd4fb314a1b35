"""One Markdown page of rules, read on its own."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tablejudge.content.disk.files import TextFile
from tablejudge.content.model import Problem, invalid
from tablejudge.content.rules.citations import (
    Citation,
    broken_citations,
    find_citations,
    without_code,
)
from tablejudge.content.rules.defaults import Claim
from tablejudge.content.rules.front_matter import read_front_matter
from tablejudge.content.rules.headings import HEADING, Heading, is_meant_as_rule, read_heading
from tablejudge.content.rules.numbers import chapter_of, without_numbers
from tablejudge.content.rules.words import digest
from tablejudge.formats.text import plain_spaces

UNCLOSED = "This citation is not closed. Write it as [[rule.id]] or [[rule.id|words]]."
FRONT_MATTER = re.compile(r"\s*^---[ \t]*\n(?:.*\n)*?(?:---|\.\.\.)[ \t]*$", re.MULTILINE)


class Section(NamedTuple):
    """A rule as its page gives it, before it has a number and its sources are looked up."""

    heading: Heading
    text: str
    line: int
    last_line: int
    wording: str
    parent_line: int
    above: tuple[str, ...]
    opening: str


class Sheet(NamedTuple):
    file: TextFile
    title: str
    chapter: int | str | None
    sections: tuple[Section, ...]
    citations: tuple[Citation, ...]
    problems: tuple[Problem, ...]
    default: Claim
    formerly: tuple[str, ...] = ()
    removed: tuple[tuple[str, int], ...] = ()
    origins: tuple[tuple[Path, int], ...] = ()  # of each line, if an edition put it together

    @property
    def is_printed(self) -> bool:
        """Whether it gives a rulebook's own numbers."""
        return any(section.heading.number for section in self.sections)


def read_sheet(file: TextFile) -> Sheet:
    problems: list[Problem] = []
    text = plain_spaces(file.text)
    front = found[0] if (found := FRONT_MATTER.match(text)) else ""
    chapter, title, default, formerly, removed = read_front_matter(
        file._replace(text=front.rstrip("-. \t")), problems
    )
    body = "\n" * front.count("\n") + text[len(front) :]
    lines, prose = body.split("\n"), without_code(body).split("\n")
    sections = tuple(_sections(file, lines, prose, problems))
    problems += (invalid(file.path, line, UNCLOSED) for line in broken_citations(body))
    problems += _hidden_rules(file, lines, prose)
    tops = (line for line, seen in zip(lines, prose, strict=True) if re.match(r"#[^#]", seen))
    top = re.sub(r"\{[^{}]*\}$", "", next(tops, "").strip("# \t")).strip()
    title = top or title or file.path.stem.replace("-", " ").capitalize()
    if numbers := [section.heading.number for section in sections if section.heading.number]:
        chapter = chapter_of(numbers[0]) if chapter is None else chapter
        sections = tuple(map(_unmoved_by_numbers, sections))
    citations = tuple(find_citations(body))
    faults = tuple(problems)
    return Sheet(file, title, chapter, sections, citations, faults, default, formerly, removed)


def wording_of(title: str, text: str, *, is_printed: bool) -> str:
    return digest(*map(without_numbers, (title, text))) if is_printed else digest(title, text)


def _unmoved_by_numbers(section: Section) -> Section:
    wording = wording_of(section.heading.title, section.text, is_printed=True)
    return section._replace(wording=wording)


def _sections(
    file: TextFile, lines: list[str], prose: list[str], problems: list[Problem]
) -> Iterator[Section]:
    starts = [n for n, line in enumerate(prose) if HEADING.match(line) or is_meant_as_rule(line)]
    outline: list[tuple[int, int, str]] = []  # the level, line and title of each open heading
    ends = [*starts[1:], len(lines)]
    marks = [
        (len(prose[n]) - len(prose[n].lstrip("#")), is_meant_as_rule(prose[n])) for n in starts
    ]
    for count, (start, (level, is_rule)) in enumerate(zip(starts, marks, strict=True)):
        parents = [each for each in outline if each[0] < level]
        outline = [*parents, (level, start + 1, lines[start].rsplit("{", 1)[0].strip("# \t"))]
        if not is_rule:
            continue
        faults: list[str] = []
        line = re.sub(r"<!--.*?(-->|$)", "", lines[start]).replace("\t", " ")
        heading = read_heading(line, faults)
        problems += (invalid(file.path, start + 1, fault) for fault in faults)
        if heading:
            opening = "\n".join(lines[start + 1 : ends[count]]).rstrip()
            text = "\n".join(lines[start + 1 : ends[_last_subheading(marks, count)]]).rstrip()
            last_line = start + 1 + (text.count("\n") + 1 if text else 0)
            text, opening = (re.sub(r"\A\s*\n", "", each) for each in (text, opening))
            parent = parents[-1][1] if parents else 0
            above = tuple(title for depth, _, title in parents if title and depth > 1)
            wording = digest(heading.title, text)
            yield Section(heading, text, start + 1, last_line, wording, parent, above, opening)


def _last_subheading(marks: list[tuple[int, bool]], rule: int) -> int:
    """`marks` are the page's headings: the level of each, and whether it is a rule's.

    Lower headings are part of a rule, up to one that has rules under it. A chapter's are not.
    """
    level, end = marks[rule][0], rule + 1
    while level > 1 and end < len(marks) and marks[end][0] > level and not marks[end][1]:
        end += 1
    depth = marks[end][0] if end < len(marks) else 0  # of the next rule, if it is a lower one
    for count in range(end - 1, rule, -1):
        if marks[count][0] < depth:
            depth, end = marks[count][0], count
    return end - 1


def _hidden_rules(file: TextFile, lines: list[str], prose: list[str]) -> Iterator[Problem]:
    """A fence or a comment that is never closed would swallow the rules below it."""
    if without_code("\n".join((*lines, "", "end"))).endswith("end"):
        return
    last_seen = max((n for n, line in enumerate(prose) if line.strip()), default=0)
    opened = (n for n in range(last_seen, len(lines)) if re.search(r"```|~~~|<!--", lines[n]))
    cause = "A code fence or a comment opens at or below this line, and is never closed."
    yield invalid(file.path, next(opened, last_seen) + 1, cause, "Close it.")
