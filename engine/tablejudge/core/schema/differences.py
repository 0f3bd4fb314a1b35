"""Where two states differ, by the rules of `expect`, and the same in a player's words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeGuard

from tablejudge.core.faults import Place
from tablejudge.core.messages import in_a_row, in_english, joined, phrase, titled, with_note
from tablejudge.core.names import listing
from tablejudge.core.schema.kinds import Count, Flag, Kind, Label, ListOf, MapOf, Name, Record


class Difference(NamedTuple):
    """`titles` is `place` in a player's words."""

    place: Place
    titles: tuple[str, ...]
    kind: Kind
    before: Any
    after: Any
    is_bookkeeping: bool = False

    @property
    def where(self) -> str:
        return joined(" › ", self.titles)

    @property
    def change(self) -> str:
        """`2 → 5`, or `gains a; loses b` for a list whose order does not matter."""
        kind = self.kind
        if not isinstance(kind, ListOf) or kind.ordered:
            return joined(" → ", (in_words(kind, self.before), in_words(kind, self.after)))
        before, after = (
            Counter(in_words(kind.item, item) for item in side or ())
            for side in (self.before, self.after)
        )
        gained, lost = _counted(after - before), _counted(before - after)
        moves = (
            gained and phrase("gains {things}", things=gained),
            lost and phrase("loses {things}", things=lost),
        )
        return joined("; ", filter(None, moves))


def differences(kind: Kind, before: Any, after: Any) -> list[Difference]:
    return [*_walk(Difference((), (), kind, before, after))]


def worth_telling(found: Iterable[Difference]) -> list[Difference]:
    return [difference for difference in found if not difference.is_bookkeeping]


def has_keys(kind: Kind) -> TypeGuard[MapOf | Record]:
    """Whether it is compared key by key. Anything else is compared whole."""
    return isinstance(kind, MapOf) or (isinstance(kind, Record) and not kind.shorthand)


def _walk(at: Difference) -> Iterator[Difference]:
    kind = at.kind
    if not has_keys(kind):
        if _comparable(kind, at.before) != _comparable(kind, at.after):
            yield at
        return
    before, after = at.before or {}, at.after or {}
    for key in before | after:
        if before.get(key) == after.get(key):
            continue
        if isinstance(kind, MapOf):
            title, inner, is_minor = in_words(kind.key, key), kind.value, False
        else:
            field = kind.fields[key]
            title, inner, is_minor = field.title, field.kind, field.bookkeeping
        below = Difference(
            (*at.place, key), (*at.titles, title), inner, before.get(key), after.get(key)
        )
        yield from _walk(below._replace(is_bookkeeping=at.is_bookkeeping or is_minor))


def _comparable(kind: Kind, value: Any) -> str:
    """Equal for equal values. Something absent equals an empty list, 0 or false."""
    if not value:
        return ""
    if isinstance(kind, ListOf):
        items = [_comparable(kind.item, item) for item in value]
        return repr(items if kind.ordered else sorted(items))
    if isinstance(kind, Record | MapOf):
        pairs = ((key, _comparable(inner, item)) for key, inner, item in _parts(kind, value))
        return repr(sorted(pair for pair in pairs if pair[1]))
    return repr(value)


def _parts(kind: Record | MapOf, value: Any) -> Iterator[tuple[str, Kind, Any]]:
    if isinstance(kind, Record) and kind.shorthand and not isinstance(value, dict):
        value = {kind.shorthand: value}
    for key, item in value.items():
        yield key, kind.value if isinstance(kind, MapOf) else kind.fields[key].kind, item


def _counted(items: Counter[str]) -> str:
    return listing(joined(" × ", (str(n), item)) if n > 1 else item for item, n in items.items())


def in_words(kind: Kind, value: Any) -> str:
    """A value with its ids replaced by their printed names."""
    if isinstance(kind, Flag):
        return phrase("yes") if value else phrase("no")
    if not value:
        return "0" if isinstance(kind, Count) else phrase("none")
    if isinstance(kind, Name):
        return kind.vocabulary.label(value) if value in kind.vocabulary else str(value)
    if isinstance(kind, Label) and kind.capitalised:
        return str(value)[0].upper() + str(value)[1:]
    if isinstance(kind, ListOf):
        words = [in_words(kind.item, item) for item in value]
        return joined(", ", words) if kind.ordered else listing(words)
    if isinstance(kind, MapOf):
        key: Name | Label = kind.key
        return joined(
            "; ", (titled(in_words(key, k), in_words(kind.value, v)) for k, v in value.items())
        )
    if isinstance(kind, Record):
        return _record_in_words(kind, value)
    return str(value)


def _record_in_words(kind: Record, value: Any) -> str:
    main, details = "", []
    for key, inner, item in _parts(kind, value):
        title = in_english(kind.fields[key].title.lower(), kind.fields[key].title)
        if key == kind.shorthand:
            main = in_words(inner, item)
        elif item:
            details.append(title if item is True else in_a_row(title, in_words(inner, item)))
    return with_note(main, joined(", ", details)) if main else joined(", ", details)
