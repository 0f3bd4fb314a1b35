"""The names and notes of a map or a ring, each put where it hides the least."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tablejudge.checker.boards.arrows import Arrow
from tablejudge.checker.boards.lettering import ems, wrapped
from tablejudge.checker.boards.sizes import Extent, extent, type_size
from tablejudge.checker.html.markup import Content, Html, join, tag
from tablejudge.core import Layout
from tablejudge.core.layouts import ring_axes
from tablejudge.core.messages import is_foreign, language, translated
from tablejudge.core.sayings import as_said

Line = tuple[complex, complex]

_GRAIN = 3
_DISC = 18
_LEADING = 1.15
_BOLD = 1.06  # a note's width, to that of a name
_WRAPS = (9.5, 5)  # ems
_NEIGHBOURLY = 70  # places this close vie for the same room
_NEXT_TO = 21
_REACHES = (_NEXT_TO, 38, 58)  # from further off, a line leads to the place
# Best first: the way from the place, and the side of that point on which the label lies.
_SIDES = (
    *((way, way) for way in (1j, -1j, 1, -1)),
    *((way, way + slide) for way in (1j, -1j) for slide in (0.6, -0.6)),
    *((way * 0.71, way) for way in (1 + 1j, -1 + 1j, 1 - 1j, -1 - 1j)),
    *((way, way + slide) for way in (1, -1) for slide in (0.7j, -0.7j)),
)


class _Words(NamedTuple):
    """In the reader's language, or else in `lang`."""

    text: str
    lang: str | None
    is_note: bool


class _Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def grown(self, across: float, down: float) -> _Box:
        return _Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def nearest(self, to: complex) -> complex:
        x, y = to.real, to.imag
        return complex(min(max(x, self.left), self.right), min(max(y, self.top), self.bottom))


class _Label(NamedTuple):
    """`side` is -1 to the left of its place, and 1 to the right."""

    box: _Box
    side: float
    lines: list[_Words]


_Places = tuple[tuple[complex, tuple[_Words, ...]], ...]  # each with its name, and then its note


