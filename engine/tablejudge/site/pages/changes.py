"""What changed in a game's rules and rulings, day by day."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from tablejudge.checker.html.markup import Content, Html, join, listed, sentence, tag
from tablejudge.content.history.changes import Change, Fact
from tablejudge.content.history.log import Revision
from tablejudge.content.markup.icons import spelt_out
from tablejudge.content.markup.spoilers import has_spoiler
from tablejudge.content.model import Entry
from tablejudge.content.rules.citations import Citation, replace_citations
from tablejudge.content.search.aids import find_id
from tablejudge.core.messages import phrase, t, translated
from tablejudge.site.marks import HIDDEN_QUESTION, plain_question, spoiler
from tablejudge.site.pages.blocks import document, heading, page_title, rules_and_answers
from tablejudge.site.pages.feed import FEED, ITEMS, Item, feed, feed_in_head
from tablejudge.site.pages.place import Place
from tablejudge.site.pages.rewording import as_prose, before_and_after
from tablejudge.site.prose import safe_html
from tablejudge.site.standings import STANDINGS

_FEW = 5  # more additions than this in a day are folded away
_CITATION = "cited:"
# An old picture may be gone, so its words stand for it. An id would be there twice.
_PICTURE_OR_ID = re.compile(r'<img(?:[^>]* alt="([^"]*)")?[^>]*>| id="[^"<>]*"(?=[^<>]*>)')
_NOTES = {
    "Id": phrase("Its link is new. The old one still works."),
    "Scenario": phrase("Its example was edited."),
}
_WORDS = {
    "Verdict": {
        "resolved": phrase("allowed"),
        "illegal": phrase("not allowed"),
        "needs-choice": phrase("choice needed"),
    },
    "Standing": {name: phrase("“{label}”", label=each.label) for name, each in STANDINGS.items()},
    "Status": {
        "published": phrase("published"),
        "superseded": phrase("superseded"),
        "withdrawn": phrase("withdrawn"),
    },
}
# The history names these in English.
_FACTS = {
    name: name
    for name in (
        phrase("Title"),
        phrase("Question"),
        phrase("Verdict"),
        phrase("Standing"),
        phrase("Status"),
        phrase("Kind"),
        phrase("Choices"),
        phrase("Rules cited"),
        phrase("Open questions"),
        phrase("Not computed"),
        phrase("Stopped at step"),
    )
}
_LABELS = {
    "rule": {
        "added": phrase("Rule added"),
        "removed": phrase("Rule removed"),
        "changed": phrase("Rule changed"),
    },
    "erratum": {
        "added": phrase("Erratum added"),
        "removed": phrase("Erratum removed"),
        "changed": phrase("Erratum changed"),
    },
    "answer": {
        "added": phrase("Answer added"),
        "removed": phrase("Answer removed"),
        "changed": phrase("Answer changed"),
    },
}


class _Row(NamedTuple):
    """A change, drawn once for the page and the feed."""

    change: Change
    title: str
    href: str | None  # if what changed is still on the site
    details: Html
    is_hidden: bool
    lang: str | None  # in a translated site, as the history is the original's

    @property
    def label(self) -> str:
        change = self.change
        noun = "rule" if change.subject == "rule" else "erratum" if change.is_erratum else "answer"
        return translated(_LABELS[noun][change.kind])

    @property
    def link(self) -> Content:
        return tag("a" if self.href else "span", self.title, href=self.href or None, lang=self.lang)

    @property
    def may_fold(self) -> bool:
        """An erratum is never lost among other additions."""
        return self.change.kind == "added" and not self.change.is_erratum


def changes(place: Place, history: Sequence[Revision]) -> tuple[str, bytes]:
    """The page and its feed."""
    days: dict[str, list[_Row]] = defaultdict(list)
    items: list[Item] = []
    for revision in sorted(history, key=lambda revision: revision.date, reverse=True):
        book = place.catalogue.book
        own = [change for change in revision.changes if change.game == book.game.id]
        own = [change for change in own if not change.editions or book.edition in change.editions]
        if rows := [_row(place, change) for change in _with_renames(place, own)]:
            days[revision.date] += rows
            items += _items(revision, rows) if len(items) < ITEMS else ()
    intro = t("Recent changes to the rules and the rulings, newest first.")
    link = tag("a", t("the feed"), href=FEED)
    follow = tag("p.quiet", sentence("To be told of changes, follow {the_feed}.", the_feed=link))
    title = page_title(t("What changed in {game}", game=place.catalogue.game.title))
    blocks = [title, intro if days else t("No change has been recorded yet.")]
    blocks.append(follow)
    for date, rows in days.items():
        added, rest = _parted(rows)
        blocks += [heading(2, date, f"on-{date}"), _list(rest), _additions(added)]
    page = document(*blocks, place.index_mark(), tablejudge_head=feed_in_head())
    return page, feed(place, items[:ITEMS])


def _with_renames(place: Place, found: list[Change]) -> Iterator[Change]:
    """`formerly` may have been written only in a later commit than the rename."""
    book = place.catalogue.book
    left = {find_id(book, c.id): c.id for c in found if c.kind == "removed"}
    came = {find_id(book, c.id) for c in found if c.kind == "added"} if left else set()
    renamed = (left.keys() & came) - {None}
    for change in found:
        if not renamed or change.kind == "changed" or find_id(book, change.id) not in renamed:
            yield change
        elif change.kind == "added":
            fact = Fact("Id", left[find_id(book, change.id)], change.id)
            yield change._replace(kind="changed", facts=(fact,))


def _parted(rows: list[_Row]) -> tuple[list[_Row], list[_Row]]:
    return [row for row in rows if row.may_fold], [row for row in rows if not row.may_fold]


def _items(revision: Revision, rows: list[_Row]) -> Iterator[Item]:
    """A feed's reader would not keep a spoiler hidden, so it gets only the way to it."""
    added, rest = _parted(rows)
    day = f"./#on-{revision.date}"
    for row in rest if len(added) > _FEW else rows:
        title, href = f"{row.label}: {row.title}", row.href or day
        link = tag("a", t("See it on the site."), href=day)
        hidden = tag("p", t("This may hold a spoiler."), " ", link)
        html = hidden if row.is_hidden else row.details or tag("p", row.link)
        yield Item(f"{revision.commit} {row.change.id}", revision.date, title, href, html)
    if len(added) > _FEW:
        links = listed("ul", (row.link for row in added))
        yield Item(revision.commit, revision.date, _summary(added), day, links)


