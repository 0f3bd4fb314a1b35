"""What a site's scripts and templates are told of its language, and of its other languages."""

from __future__ import annotations

import json
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError

from tablejudge.core.messages import Language
from tablejudge.runtime.cache import ASSETS, hashed_name
from tablejudge.runtime.web import WEB

_THEME = Path(__file__).with_name("theme")
_MESSAGE = re.compile(r"""\b(?:t|tn|phrase)\(\s*(["'])(.+?)\1""")


def language_script(language: Language) -> dict[str, bytes]:
    """The one file to run before the site's script, by its path. English needs none."""
    messages = _used(language, WEB, "*.js")
    if not messages:
        return {}
    spoken = language._replace(messages=messages)._asdict()
    # Escaped, so that it is read rightly whatever encoding the server claims.
    text = f"globalThis.tablejudgeLanguage={json.dumps(spoken, separators=(',', ':'))};\n"
    return {f"{ASSETS}/{hashed_name('language.js', text)}": text.encode()}


def theme_extra(language: Language, code: str, folders: Mapping[str, str]) -> dict[str, Any]:
    """For `config.extra`, on the site in the language `code`.

    `folders` has each language's folder, with the original's first: `{"en": "", "ja": "ja"}`.
    """
    words = {text: forms[0] for text, forms in _used(language, _THEME, "*.html").items()}
    extra: dict[str, Any] = {"tablejudge_words": words} if words else {}
    if len(folders) > 1:
        here = f"/{folders[code]}"
        extra["tablejudge_languages"] = [
            {
                "code": other,
                "name": _own_name(other),
                "folder": folder and f"{folder}/",
                "root": f"{posixpath.relpath(f'/{folder}', here)}/".removeprefix("./"),
            }
            for other, folder in folders.items()
        ]
    return extra


def _used(language: Language, folder: Path, pattern: str) -> dict[str, list[str]]:
    if not language.messages:
        return {}
    sources = (file.read_text(encoding="utf-8") for file in folder.rglob(pattern))
    texts = {text for source in sources for _, text in _MESSAGE.findall(source)}
    return {text: [*language.messages[text]] for text in sorted(texts & language.messages.keys())}


def _own_name(code: str) -> str:
    try:
        name = Locale.parse(code, sep="-").display_name or code
    except (ValueError, UnknownLocaleError):
        return code
    return name[0].upper() + name[1:]
