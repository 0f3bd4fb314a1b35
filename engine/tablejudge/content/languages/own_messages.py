"""What Tablejudge itself says to a reader, from the catalogues that ship with it."""

from __future__ import annotations

from functools import cache
from gettext import c2py
from io import StringIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po
from babel.numbers import get_group_symbol

import tablejudge
from tablejudge.core.messages import ENGLISH, Language

LOCALE = Path(tablejudge.__file__).with_name("locale")


@cache
def own_language(code: str) -> Language:
    """English for a language that has no catalogue."""
    file = LOCALE / f"{code}.po"
    if not file.is_file():
        return ENGLISH
    return as_language(code, read_po(StringIO(file.read_text(encoding="utf-8"))))


def as_language(code: str, catalogue: Catalog) -> Language:
    """Leaves out what is untranslated, or marked as in doubt."""
    form = c2py(catalogue.plural_expr)
    done = (each for each in catalogue if each.id and not each.fuzzy and all(forms_of(each)))
    return Language(
        code,
        {original_of(each): forms_of(each) for each in done},
        "".join(str(form(count)) for count in range(200)),
        get_group_symbol(Locale.parse(code, sep="-")),
    )


def original_of(message: Message) -> str:
    return message.id if isinstance(message.id, str) else message.id[0]


def forms_of(message: Message) -> list[str]:
    given = message.string or ""
    return [given] if isinstance(given, str) else [*given]
