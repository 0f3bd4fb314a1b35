"""Mistakes in a game's code that raise nothing, found without playing it."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tablejudge.content.model import Problem, Rulebook, invalid
from tablejudge.core import ListOf, MapOf, Name, Record, Vocabulary
from tablejudge.core.names import dropped_labels, quote
from tablejudge.core.schema.kinds import Kind

_OPENS_A_LINE = re.compile(rb"(?m)(?:^|[:;])[ \t]*(?:\w+\.)*Illegal\(")  # spares most files a parse


def slips_in(rulebook: Rulebook) -> Iterator[Problem]:
    for file in _files(rulebook.code):
        for line in _unraised(file.read_bytes()):
            cause = "This `Illegal` is made and never raised, so the step is allowed."
            yield invalid(file, line, cause, "Put `raise` before it.")
    records = rulebook.game.setup, *(step.arguments for step in rulebook.game.steps)
    for vocabulary in dict.fromkeys(each for record in records for each in _vocabularies(record)):
        for name, label in [*dropped_labels(vocabulary).items()][:1]:
            message = (
                f"The vocabulary {quote(vocabulary.noun)} takes only the keys of its dict, so "
                f"readers see {quote(vocabulary.label(name))} and not {quote(label)}. For labels, "
                "give it `[Term(*pair) for pair in the_dict.items()]`, or else `[*the_dict]`."
            )
            where = find_in(rulebook.code, rf"Vocabulary\(\s*{quoted(vocabulary.noun)}")
            yield Problem("warning", *where, message)


def quoted(text: str) -> str:
    """The pattern of it as a string in code."""
    return rf"""["']{re.escape(text)}["']"""


def find_in(code: Path, pattern: str) -> tuple[Path, int]:
    """The first line of a game's code that matches, or else its top."""
    for file in _files(code):
        if found := re.search(pattern.encode(), source := file.read_bytes()):
            return file, source.count(b"\n", 0, found.start()) + 1
    return code, 1


def _files(code: Path) -> list[Path]:
    return [f for f in (sorted(code.rglob("*.py")) if code.is_dir() else [code]) if f.is_file()]


def _unraised(source: bytes) -> Iterator[int]:
    with suppress(SyntaxError, ValueError):  # the game loaded, so it does not import this file
        for node in ast.walk(ast.parse(source)) if _OPENS_A_LINE.search(source) else ():
            match node:
                case ast.Expr(ast.Call(ast.Name("Illegal") | ast.Attribute(attr="Illegal"))):
                    yield node.lineno


def _vocabularies(kind: Kind) -> Iterator[Vocabulary]:
    if isinstance(kind, Name):
        yield kind.vocabulary
    elif isinstance(kind, ListOf):
        yield from _vocabularies(kind.item)
    elif isinstance(kind, MapOf):
        yield from (*_vocabularies(kind.key), *_vocabularies(kind.value))
    elif isinstance(kind, Record):
        for field in kind.fields.values():
            yield from _vocabularies(field.kind)
