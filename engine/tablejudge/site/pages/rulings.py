"""A page for each ruling that a long chapter leaves out.

The chapter's script takes the ruling from it, and a reader with no script follows a link to it.
These pages do not pass through the theme, whose menu would outweigh them.
"""

from __future__ import annotations

from collections.abc import Iterator

from tablejudge.checker.html.markup import Html, join, tag
from tablejudge.content.model import Entry
from tablejudge.core.messages import language, t
from tablejudge.site.catalogue import Catalogue
from tablejudge.site.data import GameIndex
from tablejudge.site.languages.notices import label_of
from tablejudge.site.pages.entries import open_entry_html
from tablejudge.site.pages.place import Place

_HEAD = (
    '<!doctype html><html lang="{}" class="tj-ruling-page"><meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width,initial-scale=1">'
    '<meta name="robots" content="noindex">'
)


def ruling_pages(
    catalogue: Catalogue, index: GameIndex, stylesheet: str
) -> Iterator[tuple[str, bytes]]:
    for entry in catalogue.published:
        if path := catalogue.ruling_path(entry):
            yield path, _page(Place(catalogue, index, path), entry, stylesheet).encode()


def _page(place: Place, entry: Entry, stylesheet: str) -> Html:
    catalogue = place.catalogue
    home = place.href(catalogue.entry_url(entry))
    return join(
        Html(_HEAD.format(language().code)),
        tag("title", entry.question),
        Html(f'<link rel="stylesheet" href="{place.href(stylesheet)}"><main class="md-typeset">'),
        tag("p", tag("a", t("Back to the rules of {game}", game=catalogue.title), href=home)),
        label_of(catalogue.book.marks),
        open_entry_html(place, entry, 1, unfolded=True),
        Html("</main></html>"),
    )
