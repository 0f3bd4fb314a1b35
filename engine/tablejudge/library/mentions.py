"""Where a game's code cites rules: each string in it that is shaped like a rule's id."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from tablejudge.library.engines import Engine
from tablejudge.library.headings import RULE_ID

_FILE_TYPES = (".py", ".json", ".yaml", ".yml", ".md", ".txt", ".csv", ".svg")


def mentions(engine: Engine) -> dict[str, list[tuple[Path, int]]]:
    found: dict[str, list[tuple[Path, int]]] = {}
    for file, source in engine.sources.items():
        for line, name in _scan(source) if file.suffix == ".py" else ():
            found.setdefault(name, []).append((file, line))
    game = engine.game
    declared = [step.rule for step in game.steps] + [effect.rule for effect in game.effects]
    for name in (*declared, *(rule for question in game.questions for rule in question.rules)):
        if name not in found:
            found[name] = [_likely_place(engine, name)]
    return found


def _likely_place(engine: Engine, name: str) -> tuple[Path, int]:
    """For an id that the code puts together: where the words of its last part are quoted."""
    words = (re.escape(word.encode()) for word in name.rpartition(".")[2].split("-"))
    quoted = re.compile(rb"(?i)[\"']" + rb"\W+".join(words) + rb"[\"']")
    for file, source in engine.sources.items():
        if found := quoted.search(source):
            return file, source.count(b"\n", 0, found.start()) + 1
    return engine.code, 1


@lru_cache(maxsize=512)
def _scan(source: bytes) -> list[tuple[int, str]]:
    try:
        return sorted(_ids(ast.parse(source)))
    except (SyntaxError, ValueError):  # the game loaded, so it does not import this file
        return []


def _ids(node: ast.AST) -> Iterator[tuple[int, str]]:
    if isinstance(node, ast.Constant) and isinstance(text := node.value, str):
        if RULE_ID.fullmatch(text) and not text.endswith(_FILE_TYPES):
            yield node.lineno, text
    elif not isinstance(node, ast.JoinedStr):  # a piece of an f-string is no whole id
        for child in ast.iter_child_nodes(node):
            yield from _ids(child)
