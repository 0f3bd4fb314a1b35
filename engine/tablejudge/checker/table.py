"""The open checker's table: the set-up to tap, the result, or the table at a line of the trace."""

from __future__ import annotations

from tablejudge.checker.cases import Case
from tablejudge.checker.citing import Links
from tablejudge.checker.drafts import is_under, kind_at, value_at
from tablejudge.checker.inputs import picks_of, terms_of
from tablejudge.checker.markup import Content, Html, button, encode, pressed, tag
from tablejudge.checker.picture import Picture, add_label, face, piece_class, tint, tray_key
from tablejudge.checker.widgets import Widgets
from tablejudge.core import Area, Group, Piece, Zone
from tablejudge.core.names import Term
from tablejudge.core.referee import Event
from tablejudge.core.schema import ListOf, MapOf, Name


class TappablePicture(Picture):
    """The set-up, in which a tap removes a piece and a plus sign adds one."""

    def __init__(self, case: Case, widgets: Widgets) -> None:
        super().__init__()
        self._case, self._widgets = case, widgets

    def groups(self, zone: Zone) -> Content:
        vacant = [group for group in zone.groups if not group.pieces and self._list(group)]
        openers = [self._opener(zone, group, f"+ {group.title}") for group in vacant]
        trays = [self._tray(zone, group) for group in vacant]
        return super().groups(zone), tag("div.group.vacant", openers, trays) if vacant else None

    def pieces(self, zone: Zone, group: Group) -> Content:
        if group.place is None or not self._list(group):
            return super().pieces(zone, group)
        place = ("setup", *group.place)
        # The table may hold pieces that the set-up only implies, and no tap can remove those.
        if len(value_at(self._case.draft, place) or ()) != len(group.pieces):
            return super().pieces(zone, group)
        pieces = (
            button(
                piece_class(piece),
                face(piece),
                data_edit=encode("remove", (*place, position)),
                aria_label=f"Remove {_printed(piece)} from {group.title}, {zone.title}",
                style=tint(piece.colour),
            )
            for position, piece in enumerate(group.pieces)
        )
        faults = (fault for fault in self._case.faults if is_under(fault.place, place))
        mark = tag("span.badge.invalid", "Needs mending") if any(faults) else None
        return pieces, self._opener(zone, group, "+"), mark, self._tray(zone, group)

    def extension(self, area: Area) -> Content:
        """If the zones are a mapping's keys, freely picked from a list, another may be picked."""
        tops = {group.place[:1] for zone in area.zones for group in zone.groups if group.place}
        top = tops.pop() if len(tops) == 1 else ()
        kind = kind_at(self._case.game.setup, top)
        if not isinstance(kind, MapOf) or not isinstance(kind.key, Name) or kind.key.among:
            return None
        names, key, place = kind.key.vocabulary, ("picture", *top), ("setup", *top)
        picks = picks_of([*names.terms.values()], "add", place, value_at(self._case.draft, place))
        opener = self._widgets.opener(key, f"+ Another {names.noun}", None)
        tray = self._widgets.tray(key, f"Another {names.noun}", lambda: picks)
        return tag("div.group.vacant", opener, tray) if picks else None

    def _list(self, group: Group) -> tuple[ListOf, list[Term]] | None:
        """The list that a group comes from, and what may be added to it."""
        kind = kind_at(self._case.game.setup, group.place) if group.place else None
        if not isinstance(kind, ListOf):
            return None
        terms = terms_of(kind.item, self._case.draft["setup"])
        return None if terms is None else (kind, terms)

    def _opener(self, zone: Zone, group: Group, text: str) -> Html:
        return self._widgets.opener(tray_key(group), text, add_label(zone, group))

    def _tray(self, zone: Zone, group: Group) -> Content:
        found = self._list(group)
        assert found and group.place
        (kind, terms), place = found, ("setup", *group.place)
        taken = value_at(self._case.draft, place) if kind.unique else ()
        return self._widgets.tray(
            tray_key(group),
            add_label(zone, group),
            lambda: picks_of(terms, "add", place, taken),
        )


def _printed(piece: Piece) -> str:
    return f"{piece.label} {piece.note}".rstrip()


def settle_frame(case: Case, frame: str) -> str:
    """`frame` is `setup`, `result` or a line's number: the nearest that this case has."""
    if case.judgement is None:
        return "setup"
    lines = len(case.judgement.outcome.trace)
    if frame.isdecimal():
        return str(min(max(int(frame), 1), lines)) if lines else "setup"
    return frame if frame == "result" else "setup"


def table(case: Case, frame: str, links: Links, widgets: Widgets) -> Html:
    return tag("div.part.table", _tabs(case, frame), _picture(case, frame, links, widgets))


def _tabs(case: Case, frame: str) -> Html:
    trace = case.judgement.outcome.trace if case.judgement else ()
    tabs = (
        ("Set-up", "setup", frame == "setup", True),
        ("Step by step", "1", frame.isdecimal(), bool(trace)),
        ("Result", "result", frame == "result", case.judgement is not None),
    )
    buttons = (
        button("tab", text, data_frame=target, aria_pressed=pressed(is_on), disabled=not exists)
        for text, target, is_on, exists in tabs
    )
    return tag("div.tabs", buttons, role="group", aria_label="What the picture shows")


def _picture(case: Case, frame: str, links: Links, widgets: Widgets) -> Content:
    if case.opening is None:
        return tag("p.hint", "There is no picture of this set-up. Its form is below.")
    if case.judgement is None or frame == "setup":
        if case.viewer is not None:
            return tag("p.hint", "The table before any step."), Picture().draw(case.opening)
        hint = tag("p.hint", "Before any step. ", tag("span", "Tap + to add, × to remove."))
        return hint, TappablePicture(case, widgets).draw(case.opening)
    if frame == "result":
        end = case.game.view(case.judgement.table, case.viewer)
        hint = tag("p.hint", "After the steps that took effect.")
        return hint, Picture(case.opening).draw(end)
    line, trace = int(frame), case.judgement.outcome.trace
    before, after = case.pictures_around(line)
    return _walker(trace, line, links), Picture(before).draw(after)


def _walker(trace: tuple[Event, ...], line: int, links: Links) -> Html:
    def arrow(sign: str, label: str, target: int) -> Html:
        is_idle = not 1 <= target <= len(trace) and "true"
        return button(
            "icon", sign, data_frame=target, data_key=label, aria_label=label, aria_disabled=is_idle
        )

    event = trace[line - 1]
    text = tag("p", tag("b", f"{line} of {len(trace)}. "), event.text, links.cite(event.rules))
    return tag(
        "div.walker", arrow("←", "Previous line", line - 1), text, arrow("→", "Next line", line + 1)
    )
