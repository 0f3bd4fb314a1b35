"""Where random play starts: a game's own tables, and valid ones made from its schema."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from tablejudge.checker.situations.dispute import lacks
from tablejudge.core import Count, Data, Dice, Game, Interview, Label, ListOf, MapOf, Name, Record
from tablejudge.core.calls import OUR_TABLE, RANDOM_SETUP, STAGE, call
from tablejudge.core.schema.kinds import Kind
from tablejudge.core.situations import Prompt
from tablejudge.kit.chance import RandomValues

_TRIES = 12  # for one table that the game accepts
_TAPS = 8  # in one situation
_WIDEST = 40  # a count with a higher limit is taken to have none
_PLAYERS = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")

# Each gives scenarios to try, until one is valid.
Source = Callable[[Dice], Iterator[Data]]


class WideValues(RandomValues):
    """For tables, and for steps that need not be legal: fuller, and up to the schema's limits."""

    def __init__(self, dice: Dice, state: Data) -> None:
        super().__init__(dice, state, {})

    def of(self, kind: Kind) -> Any:
        if isinstance(kind, Count) and self.dice.chance(60):
            span = kind.most - kind.least
            return kind.least + self.dice.below(span + 1 if span <= _WIDEST else 12)
        return super().of(kind)

    def filled(self, record: Record, given: Data) -> Data:
        made = {**given}
        for key, field in record.fields.items():
            is_wanted = field.required or self.dice.chance(15 if field.rare else 65)
            if is_wanted and key not in given and not field.computed:
                made[key] = self.of(field.kind)
        return made

    def _size(self, kind: ListOf | MapOf) -> int:
        return min(kind.most, kind.least + self.dice.pick((0, 1, 1, 2, 2, 3, 4)))

    def _names(self, kind: Name | Label) -> list[str]:
        if isinstance(kind, Label) and not self.state.get(kind.among or ""):
            return [*_PLAYERS]
        if isinstance(kind, Name) and not kind.among and self.dice.chance(40):
            return [*kind.vocabulary]
        return super()._names(kind)


def sources(game: Game[Any], entries: list[Data]) -> dict[str, Source]:
    """By name. `entries` are scenarios, as JSON."""

    def own(dice: Dice) -> Iterator[Data]:
        assert game.random_setup
        yield {"setup": call(RANDOM_SETUP, game.random_setup, dice)}

    def entry(dice: Dice) -> Iterator[Data]:
        chosen = dice.pick(entries)
        steps = chosen.get("steps", [])
        yield chosen | {"steps": steps[: dice.below(len(steps) + 1)]}

    def situation(dice: Dice) -> Iterator[Data]:
        for _ in range(_TRIES):
            yield from _staged(game, dice)

    def schema(dice: Dice) -> Iterator[Data]:
        # A game with strict tables refuses most of those made from nothing.
        known = [game.blank, *(each["setup"] for each in entries)]
        for number in range(2 * _TRIES):
            start = {} if number < _TRIES else dice.pick(known)
            yield {"setup": _table(game.setup, deepcopy(start), dice)}

    found: dict[str, Source | None] = {
        "blank": lambda dice: iter([{"setup": game.blank}]),
        "random_setup": own if game.random_setup else None,
        "entries": entry if entries else None,
        "situations": situation if game.situations or game.our_table else None,
        "schema": schema,
    }
    return {name: source for name, source in found.items() if source}


def _table(setup: Record, start: Data, dice: Dice) -> Data:
    """Key by key, since later ones name what earlier ones made up. A `start` has one redone."""
    fields = [field for field in setup.fields.values() if not field.computed]
    for field in [dice.pick(fields)] if start and fields else fields:
        start.pop(field.key, None)
        start |= WideValues(dice, start).filled(Record(field), {})
    return start


def _staged(game: Game[Any], dice: Dice) -> Iterator[Data]:
    """As a reader who taps at random would, and then answers what is still asked."""
    situation = dice.pick([*game.situations, *[None] * bool(game.our_table)])
    answers: dict[str, list[str]] = {}
    taps = dice.below(_TAPS)
    for number in range(2 * _TAPS):
        ask = Interview(answers)
        if situation:
            setup, steps = call(STAGE, situation.stage, ask)
        else:
            assert game.our_table
            setup, steps = call(OUR_TABLE, game.our_table, ask), ()
        if number >= taps and not any(lacks(ask.prompts)):
            yield {"setup": setup, "steps": [*steps]}
            return
        prompts = [*_questions(ask.prompts)]
        open_ones = [prompt for prompt in prompts if prompt.lack]
        if prompts:
            prompt = dice.pick(open_ones or prompts)
            answers[prompt.key] = _answer(prompt, dice)


def _questions(prompts: Any) -> Iterator[Prompt]:
    for prompt in prompts:
        yield from _questions(prompt.parts)
        if prompt.kind == "count" or (prompt.kind in ("one", "some", "several") and prompt.options):
            yield prompt


def _answer(prompt: Prompt, dice: Dice) -> list[str]:
    if prompt.kind == "count":
        return [str(dice.below(min(prompt.most, 12) + 1))]
    count = 1 if prompt.kind == "one" else dice.below(4)
    return [dice.pick([*prompt.options]) for _ in range(count)]
