"""The pieces on one place of a board, as SVG and in words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from tablejudge.checker.html.markup import Content, tag
from tablejudge.core import Piece
from tablejudge.core.messages import joined, with_note
from tablejudge.core.sayings import as_said

_RADIUS = 15
_MOST_KINDS = 4
_PLAIN = "#8a93a3"
# Corners, in tenths of the radius.
_OUTLINES = {
    "triangle": (0, -10, 10, 8, -10, 8),
    "square": (-8, -8, 8, -8, 8, 8, -8, 8),
    "diamond": (0, -10, 10, 0, 0, 10, -10, 0),
    "hexagon": (-5, -9, 5, -9, 10, 0, 5, 9, -5, 9, -10, 0),
    "star": (0, -10, 3, -4, 10, -3, 5, 2, 6, 9, 0, 6, -6, 9, -5, 2, -10, -3, -3, -4),
    "tower": (-8, -9, -3, -9, -3, -5, 3, -5, 3, -9, 8, -9, 8, 10, -8, 10),
    "card": (-7, -10, 7, -10, 7, 10, -7, 10),
}


def heap(pieces: Sequence[Piece], x: int, y: int, *, in_cell: bool) -> Content:
    """Like pieces are one, with their number. Several kinds share the place, two by two."""
    kinds = [*Counter(Piece("", p.shape, "", p.colour, None, p.glyph) for p in pieces).items()]
    if len(kinds) > _MOST_KINDS:
        rest = sum(count for _, count in kinds[_MOST_KINDS - 1 :])
        kinds[_MOST_KINDS - 1 :] = [(Piece("", "square", colour="#ffffff", glyph=f"+{rest}"), 1)]
    if len(kinds) == 1:
        return _piece(*kinds[0], x, y, _RADIUS if in_cell else 13)
    across, radius = (9, 8) if in_cell else (10, 10)
    rise = radius if len(kinds) > 2 else 0
    corners = ((-across, -rise), (across, -rise), (-across, rise), (across, rise))
    return [_piece(*k, x + dx, y + dy, radius) for k, (dx, dy) in zip(kinds, corners, strict=False)]


def in_words(pieces: Sequence[Piece]) -> str:
    names = Counter(with_note(as_said(p.label), as_said(p.note)) for p in pieces)
    return joined(
        ", ", (joined(" × ", (str(n), name)) if n > 1 else name for name, n in names.items())
    )


def _piece(piece: Piece, count: int, x: int, y: int, radius: int) -> Content:
    colour = piece.colour if re.fullmatch("#[0-9a-fA-F]{6}", piece.colour) else ""
    # Without the selector a phone would draw some glyphs, such as the pawn, as emoji.
    glyph = piece.glyph + "\ufe0e" * (not piece.glyph.isascii())
    if piece.shape == "card" and glyph:
        name = "text.glyph.dark" if _is_dark(colour or "#000000") else "text.glyph"
        size = round(radius * (2.2 if len(piece.glyph) == 1 else 1.5))
        body: Content = tag(name, glyph, x=x, y=y, font_size=size, fill=colour or None)
    else:
        colour = colour or _PLAIN
        if not glyph and count > 1:
            glyph, count = str(count), 1
        ink = "#fff" if _is_dark(colour) else "#000"
        size = round(radius * (1.3 if len(piece.glyph or glyph) == 1 else 1))
        mark = tag("text", glyph, x=x, y=y, font_size=size, fill=ink) if glyph else None
        body = _shape(piece.shape, x, y, radius, colour), mark
    offset = radius * 4 // 5
    return body, tag("text.count", str(count), x=x + offset, y=y + offset) if count > 1 else None


def _shape(shape: str, x: int, y: int, radius: int, colour: str) -> Content:
    if shape not in _OUTLINES:
        return tag("circle", cx=x, cy=y, r=radius, fill=colour)
    corners = (round((x, y)[n % 2] + c * radius / 10) for n, c in enumerate(_OUTLINES[shape]))
    return tag("polygon", points=" ".join(map(str, corners)), fill=colour)


def _is_dark(colour: str) -> bool:
    red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(colour[1:]))
    return bool(0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.18)
