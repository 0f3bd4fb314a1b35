"""Which editions a scenario file speaks for, and its review record in each."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from tablejudge.core import Game
from tablejudge.core.editions import Edition, spanned
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.schema.editions import read_claims
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.reader import Reader, is_blank
from tablejudge.core.schema.scenario import CHANGES, CLAIMS
from tablejudge.formats.document import Document

Reviews = dict[str, str]
_AT = "@"  # `rule.id@1.1` is a record from that edition on


def claimed(editions: Sequence[Edition], keys: Data, *, is_entry: bool) -> tuple[str, ...]:
    """`keys` are a file's, unread. By default an entry claims all, a scenario the first."""
    ids = tuple(edition.id for edition in editions)
    for key in (CLAIMS, "edition"):
        if ids and not is_blank(keys.get(key)):
            with suppress(InvalidScenario):
                return spanned(editions, read_claims(Reader(), editions, keys[key], ()))
    return (ids if is_entry or not is_blank(keys.get(CHANGES)) else ids[:1]) or ("",)


def edition_in_link(link: str, game: Game[Any]) -> str:
    """The later edition whose page this is. Empty for any other text."""
    address = re.split(r"[#?]", link)[0] if "#" in link or ".ruling.html" in link else ""
    found = (e.id for e in game.editions[1:] if f"/{game.id}/{e.id}/" in f"/{address}")
    return "" if "#s1." in link else next(found, "")


def with_editions_quoted(document: Document) -> str:
    """ruamel.yaml would take `1.10` for a number, and the same one as `1.1`."""
    text = document.text
    for node in document.trail((CHANGES,))[1:]:
        for item in reversed(node.value.values()) if isinstance(node.value, dict) else ():
            if (key := item.key) and text[key.start].isdigit():
                text = f"{text[: key.start]}'{text[key.start : key.end]}'{text[key.end :]}"
    return text


def record_in(record: Reviews, editions: Sequence[Edition], edition: str) -> Reviews:
    """What a file's `reviewed` says for that edition."""
    ids = ["", *(each.id for each in editions)]
    parts = [(*key.partition(_AT)[::2], wording) for key, wording in record.items()]
    return {
        rule: wording
        for name in ids[: ids.index(edition) + 1]
        for rule, since, wording in parts
        if since == name
    }


def is_later(key: str) -> bool:
    """Whether this key of `reviewed` is a later edition's."""
    return _AT in key


def one_record(records: Mapping[str, Reviews]) -> Reviews:
    """The `reviewed` that says all these, which are by edition, oldest first."""
    joined: Reviews = {}
    standing: Reviews = {}
    for number, (edition, record) in enumerate(records.items()):
        for rule, wording in record.items():
            if standing.get(rule) != wording:
                joined[f"{rule}{_AT}{edition}" if number else rule] = standing[rule] = wording
    return dict(sorted(joined.items()))
