"""Playing on a board in an open checker."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial

from tablejudge.checker.boards.any_move import AnyMove
from tablejudge.checker.boards.routes import Route, can_be_played, moves_of, route_of
from tablejudge.checker.boards.taps import LiveBoards, Scene, Tap
from tablejudge.checker.forms.widgets import Pick, Widgets
from tablejudge.checker.hearing import Hearing
from tablejudge.checker.html.citations import Links
from tablejudge.core import Area, Board, Option
from tablejudge.core.messages import in_a_row, phrase, t, titled
from tablejudge.core.view import pieces_on

Offer = tuple[Route, Pick]


class Playing(LiveBoards):
    """After the last step: taps on the places that a step names add that step."""

    def __init__(
        self, case: Hearing, links: Links, widgets: Widgets, before: Sequence[Area], later: bool
    ) -> None:
        """`later`: the offers are left for the next turn."""
        super().__init__(case, links, widgets, before)
        self._later = later
        if case.scenario and case.judgement and case.judgement.outcome.verdict == "illegal":
            refused = case.judgement.outcome.step or len(case.scenario.steps) + 1
            self._moves = partial(moves_of, case.scenario, case.judgement, first=refused)

    def scene(self, board: Board, picked: Route) -> Scene | None:
        case = self._case
        if case.viewer is not None or not case.judgement or not can_be_played(case.game, board):
            return None
        if step := case.judgement.outcome.step:
            if taps := self._choices(board, step, case.judgement.outcome.options):
                return Scene(t("To choose, tap a dotted frame."), taps)
            return Scene(t("To play on, settle step {number} first, or undo it.", number=step))
        routes = (
            (route_of(case.game, board, step), Pick(label, "add", ("steps",), step))
            for label, step in (() if self._later else case.offers)
        )
        offers = [(route, pick) for route, pick in routes if route]
        starts = {route[0]: Tap(route[:1], "ready", t("A step starts here")) for route, _ in offers}
        held = pieces_on(board)
        for place in starts:
            [(route, pick), *others] = _following(offers, (place,))
            # Only putting a piece down is plain enough to need no second tap.
            if not (others or route[1:] or place in held or board.layout.kind == "ring"):
                starts[place] = Tap(pick, "ready", pick.label)
        any_move = AnyMove(case.game, board)
        if not picked:
            how = t("To play, tap a dotted frame.") if offers or self._later else ""
            if any_move and held:
                how = in_a_row(how, t("To ask about any move, tap a piece and then a place."))
            return Scene(how or t("No step on offer is on the board."), starts)
        title, left = board.layout.spots[picked[0]].title, _following(offers, picked)
        asks = {} if picked[1:] else _asks(any_move, board, picked[0], starts)
        advice = t("Tap any other place to ask about moving there.") if asks else ""
        if left:
            taps = _onward(left, picked)
            prompt = phrase("From {place}: choose a step.", place=title)
            if taps:
                prompt = phrase("From {place}: tap a dot, or choose.", place=title)
            picks = [pick for _, pick in left] + _stops(any_move, board, picked, left)
            return Scene(in_a_row(prompt, advice), asks | taps, picks)
        starts.pop(picked[-1], None)
        if picked[1:] and (picks := any_move.between(picked[0], picked[-1])):
            end = board.layout.spots[picked[-1]].title
            prompt = phrase("From {place} to {end}: choose a step.", place=title, end=end)
            return Scene(prompt, starts, picks)
        advice = advice or t("To ask about another, use Try any step.")
        prompt = phrase("No step on offer starts at {place}.", place=title)
        return Scene(in_a_row(prompt, advice), asks | starts)

    def _choices(self, board: Board, number: int, options: Sequence[Option]) -> dict[str, Tap]:
        """For a step that waits: each option that alone adds one place to those that it names."""
        game = self._case.game
        named = route_of(game, board, self._case.draft["steps"][number - 1])
        adding: dict[str, list[Pick]] = {}
        for label, step in options:
            if len(added := [*(Counter(route_of(game, board, step)) - Counter(named))]) == 1:
                pick = Pick(label, "set", ("steps", number - 1), step)
                adding.setdefault(added[0], []).append(pick)
        return {at: Tap(one, "ready", one.label) for at, (one, *more) in adding.items() if not more}


def _onward(left: Sequence[Offer], picked: Route) -> dict[str, Tap]:
    """The next and the last place of each offer that is left."""
    taps = {}
    for route, _ in left:
        rest = _beyond(route, picked) or ()
        for place in {*rest[:1], *rest[-1:]} - {picked[-1]}:
            [(whole, pick), *others] = _following(left, (*picked, place))
            if others or whole[-1] != place:
                taps[place] = Tap((*picked, place), "target", t("Go on to here"))
            else:
                taps[place] = Tap(pick, "target", pick.label)
    return taps


def _asks(any_move: AnyMove, board: Board, start: str, starts: Collection[str]) -> dict[str, Tap]:
    """A tap on a piece of the same colour, or on one that can move, is a change of mind."""
    colours = {at: {piece.colour for piece in held} for at, held in pieces_on(board).items()}
    if start not in colours:
        return {}
    others = {at for at, own in colours.items() if at in starts or own == colours[start]}
    found = ((at, any_move.between(start, at)) for at in board.layout.spots if at not in others)
    hint = t("Ask about moving here")
    return {
        at: Tap((start, at) if picks[1:] else picks[0], hint=hint) for at, picks in found if picks
    }


def _stops(any_move: AnyMove, board: Board, picked: Route, left: Sequence[Offer]) -> list[Pick]:
    """Ending a move part of the way, as after the first of two jumps."""
    if not picked[1:] or any(route[-1] == picked[-1] for route, _ in left):
        return []
    picks = any_move.between(picked[0], picked[-1])
    stop = phrase("Stop at {place}", place=board.layout.spots[picked[-1]].title)
    return [p._replace(label=titled(p.label, stop) if picks[1:] else stop) for p in picks]


def _following(offers: Sequence[Offer], picked: Route) -> list[Offer]:
    return [offer for offer in offers if _beyond(offer[0], picked) is not None]


def _beyond(route: Route, picked: Route) -> Route | None:
    """The rest of a route that starts with the first pick and passes the others, in order."""
    if route[0] != picked[0]:
        return None
    rest = iter(route)
    return tuple(rest) if all(place in rest for place in picked) else None
