"""The ruling, line by line, folded by stage. A step with no stages is one."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from zlib import crc32

from tablejudge.checker.html.citations import Links
from tablejudge.checker.html.markup import Content, Html, button, readers_fold, section, tag
from tablejudge.checker.html.sentences import step_sentence
from tablejudge.core.messages import phrase, t
from tablejudge.core.run.judge import Judgement
from tablejudge.core.run.referee import Event
from tablejudge.core.sayings import as_said
from tablejudge.core.schema.scenario import Scenario

Line = tuple[int, Event]  # with its number
_SHORT = 6  # lines: so few take no more room than their folds


def why(scenario: Scenario, judgement: Judgement, links: Links, *, walkable: bool = False) -> Html:
    """A `walkable` line has a button that shows the table at that point."""
    trace = judgement.outcome.trace

    def stages() -> Iterator[Content]:
        seen: set[str] = set()
        for title, run in groupby(enumerate(trace, 1), lambda line: title_of(line[1])):
            lines = [*run]
            body = _lines(lines, links, walkable)
            shown, first = title, lines[0][1]
            if title in seen and not first.stage:
                shown = t("The set-up, continued")
                if first.step:
                    shown = t("Step {number}, continued", number=first.step)
            seen.add(title)
            yield readers_fold("stage", crc32(title.encode()), shown, _gist(lines), body)
            yield _sums(lines)

    def title_of(event: Event) -> str:
        if event.stage or not event.step:
            return as_said(event.stage) or phrase("The set-up")
        step = step_sentence(scenario, event.step, judgement.viewer)
        return phrase("Step {number}: {step}", number=event.step, step=step)

    if len(trace) > _SHORT:
        ruling: Content = [*stages()]
    else:
        ruling = _lines([*enumerate(trace, 1)], links, walkable) if trace else None
    return section("why", t("Why, rule by rule"), tag("div.trace", ruling) if trace else None)


def _gist(lines: list[Line]) -> str:
    """The last of the stage's lines that is news, to read while it is folded."""
    told = [event for _, event in lines if event.news and event.news.fact]
    chief = min(reversed(told), key=lambda e: e.news.topic.rank if e.news else 0, default=None)
    return as_said(chief.text) if chief else ""


def _lines(lines: list[Line], links: Links, walkable: bool) -> Html:
    def row(number: int, event: Event) -> Html:
        text = tag("span", as_said(event.text), links.cite(event.rules))
        if not walkable:
            return tag("li", text)
        label = t("Show the table at line {number}", number=number)
        show = button("line", str(number), data_frame=number, aria_label=label)
        # The key lets the page keep a line whose number has changed.
        return tag("li", show, text, data_key=crc32(event.text.encode()))

    name = "ol.lines.walkable" if walkable else "ol.lines"
    return tag(name, (row(*line) for line in lines), start=lines[0][0])


def _sums(lines: list[Line]) -> Iterator[Html]:
    """Shown even while their stage is folded."""
    for title, rows in groupby((e.row for _, e in lines if e.row), lambda row: row.title):
        cells = (
            tag(
                "tr",
                tag("th", as_said(row.who), scope="row"),
                tag("td", as_said(row.parts)),
                tag("td", str(row.total)),
            )
            for row in rows
        )
        yield tag("table.sums", tag("caption", as_said(title)), tag("tbody", cells))
