"""A site in one of its languages, from the library that was judged once."""

from __future__ import annotations

from dataclasses import replace
from gettext import c2py
from typing import NamedTuple

from tablejudge.content.config import Config
from tablejudge.content.languages.own_messages import own_language
from tablejudge.content.languages.own_pages import SITE, own_pages, untranslated_menus
from tablejudge.content.languages.passages import LABEL, Passage, Retelling
from tablejudge.content.languages.po_files import key_of
from tablejudge.content.languages.prose import title_of
from tablejudge.content.languages.translations import translator
from tablejudge.content.model import Library, Marks, Rule, Rulebook, Translation
from tablejudge.core.messages import Language


class Version(NamedTuple):
    library: Library
    config: Config
    language: Language
    own: Translation  # of what is outside the games
    marks: Marks  # likewise
    left_out: dict[str, str]  # the text of each page that only links to its original


def language_of(library: Library, config: Config, code: str) -> Language:
    """Tablejudge's messages, under any that the site supplies."""
    spoken = own_language(code)
    files = {name: each for (of, name), each in library.translations.items() if of == code}
    if code == config.original and not files:
        return spoken
    own = files.pop(SITE, Translation())
    formula = next((each.plural for each in (own, *files.values()) if each.sentences), "n != 1")
    form = c2py(formula)
    return spoken._replace(
        code=code,
        messages={**spoken.messages, **own.sentences},
        games={game: each.sentences for game, each in files.items() if each.sentences},
        original="" if code == config.original else config.original,
        plurals=spoken.plurals or "".join(str(form(count)) for count in range(200)),
    )


def version_of(library: Library, config: Config, code: str) -> Version:
    books = {}
    for game, first in library.rulebooks.items():
        translation = library.translations.get((code, game), Translation())
        told, *later = (_book(book, translation, config) for book in first.editions)
        books[game] = replace(told, later=tuple(later))
    own = library.translations.get((code, SITE), Translation())
    marks, telling = _telling(own, config, {})
    written = dict(own_pages(config, books))
    pages = {path: telling.other_page(path, text) for path, text in written.items()}
    marks.titles.update({*map(title_of, written.values())} & {*map(title_of, pages.values())})
    marks.titles.update(untranslated_menus(config, translator(own)))
    # A folder of which nothing is translated, such as a manual, is not worth building twice.
    begun = {path.partition("/")[0] for path in marks.pages} | {"search"}
    left_out = {
        path: text
        for path, text in written.items()
        if "/" in path and path.partition("/")[0] not in begun
    }
    config = config._replace(translated=(pages | dict.fromkeys(left_out, "")).get)
    language = language_of(library, config, code)
    return Version(replace(library, rulebooks=books), config, language, own, marks, left_out)


def _book(book: Rulebook, translation: Translation, config: Config) -> Rulebook:
    marks, telling = _telling(translation, config, book.rules)
    told = telling.book(book)
    marks.titles.update({p.title for p in book.pages} & {p.title for p in told.pages})
    return replace(told, marks=marks)


def _telling(
    translation: Translation, config: Config, rules: dict[str, Rule]
) -> tuple[Marks, Retelling]:
    """The marks fill as the retelling goes."""
    translate = translator(translation)
    marks = Marks(config.original, translate(LABEL) or "", set(), set(), set(), rules, set())

    def noting(passage: Passage) -> str | None:
        if (said := translate(passage)) is None:
            marks.missing.add(passage.context)
            return None
        if passage.part not in ("tag", "topic"):  # which other pages share
            marks.pages.add(passage.page)
        if key_of(passage.context, passage.text) in translation.outdated:
            marks.outdated.add(passage.context)
        return said

    return marks, Retelling(noting, config.original)
