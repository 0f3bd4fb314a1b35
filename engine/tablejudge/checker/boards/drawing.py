"""A board as SVG. Lines of a kind share one path, as a chapter may hold hundreds of boards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import groupby

from tablejudge.checker.boards.arrows import arrows_of
from tablejudge.checker.boards.labels import labels
from tablejudge.checker.boards.lettering import ems, shortened
from tablejudge.checker.boards.pieces import heap, in_words
from tablejudge.checker.boards.routes import Move
from tablejudge.checker.boards.sizes import extent, is_grid, type_size
from tablejudge.checker.html.markup import Content, Html, tag
from tablejudge.core import Board, Layout, listing
from tablejudge.core.layouts import CELL, PlaceName, Spot, ring_axes
from tablejudge.core.messages import is_foreign, joined, language, t, translated
from tablejudge.core.sayings import as_said
from tablejudge.core.view import pieces_on

_DISC = "m-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0"
_OUTLINES = {
    "squares": "m-20-20h40v40h-40z",
    "hexes": "m0-23l20 11v24l-20 11l-20-11v-24z",
    "graph": _DISC,
    "ring": _DISC,
}


def drawing(
    board: Board, title: str, moves: Sequence[Move] = (), before: Board | None = None
) -> Html:
    """With the steps' `moves` as arrows, and a mark on each place changed since `before`."""
    layout, held = board.layout, pieces_on(board)
    spots, in_cell = layout.spots, is_grid(layout)
    heaps = [heap(them, *spots[place][:2], in_cell=in_cell) for place, them in held.items()]
    lit, was = {*map(str, board.highlights)}, pieces_on(before) if before else held
    changed = [place for place in spots if [*held.get(place, ())] != [*was.get(place, ())]]
    arrows = [*(Move(tuple(map(str, arrow)), False) for arrow in board.arrows), *moves]
    courses = arrows_of(layout, arrows)
    notes = {str(place): note for place, note in board.notes.items()}
    return tag(
        f"svg.{layout.kind}{'.pictured' * bool(layout.picture)}",
        _grid(layout) if in_cell else _map(layout),
        _outlines("path.lit", layout, (place for place in spots if place in lit)),
        _outlines("path.altered", layout, changed),
        tag("g.men", heaps) if heaps else None,
        tag("g.names", _in_cells(layout, notes) if in_cell else labels(layout, notes, courses)),
        [arrow.draw() for arrow in courses],
        font_size=type_size(layout),
        viewBox=" ".join(map(str, extent(layout))),
        role="img",
        aria_label=f"{translated(title)}. {' '.join(_description(board, arrows, changed))}".strip(),
    )


def place_in_words(board: Board) -> dict[str, str]:
    """What is on each place that has anything to tell."""
    held, lit = pieces_on(board), {*map(str, board.highlights)}
    notes = {str(place): note for place, note in board.notes.items()}
    parts = (
        (
            place,
            (in_words(held.get(place, ())), notes.get(place), t("highlighted") * (place in lit)),
        )
        for place in board.layout.spots
    )
    return {
        place: ", ".join(map(translated, filter(None, words)))
        for place, words in parts
        if any(words)
    }


def _description(board: Board, arrows: Sequence[Move], changed: Sequence[str]) -> Iterator[str]:
    layout, told = board.layout, place_in_words(board)

    def title(place: PlaceName) -> str:
        return translated(layout.spots[str(place)].title)

    def titles(places: Iterable[PlaceName]) -> str:
        return ", ".join(map(title, places))

    if layout.kind == "ring":
        yield t("Clockwise: {places}.", places=titles(layout.spots))
    for words, places in groupby(sorted(told, key=told.__getitem__), told.__getitem__):
        yield f"{titles(places)}: {words}."
    for route, is_refused in arrows:
        way = reduce(
            lambda start, end: t("{start} to {end}", start=start, end=end), map(title, route)
        )
        if is_refused:
            yield t("Arrow from {way}, in a step that is not allowed.", way=way)
        else:
            # Translators: the way is such as "a1 to b2".
            yield t("Arrow from {way}.", way=way)
    if changed:
        yield t("Changed: {places}.", places=titles(changed))
    for is_dashed in (False, True):
        ends = (edge[:2] for edge in layout.edges if edge[2] == is_dashed)
        if pairs := joined(", ", (listing(map(title, pair)) for pair in ends)):
            yield (
                t("Dashed lines join {pairs}.", pairs=pairs)
                if is_dashed
                else t("Lines join {pairs}.", pairs=pairs)
            )


