"""Two editions of a game side by side: their rules, and the rulings whose outcome changes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tablejudge.content.model import Entry, Rule, Rulebook
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.outcome import Outcome
from tablejudge.core.run.judge import judge


class ChangedRuling(NamedTuple):
    """An entry that one edition lacks is played there all the same."""

    entry: Entry  # the newer edition's, if it has one
    before: Outcome | None  # None where the table cannot be laid out
    after: Outcome | None
    older: Entry | None
    newer: Entry | None


class Comparison(NamedTuple):
    added: tuple[Rule, ...]
    removed: tuple[Rule, ...]
    reworded: tuple[tuple[Rule, Rule], ...]  # the older, then the newer
    rulings: tuple[ChangedRuling, ...]


def compare_editions(older: Rulebook, newer: Rulebook) -> Comparison:
    """A rule that is only renumbered, moved or given an erratum is not reworded."""
    pairs = [(older.rules.get(name), rule) for name, rule in newer.rules.items()]
    return Comparison(
        tuple(rule for old, rule in pairs if not old),
        tuple(rule for name, rule in older.rules.items() if name not in newer.rules),
        tuple(
            _in_one_language(older, newer, rule.id)
            for old, rule in pairs
            if old and _words(old) != _words(rule)
        ),
        tuple(_changed(older, newer)),
    )


def _in_one_language(older: Rulebook, newer: Rulebook, name: str) -> tuple[Rule, Rule]:
    """The originals, unless both translations are whole and current."""
    parts = {f"{name} title", f"{name} text"}
    if older.marks and newer.marks:
        gaps = (marks.missing | marks.outdated for marks in (older.marks, newer.marks))
        if any(parts & each for each in gaps):
            return older.marks.rules[name], newer.marks.rules[name]
    return older.rules[name], newer.rules[name]


def _words(rule: Rule) -> str:
    return rule.wording.partition("+")[0]


def _changed(older: Rulebook, newer: Rulebook) -> Iterator[ChangedRuling]:
    for name, entry in sorted((older.entries | newer.entries).items()):
        if entry.judgement and entry.is_shown and entry.status == "published":
            before, after = _outcome(entry, older), _outcome(entry, newer)
            if _result(before) != _result(after):
                both = older.entries.get(name), newer.entries.get(name)
                yield ChangedRuling(entry, before, after, *both)


def _outcome(entry: Entry, book: Rulebook) -> Outcome | None:
    if (own := book.entries.get(entry.id)) and own.judgement:
        return own.judgement.outcome
    try:
        return judge(entry.scenario._replace(edition=book.edition)).outcome
    except InvalidScenario:
        return None


def _result(outcome: Outcome | None) -> object:
    """What happens at the table. Other words, caveats or open questions change no ruling."""
    if outcome is None:
        return None
    return outcome.verdict, outcome.step, outcome.state, [each.step for each in outcome.options]
