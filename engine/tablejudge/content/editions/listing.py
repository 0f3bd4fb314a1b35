"""The editions.yaml of a game with no engine."""

from __future__ import annotations

from pathlib import Path

from tablejudge.content.disk.documents import FileDocument
from tablejudge.content.disk.files import read_text
from tablejudge.content.model import Refusal
from tablejudge.core.editions import Edition, check_editions
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.schema.editions import read_edition
from tablejudge.core.schema.kinds import Field, Record, Text
from tablejudge.core.schema.reader import Reader, is_blank

_EDITION = Record(Field("title", Text(200)), Field("note", Text(2_000)))
_MODEL = "Under `editions:`, indent a line like `1.0: First printing` for each, oldest first."


def listing_file(folder: Path) -> Path | None:
    return next((f for end in ("yaml", "yml") if (f := folder / f"editions.{end}").exists()), None)


def read_listing(folder: Path) -> tuple[tuple[Edition, ...], str]:
    """The editions and the default's id. Raises `Refusal`."""
    if not (file := listing_file(folder)):
        return (), ""
    document, reader = FileDocument(read_text(file)), Reader()
    try:
        data = document.data if isinstance(document.data, dict) else {}
        given = reader.keyed(data, (), ["editions", "default"])
        editions = _editions(reader, given.get("editions"))
        reader.finish()
        default = given.get("default")
        name = "" if is_blank(default) else read_edition(reader, editions, default, ("default",))
        reader.finish()
    except InvalidScenario as error:
        raise Refusal(*document.problems, *(document.invalid(*f) for f in error.faults)) from None
    if document.problems:
        raise Refusal(*document.problems)
    return editions, name


def _editions(reader: Reader, listed: object) -> tuple[Edition, ...]:
    pairs = [*listed.items()] if isinstance(listed, dict) else []
    if isinstance(listed, list) and all(isinstance(name, str) for name in listed):
        pairs = [(name, None) for name in listed]
    if not pairs:
        reader.fault(("editions",), "This lists no editions.", _MODEL)
    editions: list[Edition] = []
    for name, value in pairs:
        typed = {"title": value} if isinstance(value, str) else value
        keys = reader.read(_EDITION, typed, ("editions", name)) or {}
        edition = Edition(name.strip().lower(), **keys)
        try:
            check_editions([*editions, edition], "")
        except ValueError as error:
            reader.fault(("editions", name), str(error))
        else:
            editions.append(edition)
    return tuple(editions)
