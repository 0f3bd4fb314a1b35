"""One tab for a game with editions. A page's menu, and its previous and next, keep to its own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Link, Navigation, Section
from mkdocs.structure.pages import Page

from tablejudge.core.messages import translated
from tablejudge.site.catalogue import Catalogue


class Menus:
    """`nav` has a section for each edition. Each page is shown only one of them."""

    def __init__(self, nav: Navigation, catalogues: Sequence[Catalogue]) -> None:
        self._editions = [each for each in catalogues if each.edition]
        self._views = {
            here: self._view(nav, here) for here in (None, *self._editions) if self._editions
        }
        for here, view in self._views.items():
            row = (None, *view.pages, None)
            for before, after in pairwise(row):
                if before and self._edition_of(before.file.src_uri) is here:
                    before.next_page = after
                if after and self._edition_of(after.file.src_uri) is here:
                    after.previous_page = before

    def shown_on(self, path: str) -> Navigation | None:
        """None if the site has no editions."""
        return self._views.get(self._edition_of(path))

    def _edition_of(self, path: str) -> Catalogue | None:
        holding = (each for each in self._editions if path.startswith(f"{each.folder}/"))
        return max(holding, key=lambda each: len(each.folder), default=None)

    def _view(self, nav: Navigation, here: Catalogue | None) -> Navigation:
        def is_shown(item: StructureItem) -> bool:
            owners = {self._edition_of(page.file.src_uri) for page in _pages([item])}
            if len(owners) != 1 or not (owner := owners.pop()):
                return True
            if isinstance(item, Section) and item.title == owner.title:
                item.title = translated(owner.game.title)
            return owner is here if here in owner.editions else owner.is_default

        items = [*filter(is_shown, nav.items)]
        pages = [*_pages(items)]
        if here and not here.is_first:
            items = [self._brief(item, here) for item in items]
        return Navigation(items, pages)

    def _brief(self, item: StructureItem, here: Catalogue) -> StructureItem:
        """The rest of the site as a link to each part. Its menus are most of a card's page."""
        pages = [*_pages([item])]
        is_own = any(self._edition_of(page.file.src_uri) is here for page in pages)
        is_other = isinstance(item, Section) and pages and not is_own
        return Link(item.title or "", pages[0].url) if is_other else item


def _pages(items: Sequence[StructureItem]) -> Iterator[Page]:
    for item in items:
        if isinstance(item, Page):
            yield item
        elif isinstance(item, Section):
            yield from _pages(item.children)
