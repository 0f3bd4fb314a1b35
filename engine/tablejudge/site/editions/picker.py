"""What each page says of its edition, and the way to the others. web/editions/ remembers a pick."""

from __future__ import annotations

import re
from collections.abc import Iterable

from tablejudge.checker.html.markup import Content, Html, sentence, sentences, tag
from tablejudge.content.rules.pages import FRONT_MATTER
from tablejudge.core.messages import t
from tablejudge.site.catalogue import Catalogue
from tablejudge.site.editions.absent import Absent, absent_from
from tablejudge.site.pages.blocks import separated
from tablejudge.site.pages.place import Place

# MkDocs takes a page's title from a heading only if nothing comes before it.
_TITLE = re.compile(r"\s*(?:(?s:<!--.*?-->)\s*)*(?:#(?!#).*|.+\n=+ *$)", re.MULTILINE)


def with_edition(place: Place, text: str) -> str:
    """A page's Markdown, with the picker under its title."""
    if not (edition := place.catalogue.edition):
        return text
    start = front.end() if (front := FRONT_MATTER.match(text)) else 0
    start = title.end() if (title := _TITLE.match(text, start)) else start
    note = tag("p.provenance.edition-note", edition.note) if edition.note else ""
    absent = (each for each in absent_from(place.catalogue).values() if each.page == place.url)
    notices = (_absent(place, each) for each in absent)
    blocks = (text[:start], picker(place), note, text[start:], *notices)
    return "\n\n".join(filter(None, blocks)) + "\n"


def picker(place: Place, style: str = "nav.editions") -> Html:
    here = place.catalogue
    page = place.url if place.path in here.paths else here.url("index")

    def choice(other: Catalogue) -> Html:
        return tag(
            "a",
            other.label,
            href=place.href(other.counterpart(here, page)),
            data_edition=other.book.edition,
            data_folder=other.folder,
            aria_current="true" if other is here else None,
        )

    return tag(
        style,
        tag("b", t("Edition")),
        map(choice, here.editions),
        place.page_link(here.comparisons, t("Compare"), style="a.compare"),
        role=None if style.startswith("nav") else "group",
        aria_label=t("Editions of {game}", game=here.game.title),
        data_game=here.game.id,
        data_shown=here.book.edition,
        data_folder=here.folder,
    )


def ways_to(place: Place, name: str, editions: Iterable[Catalogue]) -> Content:
    """Links to one rule or entry in each of these, or to their word that they lack it."""

    def link(other: Catalogue) -> Html:
        url = other.anchors.get(name)
        page = place.catalogue.anchors.get(name, "").partition("#")[0]
        url = url or f"{other.counterpart(place.catalogue, page)}#{name}"
        return tag("a", other.label, href=place.href(url))

    return separated(map(link, editions), ", ")


def _absent(place: Place, absent: Absent) -> Html:
    """The styles show it only to a reader whose link leads to it."""
    name, edition = absent.title, place.catalogue.label
    if absent.is_rule:
        lack = sentence("Edition {edition} has no rule “{name}”.", edition=edition, name=name)
    else:
        lack = sentence("Edition {edition} has no answer to “{name}”", edition=edition, name=name)
    where = sentences(
        "It is in edition {editions}.",
        "It is in editions {editions}.",
        len(absent.holders),
        editions=ways_to(place, absent.id, absent.holders),
    )
    entry = absent.holders[-1].shown.get(absent.id)
    rules = (place.catalogue.rules.get(name) for name in (entry.rules if entry else ()))
    links = [tag("a", place.catalogue.opening(r.name), href=place.rule_href(r)) for r in rules if r]
    own = links and (" ", sentence("In this edition, see {rules}.", rules=separated(links, ", ")))
    return tag("p.notice.absent", tag("strong", lack), " ", where, own, id=absent.id)
