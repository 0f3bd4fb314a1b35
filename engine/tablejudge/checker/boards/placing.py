"""The edits of `setup` that put a piece on a board, move it and take it off.

The schema tells how an author keeps them: by place, in lists of places, or each with its place.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, product
from typing import Any, NamedTuple

from tablejudge.checker.boards.routes import is_place, names_places
from tablejudge.checker.drafts import value_at
from tablejudge.checker.forms.inputs import terms_of
from tablejudge.checker.forms.slots import words
from tablejudge.checker.forms.widgets import Pick
from tablejudge.core import Board, Count, Data, Flag, Label, ListOf, MapOf, Record
from tablejudge.core.calls import GameFault
from tablejudge.core.faults import Place
from tablejudge.core.messages import joined, phrase, titled
from tablejudge.core.names import quote, suggest
from tablejudge.core.schema.kinds import Kind

_MOST_KINDS = 200  # of piece, where a record's fields multiply


class Mention(NamedTuple):
    """Where `setup` names a place, the action that changes it, and what goes with its piece."""

    name: str
    action: str
    at: Place
    kind: Kind
    piece: Place | None


class Store(NamedTuple):
    """A mapping by place, a list of places or of records with one (under `key`), or one place."""

    kind: Kind
    at: Place
    title: str
    key: str | None = None
    is_required: bool = False


class Placing:
    def __init__(self, board: Board, schema: Record, draft: Data) -> None:
        self._layout, self._draft = board.layout, draft
        fields = (schema.fields[key] for key in board.stated_in)
        self._stores = [
            store
            for field in fields
            for store in self._find(field.kind, ("setup", field.key), field.title, field.required)
        ]
        self._mentions: dict[str, list[Mention]] = {}
        for mention in (each for store in self._stores for each in self._read(store)):
            self._mentions.setdefault(mention.name, []).append(mention)

    @property
    def is_possible(self) -> bool:
        return bool(self._stores)

    def holds(self, place: str) -> bool:
        return place in self._mentions

    def move(self, start: str, end: str, label: str) -> Pick:
        """Everything on one place goes to an empty one."""
        edits: list[tuple[object, ...]] = []
        for _, action, at, kind, _ in self._mentions[start]:
            if action == "rename" and value_at(self._draft, (*at[:-1], end)) is not None:
                edits.append(("remove", (*at[:-1], end)))  # stated, as holding nothing
            edits.append((action, at, _value(kind, end)))
        return Pick(label, "all", ("setup",), edits)

    def picks(self, place: str, piece: str) -> list[Pick]:
        """`piece` is what stands there, in words."""
        gone = [m.piece for m in self._mentions.get(place, ()) if m.piece]
        # From the end, as a list's later items move up.
        edits = [("remove", at) for at in reversed(gone)]
        remove = (
            [Pick(phrase("Remove {name}", name=piece), "all", ("setup",), edits)] if gone else []
        )
        picks = [pick for store in self._stores for pick in self._changes(store, place)]
        return remove + [p for p in picks if p.action != "remove" or [p.place] != gone]

    def _find(self, kind: Kind, at: Place, title: str, is_required: bool) -> Iterator[Store]:
        if isinstance(kind, ListOf):
            fields = kind.item.fields.values() if isinstance(kind.item, Record) else ()
            keys = [f.key for f in fields if self._is_place(f.kind)]
            if keys or is_place(kind.item, self._layout, in_list=True):
                yield Store(kind, at, title, next(iter(keys), None))
        elif isinstance(kind, MapOf):
            stated = value_at(self._draft, at)
            names = [*stated] if isinstance(stated, dict) else []
            is_made_up = isinstance(kind.key, Label) and not kind.key.among
            if is_made_up and self._holds_place(kind.value):
                owners = {name: name for name in names}
            elif self._is_place(kind.key) or (is_made_up and {*names} <= {*self._layout.spots}):
                yield Store(kind, at, title)
                return
            else:
                terms = terms_of(kind.key, self._draft["setup"]) or ()
                owners = {term.id: term.label for term in terms}
            for name, label in owners.items():
                yield from self._find(kind.value, (*at, name), _within(at, title, label), False)
        elif isinstance(kind, Record):
            for field in (field for field in kind.fields.values() if not field.computed):
                label = _within(at, title, field.title)
                yield from self._find(field.kind, (*at, field.key), label, field.required)
        elif self._is_place(kind):
            yield Store(kind, at, title, None, is_required)

    def _is_place(self, kind: Kind) -> bool:
        if isinstance(kind, Label):
            terms = terms_of(kind, self._draft["setup"])
            return terms is not None and {term.id for term in terms} == {*self._layout.spots}
        return is_place(kind, self._layout)

    def _holds_place(self, kind: Kind) -> bool:
        if isinstance(kind, Record):
            return any(self._holds_place(field.kind) for field in kind.fields.values())
        return self._holds_place(kind.item) if isinstance(kind, ListOf) else self._is_place(kind)

    def _read(self, store: Store) -> Iterator[Mention]:
        kind, at, _, key, is_required = store
        stated = value_at(self._draft, at)
        if isinstance(kind, MapOf):
            for name, held in stated.items() if isinstance(stated, dict) else ():
                if held or isinstance(kind.value, Record):
                    yield Mention(name, "rename", (*at, name), kind.key, (*at, name))
        elif isinstance(kind, ListOf):
            inner = kind.item.fields[key].kind if isinstance(kind.item, Record) and key else None
            for n, item in enumerate(stated if isinstance(stated, list) else ()):
                where = (*at, n, key) if key else (*at, n)
                name = value_at(self._draft, where) if isinstance(item, dict) else item
                yield Mention(str(name), "set", where, inner or kind.item, (*at, n))
        elif stated is not None:
            yield Mention(str(stated), "set", at, kind, None if is_required else at)

    def _changes(self, store: Store, place: str) -> Iterator[Pick]:
        kind, at, title, key, _ = store
        here = [mention for mention in self._read(store) if mention.name == place]
        if isinstance(kind, MapOf):
            yield from self._contents(kind.value, (*at, place), title if self._stores[1:] else "")
        elif not isinstance(kind, ListOf):
            if not here:
                yield Pick(title, "set", at, _value(kind, place))
        elif isinstance(kind.item, Record) and key:
            where = {key: _value(kind.item.fields[key].kind, place)}
            for label, value in self._values(kind.item, key):
                yield Pick(label or title, "add", at, where | value)
        else:
            if not (here and kind.unique):
                yield Pick(
                    phrase("Add to {place}", place=title), "add", at, _value(kind.item, place)
                )
            if here and here[-1].piece:
                yield Pick(
                    phrase("Take out of {place}", place=title), "remove", here[-1].piece, None
                )

    def _contents(self, kind: Kind, at: Place, title: str) -> Iterator[Pick]:
        """The changes to what a mapping holds for one place."""
        stated = value_at(self._draft, at)

        def led(label: str) -> str:
            return titled(title, label) if title else label

        if isinstance(kind, Count):
            yield Pick(led(phrase("One more")), "bump", at, (1, 0))
            if stated:
                yield Pick(led(phrase("One fewer")), "bump", at, (-1, 0))
        elif isinstance(kind, MapOf):
            for term in terms_of(kind.key, self._draft["setup"]) or ():
                yield from self._contents(kind.value, (*at, term.id), led(term.label))
        elif isinstance(kind, ListOf):
            items = stated if isinstance(stated, list) else []
            for label, n in {words(kind.item, item): n for n, item in enumerate(items)}.items():
                yield Pick(led(phrase("Remove one {name}", name=label)), "remove", (*at, n), None)
            for label, value in self._values(kind.item):
                if not (kind.unique and value in items):
                    yield Pick(led(label), "add", at, value)
        else:
            for label, value in self._values(kind):
                if value != stated:
                    yield Pick(
                        led(label) if label else title or phrase("A piece"), "set", at, value
                    )

    def _values(self, kind: Kind, but: str | None = None) -> list[tuple[str, Any]]:
        """Every piece that a value of this kind can be, with its name."""
        if not isinstance(kind, Record):
            terms = terms_of(kind, self._draft["setup"]) or ()
            return [("", True)] if isinstance(kind, Flag) else [(n.label, n.id) for n in terms]
        parts: list[list[tuple[str, Data]]] = []
        for key, field in kind.fields.items():
            if key == but or field.computed or (field.rare and not field.required):
                continue
            found = [(label or field.title, {key: v}) for label, v in self._values(field.kind)]
            parts.append([("", {})] * (not (field.required and found)) + found)
        return [
            (
                joined(", ", (label for label, _ in each if label)),
                {key: value for _, part in each for key, value in part.items()},
            )
            for each in islice(product(*parts), _MOST_KINDS)
        ]


class _Misstated(GameFault, ValueError):
    """A `ValueError`, as every other mistake in a `Board` is."""


def check_stated_in(board: Board, schema: Record, view: object) -> None:
    """Or the author's board would be deaf to taps, with no word why."""
    for key in board.stated_in:
        lead = f"A board's stated_in names {quote(key)}"
        if key not in schema.fields:
            advice = suggest(key, [*schema.fields])
            raise _Misstated(f"{lead}, which is no key of `setup`. {advice}".strip(), view)
        if not names_places(schema.fields[key].kind, board.layout):
            advice = "Use a vocabulary of its layout's places, or a count over their numbers."
            raise _Misstated(f"{lead}, which holds no place of the board. {advice}", view)


def _within(at: Place, title: str, label: str) -> str:
    """The title of the key of `setup` itself adds nothing."""
    return label if len(at) == 2 else joined(", ", (title, label))


def _value(kind: Kind, place: str) -> str | int:
    return int(place) if isinstance(kind, Count) else place
