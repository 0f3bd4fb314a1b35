"""Boards in an open checker. A button lies over each place, to set the table up or to play on."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from tablejudge.checker.boards.drawing import place_in_words
from tablejudge.checker.boards.figure import Boards
from tablejudge.checker.boards.pieces import in_words
from tablejudge.checker.boards.placing import Placing
from tablejudge.checker.boards.routes import Route, can_be_played, moves_of
from tablejudge.checker.boards.sizes import extent
from tablejudge.checker.boards.zones import Lead, leads
from tablejudge.checker.forms.widgets import Pick, Widgets
from tablejudge.checker.hearing import Hearing
from tablejudge.checker.html.citations import Links
from tablejudge.checker.html.markup import Content, button, encode, tag
from tablejudge.checker.html.sentences import summary_rules
from tablejudge.core import Area, Board
from tablejudge.core.messages import joined, phrase, t, titled
from tablejudge.core.sayings import as_said
from tablejudge.core.view import pieces_on


class Tap(NamedTuple):
    """What a tap on a place does: makes an edit, leads to a zone, or picks these places.

    `mark` is its look.
    """

    does: Pick | Lead | Route
    mark: str = ""
    hint: str = ""


class Scene(NamedTuple):
    """A place with no tap of its own is picked afresh. `picks` are in the tray under the board."""

    prompt: str
    taps: Mapping[str, Tap] = {}
    picks: Sequence[Pick] = ()
    beside: Content = None


class LiveBoards(Boards):
    """A board that tells nothing of this outcome waits in a fold."""

    def __init__(
        self, case: Hearing, links: Links, widgets: Widgets, before: Sequence[Area] = ()
    ) -> None:
        cites = summary_rules(case.judgement.outcome) if case.judgement else ()
        super().__init__(links, cites, before)
        self._case, self._widgets = case, widgets

    def scene(self, board: Board, picked: Route) -> Scene | None:
        """None for a board that takes no taps."""
        return None

    def unwanted(self, area: Area, board: Board, number: int) -> Content:
        def body() -> Content:
            return tag("p.caption", as_said(area.note)), self.whole(area, board, number)

        title = t("Show the board") if area.zones else as_said(area.title)
        return self._widgets.fold(("board", number), title, body)

    def whole(self, area: Area, board: Board, number: int) -> Content:
        key = ("board", number)
        picked = self._picked(board, key)
        if (scene := self.scene(board, picked)) is None:
            return super().whole(area, board, number)
        spots = self._spots(area, board, key, picked, scene.taps) if scene.prompt else None
        tray = self._widgets.tray((*key, *picked), scene.prompt, lambda: scene.picks)
        return tag(
            "div.board",
            self.mat(area, board, number, spots),
            tag("div.row.guiding", tag("p.hint.guide", scene.prompt), scene.beside),
            tray if scene.picks else None,
            self.legend(board),
        )

    def _picked(self, board: Board, key: tuple[str, int]) -> Route:
        pick = tuple(json.loads(self._widgets.pick or "[]"))
        is_ours = pick[:2] == key and all(place in board.layout.spots for place in pick[2:])
        return pick[2:] if is_ours else ()

    def _spots(
        self, area: Area, board: Board, key: tuple[str, int], picked: Route, taps: Mapping[str, Tap]
    ) -> Content:
        """One is a stop for Tab, and the arrow keys lead to the others."""
        layout, told, held = board.layout, place_in_words(board), pieces_on(board)
        left, top, width, height = extent(layout)
        stop = next(iter((*picked[-1:], *filter(taps.get, layout.spots), *told, *layout.spots)))
        buttons = []
        for place, (x, y, title) in layout.spots.items():
            is_open = picked[-1:] == (place,)
            does, mark, hint = taps.get(place) or Tap(
                picked if is_open else (place,), "passed" * (place in picked[:-1])
            )
            if mark == "target" and place in held:
                mark = "target.held"
            name = titled(title, told[place]) if place in told else title
            buttons.append(
                button(
                    f"spot.{mark}" if mark else "spot",
                    data_key=place,
                    **self._wish(key, does),
                    aria_expanded=is_open and "true",
                    aria_label=joined(". ", (name, hint)) if hint else name,
                    tabindex=None if place == stop else -1,
                    style=f"left:{(x - left) / width:.1%};top:{(y - top) / height:.1%}",
                )
            )
        return tag(
            "div.spots" if layout.kind == "squares" else "div.spots.round",
            buttons,
            role="group",
            aria_label=t("{board}: its places. The arrow keys move among them.", board=area.title),
        )

    def _wish(self, key: tuple[str, int], does: Pick | Lead | Route) -> dict[str, str]:
        if isinstance(does, Lead):
            zone = self._widgets.in_picture().code(("setup", *does.place))
            return {"data_zone": zone} | (self._wish(key, does.adding) if does.adding else {})
        if isinstance(does, Pick):
            return {"data_edit": encode(does.action, does.place, does.value)}
        return {"data_pick": encode(*key, *does)}


class SettingUp(LiveBoards):
    """Before any step: a tap puts a piece down, moves it or takes it off.

    Where the pieces are stated in zones, it leads to the place's own.
    """

    def __init__(self, case: Hearing, links: Links, widgets: Widgets) -> None:
        super().__init__(case, links, widgets)
        if case.scenario and case.judgement:
            self._moves = partial(moves_of, case.scenario, case.judgement)

    def scene(self, board: Board, picked: Route) -> Scene | None:
        case, spots = self._case, board.layout.spots
        placing, play = Placing(board, case.game.setup, case.draft), None
        if case.judgement and not board.for_rules and can_be_played(case.game, board):
            play = button("button", t("Play a move"), data_frame="result")
        if not placing.is_possible:
            return self._to_zones(board, play)
        if not picked:
            return Scene(t("Tap to place, move or remove a piece."), beside=play)
        start = picked[0]
        # Translators: a piece that has no name, as in "Move it here".
        piece = in_words(pieces_on(board).get(start, ())) or phrase("it")
        title = spots[start].title
        picks = placing.picks(start, piece)
        if not placing.holds(start):
            return Scene(phrase("What goes on {place}?", place=title), {}, picks)
        label = phrase("Move {piece} here", piece=piece)
        taps = {
            end: Tap(placing.move(start, end, label), "target.faint", label)
            for end in spots
            if not placing.holds(end)
        }
        return Scene(
            phrase(
                "{place}: tap an empty place to move {piece} there, or choose.",
                place=title,
                piece=piece,
            ),
            taps,
            picks,
        )

    def _to_zones(self, board: Board, play: Content) -> Scene | None:
        taps = {
            place: Tap(lead, hint=t("Add it to the table") if lead.adding else t("Edit"))
            for place, lead in leads(self._case, board.layout).items()
        }
        if taps:
            return Scene(t("Tap a place to change what is there."), taps, beside=play)
        return Scene("", beside=play) if play else None
