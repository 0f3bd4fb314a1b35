"""The forms that open inside the picture: an area's settings, a zone's values, and a new zone."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from itertools import count

from tablejudge.checker.drafts import kind_at, value_at
from tablejudge.checker.forms.form import Forms
from tablejudge.checker.forms.inputs import picks_of, terms_of, text_box
from tablejudge.checker.forms.slots import Slot
from tablejudge.checker.forms.widgets import Pick, arrangers
from tablejudge.checker.hearing import Hearing
from tablejudge.checker.html.markup import Content, box, button, encode, small, tag
from tablejudge.checker.html.picture import zone_name, zone_stats
from tablejudge.core import Area, Zone
from tablejudge.core.faults import Place
from tablejudge.core.messages import joined, phrase, t, translated
from tablejudge.core.names import fold
from tablejudge.core.sayings import as_said, declared
from tablejudge.core.schema.kinds import Data, Field, Label, ListOf, MapOf, Name, Record


class Panels:
    """Each method gives None for a part that names no place."""

    def __init__(self, case: Hearing, forms: Forms) -> None:
        self._case, self._forms = case, forms.in_picture()
        self._schema, self._setup = case.game.setup, case.draft["setup"]
        self._widgets = self._forms.widgets

    def of_area(self, area: Area) -> Content:
        if not area.settings:
            return None
        fields = [self._schema.fields[key] for key in area.settings]
        cue = tag("span.cue", joined(", ", (field.title for field in fields)))
        return self._widgets.panel(
            ("settings", *area.settings),
            (tag("span.caption", as_said(area.title), small(as_said(area.note))), " ", cue),
            lambda: self._form((), "", (field._replace(rare=False) for field in fields)),
        )

    def of_zone(self, area: Area, zone: Zone) -> Content:
        if (place := zone.place) is None:
            return None
        stats = [(tag("span", stat), " ") for stat in zone_stats(zone)]
        head = (
            tag("span.name", zone_name(zone), " ", tag("span.cue", t("Edit"))),
            (" ", tag("span.stats", stats)) if stats else None,
        )
        return self._widgets.panel(
            ("setup", *place),
            head,
            lambda: (self._values(zone, place), self._tools(area, zone.title, place[-1])),
        )

    def another_zone(self, area: Area) -> Content:
        kind = kind_at(self._schema, area.place) if area.place else None
        if area.place is None or not isinstance(kind, ListOf | MapOf):
            return None
        place, taken = ("setup", *area.place), value_at(self._setup, area.place) or {}
        name = kind.item if isinstance(kind, ListOf) else kind.key
        picks: Callable[[], list[Pick]]
        if isinstance(name, Name):
            noun, terms = name.vocabulary.noun, terms_of(name, self._setup) or ()
            most = min(kind.most, len(terms))
            picks = partial(picks_of, terms, "add", place, taken)
        elif isinstance(name, Label) and isinstance(kind, MapOf) and not name.among:
            noun, most = declared(name.noun), kind.most
            picks = partial(self._newcomers, kind, place, noun, taken)
        else:
            return None
        if len(taken) >= most:
            return None
        # Translators: the noun is a game's, such as "player", and may be of any gender.
        another = phrase("Another {noun}", noun=noun)
        opener = self._widgets.opener(place, ("+ ", another), None)
        return box("div.group.vacant", opener, self._widgets.tray(place, another, picks))

    def _newcomers(self, kind: MapOf, place: Place, noun: str, taken: Data) -> list[Pick]:
        """A zone cannot be drawn without what it requires, so that is picked as it is added."""
        name = _fresh_name(noun, taken)
        fields = kind.value.fields.values() if isinstance(kind.value, Record) else ()
        required = [field for field in fields if field.required]
        terms = terms_of(required[0].kind, self._setup) if len(required) == 1 else None
        if terms is None:
            return [Pick(name, "add", place, name)]
        picks = picks_of(terms, "set", (*place, name))
        return [pick._replace(value={required[0].key: pick.value}) for pick in picks]

    def _values(self, zone: Zone, place: Place) -> Content:
        """The zone's fields, but for those that are tapped as pieces."""
        kind = kind_at(self._schema, place)
        if not isinstance(kind, Record):
            return None
        drawn = {group.place for group in zone.groups}
        drawn |= {piece.place for group in zone.groups for piece in group.pieces}
        fields = (field for key, field in kind.fields.items() if (*place, key) not in drawn)
        return self._form(place, zone.title, fields)

    def _form(self, place: Place, title: str, fields: Iterable[Field]) -> Content:
        part, given = Record(*fields), value_at(self._setup, place)
        stated = {key: given[key] for key in part.fields if key in given} if given else None
        implied = value_at(self._case.implied, place)
        return self._forms.control(Slot(part, ("setup", *place), stated, title, implied=implied))

    def _tools(self, area: Area, title: str, name: str | int) -> Content:
        """Renaming, moving and removing, as far as the area's list or mapping allows them."""
        holder = value_at(self._setup, area.place) if area.place else None
        if area.place is None or not holder or name not in holder:
            return None
        kind, position = kind_at(self._schema, area.place), [*holder].index(name)
        place = ("setup", *area.place, position if isinstance(holder, list) else name)
        rename = order = None
        if isinstance(kind, MapOf) and isinstance(kind.key, Label) and not kind.key.among:
            field = text_box(Slot(kind.key, place, name, t("Name of {name}", name=title)), "rename")
            rename = tag("div.field", tag("span.term", t("Name")), tag("div.row.value", field))
        if rename or (isinstance(kind, ListOf) and kind.ordered):
            order = arrangers(place, title, position, len(holder))
        remove = button(
            "button.plain",
            phrase("Remove {name}", name=as_said(title)),
            data_edit=encode("remove", place),
        )
        return rename, tag("div.row.tools", order, remove)


def _fresh_name(noun: str, taken: Data) -> str:
    used = {fold(name) for name in taken}
    names = (f"{translated(noun).capitalize()} {number}" for number in count(len(taken) + 1))
    return next(name for name in names if fold(name) not in used)
