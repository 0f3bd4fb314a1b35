"""Where the links and images in answers lead. MkDocs checks only those on pages."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote, urljoin

from tablejudge.content.disk.files import read_text
from tablejudge.content.model import Entry, Problem, Refusal, invalid
from tablejudge.content.rules.rulebooks import PAGE_SUFFIXES
from tablejudge.core.names import quote
from tablejudge.site.catalogue import Catalogue, page_url
from tablejudge.site.prose import addresses

_ELSEWHERE = re.compile(r"//|[^/?#]*:")
_SHARED_SCENARIO = re.compile(r"s\d+\.")


def site_url(catalogue: Catalogue, entry: Entry, address: str) -> str | None:
    """From the site's root, unless it is absolute.

    An answer is shown on several pages, so its links start from the game's folder.
    """
    own_page = catalogue.entry_url(entry).partition("#")[0]
    return url_from(catalogue, catalogue.path("index"), own_page, address)


def url_from(catalogue: Catalogue, file: str, own_page: str, address: str) -> str | None:
    """As `site_url`, for an address that starts from `file`, or is an anchor on `own_page`."""
    if address.startswith("/") or _ELSEWHERE.match(address):
        return None
    if address.startswith("#"):
        return catalogue.anchors.get(unquote(address[1:]), own_page + address)
    path, *rest = re.split(
        r"([?#])", urljoin(f"/{catalogue.source(file)}", address)[1:], maxsplit=1
    )
    url = page_url(unquote(path)) if path.endswith(PAGE_SUFFIXES) else path
    return "".join((catalogue.within(url), *rest))


def local_addresses(text: str) -> list[str]:
    return [each for each in dict.fromkeys(addresses(text)) if not _ELSEWHERE.match(each)]


def dead_links(
    catalogue: Catalogue, files: Mapping[str, Collection[str] | None]
) -> Iterator[Problem]:
    """`files` holds the path of everything in the built site, and each page's anchors."""
    for entry in catalogue.shown.values():
        answer = catalogue.book.entries[entry.id].answer
        earlier = (each.book.entries.get(entry.id) for each in catalogue.earlier)
        if any(each and each.answer == answer for each in earlier):
            continue
        for address in local_addresses(answer):
            url = site_url(catalogue, entry, address)
            if url is None:  # it may be meant for something else on the same host
                parts = address.split("/")
                tails = ("/".join(parts[start:]) for start in range(1, len(parts)))
                if address != "/" and all(_lack(tail, files) for tail in tails if tail):
                    cause = f"The answer links to {quote(address)}, which is not on this site."
                    yield Problem("warning", entry.file, _line(entry, address), cause)
            elif lack := _lack(url, files):
                cause = f"The answer links to {quote(address)}, but {lack}."
                advice = f"An answer's links start from the game's folder, {catalogue.game.id}/."
                problem = invalid(entry.file, _line(entry, address), cause, advice)
                # A site that built when an answer's HTML was shown as text must still build.
                is_html = re.search(rf"=\s*[\"']?{re.escape(address)}", answer)
                yield replace(problem, severity="warning") if is_html else problem


def _lack(url: str, files: Mapping[str, Collection[str] | None]) -> str:
    place, _, anchor = url.partition("#")
    path = unquote(place.partition("?")[0])
    forms = (path, f"{path}/index.html".replace("//", "/").lstrip("/"))
    if (found := next((form for form in forms if form in files), None)) is None:
        return "the site has no such page or file"
    anchors = files[found]
    if anchors is None or not anchor or _SHARED_SCENARIO.match(anchor):
        return ""
    return "" if unquote(anchor) in anchors else "that page has no such anchor"


def _line(entry: Entry, address: str) -> int:
    with suppress(Refusal):
        return link_line(read_text(entry.file).text, address)
    return 1


def link_line(text: str, address: str) -> int:
    """Where a link to this address is written, or else 1."""
    bare = re.escape(address)
    found = re.search(rf"(?:\]\(|\]:)\s*<?({bare})(?![\w./#-])", text) or re.search(
        f"({bare})", text
    )
    return text.count("\n", 0, found.start(1)) + 1 if found else 1
