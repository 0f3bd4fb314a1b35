"""The two things that commands write into an editor's file: `expect` and `reviewed`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml.error import YAMLError

from tablejudge.content.disk.files import TextFile, read_text
from tablejudge.content.editions.claims import one_record
from tablejudge.content.entries.amendments import amended, as_written, editable, in_brackets
from tablejudge.content.entries.cases import Case, read_cases
from tablejudge.content.entries.mismatches import compare
from tablejudge.content.model import Entry, Refusal, Rulebook, invalid
from tablejudge.core.faults import Place
from tablejudge.core.run.expectation import Mismatch, expectation, expects_nothing
from tablejudge.core.schema.kinds import Kind, ListOf, MapOf, Record
from tablejudge.core.schema.reader import as_typed
from tablejudge.core.schema.scenario import CHANGES
from tablejudge.formats.faults import Malformed


class Rewrite(NamedTuple):
    """A file as it is, and the text that it should have. `files.rewrite` takes these."""

    before: TextFile
    text: str


def updated(file: Path, editions: Sequence[tuple[Entry, Rulebook | None]]) -> Rewrite:
    """The file with whatever is wrong in `expect` put right, or with `expect` if it had none.

    An edition whose outcome is not that of the one before gets an `expect` of its own.
    """
    before = now = read_text(file)
    for entry, rulebook in editions:
        now = _updated_in(now, entry, rulebook, [each.scenario.edition for each, _ in editions])
    return Rewrite(before, now.text)


def _updated_in(
    file: TextFile, entry: Entry, rulebook: Rulebook | None, editions: list[str]
) -> TextFile:
    name = entry.scenario.edition
    cases = _read(file, entry)
    case = cases[name]

    def wrong(case: Case) -> list[Mismatch]:
        return [problem.mismatch for problem in compare(case, rulebook) if problem.mismatch]

    if not case.judgement or not (wrong(case) or expects_nothing(case.scenario)):
        return file
    outcome, source = case.judgement.outcome, case.changed_in("expect")
    is_shared = any(
        cases[n].changed_in("expect") == source for n in editions[: editions.index(name)]
    )
    home = name if is_shared else source
    place = (CHANGES, home, "expect") if home else ("expect",)

    def mended() -> object:
        data = editable(file.text)
        if expects_nothing(case.scenario):
            right = expectation(case.scenario, outcome)
            value = as_written("expect", right)
        else:
            copy = editable(file.text) if is_shared else data
            for mismatch in reversed(wrong(case)):  # so that the positions in a list stay good
                _mend(copy, case, mismatch)
            value = reduce(getitem, case.typed(("expect",)), copy)
        *path, last = typed = as_typed(place, case.scenario.spellings)
        parent = data
        for key in path:
            parent[key] = parent.get(key) or {}
            parent = parent[key]
        parent[last] = value
        return data[typed[0]]

    return _edited(cases, entry, place[0], mended, lambda after: not wrong(after[name]))


def review_record(entry: Entry, rulebook: Rulebook) -> dict[str, str]:
    """The present wording of each rule that it rests on."""
    return {name: rulebook.rules[name].wording for name in sorted(entry.rests_on)}


def reviewed(accepted: Sequence[tuple[Entry, Rulebook]]) -> Rewrite:
    """One entry's file, with its record brought up to date for these editions alone."""
    entry = accepted[0][0]
    before = read_text(entry.file)
    cases = _read(before, entry)
    records = {name: case.scenario.entry.get("reviewed", {}) for name, case in cases.items()}
    record = one_record(records | {book.edition: review_record(e, book) for e, book in accepted})

    def is_right(after: dict[str, Case]) -> bool:
        return bool(after[entry.scenario.edition].stated.entry.get("reviewed") == record)

    after = _edited(cases, entry, "reviewed", lambda: in_brackets(record), is_right)
    return Rewrite(before, after.text)


def _read(file: TextFile, entry: Entry) -> dict[str, Case]:
    """Outside a site, an entry's id is only its file's name."""
    games = {entry.scenario.game.id: entry.scenario.game}
    return read_cases(file, games, in_a_site="/" in entry.id)


def _edited(
    cases: dict[str, Case],
    entry: Entry,
    key: str,
    value: Callable[[], object],
    is_right: Callable[[dict[str, Case]], bool],
) -> TextFile:
    """Refuses unless the result reads back right under `key`, and the same everywhere else."""
    name = entry.scenario.edition
    before = cases[name]
    advice = "Write out any aliases in it, or edit it by hand."
    try:
        file = before.file._replace(text=amended(before.file.text, key, value()))
        after = _read(file, entry)
        file.encode()
    except Refusal as refusal:
        advice = f"The result would have a fault. {refusal.problems[0].message}"
    except (Malformed, LookupError, ValueError, YAMLError):
        pass
    else:
        if _the_rest(before, key) == _the_rest(after[name], key) and is_right(after):
            return file
    cause = f"`{key}` cannot be rewritten safely here, so the file is left as it was."
    raise Refusal(invalid(entry.file, before.line(key), cause, advice))


def _the_rest(case: Case, key: str) -> object:
    data = case.stated.to_json()
    if key != CHANGES:
        return data | {key: None}
    changes = data.get(CHANGES, {}).items()
    kept = [(name, k, v) for name, keys in changes for k, v in keys.items() if k != "expect"]
    return data | {key: kept}


def _mend(data: Any, case: Case, mismatch: Mismatch) -> None:
    *path, last = case.typed(mismatch.place)
    actual = mismatch.actual
    if is_item := isinstance(last, int):  # a rule or an open question that is not listed
        position, last = last, path.pop()
    parent = reduce(getitem, path, data)
    items = parent.get(last)
    # A list with an anchor is written somewhere else too.
    if not isinstance(items, list) or (hasattr(items, "anchor") and items.anchor.value):
        items = []
    if is_item and len(items) > 1:  # an empty list would expect none
        del items[position]
    elif actual is None and mismatch.place == ("expect", "step"):
        del parent[last]
    elif not is_item and isinstance(actual, list) and actual and items:
        kind = _kind_at(case.scenario.game.setup, mismatch.place[2:])
        _mend_list(items, mismatch.expected, actual, isinstance(kind, ListOf) and kind.ordered)
    else:
        parent[last] = in_brackets(actual)


def _mend_list(items: list[Any], expected: list[Any], actual: list[Any], ordered: bool) -> None:
    """Items that are still right stay as they were typed."""
    missing, wrong = [*actual], []
    for number, item in enumerate(expected):
        if item in (missing[:1] if ordered else missing):
            missing.remove(item)
        else:
            wrong.append(number)
    items.extend(map(in_brackets, missing))
    for number in reversed(wrong):
        del items[number]


def _kind_at(kind: Kind, place: Place) -> Kind:
    for key in place:
        if isinstance(kind, Record):
            kind = kind.fields[str(key)].kind
        elif isinstance(kind, MapOf):
            kind = kind.value
    return kind
