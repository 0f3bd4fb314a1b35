"""What a game says that can be translated: the labels that it declares, and its phrases."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tablejudge.checker.drafts import blank_draft
from tablejudge.checker.hearing import hear
from tablejudge.core import Game
from tablejudge.core.sayings import Saying, declared
from tablejudge.core.schema.kinds import Kind, Label, ListOf, MapOf, Name, Record

_NOTE = "# Translators:"


class Marked(NamedTuple):
    """`many` is empty unless it is a plural. `notes` are for its translator."""

    one: str
    many: str = ""
    notes: tuple[str, ...] = ()


def game_messages(game: Game[Any], code: Path) -> list[Marked]:
    """`code` is the game's file or folder."""
    labels = (each for each in _labels(game) if isinstance(each, Saying) and each.one)
    found = {label.one: Marked(label.one, label.many) for label in labels}
    for file in sorted(code.rglob("*.py")) if code.is_dir() else [code]:
        for _, marked in marked_in(file.read_bytes(), ["phrase"], ["plural"]):
            if marked.many or marked.notes or marked.one not in found:
                found[marked.one] = marked
    return [*found.values()]


def marked_in(
    source: bytes, singular: Collection[str], counted: Collection[str]
) -> Iterator[tuple[int, Marked]]:
    """By line, the literals that are given to functions of these names."""
    lines = [line.decode(errors="replace").strip() for line in source.splitlines()]
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        wanted = 1 if name in singular else 2 if name in counted else 0
        given = (each.value for each in call.args[:wanted] if isinstance(each, ast.Constant))
        texts = [text for text in given if isinstance(text, str) and text]
        if wanted and len(texts) == wanted:
            many = texts[1] if texts[1:] else ""
            yield call.lineno, Marked(texts[0], many, _notes(lines, call.lineno - 1))


def _notes(lines: list[str], end: int) -> tuple[str, ...]:
    """From the comment just above."""
    start = end
    while start and lines[start - 1].startswith("#"):
        start -= 1
        if lines[start].startswith(_NOTE):
            return tuple(line.removeprefix(_NOTE).lstrip("# ") for line in lines[start:end])
    return ()


def _labels(game: Game[Any]) -> Iterator[str]:
    yield game.title
    yield from _in_schema(game.setup)
    for step in game.steps:
        yield step.label
        yield from _in_schema(step.arguments)
    for question in game.questions:
        yield from (question.text, *question.readings.values(), question.reason)
    for effect in game.effects:
        yield from (effect.name, effect.group, effect.note)
    for situation in game.situations:
        yield from (situation.title, situation.hint)
    for edition in game.editions:
        yield from (edition.title, edition.note)
    yield from _on_boards(game)


def _on_boards(game: Game[Any]) -> Iterator[str]:
    """Only `view` knows a game's layouts, so it is asked for each edition's blank table."""
    for name in [edition.id for edition in game.editions] or [""]:
        for area in hear(game, blank_draft(game, name)).opening or ():
            if area.board:
                yield from (spot.title for spot in area.board.layout.spots.values())


def _in_schema(kind: Kind) -> Iterator[str]:
    match kind:
        case Name():
            yield kind.vocabulary.noun
            yield from (term.label for term in kind.vocabulary.terms.values())
        case Label():
            yield declared(kind.noun)
        case ListOf():
            yield from _in_schema(kind.item)
        case MapOf():
            yield from _in_schema(kind.key)
            yield from _in_schema(kind.value)
        case Record():
            for field in kind.fields.values():
                yield from (field.title, declared(field.help))
                yield from _in_schema(field.kind)
