"""`tablejudge translate`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from pathlib import PurePosixPath

from babel.messages.catalog import Message

from tablejudge.cli.console import Failure, say
from tablejudge.cli.inputs import from_here, site_config, site_library
from tablejudge.content.config import read_config
from tablejudge.content.disk.files import TextFile, create, read_text, rewrite
from tablejudge.content.languages.own_messages import forms_of
from tablejudge.content.languages.own_pages import SITE
from tablejudge.content.languages.passages import LABEL, Passage
from tablejudge.content.languages.po_files import read_catalogue
from tablejudge.content.languages.sentences import sentences_in
from tablejudge.content.languages.translations import passages_in, po_file
from tablejudge.content.languages.updating import updated
from tablejudge.content.model import Refusal
from tablejudge.core.names import quote, suggest


def run(arguments: Namespace) -> int:
    config, code = read_config(site_config()), arguments.code
    if code not in config.languages:
        listed = ", ".join((*(config.languages or [config.original]), code))
        cure = f"Under `tablejudge` in mkdocs.yml, write `languages: [{listed}]`."
        raise Failure(f"The site does not list the language {quote(code)}. {cure}")
    is_own = arguments.game == SITE
    library, books = site_library(None if is_own else arguments.game)
    # What did not load would look as if it had been removed.
    faults = (each for each in library.problems if each.severity == "invalid")
    if faults_outside := [f for f in faults if not f.file.is_relative_to(config.translations)]:
        raise Refusal(*faults_outside)
    names = [] if is_own else [book.game.id for book in books]
    names += [SITE] if is_own or not arguments.game else []
    passages = {name: [*passages_in(library, config, name)] for name in names}
    pages = sorted({passage.page for each in passages.values() for passage in each} - {""})
    chosen = {page for typed in arguments.page or () for page in _pages(typed, pages)}
    texts = []
    for name, own in passages.items():
        path = po_file(config, code, name)
        before = read_text(path) if path.exists() else TextFile(path, "")
        is_whole = not chosen and not arguments.no_new
        wanted = [each for each in own if is_whole or each.page in chosen]
        wanted += _settings(own) if name == SITE and wanted else []
        wanted = [LABEL, *wanted] if wanted and code != config.original else []
        sentences = [(each, is_whole) for each in sentences_in(library, code, name)]
        if wanted or before.text or (is_whole and sentences):
            texts.append((before, updated(before, code, own, wanted, sentences)))
    for before, text in texts:
        if not before.path.exists():
            create(before.path, text)
        elif text != before.text:
            rewrite(before, text)
        messages = [each for each in read_catalogue(before._replace(text=text)) if each.id]
        say(f"{from_here(before.path)}: {_progress(messages)}")
    return 0


def _pages(typed: str, pages: list[str]) -> list[str]:
    """A page's path from the docs folder, or else its end, with or without its suffix."""
    name = typed.removeprefix("docs/").removesuffix(".md").strip("/")
    bare = {str(PurePosixPath(page).with_suffix("")): page for page in pages}
    if name in bare:
        return [bare[name]]
    if found := [page for each, page in bare.items() if each.endswith(f"/{name}")]:
        return found
    raise Failure(f"There is no page {quote(typed)}. {suggest(name, [*bare])}")


def _settings(passages: list[Passage]) -> Iterator[Passage]:
    """The site's name and menu are on every page."""
    return (passage for passage in passages if not passage.page)


def _progress(messages: list[Message]) -> str:
    written = [message for message in messages if all(forms_of(message))]
    flagged = sum(message.fuzzy for message in written)
    empty = len(messages) - len(written)
    return f"{len(written) - flagged:,} translated, {flagged:,} to revise, {empty:,} to translate"
