"""A game's FAQ index: every question with its short answer, by chapter and by topic."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

from tablejudge.checker.html.markup import Content, Html, button, listed, sentence, tag
from tablejudge.content.model import Entry
from tablejudge.core.messages import t, tn
from tablejudge.site.catalogue import page_url
from tablejudge.site.languages.notices import title_lang
from tablejudge.site.pages.blocks import (
    document,
    heading,
    in_markdown,
    page_title,
)
from tablejudge.site.pages.entries import doubts, entry_html, label
from tablejudge.site.pages.place import Place, source_link
from tablejudge.site.pages.search import search_box
from tablejudge.site.topics import Topic


def faq(place: Place) -> str:
    catalogue = place.catalogue
    checked = sum(entry.judgement is not None for entry in catalogue.published)
    size = _size(catalogue.published)
    name = t("{game} FAQ", game=catalogue.game.title)
    # Translators: {answers} is such as "12 answers and 3 notes".
    tally = tn(
        "{answers}, {count} checked by the engine.",
        "{answers}, {count} checked by the engine.",
        checked,
        answers=size,
    )
    advice = t("Open one to see the ruling step by step, or to change the table.")
    lead = f"{tally} {advice}" if catalogue.book.has_engine else t("{label}.", label=size)
    blocks = [page_title(name), lead]
    if catalogue.topic_pages and not catalogue.at_home:  # too many to list, and nothing else
        blocks += [search_box(place.href("search/")), topic_list(place), _asking(place)]
        return document(*blocks, place.index_mark(), title=name)
    here = [] if catalogue.topic_pages else [e for topic in catalogue.topics for e in topic.entries]
    stated = "" if catalogue.at_home else _provenance(place, here)
    blocks += [stated, _filter(place) if catalogue.shown else "", _asking(place)]
    for count, page in enumerate(catalogue.book.pages, 1):
        entries = (entry for rule in page.rules for entry in catalogue.at_home.get(rule.id, ()))
        if rows := [
            tag("li", question_row(place, e), data_rules=" ".join(e.rests_on)) for e in entries
        ]:
            lang = title_lang(catalogue.book.marks, page.title)
            title = heading(2, catalogue.opening(page.title), f"part-{count}", lang)
            blocks += [title, tag("ul.questions", rows)]
    for topic in catalogue.topics:
        blocks.append(heading(2, topic.title, topic.name))
        if catalogue.topic_pages:
            blocks.append(
                tag("ul.questions", (tag("li", question_row(place, e)) for e in topic.entries))
            )
        else:
            blocks.append(_entries(place, topic, 3, is_stated=bool(stated)))
    return document(*blocks, place.index_mark(), title=name)


def topic_page(place: Place, topic: Topic) -> str:
    stated = _provenance(place, topic.entries)
    return document(
        f"# {in_markdown(topic.title)}",
        stated,
        _entries(place, topic, 2, is_stated=bool(stated)),
        tag(
            "p", place.page_link("faq", t("All of the {game} FAQ", game=place.catalogue.game.title))
        ),
        place.index_mark(),
        title=escape(topic.title, quote=False),
    )


def topic_list(place: Place) -> Html:
    def row(path: str, topic: Topic) -> Html:
        size = _size([entry for entry in topic.entries if entry.status == "published"])
        words = tag("b", topic.title), " ", tag("span.quiet", size)
        return tag("a", words, href=place.href(page_url(path)))

    return listed("ul.chapters", (row(*page) for page in place.catalogue.topic_pages.items()))


def _size(entries: Sequence[Entry]) -> str:
    notes = sum(entry.kind == "note" for entry in entries)
    answers = tn("{count} answer", "{count} answers", len(entries) - notes)
    if not notes:
        return answers if entries else t("No answers")
    noted = tn("{count} note", "{count} notes", notes)
    return t("{answers} and {notes}", answers=answers, notes=noted) if entries[notes:] else noted


def _provenance(place: Place, entries: Sequence[Entry]) -> str:
    """What all of these rest on, if they have that in common."""
    first, *others = {(entry.standing, entry.source) for entry in entries} or [("", None)]
    if others or len(entries) < 2 or not any(first):
        return ""
    source = source_link(first[1]) if first[1] else None
    basis = place.standing(first[0]), " ", source
    return tag("p.provenance", sentence("Everything here: {basis}", basis=basis))


def _entries(place: Place, topic: Topic, level: int, *, is_stated: bool) -> Html:
    shown = (entry_html(place, entry, level, is_stated=is_stated) for entry in topic.entries)
    return tag("div.general", shown)


def _asking(place: Place) -> Html:
    ask = button("ask-editors", t("Ask the editors"), data_game=place.catalogue.game.title)
    return tag("p.asking", t("Not answered here?"), " ", ask)


def _filter(place: Place) -> Html:
    hint = t("Filter these questions")
    field = tag("input", type="search", placeholder=hint, aria_label=hint, autocapitalize="none")
    search = tag("a", t("Search the whole site"), href=place.href("search/"), hidden=True)
    found = tag("p.quiet", tag("span", role="status"), " ", search)
    return tag("form.faq-filter", field, found, autocomplete="off")


def question_row(place: Place, entry: Entry) -> Content:
    if entry.status != "published":
        return label(entry), place.entry_link(entry)
    marks = [*([t("May be out of date")] if entry.stale else []), *doubts(place, entry)]
    if place.catalogue.is_outdated(entry.id):
        marks.append(t("Translation may be out of date"))
    short = place.catalogue.opening(entry.answer)
    flags = [(" ", tag("span.tag", mark)) for mark in marks]
    lang = place.lang(entry, "answer")
    words = tag("span", short, lang=lang) if lang else short
    return label(entry), place.entry_link(entry), tag("p", words, flags)
