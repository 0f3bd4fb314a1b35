"""Rules and entries that another edition has and this one lacks. A link to one still lands."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tablejudge.site.catalogue import Catalogue


class Absent(NamedTuple):
    id: str
    title: str
    is_rule: bool
    page: str  # the address of this edition's page that says so
    holders: list[Catalogue]


def absent_from(catalogue: Catalogue) -> dict[str, Absent]:
    found: dict[str, Absent] = {}
    for other in catalogue.editions:
        for name, title, is_rule in _lacking(catalogue, other):
            page = catalogue.counterpart(other, other.anchors[name].partition("#")[0])
            found.setdefault(name, Absent(name, title, is_rule, page, [])).holders.append(other)
    return found


def _lacking(catalogue: Catalogue, other: Catalogue) -> Iterator[tuple[str, str, bool]]:
    for rule in other.rules.values():
        if rule.id not in catalogue.anchors:
            yield rule.id, other.opening(rule.name), True
    for entry in other.shown.values():
        if entry.id not in catalogue.anchors:
            yield entry.id, entry.question, False
