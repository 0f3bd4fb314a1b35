"""Forms made from a schema. They reach all that a scenario can say, and show faults in place."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from tablejudge.checker.drafts import is_under
from tablejudge.checker.forms.grid import grid
from tablejudge.checker.forms.inputs import picks_of, single_value, terms_of, text_box
from tablejudge.checker.forms.slots import Slot, raw, words
from tablejudge.checker.forms.widgets import Widgets, arrangers, remover
from tablejudge.checker.html.markup import Content, Html, box, button, encode, join, tag
from tablejudge.core import Count, Tally
from tablejudge.core.faults import Fault, Place
from tablejudge.core.messages import is_foreign, joined, language, phrase, t, translated
from tablejudge.core.sayings import as_said, declared
from tablejudge.core.schema.kinds import Data, Field, Kind, Label, ListOf, MapOf, Record

_RARE_NAMED = 6


class Forms:
    """Draws one draft's forms, once. With `reveal`, folds that hide a fault are opened."""

    def __init__(
        self,
        setup: Data,
        faults: Iterable[Fault],
        widgets: Widgets,
        *,
        reveal: bool = False,
        tally: Callable[[Place], Tally | None] = lambda place: None,
    ) -> None:
        self.widgets, self._tally = widgets, tally
        self._setup, self._unshown, self._reveal = setup, [*faults], reveal

    def in_picture(self) -> Forms:
        """A fault that these forms show is not shown again below."""
        twin = Forms(self._setup, (), self.widgets.in_picture(), reveal=self._reveal)
        twin._unshown = self._unshown
        return twin

    def fold(
        self,
        key: Place,
        title: Content,
        body: Callable[[], Content],
        *,
        summary: Content = None,
        holds: Sequence[Place] = (),
    ) -> Html:
        """A fold over the places that it `holds`, or else over its key. A fault marks it."""
        places = holds or [key]
        is_faulty = any(is_under(fault.place, top) for fault in self._unshown for top in places)
        if is_faulty:
            title = title, " ", tag("span.badge.invalid", t("Needs mending"))
            if self._reveal:
                self.widgets.open.add(self.widgets.code(key))
        drawn = self.widgets.fold(
            key,
            title,
            lambda: join(body(), map(self._faults, places)),
            summary=summary,
            is_faulty=is_faulty,
        )
        for place in places:
            self._take(place)  # those of a closed fold belong to no outer one
        return drawn

    def control(self, slot: Slot) -> Content:
        kind = slot.kind
        if not slot.fits:
            return self.stray(slot.place, slot.value)
        if isinstance(kind, Record):
            return self._record(slot, kind)
        if isinstance(kind, MapOf):
            return self._map(slot, kind)
        if isinstance(kind, ListOf):
            return self._list(slot, kind)
        return single_value(slot, self._setup, self.widgets)

    def stray(self, place: Place, value: object) -> Html:
        shown = raw(value)
        return tag("div.row", tag("span", shown), remover(place, shown), self._faults(place))

    def _take(self, top: Place) -> list[Fault]:
        found = [fault for fault in self._unshown if is_under(fault.place, top)]
        self._unshown[:] = [fault for fault in self._unshown if fault not in found]
        return found

    def _faults(self, place: Place) -> Html:
        """Those under `place` that nothing deeper has shown."""
        return join(tag("p.fault", fault_words(fault), tabindex=-1) for fault in self._take(place))

    def _member(self, slot: Slot, tools: Content = None, hint: str = "") -> Html:
        """A titled value: folded away if it has parts of its own."""
        note = tag("p.hint", _with_code(declared(hint))) if hint else None
        if sheet := self._grid(slot):
            head, key = tag("span.term", slot.title), self.widgets.code(slot.place)
            return tag("div.field.roomy", head, tag("div.wide", sheet), data_key=key)
        if _has_parts(slot.kind):

            def body() -> Content:
                return note, self.control(slot), tag("div.row.tools", tools) if tools else None

            summary = words(slot.kind, slot.value) if slot.value else None
            return self.fold(slot.place, slot.title, body, summary=summary)
        return box(
            "div.field",
            tag("span.term", slot.title),
            tag("div.row.value", self.control(slot), tools),
            note,
            self._faults(slot.place),
            data_key=self.widgets.code(slot.place),
        )

    def _grid(self, slot: Slot) -> Content:
        """For numbers that each player has, such as bids. Other values need the longer form."""
        kind, given = slot.kind, slot.value or {}
        if not (isinstance(kind, MapOf) and kind.key.among and isinstance(kind.value, Record)):
            return None
        fields = kind.value.fields.values()
        is_faulty = any(
            is_under(fault.place, slot.place) and len(fault.place) < len(slot.place) + 2
            for fault in self._unshown
        )
        if is_faulty or not slot.fits or not all(isinstance(f.kind, Count) for f in fields):
            return None
        if not all(
            isinstance(v, dict) and v.keys() <= kind.value.fields.keys() for v in given.values()
        ):
            return None
        tally = self._tally(slot.place)
        everyone = [term.id for term in terms_of(kind.key, self._setup) or ()]
        keys = [*dict.fromkeys((*(tally.values if tally and tally.values else everyone), *given))]
        names = [words(kind.key, key) for key in keys]

        def cell(field: Field, key: str, name: str) -> Content:
            place, value = (*slot.place, key, field.key), given.get(key, {}).get(field.key)
            return self.control(Slot(field.kind, place, value, field.title, name, field.default))

        rows = [(f.title, [*map(cell, [f] * len(keys), keys, names)]) for f in fields]
        if tally:
            rows.append(
                (as_said(tally.label), [tag("output", str(tally.values.get(k, "–"))) for k in keys])
            )
        return grid(names, rows), self._faults(slot.place)

    def _record(self, slot: Slot, kind: Record) -> Content:
        given = slot.value or {}
        if not isinstance(given, dict):
            given = {kind.shorthand: given}
        fields = {key: field for key, field in kind.fields.items() if not field.computed}

        def draw(field: Field) -> Html:
            inner = slot.below(field.key, field.kind, given.get(field.key), field.title)
            if inner.implied is None:
                inner = inner._replace(implied=field.default)
            is_collection = isinstance(field.kind, ListOf | MapOf | Record)
            can_clear = is_collection and inner.value is not None and not field.required
            return self._member(inner, _clear(inner) if can_clear else None, field.help)

        parts = [draw(field) for field in fields.values() if not field.rare]
        if rare := [field for field in fields.values() if field.rare]:
            stated = joined(", ", (field.title for field in rare if field.key in given))
            titles = phrase("stated: {things}", things=stated) if stated else _first_titles(rare)
            holds = [(*slot.place, field.key) for field in rare]
            key = (*slot.place, "…rare")
            parts.append(
                self.fold(key, t("More"), lambda: map(draw, rare), summary=titles, holds=holds)
            )
        strays = (key for key in given if key not in fields)
        return parts, [self.stray((*slot.place, key), {key: given[key]}) for key in strays]

    def _map(self, slot: Slot, kind: MapOf) -> Content:
        given: Data = slot.value or {}
        terms = terms_of(kind.key, self._setup)
        # Everyone at the table gets a row at once, which saves a tap.
        roster = [term.id for term in terms] if terms and kind.key.among else []
        rows = []
        for position, key in enumerate(dict.fromkeys((*roster, *given))):
            inner = slot.below(key, kind.value, given.get(key), words(kind.key, key))
            tools: Content = None
            if terms is None:
                name = Slot(kind.key, inner.place, key, t("Name of {name}", name=inner.title))
                order = arrangers(inner.place, inner.title, position, len(given))
                tools = text_box(name, "rename"), order, remover(inner.place, inner.title)
            elif key in given:
                tools = _clear(inner, is_removed=key not in roster)
            rows.append(self._member(inner, tools))
        return rows, None if roster else tag("div.row", self._adder(slot, kind.key, given))

    def _list(self, slot: Slot, kind: ListOf) -> Content:
        items = slot.value or []
        item = kind.item
        is_named = isinstance(item, Label) or terms_of(item, self._setup) is not None
        slots = [
            slot.below(n, item, value, joined(" ", (slot.title, str(n + 1))))
            for n, value in enumerate(items)
        ]

        def tools(position: int, label: str) -> Content:
            place = (*slot.place, position)
            order = arrangers(place, label, position, len(items)) if kind.ordered else None
            return order, remover(place, label)

        def members() -> Content:
            return [self._member(inner, tools(n, inner.label)) for n, inner in enumerate(slots)]

        def chip(position: int, inner: Slot) -> Html:
            text = words(item, inner.value)
            name = "span.chip.ranked" if kind.ordered else "span.chip"
            return tag(
                name,
                tag("span", text),
                tools(position, t("{name} from {place}", name=text, place=slot.label)),
            )

        rows = [chip(n, inner) for n, inner in enumerate(slots)] if is_named else members()
        adder = self._adder(slot, item, items if kind.unique else ())
        details = None
        if is_named and isinstance(item, Record) and items:
            holds = [inner.place for inner in slots]
            details = self.fold((*slot.place, "…details"), t("Details"), members, holds=holds)
        return rows, _emptiness(slot), adder if len(items) < kind.most else None, details

    def _adder(self, slot: Slot, item: Kind, taken: object) -> Content:
        label, terms = t("Add to {place}", place=slot.label), terms_of(item, self._setup)
        if terms is not None:
            return (
                self.widgets.opener(slot.place, ("+ ", t("Add")), label),
                self.widgets.tray(
                    slot.place, label, lambda: picks_of(terms, "add", slot.place, taken)
                ),
            )
        edit = encode("add", slot.place)
        if not isinstance(item, Label):
            return button("add", ("+ ", t("Add")), data_edit=edit, aria_label=label)
        # Translators: the noun is a game's, such as "player", and may be of any gender.
        prompt = t("New {noun}", noun=declared(item.noun))
        field = tag("input", type="text", placeholder=prompt, aria_label=prompt, required=True)
        submit = tag("button.add", ("+ ", t("Add")), aria_label=label)
        return tag("form.row", field, submit, data_edit=edit, autocomplete="off")


