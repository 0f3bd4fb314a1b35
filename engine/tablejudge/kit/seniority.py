"""Effects that share a moment, in a game that ranks its players.

Each player, from the most senior down, goes before or after all those below, and orders their own
effects. They are asked only when it changes the result, or when the budget ends the search.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import groupby, permutations, product
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from tablejudge.core import Illegal, Vocabulary
from tablejudge.core.messages import in_english, phrase
from tablejudge.core.run.referee import NeedsChoice
from tablejudge.core.sayings import Saying, as_said
from tablejudge.kit.arguments import Argument
from tablejudge.kit.rehearsal import Improviser, OutOfTrials
from tablejudge.kit.table import BaseTable

_EVERY_ORDER_UP_TO = 4


class Timed(Hashable, Protocol):
    """An effect. Those that do not `meddle` must end alike in any order among themselves."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def rule(self) -> str: ...
    @property
    def meddles(self) -> bool: ...


Table = TypeVar("Table", bound=BaseTable)
Effect = TypeVar("Effect", bound=Timed)
Turn = TypeVar("Turn", bound=Hashable)


@dataclass(frozen=True, kw_only=True)
class Seniority(Generic[Table, Effect]):
    """One game's rule of timing. Its sentences may hold `{player}`, and `told` also `{end}`.

    One that is to be translated is a phrase that keeps them: `phrase(text, player="{player}")`.
    """

    ENDS: ClassVar = Vocabulary("timing", ("first", "last"))

    rule: str
    timing: Argument[dict[str, str]]  # player -> one of `ENDS`
    order: Argument[dict[str, list[str]]]  # player -> the ids of their effects
    ranking: Callable[[Table], Sequence[str]]  # the most senior first
    owner: Callable[[Effect], str]
    label: Callable[[str], str]
    position: Callable[[Table], Hashable]  # equal for two tables that have ended alike
    waits: Callable[[Table, Effect], bool] = lambda table, effect: False  # for its owner's others
    ask_end: str
    told: str
    ask_order: str

    def in_turn(
        self, table: Table, effects: Sequence[Effect], act: Callable[[Table, Effect], None]
    ) -> None:
        """Has each effect `act`, in the order that the step states or that makes no difference."""
        if not _can_clash(effects):
            for effect in effects:
                act(table, effect)
            return
        own = {p: [e for e in effects if self.owner(e) == p] for p in self.ranking(table)}
        players = [player for player in own if own[player]]

        def take_turn(on: Table, player: str) -> None:
            for effect in self._own_order(on, player, own[player], act):
                act(on, effect)

        quiet = [player for player in players if not any(e.meddles for e in own[player])]
        futures = _Futures(table, take_turn, quiet, self.position)
        ends: list[str] = []
        for _ in players[:-1]:
            ends.append(self._end(table, players, ends, futures))
        for player in _lined_up(players, ends):
            take_turn(table, player)

    def _end(
        self, table: Table, players: list[str], settled: list[str], futures: _Futures[Table, str]
    ) -> str:
        player, stated = players[len(settled)], table.orders.get(self.timing)
        name, later = self.label(player), players[len(settled) + 1 : -1]

        def results(end: str) -> Iterator[Hashable]:
            for rest in product(*([stated[p]] if p in stated else self.ENDS for p in later)):
                yield futures.after(_lined_up(players, [*settled, end, *rest]))

        if not (end := stated.get(player)):
            ends = [*self.ENDS]
            try:
                if _improvises(table) or all(
                    a == b for a, b in zip(*map(results, ends), strict=True)
                ):
                    return "first"
                ends = [end for end in ends if any(r is not None for r in results(end))]
            except OutOfTrials:
                if table.is_rehearsal:
                    raise
            options = (
                table.orders.option(_going(name, end), end, self.timing, stated | {player: end})
                for end in ends
            )
            end = table.orders.choose(options, _filled(self.ask_end, player=name), self.rule)
        word = in_english(end, self.ENDS.label(end))
        table.say(_filled(self.told, player=name, end=word), self.rule)
        return end

    def _own_order(
        self, table: Table, player: str, effects: list[Effect], act: Callable[[Table, Effect], None]
    ) -> Sequence[Effect]:
        if not _can_clash(effects):
            return effects
        stated = table.orders.get(self.order)
        ids = stated.get(player, [])
        first = [effect for id in ids for effect in effects if effect.id == id]
        last = [effect for effect in effects if self.waits(table, effect)]
        if early := [effect for effect in first[: len(effects) - 1] if effect in last]:
            text = phrase("{name} comes after its other abilities.", name=as_said(early[0].name))
            raise Illegal(text, early[0].rule)
        first = [effect for effect in first if effect not in last]
        free = [effect for effect in effects if effect not in (*first, *last)]
        if not _can_clash(free) or _improvises(table):
            return [*first, *free, *last]
        futures = _Futures(table, act, [e for e in free if not e.meddles], self.position)
        orders = futures.different([*first, *rest, *last] for rest in _orders(free))
        options = (
            table.orders.option(
                reduce(_then, (as_said(effect.name) for effect in order)),
                order,
                self.order,
                stated | {player: [*dict.fromkeys([*ids, *(effect.id for effect in order)])]},
            )
            for order in orders or [[*first, *free, *last]]
        )
        prompt = _filled(self.ask_order, player=self.label(player))
        return table.orders.choose(options, prompt, self.rule)


