"""The open checker's table: the set-up to tap, the result, or the table at a line of the trace."""

from __future__ import annotations

from tablejudge.checker.boards.playing import Playing
from tablejudge.checker.boards.taps import LiveBoards, SettingUp
from tablejudge.checker.forms.form import Forms
from tablejudge.checker.forms.taps import TappablePicture
from tablejudge.checker.hearing import Hearing
from tablejudge.checker.html.citations import Links
from tablejudge.checker.html.markup import Content, Html, button, pressed, tag
from tablejudge.checker.html.picture import Picture
from tablejudge.core.messages import t
from tablejudge.core.run.referee import Event
from tablejudge.core.sayings import as_said


def settle_frame(case: Hearing, frame: str) -> str:
    """`frame` is `setup`, `result` or a line's number: the nearest that this case has."""
    if case.judgement is None:
        return "setup"
    lines = len(case.judgement.outcome.trace)
    if frame.isdecimal():
        return str(min(max(int(frame), 1), lines)) if lines else "setup"
    return frame if frame == "result" else "setup"


def table(case: Hearing, frame: str, links: Links, forms: Forms, offers_later: bool) -> Html:
    picture = _picture(case, frame, links, forms, offers_later)
    return tag("div.part.table", _tabs(case, frame), picture)


def _tabs(case: Hearing, frame: str) -> Html:
    trace = case.judgement.outcome.trace if case.judgement else ()
    tabs = (
        (t("Set-up"), "setup", frame == "setup", True),
        (t("Step by step"), "1", frame.isdecimal(), bool(trace)),
        (t("Result"), "result", frame == "result", case.judgement is not None),
    )
    buttons = (
        button("tab", text, data_frame=target, aria_pressed=pressed(is_on), disabled=not exists)
        for text, target, is_on, exists in tabs
    )
    return tag("div.tabs", buttons, role="group", aria_label=t("What the picture shows"))


def _picture(case: Hearing, frame: str, links: Links, forms: Forms, offers_later: bool) -> Content:
    widgets = forms.widgets
    if case.opening is None:
        return tag("p.hint", t("There is no picture of this set-up. Its form is below."))
    if case.judgement is None or frame == "setup":
        if case.viewer is not None:
            still = Picture(None, LiveBoards(case, links, widgets))
            return tag("p.hint", t("The table before any step.")), still.draw(case.opening)
        has_zones = any(area.zones for area in case.opening)
        how = tag("span", t("Tap + to add, − or × to remove.")) if has_zones else None
        hint, boards = (
            tag("p.hint", t("Before any step."), " ", how),
            SettingUp(case, links, widgets),
        )
        return hint, TappablePicture(case, forms, boards).draw(case.opening)
    if frame == "result":
        end = case.game.view(case.judgement.table, case.viewer)
        hint = tag("p.hint", t("After the steps that took effect."))
        playing = Playing(case, links, widgets, case.opening, offers_later)
        return hint, Picture(case.opening, playing).draw(end)
    line, trace = int(frame), case.judgement.outcome.trace
    before, after = case.pictures_around(line)
    walking = Picture(before, LiveBoards(case, links, widgets, before))
    return _walker(trace, line, links), walking.draw(after)


def _walker(trace: tuple[Event, ...], line: int, links: Links) -> Html:
    def arrow(sign: str, label: str, target: int) -> Html:
        is_idle = not 1 <= target <= len(trace) and "true"
        return button(
            "icon", sign, data_frame=target, data_key=label, aria_label=label, aria_disabled=is_idle
        )

    event = trace[line - 1]
    count = t("{line} of {lines}.", line=line, lines=len(trace))
    text = tag("p", tag("b", count, " "), as_said(event.text), links.cite(event.rules))
    return tag(
        "div.walker",
        arrow("←", t("Previous line"), line - 1),
        text,
        arrow("→", t("Next line"), line + 1),
    )
