"""A game's front page, and its full checker."""

from __future__ import annotations

import json
import re

from tablejudge.checker.html.element import checker_element, disputes_element
from tablejudge.checker.html.markup import Content, Html, listed, tag
from tablejudge.content.model import Page
from tablejudge.core.messages import t, translated
from tablejudge.core.run.judge import judge
from tablejudge.core.schema.scenario import read_scenario
from tablejudge.site.assets import Assets
from tablejudge.site.catalogue import page_url
from tablejudge.site.languages.notices import (
    original_lang,
    state_of,
    title_lang,
    untranslated_situations,
)
from tablejudge.site.pages.blocks import (
    document,
    heading,
    page_title,
    rules_and_answers,
)
from tablejudge.site.pages.chapters import chapter
from tablejudge.site.pages.faq import topic_list
from tablejudge.site.pages.place import Place, source_link
from tablejudge.site.standings import STANDINGS, whose_words


def front_page(place: Place, *, offline: bool) -> str:
    """The ways into the game come straight after the editor's opening words."""
    page = next((p for p in place.catalogue.book.pages if p.path == place.path), None)
    title = page_title(translated(place.catalogue.game.title))
    text = chapter(place, page) if page else title
    opening, *rest = re.split(r"\n(?=## )", text, maxsplit=1)
    return document(opening, _shortcuts(place, offline), *_contents(place), *rest, *_trust(place))


def checker_page(place: Place, assets: Assets) -> str:
    game = place.catalogue.game
    edition = place.catalogue.book.edition
    blank = read_scenario({"game": game.id, "setup": game.blank}, {game.id: game})
    blank = blank._replace(edition=edition)
    if game.situations:
        lead: str = untranslated_situations(game)
        element = disputes_element(game, place.links, edition)
        checker_element(blank, judge(blank), place.links)  # a faulty board shows in the build
    else:
        lead = t("Set up the table in front of you, then try a move.")
        element = checker_element(blank, judge(blank), place.links, full=True)
    title = t("{game} checker", game=game.title)
    return document(
        page_title(title),
        lead,
        tag("div.full", Html(element)),
        title=title,
        hide=["toc"],
        tablejudge_head=_head_start(place, assets),
    )


def _head_start(place: Place, assets: Assets) -> str:
    """A worker's own request for its script would come last in the queue for a connection."""
    script = tag(
        "script",
        Html(assets.early),
        data_manifest=json.dumps(assets.engines[place.catalogue.game.id]),
        data_index_file=place.href(place.index.path),
    )
    return f'<link rel="modulepreload" href="{place.href(assets.worker)}">{script}'


def _shortcuts(place: Place, offline: bool) -> Html:
    catalogue = place.catalogue
    cards = place.page_link(catalogue.component_index, t("Cards"), style="a.shortcut")
    glossary = place.page_link(catalogue.glossary, t("Glossary"), style="a.shortcut")
    return tag(
        "nav.shortcuts",
        place.checker_link(),
        place.page_link("faq", t("FAQ"), style="a.shortcut"),
        cards if catalogue.components else None,
        glossary if catalogue.terms else None,
        place.page_link(place.catalogue.booklet, t("Booklet"), style="a.shortcut"),
        tag("tablejudge-offline") if offline else None,
        aria_label=t("{game} shortcuts", game=place.catalogue.game.title),
    )


def _contents(place: Place) -> list[str]:
    def row(page: Page) -> Content:
        under = {e.id for rule in page.rules for e in place.catalogue.under.get(rule.id, ())}
        sizes = rules_and_answers(len(page.rules), len(under))
        number = next((rule.number for rule in page.rules if rule.level == 1), "")
        words = (
            tag(
                "b",
                number and (tag("span.number", number), " "),
                place.catalogue.opening(page.title),
                lang=title_lang(place.catalogue.book.marks, page.title),
            ),
            " ",
            tag("span.quiet", ", ".join(sizes)),
        )
        return tag("a", words, href=place.href(page_url(page.path)))

    pages = place.catalogue.chapters
    title = heading(2, t("Chapters"), "chapters")
    blocks = [title, listed("ul.chapters", map(row, pages))] if pages else []
    topics = [heading(2, t("FAQ topics"), "topics"), topic_list(place)]
    return blocks + topics if place.catalogue.topic_pages else blocks


def _trust(place: Place) -> list[str]:
    book = place.catalogue.book
    used = {rule.standing for rule in book.rules.values()}
    used |= {entry.standing for entry in place.catalogue.shown.values()}
    legend = [
        (tag("span.standing", label, data_standing=standing), " ", tag("span", meaning))
        for standing, (label, meaning) in STANDINGS.items()
        if book.has_engine or standing in used
    ]
    sources = [
        (
            source_link(source),
            state_of(book.marks, name, None, f"{place.url}#standings", place.url),
            source.note
            and tag("p.quiet", source.note, lang=original_lang(book.marks, name, "note")),
        )
        for source in book.sources.values()
        for name in [f"source:{source.id}"]
    ]
    if not legend and not sources:
        return []
    marked = "" if "" in used else t("Each rule and answer is marked with what it rests on.")
    return [
        heading(2, t("Standings and sources"), "standings"),
        f"{whose_words(book, book.rules.values())} {marked}".strip(),
        listed("ul.legend", legend),
        t("They rest on these texts:") if sources else "",
        listed("ul.sources", sources),
    ]
