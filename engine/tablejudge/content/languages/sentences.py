"""The sentences of code that a PO file can translate: a game's own, or Tablejudge's."""

from __future__ import annotations

from babel.messages.catalog import Message

from tablejudge.content.disk.files import read_text
from tablejudge.content.languages.game_messages import Marked, game_messages
from tablejudge.content.languages.own_messages import LOCALE, own_language
from tablejudge.content.languages.own_pages import SITE
from tablejudge.content.languages.po_files import read_catalogue
from tablejudge.content.model import Library


def sentences_in(library: Library, code: str, name: str) -> list[Message]:
    """Untranslated. Of Tablejudge's own, those that it cannot say, or that the site says anew."""
    if name != SITE:
        book = library.rulebooks[name]
        marked = (
            game_messages(book.game, book.code) if book.has_engine else [Marked(book.game.title)]
        )
        return [
            Message(
                (one, many) if many else str(one), ("", "") if many else "", auto_comments=notes
            )
            for one, many, notes in marked
        ]
    known = own_language(code).messages
    own = found.sentences if (found := library.translations.get((code, SITE))) else {}
    is_shipped = code == "en" or bool(known)
    template = next(iter(sorted(LOCALE.glob("*.po"))), None)
    return [
        Message(each.id, ("", "") if each.pluralizable else "", auto_comments=each.auto_comments)
        for each in (read_catalogue(read_text(template)) if template else ())
        if each.id and (not is_shipped or (each.id[0] if each.pluralizable else each.id) in own)
    ]