def fault_words(fault: Fault) -> Content:
    """A file is told which key it lacks; a form has the empty control right there."""
    if fault.place and fault.cause == f"`{fault.place[-1]}` is missing.":
        return t("Fill this in.")
    return _with_code(fault.message)


def _first_titles(fields: Sequence[Field]) -> str:
    more = "…" if fields[_RARE_NAMED:] else ""
    return joined("", (joined(", ", (field.title for field in fields[:_RARE_NAMED])), more))


def _with_code(text: str) -> Content:
    if "`" not in text:
        return text
    parts = [tag("i", p) if n % 2 else p for n, p in enumerate(translated(text).split("`"))]
    return tag("span", parts, lang=language().original) if is_foreign(text) else parts


def _has_parts(kind: Kind) -> bool:
    if isinstance(kind, ListOf):
        item = kind.item
        return isinstance(item, ListOf | MapOf) or (isinstance(item, Record) and not item.shorthand)
    return isinstance(kind, Record | MapOf)


def _clear(slot: Slot, *, is_removed: bool = False) -> Html:
    edit = encode("remove", slot.place)
    verb, label = t("Clear"), t("Clear {name}", name=slot.label)
    if is_removed:
        verb, label = t("Remove"), t("Remove {name}", name=slot.label)
    return button("button.plain", verb, data_edit=edit, aria_label=label)


def _emptiness(slot: Slot) -> Content:
    """An empty list and one left out can mean different things."""
    if slot.value == []:
        return tag("span.aside", t("None"))
    if slot.value is not None or not slot.implied or not isinstance(slot.implied, list):
        return None
    return (
        tag(
            "span.aside.wide", phrase("Not stated ({value})", value=words(slot.kind, slot.implied))
        ),
        button(
            "button.plain", t("Start from these"), data_edit=encode("set", slot.place, slot.implied)
        ),
    )
