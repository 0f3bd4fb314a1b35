"""Holds an outcome against a scenario's `expect`, and writes an `expect` from an outcome."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from tablejudge.core.differences import Difference, differences
from tablejudge.core.faults import Place
from tablejudge.core.outcome import Outcome
from tablejudge.core.playing import opening_table
from tablejudge.core.scenario import Scenario
from tablejudge.core.schema import Count, Data, Flag, Kind, ListOf


class Mismatch(NamedTuple):
    """`place` starts at `expect`."""

    place: Place
    expected: Any
    actual: Any


def mismatches(scenario: Scenario, outcome: Outcome) -> Iterator[Mismatch]:
    expect = scenario.expect
    for key, actual in (("verdict", outcome.verdict), ("step", outcome.step)):
        if key in expect and (expect[key] or None) != actual:
            yield Mismatch(("expect", key), expect[key], actual)
    for key, listed in _lists(outcome).items():
        for number, name in enumerate(expect.get(key, ())):
            if name.casefold() not in listed:
                yield Mismatch(("expect", key, number), name, listed)
    state = expect.get("state", {})
    for found in differences(scenario.game.setup, state, outcome.state, named=True):
        expected, actual = (_or_empty(found.kind, side) for side in (found.before, found.after))
        yield Mismatch(("expect", "state", *found.place), expected, actual)


def changes(scenario: Scenario, outcome: Outcome, viewer: str | None = None) -> list[Difference]:
    """What the scenario's steps changed on the table."""
    opening = scenario.game.state(opening_table(scenario), viewer)
    return differences(scenario.game.setup, opening, outcome.state)


def expectation(scenario: Scenario, outcome: Outcome) -> Data:
    """An `expect` that pins this outcome: its verdict, its rules and whatever changed."""
    state: Data = {}
    for found in changes(scenario, outcome):
        holder = state
        for key in found.place[:-1]:
            holder = holder.setdefault(str(key), {})
        holder[str(found.place[-1])] = _or_empty(found.kind, found.after)
    expect = {"verdict": outcome.verdict, "step": outcome.step, **_lists(outcome), "state": state}
    return {key: value for key, value in expect.items() if value}


def _lists(outcome: Outcome) -> dict[str, list[str]]:
    return {
        "cites": [*outcome.cites],
        "assumed": [*outcome.assumed],
        "unmodelled": [*dict.fromkeys(effect.rule for effect in outcome.unmodelled)],
    }


def _or_empty(kind: Kind, value: Any) -> Any:
    empty: dict[type, Any] = {ListOf: [], Count: 0, Flag: False}
    return empty.get(type(kind)) if value is None else value
