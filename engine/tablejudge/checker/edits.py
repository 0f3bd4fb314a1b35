"""The changes that a reader can make to a draft. Each touches one place, and what refers to it."""

from __future__ import annotations

from typing import Any, NamedTuple

from tablejudge.checker.drafts import is_under, kind_at, kind_below, split_step, value_at
from tablejudge.core.faults import Place
from tablejudge.core.messages import figure, phrase, t, translated
from tablejudge.core.names import fold, quote
from tablejudge.core.schema.kinds import Count, Data, Kind, Label, ListOf, MapOf, Name, Record
from tablejudge.core.schema.reader import Reader, is_blank
from tablejudge.core.schema.scenario import ENTRY

_GONE = phrase("That part of the scenario is no longer there.")


class Refused(Exception):
    """The edit cannot be made. The draft is to stay as it was."""

    def __init__(self, reason: str) -> None:
        super().__init__(translated(reason))


class Edit(NamedTuple):
    """`action` is set, bump, add, remove, move, rename or all.

    A bump's `value` is (by, from what if nothing is stated); a move's is the distance.
    The `value` of `all` is several edits, made as one.
    """

    action: str
    place: Place
    value: Any = None


class Edited(NamedTuple):
    """`moved` maps keys beside the edited place to their new ones, or None if they are gone."""

    added: Place | None = None
    moved: dict[Any, Any] | None = None

    def follow(self, edit: Edit, place: Place) -> Place | None:
        """Where something that was at `place` is now."""
        depth = len(edit.place) - 1
        if not self.moved or len(place) <= depth or not is_under(place, edit.place[:-1]):
            return place
        key = self.moved.get(place[depth], place[depth])
        return None if key is None else (*place[:depth], key, *place[depth + 1 :])


def apply_edit(schema: Record, draft: Data, edit: Edit) -> Edited:
    """Changes `draft` in place."""
    action, place, value = edit
    if action == "all":
        for name, at, *given in value:
            apply_edit(schema, draft, Edit(name, tuple(at), *given))
        return Edited()
    kind = kind_at(schema, place)
    if place[0] not in ENTRY.fields:
        draft.pop("expect", None)  # it described another scenario
    if action == "add" and isinstance(kind, ListOf | MapOf):
        return Edited(added=(*place, _add(kind, _reach(schema, draft, place), value)))
    holder, key = _reach(schema, draft, place[:-1]), place[-1]
    is_there = _holds(holder, key)
    if action == "remove" or (action == "set" and is_blank(value) and isinstance(holder, dict)):
        return _remove(schema, draft, place) if is_there else Edited()
    if kind is None or not (is_there or isinstance(holder, dict)):
        raise Refused(_GONE)
    if action == "set":
        holder[key] = _cleaned(kind, value)
    elif action == "bump" and isinstance(kind, Count):
        start = holder[key] if is_there and type(holder[key]) is int else value[1]
        holder[key] = min(max(start + value[0], kind.least), kind.most)
    elif action == "move" and is_there:
        return Edited(moved=_move(holder, key, value))
    elif action == "rename" and is_there:
        return Edited(moved={key: _rename(schema, draft, place, value)})
    else:
        raise Refused(_GONE)
    return Edited()


def starter(kind: Kind) -> Any:
    """What a new item holds. It answers nothing for the reader."""
    if isinstance(kind, Record | MapOf):
        return {}
    if isinstance(kind, ListOf):
        return []
    return kind.least if isinstance(kind, Count) else ""


def _reach(kind: Kind | None, holder: Any, place: Place) -> Any:
    """The list or mapping at `place`, made if need be."""
    for depth, key in enumerate(place):
        # An edit that waited behind a renaming must not bring the old name back.
        is_made_up = isinstance(kind, MapOf) and isinstance(kind.key, Label) and not kind.key.among
        if (isinstance(holder, list) or is_made_up) and not _holds(holder, key):
            raise Refused(_GONE)
        kind = kind_below(kind, key)
        value = value_at(holder, (key,))
        if depth == 1 and place[0] == "steps":
            value = dict([split_step(value)])
            if place[2:] and place[2] not in value:
                raise Refused(_GONE)
        elif is_blank(value) and kind is not None:
            value = starter(kind)
        elif isinstance(kind, Record) and kind.shorthand and not isinstance(value, dict):
            value = {kind.shorthand: value}
        if not isinstance(value, list | dict):
            raise Refused(_GONE)
        holder[key] = value
        holder = value
    return holder


def _holds(holder: Any, key: str | int) -> bool:
    return key in (holder if isinstance(holder, dict) else range(len(holder)))


def _cleaned(kind: Kind, value: Any) -> Any:
    """What cannot be read is kept as typed, for its fault to be shown beside it."""
    if isinstance(kind, Record | MapOf | ListOf):
        return value
    reader = Reader()
    clean = reader.read(kind, value, ())
    return value if reader.faults else clean


