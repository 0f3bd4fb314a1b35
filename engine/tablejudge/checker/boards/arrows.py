"""The course of a board's arrows. Points are complex numbers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from tablejudge.checker.boards.routes import Move
from tablejudge.checker.boards.sizes import extent, is_grid, type_size
from tablejudge.checker.html.markup import Html, tag
from tablejudge.core import Layout

_CLEAR = 32  # from the middle of a place that an arrow only passes


class Arrow(NamedTuple):
    """The `shaft` of one that is bent has a control point between every two stops."""

    shaft: tuple[complex, ...]
    head: tuple[complex, ...]
    is_bent: bool
    is_refused: bool

    def draw(self) -> Html:
        first, *rest = self.shaft
        shaft = f"M{_points(first)}{'Q' if self.is_bent else 'L'}{_points(*rest)}"
        head = f"M{_points(*self.head)}"
        halo = tag("path.halo", d=shaft + head)
        if self.is_refused:
            return tag("g.arrow.refused", halo, tag("path.dashed", d=shaft), tag("path", d=head))
        return tag("g.arrow", halo, tag("path", d=shaft + head))

    def lines(self) -> Iterator[tuple[complex, complex]]:
        """Straight ones, which follow it closely."""
        yield from pairwise(self.head)
        if not self.is_bent:
            yield from pairwise(self.shaft)
            return
        for at in range(0, len(self.shaft) - 1, 2):
            yield from pairwise(_curve(*self.shaft[at : at + 3]))


def arrows_of(layout: Layout, moves: Iterable[Move]) -> list[Arrow]:
    """Each stops short of the pieces at its ends. A bent one hides no edge, and passes for none."""
    is_bent, arrows = not is_grid(layout), []
    gap, barb = (19, type_size(layout) / 12) if is_bent else (10, 1)
    taken = [complex(x, y) for x, y, _ in layout.spots.values()]
    for route, is_refused in moves:
        stops = [complex(*layout.spots[place][:2]) for place, _ in groupby(route)]
        if len(stops) < 2:
            continue
        points = stops[:1]
        for start, end in pairwise(stops):
            if is_bent:
                points.append(bend := _bend(layout, start, end, taken))
                taken.append((start + end) / 4 + bend / 2)  # so that the way back takes another
            points.append(end)
        way = _unit(points[-1] - points[-2])
        points[0] += _unit(points[1] - points[0]) * gap
        tip = points[-1] = points[-1] - way * gap
        head = tip + way * barb * (-9 + 5j), tip, tip + way * barb * (-9 - 5j)
        arrows.append(Arrow(tuple(points), head, is_bent, is_refused))
    return arrows


def _bend(layout: Layout, start: complex, end: complex, taken: Sequence[complex]) -> complex:
    """To the side with more room. Between close places it swings wide, to be long enough to see."""
    middle, length = (start + end) / 2, abs(end - start)
    aside = _unit(end - start) * 1j * max(26, 115 - length)
    near = [at for at in taken if abs(at - middle) < length / 2 + 70 and at not in (start, end)]
    left, top, width, height = extent(layout)

    def crowding(bend: complex) -> float:
        course = _curve(start, bend, end)[1:-1]
        lost = sum(not (0 < p.real - left < width and 0 < p.imag - top < height) for p in course)
        return _CLEAR * lost + sum(max(0, _CLEAR - abs(p - at)) for p in course for at in near)

    return min(middle + aside, middle - aside, key=crowding)


def _curve(start: complex, bend: complex, end: complex) -> list[complex]:
    shares = (n / 8 for n in range(9))
    return [(1 - s) ** 2 * start + 2 * s * (1 - s) * bend + s**2 * end for s in shares]


def _unit(way: complex) -> complex:
    return way / abs(way)


def _points(*points: complex) -> str:
    return " ".join(f"{point.real:.0f} {point.imag:.0f}" for point in points)
