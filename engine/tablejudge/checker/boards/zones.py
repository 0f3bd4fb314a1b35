"""The zones that a board's places stand for: a map's provinces, a ring's seats."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tablejudge.checker.boards.routes import is_place
from tablejudge.checker.drafts import kind_at, value_at
from tablejudge.checker.forms.inputs import picks_of, terms_of
from tablejudge.checker.forms.widgets import Pick
from tablejudge.checker.hearing import Hearing
from tablejudge.core import Area, Layout, ListOf, MapOf, Name
from tablejudge.core.faults import Place


class Lead(NamedTuple):
    """To the zone of this place in `setup`. One that is not on the table needs `adding` first."""

    place: Place
    adding: Pick | None = None


def leads(case: Hearing, layout: Layout) -> dict[str, Lead]:
    """By the board's place. A zone that is there comes before one that could be."""
    areas, found = case.opening or (), dict[str, Lead]()
    for place in filter(None, (zone.place for area in areas for zone in area.zones)):
        if isinstance(name := place[-1], str) and name in layout.spots:
            found.setdefault(name, Lead(place))
    for area in areas:
        for name, lead in _absent(case, area, layout):
            found.setdefault(name, lead)
    return found


def _absent(case: Hearing, area: Area, layout: Layout) -> Iterator[tuple[str, Lead]]:
    kind, setup = kind_at(case.game.setup, area.place) if area.place else None, case.draft["setup"]
    if area.place is None or not isinstance(kind, ListOf | MapOf):
        return
    key, taken = kind.item if isinstance(kind, ListOf) else kind.key, value_at(setup, area.place)
    if isinstance(key, Name) and is_place(key, layout) and len(taken or ()) < kind.most:
        for pick in picks_of(
            terms_of(key, setup) or (), "add", ("setup", *area.place), taken or ()
        ):
            if (name := str(pick.value)) in layout.spots:
                yield name, Lead((*area.place, name), pick)
