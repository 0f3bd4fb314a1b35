"""The site's menu. Nobody lists a game's pages by hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import Any

from tablejudge.content.model import Page
from tablejudge.content.rules.rulebooks import FRONT_PAGES
from tablejudge.core.messages import t
from tablejudge.site.catalogue import Catalogue
from tablejudge.site.pages.search import SEARCH_PAGES

# As under `nav` in mkdocs.yml: a path, or a title with a path or with more of the same.
Menu = list[Any]


def menu(written: Menu | None, catalogues: Sequence[Catalogue], pages: Iterable[str]) -> Menu:
    """`written` with each game after the home page, unless it lists that game's pages itself.

    With no menu written, the site's other `pages` follow the games, folder by folder.
    """
    if not written:
        folders = tuple(f"{catalogue.game.id}/" for catalogue in catalogues)
        others = {page for page in pages if not page.startswith(folders)} - {*SEARCH_PAGES}
        written = [{t("Home"): page} for page in FRONT_PAGES if page in others][:1]
        written += _by_folder(sorted(others.difference(FRONT_PAGES), key=_front_first))
    listed = [*_paths(written)]
    games = [_game(c) for c in catalogues if not any(p.startswith(f"{c.folder}/") for p in listed)]
    after = int(any(path in FRONT_PAGES for path in _paths(written[:1])))
    return [*written[:after], *games, *written[after:]]


def with_games_menus(written: Menu, catalogues: Sequence[Catalogue]) -> Menu:
    """A menu made from folders, with each game's own in the place of its folder's."""
    unplaced = {catalogue.folder: catalogue for catalogue in catalogues}

    def swapped(item: object) -> object:
        folders = {path.partition("/")[0] for path in _paths(item)}
        if isinstance(item, dict) and isinstance(inside := next(iter(item.values())), list):
            if len(folders) == 1 and (catalogue := unplaced.pop(folders.pop(), None)):
                return _game(catalogue)
            return {title: [*map(swapped, inside)] for title in item}
        return {t("Home"): item} if item in FRONT_PAGES else item

    placed = [*map(swapped, written)]
    return menu(placed, [*unplaced.values()], ())


def _game(catalogue: Catalogue) -> dict[str, Menu]:
    path = catalogue.path
    checker = [{t("Checker"): path("checker")}] if catalogue.book.has_engine else []
    items: Menu = [catalogue.front, *checker, {t("FAQ"): path("faq")}]
    if topics := [
        {escape(topic.title, quote=False): page} for page, topic in catalogue.topic_pages.items()
    ]:
        items.append({t("Topics"): topics})
    if catalogue.components:
        items.append({t("Cards and components"): path(catalogue.component_index)})
    if catalogue.terms:
        items.append({t("Glossary"): path(catalogue.glossary)})
    items.append({t("Booklet to print"): path(catalogue.booklet)})
    if chapters := [_chapter(catalogue, page) for page in catalogue.chapters]:
        items.append({t("Rules"): chapters})
    if catalogue.edition:
        items.append({t("Compare editions"): path(catalogue.comparisons)})
    news = [{t("What changed"): path("changes")}] if catalogue.is_first else []
    if not checker:
        return {catalogue.title: [*items, *news]}
    about = [
        {t("Open questions"): path("open-questions")},
        {t("What is computed"): path("computed")},
        *news,
    ]
    return {catalogue.title: [*items, {t("About the answers"): about}]}


def _chapter(catalogue: Catalogue, page: Page) -> str | dict[str, str]:
    """MkDocs would take a title's spoiler for plain words."""
    return {escape(catalogue.opening(page.title)): page.path} if "||" in page.title else page.path


def _front_first(page: str) -> tuple[bool, str]:
    return not page.endswith(FRONT_PAGES), page


def _by_folder(pages: Sequence[str]) -> Menu:
    folders: dict[str, list[str]] = {}
    for page in pages:
        if "/" in page:
            folders.setdefault(page.partition("/")[0], []).append(page)
    sections = [{name.replace("-", " ").capitalize(): inside} for name, inside in folders.items()]
    return [*(page for page in pages if "/" not in page), *sections]


def _paths(item: object) -> Iterator[str]:
    if isinstance(item, str):
        yield item
    elif isinstance(item, list | dict):
        for inner in item.values() if isinstance(item, dict) else item:
            yield from _paths(inner)
