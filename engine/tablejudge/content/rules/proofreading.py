"""Slips that would mislead a reader. A printed rulebook may have them, so they only warn."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from tablejudge.content.model import Problem, Rule, Rulebook
from tablejudge.content.rules.numbers import bare_references
from tablejudge.core.names import quote


def proofread(rulebook: Rulebook, docs: Path) -> Iterator[Problem]:
    numbers: dict[str, Rule] = {}
    titles: dict[tuple[str, int, str], Rule] = {}
    for page in rulebook.pages:
        for rule in page.rules:
            # 1.I and 1.i are two numbers.
            if rule.number and (first := numbers.setdefault(rule.number, rule)) is not rule:
                cause = f"The number {rule.number} is repeated: {_place(first)} has it too."
                yield Problem("warning", docs / page.path, rule.line, f"{cause} Change one.")
            key = page.path, rule.parent_line, rule.title.casefold()
            if rule.title and (first := titles.setdefault(key, rule)) is not rule:
                cause = f"The title {quote(rule.title)} is repeated under one heading"
                message = f"{cause}: {_place(first)} has it too. Readers cannot tell them apart."
                yield Problem("warning", docs / page.path, rule.line, message)
        for message, line in dead_references(page.text, rulebook):
            yield Problem("warning", docs / page.path, line, message)


def dead_references(text: str, rulebook: Rulebook) -> Iterator[tuple[str, int]]:
    """Each as a message and a line. With no rules here, a number is that of a book elsewhere."""
    for number, line in bare_references(text) if rulebook.rules and not rulebook.unread else ():
        if not rulebook.numbered(number):
            yield f"No rule has the number {number}. Cite the one meant as [[its.id|#]].", line


def _place(rule: Rule) -> str:
    return "the rule at {}:{}".format(*rule.written_at)
