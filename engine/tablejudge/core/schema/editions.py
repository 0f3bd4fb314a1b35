"""A scenario's `edition`, and an entry's `editions` and `from-edition`, as people type them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from tablejudge.core.editions import ONWARDS, Edition, find_edition, unknown_edition
from tablejudge.core.faults import Place
from tablejudge.core.names import quote
from tablejudge.core.schema.kinds import Data, Record, Text
from tablejudge.core.schema.reader import Reader, as_list, is_blank
from tablejudge.core.schema.scalars import describe


def read_edition(reader: Reader, editions: Sequence[Edition], value: object, place: Place) -> str:
    """Empty after a fault."""
    if isinstance(value, float):  # from a parser that guesses types, to which 1.10 is 1.1
        alike = [e.id for e in editions if re.fullmatch(r"\d+\.\d+", e.id) and float(e.id) == value]
        if len(alike) > 1:
            reader.fault(place, f"As a number, {value} could be {' or '.join(alike)}.", "Quote it.")
            return ""
        value = alike[0] if alike else value
    if (typed := reader.read(Text(200), value, place)) is None:
        return ""
    if not (found := find_edition(editions, typed)):
        reader.fault(place, *unknown_edition(editions, typed))
    return found or ""


def read_claims(
    reader: Reader, editions: Sequence[Edition], value: object, place: Place
) -> list[str]:
    """A list, or one text with commas."""
    items = value.split(",") if isinstance(value, str) else as_list(value)
    claims = []
    for number, item in enumerate(items):
        onwards = ONWARDS if isinstance(item, str) and item.strip().endswith(ONWARDS) else ""
        typed = str(item).strip().removesuffix(ONWARDS) if onwards else item
        if name := read_edition(reader, editions, typed, (*place, number)):
            claims.append(name + onwards)
    if not items:
        reader.fault(place, "This names no edition.", "Name one, or remove the key to claim all.")
    return [*dict.fromkeys(claims)]


def read_changes(
    reader: Reader, editions: Sequence[Edition], kind: Record, value: object, place: Place
) -> dict[str, Data]:
    """By edition, oldest first."""
    if not isinstance(value, Mapping):
        cause = f"Expected editions, each with what differs in it, but found {describe(value)}."
        reader.fault(place, cause, "Write an edition and a colon, and indent its keys under it.")
        return {}
    changes: dict[str, Data] = {}
    for typed, given in value.items():
        name = read_edition(reader, editions, typed, (*place, str(typed)))
        if name in changes:
            reader.fault((*place, str(typed)), f"{quote(name)} is given twice.", "Join the two.")
        elif name and not is_blank(given):
            reader.spellings[*place, name] = str(typed)
            changes[name] = reader.read(kind, given, (*place, name))
    return {edition.id: changes[edition.id] for edition in editions if edition.id in changes}
