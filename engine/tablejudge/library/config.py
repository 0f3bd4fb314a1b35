"""What a site's mkdocs.yml says about Tablejudge, read without MkDocs."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, NamedTuple

from tablejudge.core.faults import Place
from tablejudge.core.reader import as_list
from tablejudge.library.documents import FileDocument
from tablejudge.library.files import read_text
from tablejudge.library.model import Refusal, invalid

_NAMES = ("mkdocs.yml", "mkdocs.yaml")
_PLUGIN = "tablejudge"
_REPOSITORY = ("repo_url", "edit_uri")


class Setting(NamedTuple):
    """A value, and where it was given."""

    value: str
    file: Path
    line: int


class Config(NamedTuple):
    file: Path
    docs: Path
    games: tuple[Setting, ...]
    example: Setting | None
    repo_url: str
    edit_uri: str

    @property
    def root(self) -> Path:
        return self.file.parent

    @property
    def scenarios(self) -> Path:
        return self.root / "scenarios"


def find_config(*starts: Path) -> Path | None:
    """The nearest mkdocs.yml at or above one of `starts` that is a Tablejudge site's."""
    for start in starts:
        for folder in (here := start.resolve(), *here.parents):
            for name in _NAMES:
                if _uses_plugin(folder / name):
                    return folder / name
    return None


def _uses_plugin(file: Path) -> bool:
    try:
        if not file.is_file():
            return False
        return _plugin(_documents(file)) is not None
    except OSError:
        return False
    except Refusal:
        return True  # it cannot be told, and reading it will say why


def read_config(file: Path) -> Config:
    file = file.parent.resolve() / file.name
    documents = _documents(file)
    if (found := _plugin(documents)) is None:
        advice = f"Add `- {_PLUGIN}: {{games: [...]}}` under `plugins`."
        raise Refusal(invalid(file, 1, "This site does not use Tablejudge.", advice))
    document, place, options = found

    def setting(value: object, *keys: str | int) -> Setting:
        if not isinstance(value, str):
            raise Refusal(document.invalid((*place, *keys), f"`{keys[0]}` takes names alone."))
        return Setting(value.strip(), document.file.path, document.line((*place, *keys)))

    games = tuple(setting(v, "games", n) for n, v in enumerate(as_list(options.get("games"))))
    if not games:
        advice = "Under `games`, give a bundled game's id or the path of a game's code."
        raise Refusal(document.invalid(place, "This site lists no game.", advice))
    example = setting(options["example"], "example") if options.get("example") else None
    docs = (file.parent / (_text(documents, "docs_dir") or "docs")).resolve()
    return Config(file, docs, games, example, *(_text(documents, key) for key in _REPOSITORY))


def _documents(file: Path) -> list[FileDocument]:
    """The file and those that it inherits from. Their tags are MkDocs's business, not faults."""
    documents: dict[Path, FileDocument] = {}
    while file not in documents:
        document = FileDocument(read_text(file))
        if not isinstance(document.data, dict):
            break
        documents[file] = document
        if isinstance(parent := document.data.get("INHERIT"), str):
            file = (file.parent / parent).resolve()
    return [*documents.values()]


def _plugin(documents: list[FileDocument]) -> tuple[FileDocument, Place, dict[str, Any]] | None:
    for document in documents:
        for number, item in enumerate(as_list(document.data.get("plugins"))):
            if item == _PLUGIN or (isinstance(item, dict) and _PLUGIN in item):
                options = item[_PLUGIN] if isinstance(item, dict) else None
                place = ("plugins", number, _PLUGIN)
                return document, place, options if isinstance(options, dict) else {}
    return None


def _text(documents: list[FileDocument], key: str) -> str:
    """A top-level setting, which may be `!ENV NAME` or `!ENV [NAME, ..., default]`."""
    for document in documents:
        if value := document.data.get(key):
            words = [str(word) for word in as_list(value)]
            if not document.file.text.startswith("!ENV", document.trail((key,))[-1].start):
                return words[0]
            names, default = (words[:-1], words[-1]) if len(words) > 1 else (words, "")
            return next((os.environ[name] for name in names if name in os.environ), default)
    return ""
