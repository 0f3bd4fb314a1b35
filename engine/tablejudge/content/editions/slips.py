"""Slips in an edition's file that would leave the old words standing beside the new."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from tablejudge.content.model import Problem, invalid
from tablejudge.content.rules.citations import without_code
from tablejudge.content.rules.headings import Heading
from tablejudge.content.rules.pages import Sheet
from tablejudge.core.names import edits, quote


def slips_in(layer: Sheet, path: Path, before: Sequence[Sheet]) -> Iterator[Problem]:
    """`path` is the page that it is laid over, and `before` are those of the edition before."""
    under = next((sheet for sheet in before if sheet.file.path == path), None)
    rules = {each.heading.id: each.heading for sheet in before for each in sheet.sections}
    yield from _bare_headings(layer, under) if under else _stray_page(layer, before)
    stated = {section.heading.id for section in layer.sections}
    for section in (each for each in layer.sections if each.heading.id not in rules):
        name, file, line = section.heading.id, layer.file.path, section.line
        if now := present_id(name, rules.values()):
            yield invalid(file, line, *renamed(name, now))
        elif not section.heading.after:
            others = (each for each in rules if each not in stated)
            if close := next((each for each in others if _is_slip(name, each)), None):
                cause = f"{quote(name)} adds a rule, and {quote(close)} stays as it was."
                advice = "Correct the id or, if this rule is new, place it with `after=`."
                yield Problem("warning", file, line, f"{cause} {advice}")


def present_id(name: str, rules: Iterable[Heading]) -> str | None:
    return next((rule.id for rule in rules if name in rule.formerly), None)


def renamed(old: str, now: str) -> tuple[str, str]:
    return f"{quote(old)} is now {quote(now)}.", "Use that id here."


def _is_slip(typed: str, name: str) -> bool:
    """Rules in a series differ by a digit, on purpose."""
    is_series = re.sub(r"[\d-]", "", typed) == re.sub(r"[\d-]", "", name)
    return abs(len(typed) - len(name)) < 2 and not is_series and edits(typed, name) == 1


def _bare_headings(layer: Sheet, under: Sheet) -> Iterator[Problem]:
    titles = {each.heading.title.casefold(): each.heading.id for each in under.sections}
    stated = {section.heading.id for section in layer.sections} | dict(layer.removed).keys()
    within = {n for each in layer.sections for n in range(each.line, each.last_line + 1)}
    known = under.file.text.split("\n")
    for number, line in enumerate(without_code(layer.file.text).split("\n"), 1):
        found = re.match(r"#{1,6} +(\S.*?)[ #]*$", line)
        if not found or number in within or line in known:
            continue
        if (name := titles.get(found[1].casefold())) and name not in stated:
            cause = f"This heading has no id, so the rule {quote(found[1])} stays as it was."
            yield invalid(layer.file.path, number, cause, f"End it with {{#{name}}}.")


def _stray_page(layer: Sheet, before: Sequence[Sheet]) -> Iterator[Problem]:
    """As when the page was renamed, and this file was not."""
    is_titled = re.search(r"(?m)^(?:# |title *:)", without_code(layer.file.text))
    stated = {section.heading.id: section.heading.level for section in layer.sections}
    for sheet in before:
        shared = [each.heading for each in sheet.sections if each.heading.id in stated]
        is_same = sheet.title == layer.title or any(each.level == 1 for each in shared)
        if shared and (is_same or not is_titled):
            cause = f"There is no page {layer.file.path.name} to lay this over."
            advice = f"Rename it {sheet.file.path.name}, or give a new page a title of its own."
            yield invalid(layer.file.path, 1, cause, advice)
            return
