"""Entries that are under no rule, by topic, in the editor's order, on pages of a sensible size."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from math import ceil, inf
from typing import NamedTuple

from markdown.extensions.toc import slugify_unicode, unique

from tablejudge.content.model import Entry
from tablejudge.core.messages import phrase, t, translated

MOST_ON_A_PAGE = 40
# Translators: the topic of questions that have no other.
_GENERAL = phrase("General")


class Topic(NamedTuple):
    """Or one page's worth of a long one."""

    title: str
    name: str  # its anchor, and the name of its page if it has one
    entries: list[Entry]


def by_topic(entries: Iterable[Entry]) -> list[Topic]:
    """A topic comes where its first entry does. Entries with none come last."""
    groups: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=_place):
        groups.setdefault((entry.filed_under or entry.topic or _GENERAL).casefold(), []).append(
            entry
        )
    taken: set[str] = {"index"}
    return [
        Topic(translated(title), unique(slugify_unicode(name, "-")[:60] or "topic", taken), group)
        for group in sorted(groups.values(), key=lambda group: not group[0].topic)
        for title in [group[0].topic or _GENERAL]
        for name in [group[0].filed_under or title]
    ]


def paged(topics: list[Topic], written: Collection[str]) -> Iterator[Topic]:
    """Long topics in even parts. The editor has `written` pages of these names."""
    taken = {"index", *written}
    for title, name, entries in topics:
        count = ceil(len(entries) / MOST_ON_A_PAGE)
        for part in range(count):
            own = entries[len(entries) * part // count : len(entries) * (part + 1) // count]
            yield Topic(
                t("{topic} ({part} of {parts})", topic=title, part=part + 1, parts=count)
                if count > 1
                else title,
                unique(f"{name}-{part + 1}" if part else name, taken),
                own,
            )


def _place(entry: Entry) -> tuple[float, str]:
    """By `order`, and then by file name, with 9 before 10."""
    padded = re.sub(r"\d+", lambda digits: digits[0].zfill(12), entry.id)
    return inf if entry.order is None else entry.order, padded
