"""A board in the picture of a table: whether it is drawn, and what lies under and over it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence

from tablejudge.checker.boards.drawing import drawing
from tablejudge.checker.boards.routes import Move
from tablejudge.checker.boards.sizes import extent, widths
from tablejudge.checker.html.citations import Links
from tablejudge.checker.html.markup import Content, Html, join, tag
from tablejudge.core import Area, Board
from tablejudge.core.messages import t

_TAPPABLE = 0.55  # the scale at which the closest places are 24 pixels apart
_NARROWEST = 252  # pixels across an answer, on the smallest phone


class Boards:
    """Draws boards to look at, for a verdict that `cites` these rules."""

    def __init__(
        self,
        links: Links,
        cites: Collection[str] = (),
        before: Sequence[Area] = (),
        moves: Callable[[Board], Sequence[Move]] = lambda board: (),
    ) -> None:
        self._links, self._cites, self._moves = links, cites, moves
        self._before = [area.board for area in before if area.board]

    def is_wanted(self, area: Area) -> bool:
        if area.board is None:
            return False
        return not area.board.for_rules or any(r in self._cites for r in area.board.for_rules)

    def draw(self, area: Area, number: int) -> Content:
        if (board := area.board) is None:
            return None
        if self.is_wanted(area):
            return self.whole(area, board, number)
        self._picture(board)  # a missing one is a fault of the build, drawn or not
        return self.unwanted(area, board, number)

    def whole(self, area: Area, board: Board, number: int) -> Content:
        return tag("div.board", self.mat(area, board, number), self.legend(board))

    def unwanted(self, area: Area, board: Board, number: int) -> Content:
        return None

    def mat(self, area: Area, board: Board, number: int, over: Content = None) -> Html:
        """In a pane that scrolls sideways where the screen is too narrow for it."""
        layout = board.layout
        before = next((each for each in self._before if each.layout == layout), None)
        width, (least, most) = extent(layout).width, widths(layout)
        if over:
            least = max(least, round(width * _TAPPABLE))
        mat = tag(
            "div.mat",
            self._picture(board),
            drawing(board, area.title, self._moves(board), before),
            over,
            data_board=number,
            style=f"--tj-width:{width};min-width:{least}px;max-width:{most}px",
        )
        if least <= _NARROWEST:
            return tag("div.scroll", mat)
        hint = t("Scroll sideways for the rest of the board.")
        return join(
            tag("div.scroll", mat, tabindex=None if over else 0),
            tag("div.sideways", tag("p.caption", hint), style=f"--tj-least:{least}px"),
        )

    def legend(self, board: Board) -> Content:
        if not (moves := self._moves(board)):
            return None
        refused = " ", t("A red, dashed arrow is not allowed.")
        return tag(
            "p.caption", t("Arrows show the steps."), refused if moves[-1].is_refused else None
        )

    def _picture(self, board: Board) -> Content:
        """Not SVG's own image, whose address the theme cannot rewrite as it navigates."""
        if not (layout := board.layout).picture:
            return None
        left, top, width, height = extent(layout)
        shares = -left / width, -top / height, layout.size[0] / width, layout.size[1] / height
        sides = zip(("left", "top", "width", "height"), shares, strict=True)
        return tag(
            "img",
            src=self._links.picture_address(layout.picture),
            alt="",
            style=";".join(f"{side}:{share:.2%}" for side, share in sides),
        )