def _add(kind: ListOf | MapOf, holder: Any, value: Any) -> str | int:
    if len(holder) >= kind.most:
        raise Refused(t("This holds {limit} at most.", limit=figure(kind.most)))
    if isinstance(kind, ListOf):
        holder.append(starter(kind.item) if value is None else _cleaned(kind.item, value))
        return len(holder) - 1
    key = _new_key(kind, holder, value)
    holder[key] = starter(kind.value)
    return key


def _new_key(kind: MapOf, taken: Any, typed: object) -> str:
    reader = Reader()
    key: str = reader.read(kind.key, typed, ())
    if reader.faults:
        raise Refused(reader.faults[0].message)
    if fold(key) in map(fold, taken):
        raise Refused(t("{name} is there already.", name=quote(key)))
    return key


def _remove(schema: Record, draft: Data, place: Place) -> Edited:
    holder, key = _reach(schema, draft, place[:-1]), place[-1]
    member = key if isinstance(key, str) else holder[key]
    is_last = isinstance(key, str) or holder.count(member) == 1
    del holder[key]
    if place[0] == "setup" and len(place) == 3 and is_last:
        _forget(schema, draft, place[1], member)
    if isinstance(key, str):
        return Edited(moved={key: None})
    if not holder and isinstance(kind_at(schema, place[:-2]), MapOf):
        del _reach(schema, draft, place[:-2])[place[-2]]  # as it was before its first piece
    return Edited(moved={key: None} | {n + 1: n for n in range(key, len(holder))})


def _forget(schema: Record, draft: Data, roster: object, member: object) -> None:
    """Whoever leaves the table takes along what is theirs: figures, coins, alliances, bids.

    A step that names them in any other way stays, with its fault: it is what the reader asked.
    """

    def refers(kind: Kind | None, value: Any) -> bool:
        return isinstance(kind, Name | Label) and kind.among == roster and value == member

    def clear(kind: Kind | None, value: Any, *, keys_only: bool, is_item: bool = False) -> bool:
        """Whether `value` has to go too. A list's item is not left to pass for another's."""
        if not isinstance(value, list | dict):
            if isinstance(kind, Record) and kind.shorthand:
                kind = kind.fields[kind.shorthand].kind
            return not keys_only and refers(kind, value)
        is_list = isinstance(value, list)
        gone = [
            key
            for key in (range(len(value)) if is_list else value)
            if (isinstance(kind, MapOf) and refers(kind.key, key))
            or clear(kind_below(kind, key), value[key], keys_only=keys_only, is_item=is_list)
        ]
        for key in reversed(gone):
            del value[key]
        if keys_only or not gone:
            return False
        if isinstance(kind, Record):
            return is_item or any(kind.fields[str(key)].required for key in gone)
        return isinstance(kind, ListOf | MapOf) and len(value) < kind.least

    clear(kind_below(schema, "setup"), draft["setup"], keys_only=False)
    clear(kind_below(schema, "steps"), draft.get("steps"), keys_only=True)


def _move(holder: Any, key: str | int, distance: int) -> dict[Any, Any]:
    items = [*holder.items()] if isinstance(holder, dict) else holder
    old = key if isinstance(key, int) else [*holder].index(key)
    new = min(max(old + distance, 0), len(items) - 1)
    items[old], items[new] = items[new], items[old]
    if isinstance(holder, list):
        return {old: new, new: old}
    holder.clear()
    holder.update(items)
    return {}


def _rename(schema: Record, draft: Data, place: Place, typed: object) -> str:
    kind, old = kind_at(schema, place[:-1]), str(place[-1])
    if not isinstance(kind, MapOf):
        raise Refused(_GONE)
    holder = _reach(schema, draft, place[:-1])
    new = _new_key(kind, (key for key in holder if key != old), typed)
    items = [(new if key == old else key, item) for key, item in holder.items()]
    holder.clear()
    holder.update(items)
    if place[0] == "setup" and len(place) == 3:
        draft.update(_renamed(schema, draft, place[1], old, new))
    return new


def _renamed(kind: Kind | None, value: Any, roster: object, old: str, new: str) -> Any:
    """`value` with every reference to a made-up name following its renaming."""

    def below(inner: Kind | None, item: Any) -> Any:
        return _renamed(inner, item, roster, old, new)

    if isinstance(value, list):
        return [below(kind_below(kind, 0), item) for item in value]
    if isinstance(value, dict):
        key_kind = kind.key if isinstance(kind, MapOf) and new not in value else None
        return {below(key_kind, k): below(kind_below(kind, k), v) for k, v in value.items()}
    if isinstance(kind, Record) and kind.shorthand:
        kind = kind.fields[kind.shorthand].kind
    return new if isinstance(kind, Label) and kind.among == roster and value == old else value
