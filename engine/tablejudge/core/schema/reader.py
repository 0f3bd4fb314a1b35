"""Reads loose input against a schema into clean ids, numbers and flags, noting every fault."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from tablejudge.core import limits
from tablejudge.core.faults import Fault, InvalidScenario, Place
from tablejudge.core.messages import figure, in_a_row, phrase
from tablejudge.core.names import fold, listing, quote, suggest
from tablejudge.core.sayings import declared
from tablejudge.core.schema.kinds import (
    Count,
    Data,
    Date,
    Flag,
    Kind,
    Label,
    ListOf,
    MapOf,
    Name,
    Record,
    Text,
)
from tablejudge.core.schema.scalars import (
    Unreadable,
    describe,
    read_count,
    read_flag,
    read_text,
)

# Translators: a key of a scenario file, as in `key: value`.
_KEY = phrase("key")


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def as_typed(place: Place, spellings: Mapping[Place, str]) -> Place:
    """`place` with its keys spelt as the input spelt them, so that a line can be found."""
    return tuple(spellings.get(place[:depth], key) for depth, key in enumerate(place, 1))


class Reader:
    """Reads one scenario. A value with a fault reads as None, and `finish` raises."""

    def __init__(self) -> None:
        self.setup: Record | None = None  # its lists and mappings are what `among` refers to
        self.faults: list[Fault] = []
        self.spellings: dict[Place, str] = {}
        self.rosters: dict[str, list[str]] = {}
        self.partial = False  # an expected state names only what matters
        self._values = 0

    def fault(self, place: Place, cause: str, advice: str = "") -> None:
        self.faults.append(Fault(as_typed(place, self.spellings), cause, advice))
        if len(self.faults) >= limits.FAULTS:
            self.faults.append(
                Fault((), phrase("Stopped reading after {limit} faults.", limit=limits.FAULTS))
            )
            self.finish()

    def finish(self) -> None:
        if self.faults:
            raise InvalidScenario(self.faults)

    def read(self, kind: Kind, value: object, place: Place) -> Any:
        self._values += 1
        if self._values > limits.VALUES:
            self.fault(
                place,
                phrase("A scenario may hold at most {limit} values.", limit=figure(limits.VALUES)),
            )
            self.finish()
        try:
            return self._read(kind, value, place)
        except Unreadable as error:
            self.fault(place, error.cause, error.advice)
            return None

    def _read(self, kind: Kind, value: object, place: Place) -> Any:
        match kind:
            case Name():
                return self._name(kind, value)
            case Record():
                return self._record(kind, value, place)
            case ListOf():
                return self._list(kind, value, place)
            case MapOf():
                return self._map(kind, value, place)
            case Count():
                return read_count(value, kind)
            case Label():
                return self._label(kind, value)
            case Flag():
                return read_flag(value)
            case Text():
                return read_text(value, phrase("text"), kind.longest).replace("\r\n", "\n")
            case Date():
                return read_text(value, phrase("a date"), 60)

    def _name(self, kind: Name, value: object) -> str:
        names = kind.vocabulary
        if kind.among is None and isinstance(value, str) and value in names.terms:
            return value  # a checker reads its clean scenario again at every edit
        text = read_text(value, _one(names.noun), limits.NAME_LENGTH)
        roster = self.rosters.get(kind.among or "")
        if (name := names.find(text)) is None:
            advice = suggest(text, [*names])
            if "," in text:
                advice = phrase("Put a list in brackets: [{text}].", text=text)
            raise Unreadable(_unknown(names.noun, text), advice)
        if roster is not None and name not in roster:
            raise Unreadable(
                phrase("{name} is not in this scenario.", name=names.label(name)),
                phrase(
                    "Add {name} to `{key}`, or use {names}.",
                    name=quote(name),
                    key=kind.among,
                    names=listing(roster, "or"),
                ),
            )
        return name

    def _label(self, kind: Label, value: object) -> str:
        text = " ".join(read_text(value, _one(kind.noun), limits.NAME_LENGTH).split())
        if not text:
            raise Unreadable(
                phrase("This {noun} has no name.", noun=declared(kind.noun)), phrase("Give it one.")
            )
        roster = self.rosters.get(kind.among or "")
        if roster is None or text in roster:
            return text
        for name in roster:
            if fold(name) == fold(text):
                return name
        raise Unreadable(_unknown(kind.noun, text), suggest(text, roster))

    def _list(self, kind: ListOf, value: object, place: Place) -> list[Any]:
        items = as_list(value)
        if isinstance(kind.item, ListOf) and items and all(isinstance(i, str) for i in items):
            items = [items]  # one pair, where a list of pairs is expected
        self._check_size(kind, len(items))
        read = [self.read(kind.item, item, (*place, n)) for n, item in enumerate(items)]
        if kind.unique:
            for n, item in enumerate(read):
                if item is not None and item in read[:n]:
                    self.fault(
                        (*place, n),
                        phrase("{name} is listed twice.", name=quote(item)),
                        phrase("Remove one."),
                    )
        return read

    def _map(self, kind: MapOf, value: object, place: Place) -> Data:
        self._check_size(kind, len(as_mapping(value)))
        return {
            key: self._absent(kind.value)
            if self._expects_absence(kind.value, item)
            else self.read(kind.value, item, (*place, key))
            for key, item in self.pairs(value, place, lambda key: self._read(kind.key, key, place))
        }

    def _expects_absence(self, kind: Kind, value: object) -> bool:
        """`{}` does too, except for a record, of which it only names no key."""
        is_empty = is_blank(value) or value == [] or (value == {} and not isinstance(kind, Record))
        return self.partial and is_empty

    @staticmethod
    def _absent(kind: Kind) -> list[Any] | None:
        return [] if isinstance(kind, ListOf) else None

    def _check_size(self, kind: ListOf | MapOf, size: int) -> None:
        if size > kind.most:
            raise Unreadable(
                phrase(
                    "This holds {size} items; the limit is {limit}.",
                    size=figure(size),
                    limit=figure(kind.most),
                )
            )
        if size < kind.least and not self.partial:
            raise Unreadable(
                phrase(
                    "This needs at least {least}, but holds {size}.", least=kind.least, size=size
                ),
                phrase("Add more."),
            )

    def pairs(
        self, value: object, place: Place, read_key: Callable[[object], str]
    ) -> Iterator[tuple[str, Any]]:
        """A mapping's items under their clean keys. Two spellings of one key are a fault."""
        seen: dict[str, object] = {}
        for typed, item in as_mapping(value).items():
            try:
                key = read_key(typed)
                if (folded := fold(key)) in seen:
                    cause = phrase(
                        "{name} repeats the key {key}.", name=quote(typed), key=quote(seen[folded])
                    )
                    raise Unreadable(cause, phrase("Merge the two."))
            except Unreadable as error:
                self.fault((*place, str(typed)), error.cause, error.advice)
                continue
            seen[folded] = typed
            if key != typed:
                self.spellings[*place, key] = str(typed)
            yield key, item

    def keyed(self, value: object, place: Place, keys: list[str], noun: str = _KEY) -> Data:
        """A mapping's unread values, under whichever of `keys` its own keys spell."""
        if isinstance(value, dict) and not value.keys() - keys:
            return {**value}

        def read_key(typed: object) -> str:
            text = read_text(typed, phrase("a {noun}", noun=declared(noun)), limits.NAME_LENGTH)
            if text in keys:
                return text
            for key in keys:
                if fold(key) == fold(text):
                    return key
            advice = phrase("Put a space after the colon.") if ":" in text else suggest(text, keys)
            if not place and len(text.split()) > 2:
                advice = phrase(
                    "If this line carries on the text above, indent it and quote that text."
                )
            raise Unreadable(_unknown(noun, text), advice)

        return dict(self.pairs(value, place, read_key))

    def _record(self, kind: Record, value: object, place: Place) -> Any:
        if kind.shorthand and not isinstance(value, Mapping):
            return self._read(kind.fields[kind.shorthand].kind, value, place)
        before = len(self.faults)
        given = self.keyed(value, place, [*kind.fields])
        misspelt = len(self.faults) > before
        record: Data = {}
        for key, field in kind.fields.items():
            if key not in given and not field.required:
                continue
            here = (*place, key)
            if key in given and self._expects_absence(field.kind, given[key]):
                record[key] = self._absent(field.kind)
            elif is_blank(given.get(key)):
                if field.required and not self.partial and not misspelt:
                    self.fault(
                        here,
                        phrase("`{key}` is missing.", key=key),
                        in_a_row(phrase("Add it."), declared(field.help)),
                    )
            elif field.computed and not self.partial:
                self.fault(
                    here,
                    phrase("`{key}` is computed, and cannot be set.", key=key),
                    phrase("Remove it."),
                )
            else:
                before = len(self.faults)
                record[key] = self.read(field.kind, given[key], here)
                if kind is self.setup and len(self.faults) == before:
                    self._note_roster(key, record[key])
        if kind.shorthand and [key for key in record if record[key]] == [kind.shorthand]:
            return record[kind.shorthand]
        return record

    def _note_roster(self, key: str, value: object) -> None:
        if isinstance(value, list | dict):
            self.rosters[key] = [*value]


@lru_cache(maxsize=256, typed=True)
def _one(noun: str) -> str:
    # Translators: as in "Expected one player, but found a list."
    return phrase("one {noun}", noun=declared(noun))


def _unknown(noun: str, text: str) -> str:
    return phrase("Unknown {noun} {name}.", noun=declared(noun), name=quote(text))


def as_list(value: object) -> list[Any]:
    if isinstance(value, list | tuple):
        return [*value]
    return [] if is_blank(value) else [value]


def as_mapping(value: object) -> Mapping[Any, Any]:
    if isinstance(value, Mapping):
        return value
    if is_blank(value) or value == []:
        return {}
    raise Unreadable(
        phrase("Expected keys and values, but found {found}.", found=describe(value)),
        phrase("Write each as `key: value`."),
    )
