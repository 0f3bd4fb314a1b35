"""How entries refer to each other: former ids, and the entry that supersedes another."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace

from tablejudge.content.entries.cases import Case
from tablejudge.content.entries.twins import twins
from tablejudge.content.model import Entry, Problem, invalid
from tablejudge.content.rules.rulebooks import closest
from tablejudge.core.names import listing, quote


def link_entries(
    entries: dict[str, Entry],
    cases: dict[str, Case],
    unread: Collection[str],
    elsewhere: Collection[str] = (),
) -> Iterator[Problem]:
    """Makes each `superseded_by` today's id. `unread` names files that gave no entry.

    `elsewhere` are the entries of other editions alone.
    """
    names = {name.casefold(): name for name in (*entries, *unread)}
    for entry in entries.values():
        for number, name in enumerate(entry.formerly):
            if (holder := names.setdefault(name.casefold(), entry.id)) != entry.id:
                cause = f"The id {quote(name)} belongs to {holder}."
                line = cases[entry.id].line("formerly", number)
                yield invalid(entry.file, line, cause, "An id can lead to one entry only.")
    for entry in entries.values():  # a former id may leave the game's folder off
        for name in entry.formerly:
            names.setdefault(f"{entry.scenario.game.id}/{name}".casefold(), entry.id)
    replaced = [entry for entry in entries.values() if entry.superseded_by]
    for entry in replaced:
        successor = names.get(entry.superseded_by.casefold(), entry.superseded_by)
        entries[entry.id] = replace(entry, superseded_by=successor)
    for entry in replaced:
        if (name := entries[entry.id].superseded_by) in elsewhere:
            cause, line = f"{name} does not hold here.", cases[entry.id].line("superseded-by")
            advice = "For an answer that changes with the edition, use `editions` on both instead."
            yield invalid(entry.file, line, cause, advice)
        elif fault := _fault(entries[entry.id], entries, unread):
            yield invalid(entry.file, cases[entry.id].line("superseded-by"), fault)
        elif (
            later := entries.get(entries[entry.id].superseded_by)
        ) and later.status == "withdrawn":
            # Only a warning, so that withdrawing a wrong answer never stops a site.
            cause = f"{later.id} is withdrawn, so readers are sent to an answer that does not hold."
            advice = "Name one that does, or write `status: withdrawn` in place of this."
            line = cases[entry.id].line("superseded-by")
            yield Problem("warning", entry.file, line, f"{cause} {advice}")
    yield from _unrecorded_errata(entries, cases)
    yield from twins(entries, cases)


def _unrecorded_errata(entries: dict[str, Entry], cases: dict[str, Case]) -> Iterator[Problem]:
    overlooked = {file for entry in entries.values() for file in entry.overlooks}
    for erratum in (entry for entry in entries.values() if entry.file in overlooked):
        names = [entry.id for entry in entries.values() if erratum.file in entry.overlooks]
        named = listing(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3:,} more"])
        cause = f"No record says whether {named} took this erratum into account."
        advice = "To have every such answer flagged for review, delete `reviewed` here."
        line = cases[erratum.id].line("reviewed")
        yield Problem("warning", erratum.file, line, f"{cause} {advice}")


def unknown_entry(name: str, names: Collection[str]) -> str:
    close = next((each for each in names if each.endswith(f"/{name}")), closest(name, names))
    advice = f"Did you mean “{close}”?" if close else "An id is a path under scenarios/."
    return f"Unknown entry {quote(name)}. {advice}"


def _fault(entry: Entry, entries: dict[str, Entry], unread: Collection[str]) -> str:
    name = entry.superseded_by
    if name not in entries:
        return "" if name in unread else unknown_entry(name, [*entries, *unread])
    if not entries[name].is_shown:
        return f"{name} is not shown to readers. Publish it, with a question and an answer."
    seen = set()
    while name in entries and name not in seen:
        seen.add(name)
        name = entries[name].superseded_by
    return "This leads back to the entry itself. Name a later one." if entry.id in seen else ""
