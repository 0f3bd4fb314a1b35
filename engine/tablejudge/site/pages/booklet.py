"""A whole game on one page, to be printed."""

from __future__ import annotations

import re
from collections.abc import Iterable

from tablejudge.checker.html.markup import Html, button, listed, tag
from tablejudge.content.model import Entry, Page
from tablejudge.content.rules.citations import without_code
from tablejudge.content.rules.pages import FRONT_MATTER
from tablejudge.core.messages import t
from tablejudge.site.addresses import relinked
from tablejudge.site.languages.notices import title_lang
from tablejudge.site.pages.blocks import document, in_markdown, page_title
from tablejudge.site.pages.chapters import print_choice, rule_by_rule
from tablejudge.site.pages.entries import brief_html
from tablejudge.site.pages.place import Place
from tablejudge.site.standings import whose_words


def booklet(place: Place) -> str:
    catalogue = place.catalogue
    pages = [page for page in catalogue.book.pages if page.rules]
    contents = (
        (
            _span(page),
            " ",
            tag("a", catalogue.opening(page.title), href=f"#booklet-{count}", lang=lang),
        )
        for count, page in enumerate(pages, 1)
        for lang in [title_lang(catalogue.book.marks, page.title)]
    )
    topics = (
        _briefs(place, entries, tag("h2", entries[0].topic or t("General questions")))
        for *_, entries in catalogue.topics
    )
    wording = whose_words(catalogue.book, catalogue.rules.values())
    title = t("{game} booklet", game=catalogue.title)
    holds = t("Every rule, on one page.") if pages else t("Every answer, on one page.")
    return document(
        page_title(title),
        tag("p.provenance", holds, " ", wording),
        tag("div.printing.booklet", print_choice() if pages else button("print", t("Print"))),
        listed("ul.contents", contents),
        *(_chapter(place, page, count) for count, page in enumerate(pages, 1)),
        *topics,
        place.index_mark(),
        title=title,
        hide=["toc"],
        search={"exclude": True},
    )


def _span(page: Page) -> Html:
    numbers = [rule.number for rule in page.rules if rule.number]
    ends = numbers[:1] if page.rules[0].level == 1 else numbers[:1] + numbers[-1:]
    return tag("span.number", "–".join(dict.fromkeys(ends)))


def _chapter(place: Place, page: Page, count: int) -> str:
    catalogue = place.catalogue
    text = rule_by_rule(
        place, page, "", lambda rule: _briefs(place, catalogue.at_home.get(rule.id, ()))
    )
    text = text[front.end() :] if (front := FRONT_MATTER.match(text)) else text
    text = relinked(text, page.path, {page.path: place.path})
    lines = []
    has_title = False
    for line, prose in zip(text.split("\n"), without_code(text).split("\n"), strict=True):
        has_title |= bool(re.match(r"#[^#]", prose))
        # Each page numbers its own footnotes.
        own = re.sub(r"\[\^(?=[^]\s]+\])", f"[^{count}-", line) if "[^" in prose else line
        lines.append(f"#{own}" if re.match(r"#{1,5}[^#]", prose) else own)
    title = "" if has_title else f"## {in_markdown(page.title)}"
    return "\n\n".join((tag("div.chapter-start", id=f"booklet-{count}"), title, "\n".join(lines)))


def _briefs(place: Place, entries: Iterable[Entry], title: Html | None = None) -> str:
    """An erratum corrects its rule, so it stays when the answers are left out."""
    current = [entry for entry in entries if entry.status == "published"]
    errata = [brief_html(place, entry) for entry in current if entry.is_correction]
    answers = [brief_html(place, entry) for entry in current if not entry.is_correction]
    blocks = (*errata, tag("div.briefs", title, answers) if answers else "")
    return "\n\n".join(filter(None, blocks))
