"""Brings the catalogues in engine/tablejudge/locale up to date with the source.

python scripts/messages.py [CODE...]    also starts one for each language named
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from tablejudge.content.languages.game_messages import marked_in
from tablejudge.content.languages.own_messages import LOCALE

_ONE, _TWO = ("t", "phrase", "sentence"), ("tn", "plural", "sentences")


def _from_python(file: Any, *_: object, **__: object) -> Iterator[Any]:
    """Babel's own misses a message in an f-string, or deep in another's values."""
    for line, (one, many, notes) in marked_in(file.read(), _ONE, _TWO):
        yield line, "tn" if many else "t", (one, many) if many else one, [*notes]


_METHODS: list[tuple[str, Any]] = [
    ("games/**", "ignore"),  # a game's words are in its site's catalogues
    ("site/starter_*/**", "ignore"),
    ("**.py", _from_python),
    ("web/**.js", "javascript"),
    ("site/theme/**.html", "jinja2.ext:babel_extract"),
]


def template() -> Catalog:
    found = Catalog(project="Tablejudge", fuzzy=False)
    keywords = dict.fromkeys(_ONE, (1,)) | dict.fromkeys(_TWO, (1, 2))
    options = {"web/**.js": {"parse_template_string": True}}
    for file, _, message, notes, _ in extract_from_dir(
        LOCALE.parent, _METHODS, options, keywords, ["Translators:"], strip_comment_tags=True
    ):
        found.add(message, locations=[(file, 0)], auto_comments=notes)
    return found


def update(code: str, original: Catalog) -> None:
    file = LOCALE / f"{code}.po"
    if file.exists():
        catalogue = read_po(BytesIO(file.read_bytes()))
    else:
        catalogue = Catalog(code.replace("-", "_"), project="Tablejudge", fuzzy=False)
    catalogue.update(original, no_fuzzy_matching=True, update_creation_date=False)
    with file.open("wb") as stream:
        write_po(stream, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    messages = template()
    for name in sorted({*sys.argv[1:], *(file.stem for file in LOCALE.glob("*.po"))}):
        update(name, messages)
