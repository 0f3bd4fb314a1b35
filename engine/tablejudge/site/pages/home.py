"""The home page: the editor's own words, then a search box, the games and one live example."""

from __future__ import annotations

from collections.abc import Sequence

from tablejudge.checker.html.markup import Html, listed, tag
from tablejudge.core.messages import t
from tablejudge.site.editions.picker import picker
from tablejudge.site.pages.blocks import document, rules_and_answers
from tablejudge.site.pages.entries import open_entry_html
from tablejudge.site.pages.place import Place
from tablejudge.site.pages.search import search_box


def home(text: str, games: Sequence[Place], *, offline: bool) -> str:
    hide = {} if text.startswith("---") else {"hide": ["navigation", "toc", "footer"]}
    cards = listed("ul.games", map(_card, games))
    saving = tag("div.shortcuts", tag("tablejudge-offline")) if offline else ""
    return document(text.strip("\n"), search_box("search/"), cards, saving, _example(games), **hide)


def _card(place: Place) -> Html:
    catalogue = place.catalogue
    sizes = rules_and_answers(len(catalogue.rules), len(catalogue.published))
    return tag(
        "div.game",
        tag("h2", place.page_link("index", catalogue.game.title)),
        tag("p.quiet", ", ".join(sizes)),
        picker(place, "div.editions") if catalogue.edition else None,
        tag(
            "p.shortcuts",
            place.checker_link(),
            place.page_link("index", t("Rules"), style="a.shortcut") if catalogue.rules else None,
            place.page_link("faq", t("FAQ"), style="a.shortcut"),
        ),
    )


def _example(games: Sequence[Place]) -> str:
    """The entry that the site names, or else its first with a scenario."""
    live = [(p, entry) for p in games for entry in p.catalogue.published if entry.judgement]
    if not live:
        return ""
    place, entry = next((pair for pair in live if pair[1].id == pair[0].catalogue.example), live[0])
    return tag(
        "div.example",
        tag("h2", t("Try one from {game}", game=place.catalogue.title)),
        open_entry_html(place, entry, 3),
        data_index=place.index.path,
    )
