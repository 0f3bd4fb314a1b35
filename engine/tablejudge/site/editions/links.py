"""An editor's page in a later edition's folder, with its links and pictures still right."""

from __future__ import annotations

import posixpath
import re
from urllib.parse import urljoin

from tablejudge.content.markup.code import prose_of, rewritten
from tablejudge.content.model import Page
from tablejudge.site.addresses import relinked
from tablejudge.site.catalogue import Catalogue, page_url, relative

# MkDocs leaves these as they are, so they start from the page's address and not from its file.
_IN_HTML = re.compile(r"""(\s(?:href|src|poster)\s*=\s*["']?)([^"'\s<>]+)""")
_IN_MARKDOWN = re.compile(r"(?m)(\]\([ \t]*|^ {0,3}\[(?!\^)[^]\n]+\]:[ \t]*)([^\s()<>]+)")
_NOT_RELATIVE = re.compile(r"[/#?]|[^/]*:")


def text_of(catalogue: Catalogue, page: Page) -> str:
    """Line for line. A link to one of the game's pages stays within the edition."""
    if catalogue.is_first:
        return page.text
    source = catalogue.source(page.path)

    def mended(link: re.Match[str]) -> str:
        path, *rest = re.split(r"([?#])", link[2], maxsplit=1)
        is_of_file = link.re is _IN_MARKDOWN and posixpath.splitext(posixpath.normpath(path))[1]
        if is_of_file or _NOT_RELATIVE.match(link[2]):
            return link[0]
        target = catalogue.within(urljoin(f"/{page_url(source)}", path)[1:])
        return "".join((link[1], relative(target, page_url(page.path)), *rest))

    text = page.text
    for pattern in (_IN_HTML, _IN_MARKDOWN):
        text = rewritten(text, pattern.finditer(prose_of(text)), mended)
    return relinked(text, source, {catalogue.source(path): path for path in catalogue.paths})