class _Point(NamedTuple):
    """Part of the way through a moment."""

    done: frozenset[Hashable]
    position: Hashable


class _Futures(Generic[Table, Turn]):
    """Where orders of turns lead. Orders that pass through the same point share what follows."""

    def __init__(
        self,
        table: Table,
        play: Callable[[Table, Turn], None],
        quiet: Sequence[Turn],
        position: Callable[[Table], Hashable],
    ) -> None:
        self.table, self.play, self.quiet, self.position = table, play, quiet, position
        self.start = _Point(frozenset(), None)
        self.tables = {self.start: table}
        self.leads_to: dict[tuple[_Point, Turn], Hashable] = {}

    def after(self, order: Sequence[Turn]) -> Hashable:
        """Something equal for two orders that end alike, and None for one that is refused."""
        point = self.start
        for turn in self._plainest(order):
            if (point, turn) not in self.leads_to:
                self.leads_to[point, turn] = self._try(point, turn)
            if not isinstance(result := self.leads_to[point, turn], _Point):
                return result
            point = result
        return point

    def _try(self, point: _Point, turn: Turn) -> Hashable:
        trial = self.tables[point].rehearsal()
        try:
            self.play(trial, turn)
        except Illegal:
            return None
        except NeedsChoice as stop:
            return stop.text, tuple(label for label, _ in stop.choices)
        reached = _Point(point.done | {turn}, self.position(trial))
        self.tables.setdefault(reached, trial)
        return reached

    def different(self, orders: Iterable[Sequence[Turn]]) -> list[Sequence[Turn]]:
        """One order for each way to end, and then any that the budget left untried."""
        found: dict[Hashable, Sequence[Turn]] = {}
        for order in orders:
            try:
                result = self.after(order)
            except OutOfTrials:
                if self.table.is_rehearsal:
                    raise
                result = OutOfTrials, self._plainest(order)
            if result is not None:
                found.setdefault(result, order)
        return [*found.values()]

    def _plainest(self, order: Sequence[Turn]) -> tuple[Turn, ...]:
        """The same for orders that differ only among neighbours that do not meddle."""
        turns: list[Turn] = []
        for is_quiet, run in groupby(order, self.quiet.__contains__):
            turns += sorted(run, key=self.quiet.index if is_quiet else order.index)
        return tuple(turns)


def _filled(sentence: str, **values: str) -> str:
    """A phrase that kept its blanks stays a phrase."""
    if isinstance(sentence, Saying) and sentence.one:
        return Saying.made(
            sentence.one, sentence.many, sentence.count_, {**sentence.values, **values}
        )
    return sentence.format(**values)


def _going(player: str, end: str) -> str:
    if end == "first":
        return phrase("{player} goes first", player=player)
    return phrase("{player} goes last", player=player)


def _then(earlier: str, later: str) -> str:
    return phrase("{earlier}, then {later}", earlier=earlier, later=later)


def _can_clash(effects: Sequence[Timed]) -> bool:
    return len(effects) > 1 and any(effect.meddles for effect in effects)


def _improvises(table: BaseTable) -> bool:
    return isinstance(table.referee, Improviser)


def _lined_up(players: Sequence[str], ends: Sequence[str]) -> list[str]:
    order = [players[-1]]
    for player, end in reversed([*zip(players, ends, strict=False)]):
        order = [player, *order] if end == "first" else [*order, player]
    return order


def _orders(effects: list[Effect]) -> Iterator[Sequence[Effect]]:
    """Every order of a few effects; of many, each one moved to the front or the back."""
    if len(effects) <= _EVERY_ORDER_UP_TO:
        yield from permutations(effects)
        return
    for effect in effects:
        others = [other for other in effects if other != effect]
        yield from ([effect, *others], [*others, effect])