def _summary(added: list[_Row]) -> str:
    rules = sum(row.change.subject == "rule" for row in added)
    first, *second = rules_and_answers(rules, len(added) - rules)
    if second:
        return t("Added {rules} and {answers}", rules=first, answers=second[0])
    # Translators: {things} is such as "7 rules" or "6 answers".
    return t("Added {things}", things=first)


def _additions(added: list[_Row]) -> str:
    if len(added) <= _FEW:
        return _list(added)
    links = listed("ul", (row.link for row in added))
    return tag("details.citing", tag("summary", _summary(added)), links)


def _list(rows: list[_Row]) -> str:
    def drawn(row: _Row) -> Content:
        mark = tag("span.tag", row.label, data_tag="erratum" if row.change.is_erratum else None)
        details = spoiler(row.details, element="div") if row.is_hidden else row.details
        return mark, " ", row.link, details

    return listed("ul.revisions", map(drawn, rows))


def _row(place: Place, change: Change) -> _Row:
    texts = map(as_prose, change.texts) if change.subject == "rule" else change.texts
    before, after = texts
    wording = before_and_after(before, after, partial(text_html, place)) if change.words else None
    lang = marks.original if (marks := place.catalogue.book.marks) else None
    wording = tag("div", wording, lang=lang) if wording and lang else wording
    details = join([_fact(place, fact) for fact in change.facts], wording)
    url = place.catalogue.anchors.get(change.id)
    is_hidden = bool(details) and _may_spoil(place, change)
    return _Row(change, _title(place, change), url and place.href(url), details, is_hidden, lang)


def _may_spoil(place: Place, change: Change) -> bool:
    """An earlier version may show in the open what is marked as a spoiler today."""
    texts = [change.title, *change.texts, *(fact.before for fact in change.facts)]
    if entry := _today(place, change):
        texts += entry.question, entry.answer
    elif rule := place.catalogue.book.find(change.id):
        texts += rule.title, rule.text
    return change.is_spoiler or bool(entry and entry.is_spoiler) or any(map(has_spoiler, texts))


def _today(place: Place, change: Change) -> Entry | None:
    book = place.catalogue.book
    return book.entries.get(find_id(book, change.id) or "")


def _fact(place: Place, fact: Fact) -> Html:
    if fact.what in _NOTES:
        return tag("p", _NOTES[fact.what])
    before, after = (
        t("none") if side in ("", "none") else side for side in (fact.before, fact.after)
    )
    if fact.what == "Title":
        before, after = _plain(place, before), _plain(place, after)
    elif words := _WORDS.get(fact.what):
        before, after = words.get(before, before), words.get(after, after)
    what = tag("b", _FACTS.get(fact.what) or fact.what.replace(" › ", ", "), ": ")
    was, now = tag("del", before), tag("ins", after)
    return tag("p", what, sentence("was {before}, now {after}", before=was, after=now))


def _title(place: Place, change: Change) -> str:
    entry, rule = _today(place, change), place.catalogue.book.find(change.id)
    if change.subject == "rule":
        title = _plain(place, rule.title if rule and has_spoiler(rule.title) else change.title)
    elif entry.is_spoiler if entry else change.is_spoiler:
        title = translated(HIDDEN_QUESTION)
    else:
        is_marked = entry and (entry.is_untitled or has_spoiler(entry.question))
        question = entry.question if entry and is_marked else change.title
        title = plain_question(question, place.catalogue.book.icons)
    return title


def _plain(place: Place, text: str) -> str:
    return place.catalogue.plain(replace_citations(as_prose(text), partial(_wording, place)))


def _wording(place: Place, citation: Citation) -> str:
    is_gone = not citation.words and not place.catalogue.book.find(citation.name)
    return t("a rule since removed") if is_gone else place.catalogue.wording(citation)


def text_html(place: Place, text: str) -> Html:
    """Only citations stay links: any other address in an old text may be dead by now."""

    def as_link(citation: Citation) -> str:
        return f"[{_wording(place, citation)}]({_CITATION}{citation.name})"

    def link(address: str) -> dict[str, str]:
        rule = address.startswith(_CITATION) and place.catalogue.book.find(
            address[len(_CITATION) :]
        )
        return (
            {"class": "tj-cite", "data-rule": rule.id, "href": place.rule_href(rule)}
            if rule
            else {}
        )

    text = spelt_out(replace_citations(text, as_link), place.catalogue.book.icons)
    return Html(_PICTURE_OR_ID.sub(r"\1", safe_html(text, link)))
