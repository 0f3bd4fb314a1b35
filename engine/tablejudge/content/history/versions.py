"""What a rule or an entry said at one revision, read as far as today's formats allow."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from tablejudge.content.disk.files import TextFile
from tablejudge.content.entries.cases import read_leniently, salvage, salvage_in
from tablejudge.content.entries.entry import entry_id, status_of, title_of
from tablejudge.content.rules.numbers import without_numbers
from tablejudge.content.rules.pages import Sheet, read_sheet
from tablejudge.core import Game
from tablejudge.core.editions import InPlay
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.scenario import CHANGES, CLAIMS, ENTRY, STANDINGS, expect_of
from tablejudge.formats.document import Document
from tablejudge.formats.text import decode


class Version(NamedTuple):
    """For an entry, `title` is its question and `text` its answer."""

    title: str
    text: str
    formerly: tuple[str, ...]
    standing: str
    status: str = ""
    scenario: Data | None = None  # as typed, without the entry's keys; None for prose alone
    outcome: Data | None = None  # in the shape of `expect`
    number: str = ""  # as printed
    is_spoiler: bool = False
    kind: str = ""


def rule_versions(raw: bytes) -> dict[str, Version]:
    """Raises `Malformed`."""
    return sheet_versions(read_sheet(TextFile(Path(), *decode(raw))))


def sheet_versions(sheet: Sheet) -> dict[str, Version]:
    return {
        heading.id: Version(
            heading.title,
            without_numbers(text) if sheet.is_printed else text,
            heading.formerly,
            STANDINGS.find(heading.standing or sheet.default.standing) or "",
            number=heading.number,
        )
        for heading, text, *_ in sheet.sections
    }


def entry_version(raw: bytes, game: Game[Any]) -> Version:
    """Its `outcome` is what the file expects. Raises `Malformed`."""
    entry, scenario = salvage(Document(decode(raw).text).data)
    return _version(entry, scenario, game)


def entry_version_in(raw: bytes, game: Game[Any], edition: str) -> Version | None:
    """As that edition has it, if it holds there, and with no `outcome`. Raises `Malformed`."""
    data = Document(decode(raw).text).data
    if (entry := salvage_in(data, game.editions, edition)) is None:
        return None
    scenario = {k: v for k, v in salvage(data)[1].items() if k not in ("edition", CLAIMS, CHANGES)}
    scenario |= {"edition": edition} if edition != InPlay(game.editions).id else {}
    return _version(entry, scenario, game)._replace(outcome=None)


def _version(entry: Data, scenario: Data, game: Game[Any]) -> Version:
    expect = read_leniently(expect_of(game), scenario.pop("expect", None), ("expect",))
    return Version(
        title_of(entry),
        entry.get("answer", ""),
        tuple(entry_id(name) for name in entry.get("formerly", ()) if name),
        entry.get("standing", ENTRY.fields["standing"].default),
        status_of(entry),
        scenario if "setup" in scenario else None,
        expect,
        is_spoiler=bool(entry.get("spoiler")),
        kind=entry.get("kind", ENTRY.fields["kind"].default),
    )
