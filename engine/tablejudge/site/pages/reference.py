"""A game's glossary, its index of cards and components, and a page for each of those."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from urllib.parse import quote, urlencode

from tablejudge.checker.html.markup import Content, Html, button, listed, sentence, tag
from tablejudge.content.model import Entry, Subject
from tablejudge.core.messages import t, tn
from tablejudge.site.answer_links import url_from
from tablejudge.site.catalogue import Catalogue, page_url
from tablejudge.site.languages.notices import original_lang, state_of
from tablejudge.site.pages.blocks import (
    document,
    heading,
    in_markdown,
    page_title,
)
from tablejudge.site.pages.entries import markdown_html
from tablejudge.site.pages.faq import question_row
from tablejudge.site.pages.open_questions import open_points
from tablejudge.site.pages.place import Place
from tablejudge.site.terms import Names


def reference_pages(game: Place) -> Iterator[tuple[str, str]]:
    catalogue = game.catalogue

    def place(path: str) -> Place:
        return Place(catalogue, game.index, path)

    if catalogue.terms:
        path = catalogue.path(catalogue.glossary)
        yield path, _glossary(place(path))
    if catalogue.components:
        rulings = _rulings(catalogue)
        path = catalogue.path(catalogue.component_index)
        yield path, _index(place(path), rulings)
        for component in catalogue.components:
            path = catalogue.component_path(component)
            yield path, _component(place(path), component, rulings[component.id])


def _rulings(catalogue: Catalogue) -> dict[str, list[Entry]]:
    """Those under its rule, those that rest on it, and then those that only name it."""
    names, naming = Names(catalogue.components), defaultdict(list)
    for entry in catalogue.published:
        for _, component in names.found(f"{entry.question}\0{catalogue.plain(entry.answer)}"):
            naming[component.id].append(entry)
    found = {}
    for each in catalogue.components:
        ruled = (*catalogue.under.get(each.rule, ()), *catalogue.citing.get(each.rule, ()))
        current = (entry for entry in (*ruled, *naming[each.id]) if entry.status == "published")
        found[each.id] = [*{entry.id: entry for entry in current}.values()]
    return found


def _glossary(place: Place) -> str:
    def item(term: Subject) -> Content:
        rule = place.catalogue.rules.get(term.rule)
        meaning = _text(place, term, "term") or place.catalogue.opening(rule.text if rule else "")
        see = tag("p.quiet", sentence("See {rule}", rule=place.cite(term.rule))) if rule else None
        lang = original_lang(place.catalogue.book.marks, f"term:{term.id}", "name")
        return tag("dt", term.name, id=f"term-{term.id}", lang=lang), tag("dd", meaning, see)

    terms = tag("div.glossary", tag("dl", map(item, place.catalogue.terms)))
    title = t("{game} glossary", game=place.catalogue.game.title)
    return document(page_title(title), terms, place.index_mark(), title=title, hide=["toc"])


def _index(place: Place, rulings: dict[str, list[Entry]]) -> str:
    def row(each: Subject) -> Html:
        count = len(rulings[each.id])
        about = " · ".join(
            (*each.tags, *([tn("{count} ruling", "{count} rulings", count)] if count else []))
        )
        words = tag("b", _image(place, each, ""), each.name), " ", tag("span.quiet", about)
        link = tag("a", words, href=place.href(page_url(place.catalogue.component_path(each))))
        return tag("li", link, data_tags=",".join(each.tags), data_also=" ".join(each.also) or None)

    components = place.catalogue.components
    tags = Counter(name for each in components for name in each.tags)
    chips = (button("chip-of-tag", name, aria_pressed="false") for name, _ in tags.most_common())
    hint = t("Filter by name")
    field = tag("input", type="search", placeholder=hint, aria_label=hint, autocapitalize="none")
    choices = tag("div.tags", chips, role="group", aria_label=t("Filter by tag"))
    return document(
        page_title(t("Cards and components in {game}", game=place.catalogue.game.title)),
        tag("div.component-filter", field, choices, tag("p.quiet", role="status")),
        tag("ul.chapters.components", map(row, components)),
        hide=["toc"],
    )


def _component(place: Place, component: Subject, rulings: Sequence[Entry]) -> str:
    catalogue = place.catalogue
    index = place.href(catalogue.url(catalogue.component_index))
    tags = [tag("a.tag", n, href=f"{index}?{urlencode({'tag': n})}") for n in component.tags]
    rule = catalogue.rules.get(component.rule)
    blocks = [
        f"# {in_markdown(component.name)}",
        tag("p.tags", tags) if tags else "",
        tag("p.picture", _image(place, component, component.name)) if component.image else "",
        _text(place, component, "component"),
    ]
    if rule:
        locate = partial(url_from, catalogue, rule.page, page_url(rule.page))
        text = markdown_html(place, rule.text, locate)
        blocks.append(place.translation_note(rule))
        blocks.append(tag("div.passage", text, lang=place.lang(rule, "text")))
        blocks.append(tag("footer.about", place.standing(rule.standing), place.cite(rule.id)))
    rows = listed("ul.questions", (question_row(place, entry) for entry in rulings))
    blocks += [heading(2, t("Rulings"), "rulings"), rows or t("No ruling mentions it yet.")]
    if points := rule and listed("ul", open_points(place, rule)):
        blocks += [heading(2, t("Open questions"), "open-questions"), tag("div.points", points)]
    back = tag("a", t("All cards and components in {game}", game=catalogue.game.title), href=index)
    return document(*blocks, tag("p.back", back), place.index_mark(), hide=["toc"])


def _text(place: Place, subject: Subject, kind: str) -> str:
    locate = partial(url_from, place.catalogue, place.catalogue.path("index"), place.url)
    marks, name = place.catalogue.book.marks, f"{kind}:{subject.id}"
    state = state_of(marks, name, None, place.url, place.url)
    text = markdown_html(place, subject.text, locate)
    return subject.text and tag("div.passage", state, text, lang=original_lang(marks, name, "text"))


def _image(place: Place, component: Subject, words: str) -> Content:
    image = tag("img", src=place.file_href(quote(component.image)), alt=words, loading="lazy")
    return Html(image.removesuffix("</img>")) if component.image else None
