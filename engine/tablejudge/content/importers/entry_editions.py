"""Which editions an entry holds in, and its words in a later one, as an import changes them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from tablejudge.content.disk.files import read_text
from tablejudge.content.entries.amendments import as_written, editable
from tablejudge.content.importers.plan import Plan
from tablejudge.content.model import Entry, Rulebook, invalid
from tablejudge.content.rules.citations import find_citations
from tablejudge.core.editions import ONWARDS, Edition
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.scenario import CHANGES, CLAIMS
from tablejudge.formats.document import Document


def claims_of(data: Data, books: Sequence[Rulebook], edition: str) -> Data:
    """From the FAQ's own edition on, those that have its rules. No key if that is all of them."""
    ids = [book.edition for book in books]
    names = [*data.get("rules", ()), *(each.name for each in find_citations(data["answer"]))]
    held = [book.edition for book in books[ids.index(edition) :] if all(map(book.find, names))]
    return {} if held in (ids, []) else {CLAIMS: _spelt(held, ids)}


def _spelt(held: list[str], ids: list[str]) -> list[str]:
    """One that holds in the newest goes on holding in those to come."""
    start = next(n for n in range(len(ids) + 1) if {*ids[n:]} <= {*held})
    onwards = [name + ONWARDS for name in ids[start : start + 1]]
    return [name for name in held if name in ids[:start]] + onwards


def words_of(entry: Entry) -> Data:
    return {"question": entry.question, "answer": entry.answer, "rules": [*entry.rules]}


def restate(plan: Plan, entry: Entry, base: Data, data: Data) -> str:
    """An entry that an earlier edition has too keeps its words there."""
    edition, changed = entry.scenario.edition, {}
    for key, ours in words_of(entry).items():
        old, new = (_bare(each.get(key)) for each in (base, data))
        clash = invalid(entry.file, 1, f"An editor has changed the `{key}`, and the file differs.")
        if new and new != _bare(ours) and plan.settle(old or [], _bare(ours), new, clash):
            changed[key] = data[key]
    if not changed:
        return "Unchanged"
    file = read_text(entry.file)
    changes = editable(file.text).get(CHANGES) or {}
    own = changes[edition] = changes.get(edition) or {}
    own.update({key: as_written(key, value) for key, value in changed.items()})
    plan.amend(file, {CHANGES: changes}, entry.scenario.game)
    return "Updated"


def _bare(value: Any) -> Any:
    return " ".join(value.split()) if isinstance(value, str) else value


def end_entries(
    plan: Plan, first: Rulebook, ids: list[str], last: str, gone: Collection[str]
) -> Iterator[Entry]:
    """Those that rest on a rule which is `gone` after the edition `last` now end with it."""
    game = replace(first.game, editions=[*map(Edition, ids)])  # which may not be listed yet
    for entry in first.in_edition(last).entries.values():
        if not any(name in gone for name in entry.rests_on):
            continue
        holders = [name for name in ids if entry.id in first.in_edition(name).entries]
        held = [name for name in holders if ids.index(name) <= ids.index(last)]
        stated = Document((file := read_text(entry.file)).text).data
        if isinstance(stated, dict) and "edition" not in stated and stated.get(CLAIMS) != held:
            plan.amend(file, {CLAIMS: as_written(CLAIMS, held)}, game)
            yield entry
