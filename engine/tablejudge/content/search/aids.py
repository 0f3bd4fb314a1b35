"""A game's search.yaml: the words that players use for its terms, and for its questions."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from pathlib import Path

from tablejudge.content.disk.documents import FileDocument
from tablejudge.content.disk.files import read_text
from tablejudge.content.entries.entry import entry_id
from tablejudge.content.entries.succession import unknown_entry
from tablejudge.content.model import Problem, Refusal, Rulebook, SearchAids
from tablejudge.content.rules.rulebooks import unknown_rule
from tablejudge.core.faults import InvalidScenario, Place
from tablejudge.core.schema.kinds import ListOf, Text
from tablejudge.core.schema.reader import Reader, is_blank
from tablejudge.core.schema.scalars import describe

_EXAMPLES = {
    "synonyms": "stronghold: [castle, fort]",
    "also-asked": "rule.id: [another way to ask]",
}
_WORDINGS = ListOf(Text(1_000))

Lists = dict[str, list[str]]


def read_aids(
    folder: Path, books: Sequence[Rulebook], unread: Collection[str], problems: list[Problem]
) -> list[SearchAids]:
    """For each edition. `unread` are the ids of entries whose files gave no entry."""
    files = [file for name in ("search.yaml", "search.yml") if (file := folder / name).exists()]
    if not files:
        return [SearchAids() for _ in books]
    try:
        document = FileDocument(read_text(files[0]))
    except Refusal as refusal:
        problems += refusal.problems
        return [SearchAids() for _ in books]
    problems += document.problems
    try:
        synonyms, wordings = _sections(document.data)
    except InvalidScenario as error:
        problems += (document.invalid(*fault) for fault in error.faults)
        return [SearchAids() for _ in books]
    aids = [SearchAids(synonyms, {}) for _ in books]
    for name, asked in wordings.items():
        ids = [find_id(book, name) for book in books]
        for own, found in zip(aids, ids, strict=True):
            if found:
                own.also_asked.setdefault(found, []).extend(asked)
        # An unread file may hold it as a former id.
        if not any(ids) and ("/" not in name or not unread):
            # Only a warning, so that deleting an entry never stops a site.
            line = document.line(("also-asked", name))
            problems.append(Problem("warning", files[0], line, _unknown(books[0], name)))
    return aids


def find_id(rulebook: Rulebook, name: str) -> str | None:
    """Today's id of a rule or an entry. An entry's may leave the game's folder off."""
    if rule := rulebook.find(name):
        return rule.id
    name, prefix = entry_id(name), f"{rulebook.game.id}/"
    spellings = (name, prefix + name, name.removeprefix(prefix))
    entries = rulebook.entries
    present = (spelling for spelling in spellings if spelling in entries)
    former = (e.id for e in entries.values() if any(old in spellings for old in e.formerly))
    return next(present, None) or next(former, None)


def _unknown(rulebook: Rulebook, name: str) -> str:
    if "/" in name:
        return unknown_entry(name, rulebook.entries)
    return unknown_rule(rulebook, name)


def _sections(data: object) -> list[Lists]:
    reader = Reader()
    top = _mapping(reader, data, (), "synonyms:")
    given = reader.keyed(top, (), [*_EXAMPLES])
    sections = [
        {
            str(name): _wordings(reader, words, (key, str(name)))
            for name, words in _mapping(reader, given.get(key), (key,), example).items()
        }
        for key, example in _EXAMPLES.items()
    ]
    reader.finish()
    sections[0] = {term: _apart(words) for term, words in sections[0].items()}
    return sections


def _mapping(reader: Reader, value: object, place: Place, example: str) -> dict[str, object]:
    if isinstance(value, dict):
        return value
    if not is_blank(value):
        cause = f"Expected keys and values, but found {describe(value)}."
        reader.fault(place, cause, f"Write lines like `{example}`.")
    return {}


def _wordings(reader: Reader, value: object, place: Place) -> list[str]:
    return [words for words in reader.read(_WORDINGS, value, place) or () if words]


def _apart(synonyms: list[str]) -> list[str]:
    """`castle, fort` with no brackets is one value to YAML."""
    return [part.strip() for words in synonyms for part in words.split(",") if part.strip()]
