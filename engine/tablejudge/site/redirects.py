"""A small page at each address that a renamed page has left, which sends the reader on."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from html import escape
from urllib.parse import unquote

from tablejudge.checker.html.markup import sentence, tag
from tablejudge.content.config import Config
from tablejudge.content.history.moves import moved_pages
from tablejudge.content.model import Library
from tablejudge.content.rules.rulebooks import PAGE_SUFFIXES
from tablejudge.core.messages import language, t
from tablejudge.site.catalogue import page_url, relative

# The script keeps the link's anchor, which a refresh would drop.
_PAGE = """\
<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="robots" content="noindex">
{title}
<script>
  const folder = location.pathname.replace(/\\/index\\.html$|\\/?$/, "/");
  const moved = new URL("{0}", location.origin + folder);
  location.replace(moved.href + location.search + location.hash);
</script>
<noscript><meta http-equiv="refresh" content="0; url={0}"></noscript>
{notice}
</html>
"""


def redirects(
    library: Library, config: Config, pages: Collection[str]
) -> Iterator[tuple[str, bytes]]:
    """By path. `pages` are those that the site makes. No page gives up its address."""
    taken = {page_url(path) for path in pages}
    for old, new in moved_pages(library, serving=config.serving).items():
        url = page_url(old)
        file = f"{unquote(url)}index.html"
        if url not in taken and not config.hides(old) and not _is_written(config, file):
            yield file, moved_page(relative(page_url(new), url))


def moved_page(href: str) -> bytes:
    title = tag("title", t("This page has moved"))
    link = tag("a", t("Go to it"), href=href)
    notice = tag("p", sentence("This page has moved. {go_to_it}.", go_to_it=link))
    return _PAGE.format(escape(href), language=language().code, title=title, notice=notice).encode()


def _is_written(config: Config, file: str) -> bool:
    """Whether the docs folder has something of its own for this address."""
    folder = file.removesuffix("/index.html")
    return any(
        (config.docs / name).exists() for name in (file, *(folder + s for s in PAGE_SUFFIXES))
    )