def _outlines(name: str, layout: Layout, places: Iterable[str]) -> Content:
    spots = map(layout.spots.__getitem__, places)
    path = "".join(f"M{x} {y}{_OUTLINES[layout.kind]}" for x, y, _ in spots)
    return tag(name, d=path) if path else None


def _grid(layout: Layout) -> Content:
    width, height = layout.size
    is_whole = len(layout.spots) * CELL**2 == width * height
    if layout.kind == "hexes" or not (is_whole or layout.is_chequered):
        return _outlines("path.cells", layout, layout.spots)
    frame = f"M0 0h{width}v{height}H0z"
    if not layout.is_chequered:
        across = "".join(f"M0 {y}h{width}" for y in range(CELL, height, CELL))
        down = "".join(f"M{x} 0v{height}" for x in range(CELL, width, CELL))
        return tag("path.cells", d=frame + across + down)
    # Where a dark row crosses a dark column, the even-odd rule leaves the square light.
    rows = "".join(f"M0 {y}h{width}v-{CELL}H0z" for y in range(height, 0, -2 * CELL))
    columns = "".join(f"M{x} 0v{height}h{CELL}V0z" for x in range(CELL, width, 2 * CELL))
    return tag("path.cells", d=frame), tag("path.chequer", d=rows + columns)


def _map(layout: Layout) -> Content:
    spots, lines = layout.spots, []
    for name, kind in (("path.edges", False), ("path.edges.dashed", True)):
        ends = [(spots[a], spots[b]) for a, b, is_dashed in layout.edges if is_dashed == kind]
        if ends:
            lines.append((name, "".join(f"M{a.x} {a.y} {b.x} {b.y}" for a, b in ends)))
    if layout.kind == "ring":
        x, y, across, down = ring_axes(layout)
        half = f"a{across} {down} 0 1 0 0"
        lines.append(("path.edges", f"M{x} {y - down}{half} {2 * down}{half} {-2 * down}"))
    # A picture may be of any colour.
    casing = tag("path.casing", d="".join(d for _, d in lines)) if layout.picture else None
    return casing, [tag(name, d=d) for name, d in lines], _outlines("path.cells", layout, spots)


def _in_cells(layout: Layout, notes: dict[str, str]) -> Content:
    noted = ((spot, notes.get(place)) for place, spot in layout.spots.items())
    return _names(layout), [_note(layout, spot, note) for spot, note in noted if note]


def _names(layout: Layout) -> Content:
    spots, (width, height) = layout.spots.values(), layout.size
    if layout.is_lettered:
        columns, rows = range(CELL // 2, width, CELL), range(height - CELL // 2, 0, -CELL)
        side = extent(layout).left // 2
        return (
            [tag("text", chr(ord("a") + n), x=x, y=height + 8) for n, x in enumerate(columns)],
            [tag("text", str(n), x=side, y=y) for n, y in enumerate(rows, 1)],
        )
    if layout.kind == "squares":
        return tag("g.corners", [tag("text", name, x=x - 19, y=y - 14) for x, y, name in spots])
    return tag("g.tips", [tag("text", name, x=x, y=y - 14) for x, y, name in spots])


def _note(layout: Layout, spot: Spot, note: str) -> Html:
    """At the foot of its cell, and inside the drawing. A screen reader gets the whole of it."""
    lang = language().original if is_foreign(as_said(note)) else None
    text, width = shortened(str(translated(note))), layout.size[0]
    half = min(round(ems(text) * type_size(layout) / 2), width // 2)
    return tag("text.note", text, x=min(max(spot.x, half), width - half), y=spot.y + 13, lang=lang)
