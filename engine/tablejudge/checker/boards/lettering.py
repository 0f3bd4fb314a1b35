"""Words in lines of a given width. SVG wraps nothing, and no font is at hand to measure with."""

from __future__ import annotations

import re
from functools import lru_cache

_MOST_LINES = 4
_LONGEST_WORD = 13  # ems
_FULL_WIDTH = "\u2e80"  # from here on, scripts break between any two characters
_WORD = re.compile(rf"[^\s\-{_FULL_WIDTH}-\U0010ffff]+-?\s*|\S\s*")


@lru_cache(maxsize=1024)
def ems(text: str) -> float:
    """Its width in a broad sans-serif, so that most fonts take less."""
    return sum(map(_letter, text))


def wrapped(text: str, width: float) -> list[str]:
    lines = [""]
    for word in _WORD.findall(text):
        if lines[-1] and ems((lines[-1] + word).rstrip()) > width:
            lines.append("")
        lines[-1] += word
    lines[_MOST_LINES - 1 :] = ["".join(lines[_MOST_LINES - 1 :])]
    return [shortened(line.rstrip()) for line in lines if line]


def shortened(text: str) -> str:
    if ems(text) <= _LONGEST_WORD:
        return text
    text = text[: 3 * _LONGEST_WORD]
    while ems(text) > _LONGEST_WORD - 1:
        text = text[:-1]
    return f"{text}…"


def _letter(letter: str) -> float:
    if letter >= _FULL_WIDTH or letter in "mwMW…":
        return 1
    if letter in "fijlrtI .,:;'()-":
        return 0.36
    return 0.72 if letter.isupper() else 0.63
