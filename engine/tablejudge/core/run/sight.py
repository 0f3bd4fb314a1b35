"""All that a reader is shown of a scenario, as plain data that can be compared."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from itertools import islice
from typing import Any

from tablejudge.core.calls import NEXT_STEPS, VIEW, call_for_each
from tablejudge.core.game import Game, Option
from tablejudge.core.run.judge import Judgement, judge
from tablejudge.core.run.replay import play
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.scenario import Scenario


def sight(scenario: Scenario, viewer: str | None = None) -> Data:
    """The outcome's JSON, with the `view`. One viewer has `options`, but no `offers`."""
    judgement = judge(scenario, viewer)
    seen: Data = plain(judgement.outcome.to_json())
    seen["view"] = plain(call_for_each(VIEW, scenario.game.view, judgement.table, judgement.viewer))
    seen["offers"] = plain(offers(scenario, judgement)) if viewer is None else []
    return seen


def offers(scenario: Scenario, judgement: Judgement, most: int | None = None) -> list[Option]:
    """The steps on offer after the last one. A scenario that was stopped has none."""
    if judgement.outcome.step is not None:
        return []
    table = play(scenario, finish=False).table if scenario.game.finish else judgement.table
    return next_steps(scenario.game, table, most)


def next_steps(game: Game[Any], table: Any, most: int | None = None) -> list[Option]:
    offered = islice(call_for_each(NEXT_STEPS, game.next_steps, table), most)
    return [Option(*each) for each in offered]


def plain(value: Any) -> Any:
    """A copy that JSON can hold, in the same order."""
    if value is None or isinstance(value, str | int | float):
        return value
    if hasattr(value, "_asdict"):
        value = value._asdict()
    elif is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    return [*map(plain, value)] if isinstance(value, Iterable) else type(value).__name__
