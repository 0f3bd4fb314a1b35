"""The outline of a page's Markdown, which a translation must leave as it is."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from html import escape, unescape
from itertools import pairwise

import yaml
from markdown.extensions.toc import slugify, unique

from tablejudge.content.rules.citations import replace_citations, without_code
from tablejudge.content.rules.headings import is_meant_as_rule
from tablejudge.content.rules.pages import FRONT_MATTER

_HEADING = re.compile(r"(#{1,6}) *(.*?) *(\{[^{}]*\})?[ #]*")
_TITLE = re.compile(r"(?m)^title:.*(?:\n[ \t]+.*)*")


def front_matter_of(text: str) -> str:
    return found[0] if (found := FRONT_MATTER.match(text)) else ""


def title_in(front: str) -> str:
    with suppress(yaml.YAMLError, ValueError):
        given = yaml.safe_load(found[0]) if (found := _TITLE.search(front)) else None
        if isinstance(given, dict) and isinstance(given["title"], str):
            return given["title"]
    return ""


def retitled(front: str, title: str) -> str:
    """The theme takes a title for HTML."""
    value = json.dumps(escape(title, quote=False), ensure_ascii=False)
    return _TITLE.sub(lambda _: f"title: {value}", front, count=1)


def title_of(text: str) -> str:
    tops = (found[2] for _, found in _headings(text) if found[1] == "#")
    return next(tops, "") or unescape(title_in(front_matter_of(text)))


def cut_at_headings(text: str) -> list[str]:
    """Without the stretches that hold nothing but comments."""
    lines = text.split("\n")
    cuts = pairwise((0, *(number for number, _ in _headings(text)), len(lines)))
    parts = ("\n".join(lines[start:end]).strip("\n") for start, end in cuts)
    return [part for part in parts if re.sub(r"(?s)<!--.*?-->", "", part).strip()]


def with_anchors_of(original: str, translation: str, code: str) -> str:
    """A heading that is no rule takes its anchor from its words, so it is given the original's.

    One that is as it was is marked with `code`, the original's language.
    """
    lines, taken = translation.split("\n"), set[str]()
    for (_, old), (number, new) in zip(_headings(original), _headings(translation), strict=False):
        if is_meant_as_rule(old[0]):
            continue
        given = (old[3] or "{}")[1:-1].lstrip(": ")
        if "#" not in given:
            words = replace_citations(old[2], lambda citation: citation.words or citation.name)
            plain = unescape(re.sub(r"\]\([^)]*\)|<[^<>]*>", "", words))
            given = f"#{unique(slugify(plain, '-'), taken)} {given}".strip()
        given += f" lang={code}" if code and new[2] == old[2] else ""
        lines[number] = f"{new[1]} {new[2]} {{{given}}}"
    return "\n".join(lines)


def _headings(text: str) -> list[tuple[int, re.Match[str]]]:
    front = front_matter_of(text)
    seen = without_code("\n" * front.count("\n") + text[len(front) :]).split("\n")
    lines = text.split("\n")
    starts = (number for number, line in enumerate(seen) if line.startswith("#"))
    return [(n, found) for n in starts if (found := _HEADING.fullmatch(lines[n]))]
