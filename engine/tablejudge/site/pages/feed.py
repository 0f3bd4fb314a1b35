"""What changed, as an Atom feed (RFC 4287)."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urljoin
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, SubElement, tostring

from tablejudge.checker.html.markup import tag
from tablejudge.content.config import setting_at
from tablejudge.core.messages import t
from tablejudge.site.pages.place import Place

# In the page's own folder, so that the page's relative links hold in the feed too.
FEED = "feed.xml"
ITEMS = 50
_TYPE = "application/atom+xml"
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Item(NamedTuple):
    key: str  # the same in every build, or else a reader would be told twice
    date: str
    title: str
    href: str
    html: str


def feed(place: Place, items: Sequence[Item]) -> bytes:
    """`items` are newest first."""
    game, config = place.catalogue.game, place.catalogue.config
    top = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    key = f"{config.repo_url if config else ''} {game.id}"
    date = items[0].date if items else "1970-01-01"  # a clock would make each build differ
    _describe(top, key, date, t("What changed in {game}", game=game.title), "./")
    SubElement(top, "link", rel="self", type=_TYPE, href=FEED)
    SubElement(SubElement(top, "author"), "name").text = t("The editors")
    for item in items:
        entry = SubElement(top, "entry")
        _describe(entry, f"{game.id} {item.key}", item.date, item.title, item.href)
        SubElement(entry, "content", type="html").text = item.html
    # Not every feed reader follows a relative link.
    if config and not config.serving and (root := setting_at(config.file, "site_url")):
        base = f"{str(root).rstrip('/')}/{place.url}"
        top.set("xml:base", base)
        for link in top.iter("link"):
            link.set("href", urljoin(base, link.attrib["href"]))
    text = _NOT_XML.sub("", tostring(top, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()


def feed_in_head() -> str:
    """The theme takes a plain `alternate` for a translation, and asks for its sitemap."""
    link = tag("link", rel="alternate feed", type=_TYPE, title=t("What changed"), href=FEED)
    return link.removesuffix("</link>")


def _describe(element: Element, key: str, date: str, title: str, href: str) -> None:
    SubElement(element, "id").text = uuid5(NAMESPACE_URL, ascii(key)).urn
    SubElement(element, "title").text = title
    SubElement(element, "updated").text = f"{date}T00:00:00Z"
    SubElement(element, "link", rel="alternate", type="text/html", href=href)
