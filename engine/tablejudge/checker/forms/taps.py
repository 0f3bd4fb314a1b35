"""The picture of the set-up, as the way to change it."""

from __future__ import annotations

from collections.abc import Collection

from tablejudge.checker.boards.figure import Boards
from tablejudge.checker.drafts import is_under, kind_at, value_at
from tablejudge.checker.forms.form import Forms
from tablejudge.checker.forms.inputs import picks_of, terms_of
from tablejudge.checker.forms.panels import Panels
from tablejudge.checker.forms.widgets import Pick, icon
from tablejudge.checker.hearing import Hearing
from tablejudge.checker.html.markup import Content, Html, box, button, encode, tag
from tablejudge.checker.html.picture import (
    Picture,
    add_label,
    face,
    group_name,
    piece_class,
    still_piece,
    tint,
    tray_key,
)
from tablejudge.core import Area, Group, Piece, Zone
from tablejudge.core.faults import Place
from tablejudge.core.messages import t, translated
from tablejudge.core.names import Term
from tablejudge.core.sayings import as_said
from tablejudge.core.schema.kinds import ListOf


class TappablePicture(Picture):
    """A tap removes or swaps a piece, a plus sign adds one, and a title opens its form."""

    def __init__(self, case: Hearing, forms: Forms, boards: Boards) -> None:
        super().__init__(boards=boards)
        self._case, self._widgets, self._panels = case, forms.widgets, Panels(case, forms)

    def shows(self, area: Area) -> bool:
        return bool(area.zones or area.place or area.settings)

    def caption(self, area: Area) -> Content:
        return self._panels.of_area(area) or super().caption(area)

    def heading(self, area: Area, zone: Zone) -> Content:
        return self._panels.of_zone(area, zone) or super().heading(area, zone)

    def extension(self, area: Area) -> Content:
        return self._panels.another_zone(area)

    def groups(self, zone: Zone) -> Content:
        vacant = [group for group in zone.groups if not group.pieces and self._list(group)]
        openers = [self._opener(zone, group, ("+ ", as_said(group.title))) for group in vacant]
        trays = [self.tray(zone, group) for group in vacant]
        return super().groups(zone), box("div.group.vacant", openers, trays) if vacant else None

    def pieces(self, zone: Zone, group: Group) -> Content:
        if group.place is None or not (found := self._list(group)):
            return [self._lone_piece(zone, group, piece) for piece in group.pieces]
        place = ("setup", *group.place)
        # The table may hold pieces that the set-up only implies, and no tap can remove those.
        if len(value_at(self._case.draft, place) or ()) != len(group.pieces):
            return super().pieces(zone, group), self._opener(zone, group, "+")
        where = group_name(zone, group)
        stated, alike = value_at(self._case.draft, place), dict[object, list[int]]()
        for n, piece in enumerate(group.pieces):
            is_counted = piece.shape != "card" and not found[0].unique
            alike.setdefault(piece if is_counted else n, []).append(n)
        pieces = [
            _counted(piece, place, at, stated[at[0]], where)
            if isinstance(piece, Piece)
            else _removable(group.pieces[at[0]], (*place, *at), where)
            for piece, at in alike.items()
        ]
        return pieces, self._opener(zone, group, "+"), self._mark(place)

    def tray(self, zone: Zone, group: Group) -> Content:
        if self._widgets.pick is None:
            return None
        swaps = [self._swaps(zone, group, piece.place) for piece in group.pieces if piece.place]
        if group.place is None or not (found := self._list(group)):
            return swaps
        (kind, terms), place = found, ("setup", *group.place)
        taken = value_at(self._case.draft, place) if kind.unique else ()
        return self._widgets.tray(
            tray_key(group), add_label(zone, group), lambda: picks_of(terms, "add", place, taken)
        )

    def _lone_piece(self, zone: Zone, group: Group, piece: Piece) -> Content:
        if piece.place is None:
            return still_piece(piece)
        opener = self._widgets.opener(
            ("picture", *piece.place),
            face(piece),
            f"{group_name(zone, group)}: {_printed(piece)}",
            piece_class(piece),
            style=tint(piece.colour),
        )
        return opener, self._mark(("setup", *piece.place))

    def _swaps(self, zone: Zone, group: Group, place: Place) -> Content:
        def picks() -> list[Pick]:
            kind = kind_at(self._case.game.setup, place)
            terms = terms_of(kind, self._case.draft["setup"]) if kind else None
            return picks_of(terms or (), "set", ("setup", *place))

        return self._widgets.tray(("picture", *place), group_name(zone, group), picks)

    def _mark(self, place: Place) -> Content:
        faults = (fault for fault in self._case.faults if is_under(fault.place, place))
        return tag("span.badge.invalid", t("Needs mending")) if any(faults) else None

    def _list(self, group: Group) -> tuple[ListOf, Collection[Term]] | None:
        """The list that a group comes from, and what may be added to it."""
        kind = kind_at(self._case.game.setup, group.place) if group.place else None
        if not isinstance(kind, ListOf):
            return None
        terms = terms_of(kind.item, self._case.draft["setup"])
        return None if terms is None else (kind, terms)

    def _opener(self, zone: Zone, group: Group, text: Content) -> Html:
        return self._widgets.opener(tray_key(group), text, add_label(zone, group))


def _counted(piece: Piece, place: Place, at: list[int], stated: object, where: str) -> Html:
    """Like pieces as one, with their number."""
    name = _printed(piece)
    less = icon(
        "−",
        t("Remove {name} from {place}", name=name, place=where),
        encode("remove", (*place, at[-1])),
    )
    more = icon(
        "+", t("One more {name} for {place}", name=name, place=where), encode("add", place, stated)
    )
    shown = tag("b", str(len(at))), " ", still_piece(piece)
    return tag("span.counted", less, shown, more, data_key=name)


def _removable(piece: Piece, place: Place, where: str) -> Html:
    return button(
        piece_class(piece),
        face(piece),
        data_edit=encode("remove", place),
        aria_label=t("Remove {name} from {place}", name=_printed(piece), place=where),
        style=tint(piece.colour),
    )


def _printed(piece: Piece) -> str:
    return f"{translated(piece.label)} {translated(piece.note)}".rstrip()
