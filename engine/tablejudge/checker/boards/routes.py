"""The places on a board that a step names, which are tapped to play it and drawn as its arrow."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from tablejudge.checker.drafts import split_step
from tablejudge.core import (
    Area,
    Board,
    Count,
    Game,
    Label,
    Layout,
    ListOf,
    MapOf,
    Name,
    Option,
    Record,
)
from tablejudge.core.calls import ROUTE, call_for_each
from tablejudge.core.names import nearest, quote
from tablejudge.core.run.judge import Judgement
from tablejudge.core.run.replay import play
from tablejudge.core.schema.kinds import Kind
from tablejudge.core.schema.scenario import Scenario

Route = tuple[str, ...]
_MOST_ARROWS = 4  # more would hide the position


class Move(NamedTuple):
    route: Route
    is_refused: bool


def is_place(kind: Kind, layout: Layout, *, in_list: bool = False) -> bool:
    """Whether its values may name places. A die's 3 is not square 3, nor are 3 coins."""
    if isinstance(kind, Count):
        numbers = [int(place) if place.isdecimal() else -1 for place in layout.spots]
        least, most = min(numbers), max(numbers)
        is_wider = in_list and kind.least <= least and most <= kind.most
        return least >= 0 and (is_wider or (kind.least, kind.most) == (least, most))
    if isinstance(kind, Name):
        terms, places = kind.vocabulary.terms.keys(), layout.spots.keys()
        return terms <= places or places <= terms
    return isinstance(kind, Label)


def names_places(kind: Kind, layout: Layout, *, in_list: bool = False) -> bool:
    """Whether anything in it may name one."""
    if isinstance(kind, Record):
        return any(names_places(field.kind, layout) for field in kind.fields.values())
    if isinstance(kind, ListOf):
        return names_places(kind.item, layout, in_list=True)
    if isinstance(kind, MapOf):
        return is_place(kind.key, layout) or names_places(kind.value, layout)
    return is_place(kind, layout, in_list=in_list)


def can_be_played(game: Game[Any], board: Board) -> bool:
    return bool(board.route) or any(names_places(s.arguments, board.layout) for s in game.steps)


def route_of(game: Game[Any], board: Board, step: object) -> Route:
    """For a step as a scenario writes it."""
    name, arguments = split_step(step)
    return tuple(place for leg, _ in _legs(game, board, name, arguments) for place in leg)


def moves_of(scenario: Scenario, judgement: Judgement, board: Board, first: int = 1) -> list[Move]:
    """Those of the steps that were reached. One viewer gets none: an argument may be a secret."""
    if judgement.viewer is not None:
        return []
    outcome = judgement.outcome
    moves = [
        Move(leg, number == outcome.step and outcome.verdict == "illegal")
        for number, (name, arguments) in enumerate(scenario.steps[first - 1 : outcome.step], first)
        for leg, is_directed in _legs(scenario.game, board, name, arguments)
        if is_directed and len({*leg}) > 1
    ]
    return moves if len(moves) <= _MOST_ARROWS else []


def check_routes(
    scenario: Scenario, judgement: Judgement, areas: Sequence[Area], offers: Sequence[Option] = ()
) -> None:
    """The `route` of a step that is allowed must keep to the boards, or no tap would play it."""
    boards = [area.board for area in areas if area.board]
    if judgement.viewer is not None or not any(board.route for board in boards):
        return
    stop = judgement.outcome.step
    steps = [*scenario.steps[:stop], *(split_step(offer.step) for offer in offers)]
    known = {place for board in boards for place in board.layout.spots}
    for route, (number, (name, given)) in product((b.route for b in boards), enumerate(steps, 1)):
        places = [*call_for_each(ROUTE, route, name, given)] if route else []
        strays = [str(place) for place in places if place is not None and str(place) not in known]
        if strays and number != stop:
            known |= _ever_shown(scenario)
            for place in (place for place in strays if place not in known):
                close = nearest(place, sorted(known))
                what = f"{quote(place)} for {quote(name)}, which is on no board"
                raise ROUTE.fault(
                    route, what + (f": the nearest is {quote(close)}" if close else "")
                )


def _ever_shown(scenario: Scenario) -> set[str]:
    """A board may come, go or grow as the steps are played."""
    counts = range(len(scenario.steps) + 1)
    runs = (play(scenario._replace(steps=scenario.steps[:count]), finish=False) for count in counts)
    areas = (area for run in runs for area in scenario.game.view(run.table, None))
    return {place for area in areas if area.board for place in area.board.layout.spots}


def _legs(game: Game[Any], board: Board, name: str, given: Any) -> Iterator[tuple[Route, bool]]:
    if board.route is None:
        yield from _named(game.step(name).arguments, given, board.layout)
        return
    route = tuple(map(str, call_for_each(ROUTE, board.route, name, given)))
    if {*route} <= board.layout.spots.keys():
        yield route, True  # else it is another board's, or typing that the rules will refuse


def _named(record: Record, given: Any, layout: Layout) -> Iterator[tuple[Route, bool]]:
    """A record's own places, then those of each record in it, and whether their order counts."""
    if not isinstance(given, dict):
        given = {record.shorthand: given}
    own: list[str] = []
    inner: list[tuple[Route, bool]] = []
    is_directed, lone = True, 0
    for key in sorted(record.fields, key=lambda key: (key != "from", key == "to")):
        if (value := given.get(key)) is None:
            continue
        field = record.fields[key].kind
        kind, items = (field.item, value) if isinstance(field, ListOf) else (field, [value])
        items = items if isinstance(items, list | tuple) else [items]
        if isinstance(kind, Record):
            inner += (leg for item in items for leg in _named(kind, item, layout))
        elif is_place(kind, layout, in_list=kind is not field):
            places = [str(item) for item in items if str(item) in layout.spots]
            is_directed &= not (places[1:] and isinstance(field, ListOf) and not field.ordered)
            lone += len(places) * (kind is field)
            own += places
    ends = tuple(str(given.get(key)) for key in ("from", "to"))
    if lone > 2 and ends == (own[0], own[-1]):  # the others are no part of the way, as a capture
        yield ends, True
        yield tuple(own[1:-1]), False
    elif own:
        yield tuple(own), is_directed and lone <= 2
    yield from inner
