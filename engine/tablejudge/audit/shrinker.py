"""Cuts a scenario down to what it takes to show something."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from tablejudge.core.faults import InvalidScenario
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.scenario import Scenario, read_scenario


def shrink(scenario: Scenario, still_shows: Callable[[Scenario], bool]) -> Scenario:
    """The smallest that the game's schema and the test pass."""
    games = {scenario.game.id: scenario.game}

    def attempt(cut: Data) -> Data | None:
        try:
            smaller = read_scenario(cut, games)
            return smaller.to_json() if still_shows(smaller) else None
        except InvalidScenario:
            return None

    return read_scenario(cut_down(scenario.to_json(), attempt), games)


def cut_down(data: Data, attempt: Callable[[Data], Data | None]) -> Data:
    """Takes one cut after another, until none is left that `attempt` gives back."""
    skip, is_smaller = 0, False
    while True:
        # Cuts that failed are tried again only on the next round.
        for number, cut in enumerate(_cuts(data)):
            if number >= skip and cut != data and (smaller := attempt(cut)) and smaller != data:
                data, skip, is_smaller = smaller, number, True
                break
        else:
            if not is_smaller:
                return data
            skip, is_smaller = 0, False


def _cuts(data: Data) -> Iterator[Data]:
    setup, steps = data["setup"], data.get("steps", [])
    for end in range(len(steps)):
        yield data | {"steps": steps[:end]}
    # A player or a place is named in many parts at once, and can only leave them all together.
    for name in dict.fromkeys(_names(setup)):
        others = [step for step in steps if name not in _subjects(step)]
        yield data | {"setup": _without(name, setup), "steps": _without(name, others)}
    yield from (data | {"steps": fewer} for fewer in _smaller(steps))
    yield from (data | {"setup": less} for less in _smaller(setup))
    # A whole round of turns can go only together.
    yield from (data | {"steps": steps[start:]} for start in range(2, len(steps)))
    rulings = data.get("rulings", {})
    yield from (data | {"rulings": fewer} for fewer in _smaller(rulings))


def _smaller(value: Any) -> Iterator[Any]:
    """Each way to drop one part of a value, or to lower one number in it."""
    if isinstance(value, dict):
        yield from ({k: v for k, v in value.items() if k != key} for key in value)
        for key, item in value.items():
            yield from (value | {key: less} for less in _smaller(item))
    elif isinstance(value, list):
        yield from (value[:n] + value[n + 1 :] for n in range(len(value)))
        for n, item in enumerate(value):
            yield from ([*value[:n], less, *value[n + 1 :]] for less in _smaller(item))
    elif isinstance(value, int) and value > 1:
        yield from dict.fromkeys((1, value // 2, value - 1))


def _names(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from _names(item)


def _subjects(step: Any) -> list[Any]:
    """The values of a step's own arguments."""
    return [v for given in step.values() for v in given.values()] if isinstance(step, dict) else []


def _without(name: str, value: Any) -> Any:
    if isinstance(value, dict):
        return {k: _without(name, v) for k, v in value.items() if name not in (k, v)}
    if isinstance(value, list):
        return [_without(name, item) for item in value if item != name]
    return value
