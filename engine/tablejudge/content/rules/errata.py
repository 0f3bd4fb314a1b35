"""The errata that correct a game's rules, found even when only some of its entries are loaded."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from tablejudge.content.disk.files import TextFile, read_text
from tablejudge.content.entries.cases import SUFFIXES, parse, salvage_in
from tablejudge.content.entries.dates import read_date
from tablejudge.content.model import Erratum, Refusal
from tablejudge.content.rules.citations import replace_citations
from tablejudge.content.rules.words import digest
from tablejudge.core import Edition, limits
from tablejudge.core.schema.scalars import Unreadable

# The day of the last release whose reviews recorded neither errata nor subheadings.
UNRECORDED_UNTIL = "2026-12-26"


def read_errata(
    files: Iterable[Path], editions: Sequence[Edition] = (), edition: str = ""
) -> list[Erratum]:
    """Those that hold there today. A file's faults are reported when it is read as an entry."""
    errata = []
    for path in files:
        with suppress(OSError, Refusal):
            saved = path.stat()
            if _may_be_one(path, saved.st_size, saved.st_mtime_ns, saved.st_ctime_ns):
                errata.append(_erratum(read_text(path), tuple(editions), edition))
    return [erratum for erratum in errata if erratum]


@lru_cache(maxsize=20_000)  # or else every save would open every entry twice
def _may_be_one(path: Path, *_stamp: int) -> bool:
    if path.suffix.lower() not in SUFFIXES:
        return False
    with path.open("rb", buffering=0) as stream:
        return b"erratum" in stream.read(limits.FILE_BYTES).replace(b"\0", b"").lower()


@lru_cache(maxsize=2_000)
def _erratum(file: TextFile, editions: tuple[Edition, ...], edition: str) -> Erratum | None:
    entry = salvage_in(parse(file).data, editions, edition) or {}
    holds = entry.get("status", "published") == "published" and "superseded-by" not in entry
    if not (holds and entry.get("kind") == "erratum" and {"question", "answer"} <= entry.keys()):
        return None
    # Without its citations' ids, which a rename would change.
    text = replace_citations(entry["answer"], lambda citation: f"[[{citation.words}]]")
    records = entry.get("reviewed", {}).values()
    is_older = bool(records) and not any("+" in (record or "") for record in records)
    with suppress(KeyError, Unreadable):
        is_older &= read_date(entry["date"]) <= UNRECORDED_UNTIL
    rules = tuple(filter(None, entry.get("rules", ())))
    return Erratum(file.path, rules, digest("", text), is_older)
