"""What is translated, what is not, and what may be out of date, as a reader is told."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from babel import Locale, UnknownLocaleError

from tablejudge.checker.html.markup import Content, Html, tag
from tablejudge.content.languages.own_messages import own_language
from tablejudge.content.languages.passages import CLOSE, OPEN
from tablejudge.content.languages.prose import title_of
from tablejudge.content.model import Marks
from tablejudge.core import Game
from tablejudge.core.messages import is_foreign, language, t
from tablejudge.core.sayings import as_said, voicing
from tablejudge.site.catalogue import Catalogue, page_url, relative
from tablejudge.site.pages.blocks import document, notice, separated

_ORIGINAL = re.compile(r'<div data-original="([\w-]*)"></div>')


def original_lang(marks: Marks | None, name: str, part: str) -> str | None:
    """For the `lang` attribute of a rule's or an entry's part, if that is untranslated."""
    return marks.original if marks and f"{name} {part}" in marks.missing else None


def title_lang(marks: Marks | None, title: str) -> str | None:
    """The same for a page's title, where it is listed."""
    return marks.original if marks and title in marks.titles else None


def in_original(code: str | None, markdown: str) -> str:
    """`with_notices` makes one element of the two marks, once the Markdown has been read."""
    return f"{OPEN.format(code)}\n\n{markdown}\n\n{CLOSE}" if code and markdown else markdown


def state_of(marks: Marks | None, name: str, page: str | None, url: str, here: str) -> Html:
    """Of a rule or the like. That it is untranslated is said only if its `page` is begun."""
    if marks is None:
        return Html()
    parts = {f"{name} {part}" for part in ("title", "name", "text", "note", "question", "answer")}
    if parts & marks.outdated:
        return _outdated(marks, url, here)
    if parts & marks.missing and page in marks.pages:
        words = t("Not yet translated from {language}.", language=_name(marks.original))
        return tag("p.quiet.untranslated", words, lang=language().code)
    return Html()


def stand_in(marks: Marks, path: str, text: str) -> str:
    """For a page that is built only in the original."""
    url = page_url(path)
    title = tag("h1", title_of(text) or path, lang=marks.original)
    link = tag("p.shortcuts", _to_original(marks, url, url, "a.shortcut.main"))
    return document(
        tag("div.stand-in", title),
        link,
        title=title_of(text) or path,
        tablejudge_head='<meta name="robots" content="noindex">',
    )


def with_notices(html: str, path: str, own: Marks, catalogues: Sequence[Catalogue]) -> str:
    """A page of a translated site. `own` is of the pages outside its games."""
    html = _ORIGINAL.sub(lambda mark: f'<div lang="{mark[1]}">' if mark[1] else "</div>", html)
    url, source = page_url(path), path
    game = next((each for each in catalogues if path in each.paths), None)
    if game and game.book.marks:
        marks, source = game.book.marks, game.source(path)
        shown = [marks]  # any of its pages may quote or preview any rule
        is_chapter = any(page.path == path for page in game.chapters)
        is_written = is_chapter or f"{source} prose" in marks.missing
    else:
        marks, is_written = own, f"{path} prose" in own.missing
        games = [each.book.marks for each in catalogues if each.book.marks]
        shown = [own, *games] if url in ("", "search/") else [own] * (path in own.pages)
    labels = [*dict.fromkeys(each.label or t("A translation.") for each in shown if each.pages)]
    notes: list[Content] = []
    if is_written and source not in marks.pages:
        words = t("This page is not yet translated from {language}.", language=_name(own.original))
        rest = [t("What is translated: {label}", label=label) for label in labels]
        notes.append(tag("p.quiet.translation", tag("strong", words), " ", separated(rest, " ")))
    elif labels:
        # Translators: the marks are those such as "Based on the publisher's text".
        caveat = t("Marks of what a rule rests on are about the original, not the translation.")
        said = (
            tag("strong", separated(labels, " ")),
            caveat * bool(game),
            _to_original(own, url, url),
        )
        notes.append(tag("p.quiet.translation", separated(said, " ")))
    if {f"{source} prose", f"{source} title"} & marks.outdated:
        notes.append(_outdated(marks, url, url))
    top = found.end() if (found := re.search(r"</h1>(?:</div>)?", html)) else 0
    # In a box, or the first would be styled as the page's opening words.
    return f"{html[:top]}{tag('div.translation', notes) if notes else ''}{html[top:]}"


def search_advice(catalogues: Sequence[Catalogue]) -> str:
    """For a search that finds nothing, where some rule is only in the original's words."""
    for book in (each.book for each in catalogues):
        if book.marks and any(f"{name} text" in book.marks.missing for name in book.rules):
            name = _name(book.marks.original)
            return t("Some rules are only in {language}. Try words in that too.", language=name)
    return ""


def untranslated_situations(game: Game[Any]) -> Html:
    """Over the checker's first screen, which has no ruling to say so."""
    with voicing(game.id):
        is_left = any(is_foreign(as_said(each.title)) for each in game.situations)
    if not is_left:
        return Html()
    name = _name(language().original)
    words = t(
        "The checker's questions and rulings are not yet translated from {language}.", language=name
    )
    return tag("p.quiet.untranslated", words)


def label_of(marks: Marks | None) -> Content:
    """For a page that the theme does not draw."""
    return tag("p.quiet", marks.label or t("A translation.")) if marks and marks.pages else None


def own_words() -> str:
    """For the foot of a page, in a language whose catalogue ships with Tablejudge."""
    if not own_language(language().code).messages:
        return ""
    words = t("The menus, buttons and notices here were translated by a language model.")
    return tag("p.quiet.translation", words, style="clear: both")


def _outdated(marks: Marks, url: str, here: str) -> Html:
    return notice(
        t("This translation may be out of date."),
        t("It has not been checked against the original's present wording."),
        " ",
        _to_original(marks, url, here),
    )


def _to_original(marks: Marks, url: str, here: str, style: str = "a") -> Html:
    href = relative(url, f"{language().code}/{here}")
    words = t("Read the original in {language}", language=_name(marks.original))
    # With a target, the theme loads the page afresh, and so the other language's scripts.
    return tag(style, words, href=href, hreflang=marks.original, target="_self")


def _name(code: str) -> str:
    """In the language of the sentence around it."""
    spoken = language().code if language().messages else "en"
    with suppress(ValueError, UnknownLocaleError):
        return Locale.parse(code, sep="-").get_display_name(Locale.parse(spoken, sep="-")) or code
    return code
