"""Prose that is no rule, such as the manual: each page cut at its headings."""

from __future__ import annotations

import re
from contextlib import suppress
from textwrap import shorten
from typing import NamedTuple

import yaml
from markdown.extensions.toc import slugify, unique

from tablejudge.content.rules.citations import without_code
from tablejudge.site.prose import plain_text

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
_HEADING = re.compile(r"(#{1,6})(?!#)(.*?)(?:\{([^{}]*)\})?[\s#]*")
# Comments, fenced code, raw tags, attribute lists, and the line that opens an admonition.
_UNREAD = re.compile(
    r"<!--.*?-->|^ *(```|~~~).*?^ *\1|<(script|style)\b.*?</\2>|(?<!`)</?[a-z][^<>\n]*>"
    r"|\{: ?[^{}\n]*\}|^ *[!?]{3}\+? \w+",
    re.DOTALL | re.MULTILINE,
)
_LEAD = 240  # characters


class Passage(NamedTuple):
    anchor: str  # empty at the top of the page
    title: str
    lead: str
    more: str


def passages(page: str) -> list[Passage]:
    front = _FRONT_MATTER.match(page)
    if front and _is_excluded(front[1] or ""):
        return []
    text = page[front.end() :] if front else page
    sections: list[tuple[str, str, list[str]]] = [("", "", [])]
    taken: set[str] = set()
    for line, prose in zip(text.split("\n"), without_code(text).split("\n"), strict=True):
        if not (prose.startswith("#") and (heading := _HEADING.fullmatch(line))):
            sections[-1][2].append(line)
            continue
        title = plain_text(heading[2].strip())
        given = re.search(r"#([^\s}]+)", heading[3] or "")
        anchor = unique(given[1] if given else slugify(title, "-"), taken)
        if heading[1] == "#" and len(sections) == 1 and not sections[0][1]:
            sections[0] = "", title, sections[0][2]
        else:
            sections.append((anchor, title, []))
    found = (_passage(anchor, title, "\n".join(lines)) for anchor, title, lines in sections)
    return [each for each in found if each.lead or (each.title and not each.anchor)]


def _passage(anchor: str, title: str, markdown: str) -> Passage:
    text = plain_text(_UNREAD.sub("", markdown))
    lead = shorten(text, _LEAD, placeholder=" …", break_on_hyphens=False)
    return Passage(anchor, title, lead, text.removeprefix(lead.removesuffix(" …")).strip())


def _is_excluded(front_matter: str) -> bool:
    """By `search: {exclude: true}`, as in Material."""
    with suppress(yaml.YAMLError, ValueError, KeyError, TypeError):
        return bool(yaml.safe_load(front_matter)["search"]["exclude"])
    return False
