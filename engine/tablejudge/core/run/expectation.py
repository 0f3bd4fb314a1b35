"""Holds an outcome against a scenario's `expect`, and writes an `expect` from an outcome."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from tablejudge.core.calls import STATE, call
from tablejudge.core.faults import Place
from tablejudge.core.outcome import Outcome
from tablejudge.core.run.replay import opening_table
from tablejudge.core.schema.differences import Difference, differences, has_keys
from tablejudge.core.schema.kinds import Count, Data, Flag, Kind, Label, ListOf, MapOf, Record
from tablejudge.core.schema.scenario import Scenario


class Mismatch(NamedTuple):
    """`place` starts at `expect`."""

    place: Place
    expected: Any
    actual: Any


def mismatches(scenario: Scenario, outcome: Outcome) -> Iterator[Mismatch]:
    expect = scenario.expect
    if expect.get("verdict") not in (None, outcome.verdict):
        yield Mismatch(("expect", "verdict"), expect["verdict"], outcome.verdict)
    if "step" in expect and (expect["step"] or None) != outcome.step:
        yield Mismatch(("expect", "step"), expect["step"], outcome.step)
    for key, listed in _lists(outcome).items():
        if listed and expect.get(key) == []:
            yield Mismatch(("expect", key), [], listed)
        for number, name in enumerate(expect.get(key, ())):
            if name.casefold() not in listed:
                yield Mismatch(("expect", key, number), name, listed)
    if state := expect.get("state"):
        yield from _unmet(scenario.game.setup, state, outcome.state, ("expect", "state"))


def idle_places(scenario: Scenario) -> Iterator[Place]:
    """The parts of `expect` that every outcome meets."""
    expect = scenario.expect
    yield from (("expect", key) for key in ("verdict", "state") if expect.get(key, True) is None)
    yield from _keyless(scenario.game.setup, expect.get("state"), ("expect", "state"))


def expects_nothing(scenario: Scenario) -> bool:
    idle = set(idle_places(scenario))

    def is_idle(value: Any, place: Place) -> bool:
        if isinstance(value, dict) and value:
            return all(is_idle(item, (*place, key)) for key, item in value.items())
        return place in idle

    return not scenario.expect or is_idle(scenario.expect, ("expect",))


def changes(scenario: Scenario, outcome: Outcome, viewer: str | None = None) -> list[Difference]:
    """What the scenario's steps changed on the table."""
    opening = call(STATE, scenario.game.state, opening_table(scenario), viewer)
    return differences(scenario.game.setup, opening, outcome.state)


def expectation(scenario: Scenario, outcome: Outcome) -> Data:
    """An `expect` that pins this outcome: its verdict, its rules and whatever changed.

    Whatever the scenario rightly expects to be absent is still expected to be.
    """
    state: Data = {}
    for found in changes(scenario, outcome):
        holder = state
        for key in found.place[:-1]:
            holder = holder.setdefault(str(key), {})
        holder[str(found.place[-1])] = _or_empty(found.kind, found.after)
    expect = {"verdict": outcome.verdict, "step": outcome.step, **_lists(outcome), "state": state}
    expect = {key: value for key, value in expect.items() if value}
    unmet = {found.place for found in mismatches(scenario, outcome)} | {*idle_places(scenario)}
    for place, absent in _absences(scenario.expect, ("expect",)):
        if not any(place[: len(top)] == top for top in unmet):
            holder = expect
            for key in place[1:-1]:
                holder = holder.setdefault(str(key), {}) if isinstance(holder, dict) else holder
            if isinstance(holder, dict):
                holder[str(place[-1])] = absent
    return expect


def _unmet(kind: Kind, expected: Any, actual: Any, place: Place) -> Iterator[Mismatch]:
    if not has_keys(kind):
        if differences(kind, expected, actual):
            yield Mismatch(place, _or_empty(kind, expected), _or_empty(kind, actual))
    elif expected is None:
        if _holds_something(kind, actual):
            yield Mismatch(place, None, actual)
    else:
        for key, item in expected.items():
            found = (actual or {}).get(key)
            if item is None and _is_member(kind, found):
                yield Mismatch((*place, key), None, found)
            else:
                yield from _unmet(_below(kind, key), item, found, (*place, key))


def _is_member(holder: Kind, value: Any) -> bool:
    """A player with nothing is still at the table. An empty pile is as good as no pile."""
    if value is None or not isinstance(holder, MapOf) or isinstance(holder.value, ListOf | MapOf):
        return False
    return isinstance(holder.value, Record) or isinstance(holder.key, Label)


def _holds_something(kind: Kind, value: Any) -> bool:
    if not value or not has_keys(kind):
        return bool(value)
    return any(
        _is_member(kind, item) or _holds_something(_below(kind, key), item)
        for key, item in value.items()
    )


def _keyless(kind: Kind, expected: Any, place: Place) -> Iterator[Place]:
    if has_keys(kind) and expected is not None:
        if not expected:
            yield place
        for key, item in expected.items():
            yield from _keyless(_below(kind, key), item, (*place, key))


def _absences(expected: Any, place: Place) -> Iterator[tuple[Place, Any]]:
    if isinstance(expected, dict):
        for key, item in expected.items():
            yield from _absences(item, (*place, key))
    elif expected in (None, []):
        yield place, expected


def _below(kind: MapOf | Record, key: str) -> Kind:
    return kind.value if isinstance(kind, MapOf) else kind.fields[key].kind


def _lists(outcome: Outcome) -> dict[str, list[str]]:
    return {
        "cites": [*outcome.cites],
        "assumed": [*outcome.assumed],
        "unmodelled": [*dict.fromkeys(effect.rule for effect in outcome.unmodelled)],
    }


def _or_empty(kind: Kind, value: Any) -> Any:
    empty: dict[type, Any] = {ListOf: [], Count: 0, Flag: False}
    return empty.get(type(kind)) if value is None else value