class _Ink:
    """What is drawn, coarsely: each row is a number, with a bit for each grain."""

    def __init__(self, frame: Extent) -> None:
        self._left, self._top = frame.left, frame.top
        self._rows = [0] * (frame.height // _GRAIN + 1)

    def fill(self, box: _Box) -> None:
        rows, bits = self._grains(box)
        self._rows[rows] = [row | bits for row in self._rows[rows]]

    def trace(self, lines: Iterable[Line]) -> _Ink:
        rows, corner = self._rows, complex(self._left, self._top)
        for start, end in lines:
            steps = int(abs(end - start) / _GRAIN) + 1
            first, step = (start - corner) / _GRAIN, (end - start) / _GRAIN / steps
            for at in (first + step * n for n in range(steps + 1)):
                if at.real >= 0 and 0 <= at.imag < len(rows):
                    rows[int(at.imag)] |= 1 << int(at.real)
        return self

    def under(self, box: _Box) -> int:
        rows, bits = self._grains(box)
        return sum([(row & bits).bit_count() for row in self._rows[rows]])

    def _grains(self, box: _Box) -> tuple[slice, int]:
        left, right = (box.left - self._left) / _GRAIN, (box.right - self._left) / _GRAIN
        top, bottom = (box.top - self._top) / _GRAIN, (box.bottom - self._top) / _GRAIN
        bits = (1 << max(0, round(right))) - (1 << max(0, round(left)))
        return slice(max(0, round(top)), max(0, round(bottom))), bits


def labels(layout: Layout, notes: Mapping[str, str], arrows: Sequence[Arrow]) -> Html:
    """Pieces keep to their places, so an edit seldom moves a label, and the last result serves."""
    points = {place: complex(x, y) for place, (x, y, _) in layout.spots.items()}
    places = tuple(
        (points[place], (_words(spot.title, False), _words(notes.get(place, ""), True)))
        for place, spot in layout.spots.items()
    )
    edges = tuple((points[start], points[end]) for start, end, _ in layout.edges)
    if layout.kind == "ring":
        x, y, across, down = ring_axes(layout)
        turns = (math.tau * n / 24 for n in range(25))
        edges = (
            *pairwise(complex(x + across * math.sin(a), y + down * math.cos(a)) for a in turns),
        )
    return _placed(extent(layout), type_size(layout), places, edges, tuple(arrows))


def _words(text: str, is_note: bool) -> _Words:
    lang = language().original if is_foreign(as_said(text)) else None
    return _Words(str(translated(text)), lang, is_note)


@lru_cache(maxsize=16)
def _traced(frame: Extent, lines: tuple[Line, ...]) -> _Ink:
    return _Ink(frame).trace(lines)


@lru_cache(maxsize=8)
def _names_alone(
    frame: Extent, size: int, places: _Places, edges: tuple[Line, ...]
) -> dict[complex, _Label]:
    room = _Room(frame, size, places, edges, ())
    room.settle(places)
    return room.labels


@lru_cache(maxsize=32)
def _placed(
    frame: Extent, size: int, places: _Places, edges: tuple[Line, ...], arrows: tuple[Arrow, ...]
) -> Html:
    """Only the names about a note or an arrow are placed anew, which keeps a large map quick."""
    usual = _names_alone(frame, size, tuple((at, words[:1]) for at, words in places), edges)
    room = _Room(frame, size, places, edges, arrows)
    upset = [at for at, (_, note) in places if note.text]
    upset += [at for at, label in usual.items() if room.is_crossed(label.box)]
    for at, label in usual.items():
        if all(abs(at - other) > _NEIGHBOURLY for other in upset):
            room.take(at, label)
    room.settle(place for place in places if place[0] not in room.labels)
    return join(_drawn(size, at, room.labels[at]) for at, _ in places if at in room.labels)


class _Room:
    """What is left of a drawing, as its labels are put in."""

    def __init__(
        self,
        frame: Extent,
        size: int,
        places: _Places,
        edges: tuple[Line, ...],
        arrows: Iterable[Arrow],
    ) -> None:
        self.labels: dict[complex, _Label] = {}
        self._frame, self._size, self._points = frame, size, [at for at, _ in places]
        self._solid, self._edges = _Ink(frame), _traced(frame, edges)
        self._arrows = _Ink(frame).trace(line for arrow in arrows for line in arrow.lines())
        for at in self._points:
            for reach in ((_DISC, 9), (14, 14), (9, _DISC)):
                self._solid.fill(_Box(at.real, at.imag, at.real, at.imag).grown(*reach))

    def is_crossed(self, box: _Box) -> bool:
        return bool(self._arrows.under(box.grown(4, 4)))

    def take(self, at: complex, label: _Label) -> None:
        self.labels[at] = label
        self._solid.fill(label.box.grown(4, 1))
        self._arrows.trace([(at, label.box.nearest(at))])

    def settle(self, places: Iterable[tuple[complex, Sequence[_Words]]]) -> None:
        """The most hemmed in choose first."""
        words, reach = dict(places), 70 + 10 * self._size
        near = {at: [p for p in self._points if 0 < abs(p - at) < reach] for at in words}
        for at in sorted(words, key=lambda at: -sum(abs(p - at) ** -2 for p in near[at])):
            best, least = None, math.inf
            for cost, label in _choices(self._frame, self._size, at, words[at]):
                if cost < least:
                    total = cost + self._cost(label.box, at, near[at], least - cost)
                    if total < least:
                        best, least = label, total
                if not least:
                    break
            if best:
                self.take(at, best)

    def _cost(self, box: _Box, at: complex, near: list[complex], enough: float) -> float:
        """Of what a label there would hide, and of its passing for a neighbour's."""
        cost: float = 20 * self._solid.under(box)
        if cost >= enough:
            return cost
        cost += 30 * self._arrows.under(box.grown(4, 4)) + 5 * self._edges.under(box)
        if cost >= enough:
            return cost
        end = box.nearest(at)
        if abs(end - at) > _NEXT_TO + 4:
            way = (at + (end - at) * share for share in (0.6, 0.8, 1))
            cost += 100 * sum(abs(p - other) < _DISC + 2 for p in way for other in near)
        return cost + 4 * sum(max(0, 38 - abs(box.nearest(other) - other)) for other in near)


def _choices(
    frame: Extent, size: int, at: complex, words: Sequence[_Words]
) -> Iterator[tuple[float, _Label]]:
    """Each with its cost in an empty drawing, which it stays inside."""
    shapes: list[list[_Words]] = []
    for most in _WRAPS:
        lines = [each._replace(text=line) for each in words for line in wrapped(each.text, most)]
        if not lines or lines in shapes:
            break
        shapes.append(lines)
    for far, reach in enumerate(_REACHES):
        for narrow, lines in enumerate(shapes):
            width = size * max(ems(line.text) * (_BOLD if line.is_note else 1) for line in lines)
            height = size * _LEADING * len(lines)
            for rank, (way, side) in enumerate(_SIDES):
                x = at.real + way.real * reach + (side.real - 1) * width / 2
                y = at.imag + way.imag * reach + (side.imag - 1) * height / 2
                x = max(frame.left + 2, min(x, frame.left + frame.width - width - 2))
                y = max(frame.top + 1, min(y, frame.top + frame.height - height - 1))
                box = _Box(x, y, x + width, y + height)
                yield 45 * far + 10 * narrow + rank / 2, _Label(box, side.real, lines)


def _drawn(size: int, at: complex, label: _Label) -> Content:
    """Set against the side nearer its place, as the reader's font may be narrower."""
    box, side, lines = label
    anchor, x = {1.0: ("start", box.left), -1.0: ("end", box.right)}.get(
        side, (None, (box.left + box.right) / 2)
    )
    texts = [
        tag(
            "text.note" if is_note else "text",
            text,
            x=round(x),
            y=round(box.top + size * _LEADING * (n + 0.5)),
            text_anchor=anchor,
            lang=lang,
        )
        for n, (text, lang, is_note) in enumerate(lines)
    ]
    end = box.nearest(at)
    if (length := abs(end - at)) <= _NEXT_TO + 4:
        return texts
    start = at + (end - at) * _DISC / length
    path = f"M{start.real:.0f} {start.imag:.0f} {end.real:.0f} {end.imag:.0f}"
    return tag("path.leader", d=path), texts
