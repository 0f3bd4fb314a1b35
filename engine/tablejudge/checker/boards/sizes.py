"""How large a board and its lettering are drawn. One too wide to stay legible scrolls sideways."""

from __future__ import annotations

from typing import NamedTuple

from tablejudge.core import Layout
from tablejudge.core.layouts import CELL

_PHONE = 292  # pixels across an answer
_LEGIBLE, _LARGEST = 10, 16  # pixels of type


class Extent(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def is_grid(layout: Layout) -> bool:
    return layout.kind in ("squares", "hexes")


def extent(layout: Layout) -> Extent:
    """With room for a grid's letters and numbers, or for the name of a ring's top seat."""
    width, height = layout.size
    margin = (16 if height < 10 * CELL else 20) * layout.is_lettered
    above = 30 * (layout.kind == "ring")
    return Extent(-1 - margin, -1 - above, width + margin + 2, height + margin + above + 2)


def type_size(layout: Layout) -> int:
    """In the drawing's units: the more that a phone shrinks it, the larger."""
    scale = max(_PHONE / extent(layout).width, _least_scale(layout))
    return max(12, round(_LEGIBLE / scale))


def widths(layout: Layout) -> tuple[int, int]:
    """The least and the most, in pixels."""
    width = extent(layout).width
    most = 1.25 if is_grid(layout) else min(1.25, _LARGEST / type_size(layout))
    return round(width * _least_scale(layout)), round(width * most)


def _least_scale(layout: Layout) -> float:
    """A cell has no room for larger type, as a map has."""
    return 0.65 if is_grid(layout) else 0.5
