"""The kinds of value that a game's scenarios hold.

A schema is plain data. Reading input, comparing states, the checker's forms and the JSON Schema
are all derived from it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from tablejudge.core import limits
from tablejudge.core.names import Vocabulary
from tablejudge.core.sayings import declared

Data: TypeAlias = dict[str, Any]


class Name(NamedTuple):
    """An id from a vocabulary. With `among`, it must also be listed under that `setup` key."""

    vocabulary: Vocabulary
    among: str | None = None


class Label(NamedTuple):
    """A name that the scenario makes up, such as a seat's.

    With `among`, it refers to one made up under that `setup` key, in any spelling. A `capitalised`
    one is shown to players with a capital, however it was typed.
    """

    noun: str
    among: str | None = None
    capitalised: bool = False


class Count(NamedTuple):
    least: int = 0
    most: int = limits.COUNT


class Flag(NamedTuple):
    """Yes or no."""


class Text(NamedTuple):
    longest: int = limits.TEXT_LENGTH


class Date(NamedTuple):
    """A day, kept as typed. Reading an entry's file turns it into `YYYY-MM-DD`."""


class ListOf(NamedTuple):
    """`ordered` lists are compared in order; `unique` ones hold nothing twice."""

    item: Kind
    unique: bool = False
    ordered: bool = False
    least: int = 0
    most: int = limits.ITEMS


class MapOf(NamedTuple):
    key: Name | Label
    value: Kind
    least: int = 0
    most: int = limits.ITEMS


class Secret(NamedTuple):
    """Others see `shown_as(value)`, or no such key, until `is_out(table, owner)`."""

    shown_as: Callable[[Any], Any] | None = None
    is_out: Callable[[Any, Any], bool] | None = None


class Field(NamedTuple):
    """One key of a record.

    Reading never fills in `default`: it is what forms show for a value left out. A `computed`
    field appears in an outcome's state, and cannot be set. Forms fold a `rare` field away.
    Players are not told of a change to `bookkeeping`.
    """

    key: str
    kind: Kind
    label: str = ""
    help: str = ""
    required: bool = False
    default: Any = None
    computed: bool = False
    rare: bool = False
    secret: Secret | None = None
    bookkeeping: bool = False

    @property
    def title(self) -> str:
        return declared(self.label or self.key.replace("-", " ").capitalize())


class Record:
    """Fixed keys, read in the order given.

    With `shorthand`, a bare value stands for that key alone, and reading gives the bare value back
    when no other key is set.
    """

    def __init__(self, *fields: Field, shorthand: str | None = None) -> None:
        self.fields = {field.key: field for field in fields}
        self.shorthand = shorthand


Kind: TypeAlias = Name | Label | Count | Flag | Text | Date | ListOf | MapOf | Record
