"""The picture of a table, drawn from a game's generic parts."""

from __future__ import annotations

import re
from collections.abc import Sequence

from tablejudge.checker.boards.figure import Boards
from tablejudge.checker.html.citations import Links
from tablejudge.checker.html.markup import Content, Html, box, button, encode, listed, small, tag
from tablejudge.core import Area, Group, Piece, Zone
from tablejudge.core.faults import Place
from tablejudge.core.messages import phrase, t, translated
from tablejudge.core.sayings import as_said


class Picture:
    """Draws a table to look at. Zones that differ from those of `before` are marked."""

    def __init__(self, before: Sequence[Area] | None = None, boards: Boards | None = None) -> None:
        self._boards = boards or Boards(Links("", "", {}, {}))
        self._before = None if before is None else [z for area in before for z in area.zones]

    def draw(self, areas: Sequence[Area]) -> Html:
        drawn = (self._area(area, number) for number, area in enumerate(areas))
        return tag("div.picture", drawn)

    def shows(self, area: Area) -> bool:
        return bool(area.zones)

    def caption(self, area: Area) -> Content:
        if area.board and area.note:  # a board's note is its key, and may be long
            return tag("p.caption", tag("b", as_said(area.title))), tag(
                "p.caption", as_said(area.note)
            )
        return tag("p.caption", as_said(area.title), small(as_said(area.note)))

    def heading(self, area: Area, zone: Zone) -> Content:
        changed = [phrase("changed")] if self._is_changed(zone) else []
        return tag("p.name", zone_name(zone, *changed)), listed("ul.stats", zone_stats(zone))

    def groups(self, zone: Zone) -> Content:
        return [self._group(zone, group) for group in zone.groups if group.pieces]

    def pieces(self, zone: Zone, group: Group) -> Content:
        return map(still_piece, group.pieces)

    def tray(self, zone: Zone, group: Group) -> Content:
        """The choices that a tap among a group's pieces has opened."""
        return None

    def extension(self, area: Area) -> Content:
        """A way to add a zone."""
        return None

    def _is_changed(self, zone: Zone) -> bool:
        return self._before is not None and zone not in self._before

    def _area(self, area: Area, number: int) -> Content:
        board = self._boards.draw(area, number)
        if not self.shows(area) and not self._boards.is_wanted(area):
            return tag("div.area", board) if board else None
        zones = (self._zone(area, zone) for zone in area.zones)
        return tag(
            "div.area",
            self.caption(area),
            board,
            tag("ol.track" if area.layout == "track" else "ul.grid", zones) if area.zones else None,
            self.extension(area),
        )

    def _zone(self, area: Area, zone: Zone) -> Html:
        changed = self._is_changed(zone)
        marks = (("active", zone.active), ("faded", zone.faded), ("changed", changed))
        return box(
            ".".join(("li.zone", *(mark for mark, is_set in marks if is_set))),
            self.heading(area, zone),
            self.groups(zone),
            style=tint(zone.colour),
        )

    def _group(self, zone: Zone, group: Group) -> Html:
        title = tag("span.owner", as_said(group.title), small(as_said(group.note)))
        pieces = tag("div.pieces", self.pieces(zone, group))
        return tag("div.group", title, pieces, self.tray(zone, group), style=tint(group.colour))


class InvitingPicture(Picture):
    """A published set-up. Its plus signs open the checker, ready to add a piece there."""

    def pieces(self, zone: Zone, group: Group) -> Content:
        if group.place is None:
            return super().pieces(zone, group)
        place = encode(*tray_key(group))
        plus = button("add", "+", data_pick=place, aria_label=add_label(zone, group))
        return super().pieces(zone, group), plus


def zone_name(zone: Zone, *badges: str) -> Content:
    marks = [(" ", tag("span.badge", as_said(badge))) for badge in (*zone.badges, *badges)]
    return tag("b", as_said(zone.title)), marks


def zone_stats(zone: Zone) -> list[Content]:
    return [(as_said(label), " ", tag("b", stat_in_words(value))) for label, value in zone.stats]


def stat_in_words(value: int | str) -> str:
    return as_said(value) if isinstance(value, str) else str(value)


def group_name(zone: Zone, group: Group) -> str:
    return f"{translated(group.title)}, {translated(zone.title)}"


def tray_key(group: Group) -> Place:
    return ("picture", *(group.place or ()))


def add_label(zone: Zone, group: Group) -> str:
    return t("Add to {place}", place=group_name(zone, group))


def piece_class(piece: Piece) -> str:
    return f"piece.{piece.shape}" if piece.shape.isalpha() else "piece"


def still_piece(piece: Piece) -> Html:
    return tag(f"span.{piece_class(piece)}", face(piece), style=tint(piece.colour))


def face(piece: Piece) -> Html:
    return tag("span", as_said(piece.label), small(as_said(piece.note)))


def tint(colour: str) -> str | None:
    return f"--tj-tint:{colour}" if colour and re.fullmatch("#[0-9a-fA-F]{6}", colour) else None
