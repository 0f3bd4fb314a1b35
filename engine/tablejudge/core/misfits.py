"""The parts of a game's `state` or `view` that are not what their place calls for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from tablejudge.core.calls import described
from tablejudge.core.schema.kinds import Kind, ListOf, MapOf, Record
from tablejudge.core.view import Area, Board, Group, Piece, Zone

_TEXT, _LISTS = "text", (list, tuple)
_WORDS: dict[type, str] = {tuple: "(label, value)", str: _TEXT}
# For each part of a picture, its fields that are text, and what its lists hold.
_PARTS: dict[type, tuple[tuple[str, ...], dict[str, type]]] = {
    Area: (("title", "note"), {"zones": Zone}),
    Zone: (("title", "colour"), {"groups": Group, "stats": tuple, "badges": str}),
    Group: (("title", "colour", "note"), {"pieces": Piece}),
    Piece: (("label", "shape", "note", "colour", "glyph"), {}),
}


def in_state(kind: Kind, value: Any, place: str = "state") -> Iterator[tuple[str, str]]:
    """Each as its place, and what is wrong there."""
    if value is None or (isinstance(kind, Record) and kind.shorthand and isinstance(value, str)):
        return
    if isinstance(kind, ListOf):
        if not isinstance(value, _LISTS):
            yield place, f"is {described(value)}, where the schema has a list"
            return
        for item in value:
            yield from in_state(kind.item, item, place)
    elif isinstance(kind, MapOf | Record) and isinstance(value, dict):
        for key, item in value.items():
            if isinstance(kind, MapOf):
                yield from in_state(kind.value, item, f"{place}.{key}")
            elif key in kind.fields:
                yield from in_state(kind.fields[key].kind, item, f"{place}.{key}")
            else:
                yield place, f"holds `{key}`, which is no `Field` of the schema"
    elif isinstance(kind, MapOf) or (isinstance(kind, Record) and not kind.shorthand):
        yield place, f"is {described(value)}, where the schema has a dict"
    elif not isinstance(value, str | int | float):
        yield place, f"is {described(value)}, where the schema has a single value"


def in_view(parts: Iterable[Any]) -> Iterator[str]:
    """Each as in "a Zone whose `title` is an int, where text belongs"."""
    for part in parts:
        texts, lists = _PARTS.get(type(part), ((), {}))
        for name in texts:
            if not isinstance(value := getattr(part, name), str):
                yield _misplaced(part, name, f"is {described(value)}", _TEXT)
        for name, kind in lists.items():
            yield from _in_list(part, name, kind)
        if isinstance(part, Area) and isinstance(part.board, Board):
            for held in part.board.pieces.values():
                yield from in_view([held] if isinstance(held, Piece) else held)
        elif isinstance(part, Area) and part.board is not None:
            yield _misplaced(part, "board", f"is {described(part.board)}", "a `Board`")


def _in_list(part: object, name: str, kind: Any) -> Iterator[str]:
    items = getattr(part, name)
    wanted = _WORDS.get(kind, f"`{kind.__name__}`s")
    if isinstance(items, Iterator):  # to look would use it up
        return
    if type(items) not in _LISTS:
        found = f"is {described(items)}"
    elif wrong := [x for x in items if not isinstance(x, kind) or (kind is tuple and len(x) != 2)]:
        found = f"holds {described(wrong[0])}"
    else:
        yield from in_view(items)
        return
    advice = ". Give a board as `board=`" * isinstance(items, Board)
    yield _misplaced(part, name, found, f"a list of {wanted}") + advice


def _misplaced(part: object, name: str, found: str, wanted: str) -> str:
    return f"{described(part)} whose `{name}` {found}, where {wanted} belongs"
