"""What a site's mkdocs.yml says about Tablejudge, read as MkDocs reads it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, reduce
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import yaml
from yaml_env_tag import construct_env_tag  # type: ignore[import-untyped]

from tablejudge.content.disk.documents import FileDocument
from tablejudge.content.disk.files import TextFile, read_text
from tablejudge.content.model import Problem, Refusal, invalid
from tablejudge.core.faults import Place
from tablejudge.core.names import quote, suggest
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.reader import as_list
from tablejudge.formats.parser import Parser
from tablejudge.formats.text import plain_spaces

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_NAMES = ("mkdocs.yml", "mkdocs.yaml")
_PLUGIN = "tablejudge"
_TEXTS = ("docs_dir", "repo_url", "edit_uri", "exclude_docs", "draft_docs")
_GAME_KEYS = ["id", "title"]
_CODE_KEYS = ["code", "packages"]
_GAME_ID = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
_ASK = re.compile(r"https?://[^\s/]\S*|[^\s@:/?%]+@[^\s@/?%]+|mailto:[^\s@?%]+@\S+")
_NO_ENGINE = "{id: my-game, title: My Game}"
_WITH_PACKAGES = "{code: laws.py, packages: [chess]}"
_ALWAYS_EXCLUDED = ".*\n/templates/\n"  # by MkDocs
FLAT_ADDRESSES = (
    "Tablejudge's links need `use_directory_urls: true`, the default. Remove what turns it off, "
    "such as Material's `offline` plugin: readers can save the site for offline use without it."
)
_STATIC_I18N = (
    "The `i18n` plugin (mkdocs-static-i18n) cannot translate the pages that Tablejudge makes. "
    "Remove it, write `languages: [en, de]` under `tablejudge`, and run `tablejudge translate de`. "
    "Then move the text of each page.de.md into the PO files, and delete that page."
)
_parse = lru_cache(maxsize=4)(FileDocument)


class Setting(NamedTuple):
    """A value, and where it was given."""

    value: str
    file: Path
    line: int
    title: str = ""  # only of a game with no engine, whose id is the value
    packages: tuple[Setting, ...] = ()  # that a game's code takes to the browser


class Config(NamedTuple):
    file: Path
    docs: Path
    games: tuple[Setting, ...]
    example: Setting | None
    repo_url: str
    edit_uri: str
    exclude_docs: str = ""
    draft_docs: str = ""
    flat_addresses: Problem | None = None  # what turns directory URLs off
    serving: bool = False  # MkDocs then previews drafts
    ask: str = ""  # an e-mail address or a URL, for readers' questions
    is_editable: bool = True  # an empty `edit_uri` turns links to the files off
    languages: tuple[str, ...] = ()  # the original first; none if the site names none
    translated: Callable[[str], str | None] = dict[str, str]().get  # a page outside the games

    @property
    def original(self) -> str:
        return self.languages[0] if self.languages else "en"

    @property
    def other_languages(self) -> tuple[str, ...]:
        return self.languages[1:]

    @property
    def translations(self) -> Path:
        return self.root / "translations"

    def text_of(self, path: str) -> str:
        """Of a page outside the games, in the language being built."""
        text = self.translated(path)
        return read_text(self.docs / path).text if text is None else text

    def hides(self, path: str) -> bool:
        """Whether the built site leaves out this file of the docs folder."""
        patterns = (_ALWAYS_EXCLUDED + self.exclude_docs, "" if self.serving else self.draft_docs)
        return any(_patterns(each).match_file(path) for each in patterns)

    @property
    def engines(self) -> tuple[Setting, ...]:
        """The games that have code."""
        return tuple(game for game in self.games if not game.title)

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
        return file.is_file() and _PLUGIN in _plugins(_settings(file))
    except OSError:
        return False
    except Refusal:
        return True  # it cannot be told, and reading it will say why


def read_config(file: Path) -> Config:
    file = file.parent.resolve() / file.name
    settings = _settings(file)
    plugins = _plugins(settings)
    if _PLUGIN not in plugins:
        advice = f"Add `- {_PLUGIN}: {{games: [...]}}` under `plugins`."
        raise Refusal(invalid(file, 1, "This site does not use Tablejudge.", advice))
    place, options = plugins[_PLUGIN]
    if "i18n" in plugins and plugins["i18n"][1].get("enabled", True):
        raise Refusal(invalid(*locate(file, plugins["i18n"][0]), _STATIC_I18N))

    def setting(value: object, *keys: str | int) -> Setting:
        where = locate(file, (*place, *keys))
        if not isinstance(value, str):
            raise Refusal(invalid(*where, f"`{keys[0]}` takes names alone."))
        return Setting(value.strip(), *where)

    games = tuple(
        _described(given, file, (*place, "games", number))
        if isinstance(given, dict)
        else setting(given, "games", number)
        for number, given in enumerate(as_list(options.get("games")))
    )
    if not games:
        advice = f"Under `games`, give {_NO_ENGINE}, a bundled game's id or a game's code."
        raise Refusal(invalid(*locate(file, place), "This site lists no game.", advice))
    example = setting(options["example"], "example") if options.get("example") else None
    docs, repo_url, edit_uri, excluded, drafts = (str(settings.get(key) or "") for key in _TEXTS)
    docs_folder = (file.parent / (docs or "docs")).resolve()
    flat = _flat_addresses(file, settings)
    ask = str(options.get("ask") or "").strip()
    if ask and not _ASK.fullmatch(ask):
        advice = "Write it as editors@example.org or https://example.org/ask."
        cause = f"`ask` takes an e-mail address or a URL, and {quote(ask)} is neither."
        raise Refusal(invalid(*locate(file, (*place, "ask")), cause, advice))
    if (template := str(settings.get("edit_uri_template") or "")).endswith("/{path}"):
        edit_uri = template.removesuffix("{path}")
    config = Config(file, docs_folder, games, example, repo_url, edit_uri, excluded, drafts, flat)
    languages = tuple(_languages(options.get("languages"), config, (*place, "languages")))
    if not languages and (spoken := setting_at(file, "theme", "language")) not in (None, "en"):
        languages = (str(spoken),)
    return config._replace(ask=ask, is_editable=settings.get("edit_uri") != "", languages=languages)


def _languages(given: object, config: Config, place: Place) -> Iterator[str]:
    if not given:
        return
    known = files("material") / "templates/partials/languages"
    codes = sorted(each.name.removesuffix(".html") for each in known.iterdir())
    # To YAML, Norwegian's code is a denial.
    listed = ["no" if code is False else str(code).strip() for code in as_list(given)]
    for number, code in enumerate(listed):
        where = locate(config.file, (*place, number))
        if code not in codes:
            cause = f"The theme knows no language {quote(code)}."
            raise Refusal(
                invalid(*where, cause, f"List codes, as in [en, de]. {suggest(code, codes)}")
            )
        if code in listed[:number]:
            raise Refusal(invalid(*where, f"The language {quote(code)} is listed twice."))
        if number and any((config.docs / name).exists() for name in (code, f"{code}.md")):
            cause = f"This language is published at {code}/, which the docs folder already uses."
            raise Refusal(invalid(*where, cause, "Rename that folder or page."))
        yield code


def _described(given: Data, file: Path, place: Place) -> Setting:
    """A game with no engine, or one with packages."""

    def refusal(key: str, cause: str, advice: str) -> Refusal:
        return Refusal(invalid(*locate(file, (*place, key)), cause, advice))

    has_code = not given.keys().isdisjoint(_CODE_KEYS)
    for key in map(str, given):
        if key not in (*_GAME_KEYS, *_CODE_KEYS):
            advice = suggest(key, _CODE_KEYS if has_code else _GAME_KEYS)
            if has_code:
                advice += " Put several packages in brackets."
            else:
                advice += " Put a title that has a comma in quotes."
            raise refusal(key, f"Unknown key {quote(key)} for a game.", advice)
        if has_code and key in _GAME_KEYS:
            cause = f"A game with code takes its `{key}` from that code."
            raise refusal(key, cause, f"Write it as {_WITH_PACKAGES}, or as {_NO_ENGINE}.")
    if has_code:
        if not isinstance(code := given.get("code"), str) or not code.strip():
            cause = "`code` must name the game's file, its folder or its id."
            raise refusal("code", cause, f"Write it as {_WITH_PACKAGES}.")
        packages = []
        for number, name in enumerate(as_list(given.get("packages"))):
            where = locate(file, (*place, "packages", number))
            if not isinstance(name, str):
                advice = f"Write it as {_WITH_PACKAGES}."
                raise Refusal(invalid(*where, "`packages` takes names alone.", advice))
            packages.append(Setting(name.strip(), *where))
        return Setting(code.strip(), *locate(file, place), packages=tuple(packages))
    for key in _GAME_KEYS:
        if type(given.get(key)) not in (str, int) or not str(given[key]).strip():
            advice = f"Write it as {_NO_ENGINE}, with quotes around anything but plain words."
            raise refusal(key, f"A game with no engine needs text for its `{key}`.", advice)
    name, title = (str(given[key]).strip() for key in _GAME_KEYS)
    if fault := fault_in_id(name):
        raise refusal("id", fault, "")
    return Setting(name, *locate(file, place), title)


def fault_in_id(name: str) -> str:
    """Why a game cannot have this id, if it cannot. It names the game's folders."""
    if _GAME_ID.fullmatch(name) and name not in ("assets", "search", "templates"):
        return ""
    advice = "Use small letters, digits and hyphens, and not `assets`, `search` or `templates`."
    return f"{quote(name)} cannot be a game's id. {advice}"


def setting_at(file: Path, *place: str) -> object:
    """The value of a setting, or None. Of a list, such as several palettes, the first counts."""
    value: object = _settings(file)
    for key in place:
        value = value[0] if isinstance(value, list) and value else value
        value = value.get(key) if isinstance(value, dict) else None
    return value


def written_menu(file: Path) -> object:
    return _settings(file).get("nav")


def locate(file: Path, place: Place) -> tuple[Path, int]:
    """Where a setting is given: in this file, or in one that it inherits from."""
    documents = [_parse(each) for each, _ in _layers(file)]
    nearest = max(documents, key=lambda document: len(document.trail(place)))
    return nearest.file.path, nearest.line(place)


def _flat_addresses(file: Path, settings: Data) -> Problem | None:
    for name, (place, options) in _plugins(settings).items():
        if name.removeprefix("material/") == "offline" and options.get("enabled", True):
            return invalid(*locate(file, place), FLAT_ADDRESSES)
    if settings.get("use_directory_urls") is False:
        return invalid(*locate(file, ("use_directory_urls",)), FLAT_ADDRESSES)
    return None


class _Loader(Parser, yaml.SafeLoader):
    """MkDocs's own `!ENV`. Its other tags name Python objects, which no setting here needs."""


_Loader.add_constructor("!ENV", construct_env_tag)
_Loader.add_multi_constructor("", lambda *_: None)


def _layers(file: Path) -> list[tuple[TextFile, Data]]:
    """The file and those that it inherits from."""
    layers: dict[Path, tuple[TextFile, Data]] = {}
    while file not in layers:
        source = read_text(file)
        try:
            data = yaml.load(source.text, _Loader)
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            raise Refusal(_unreadable(source, error)) from None
        if not isinstance(data, dict):
            break
        layers[file] = source, data
        if isinstance(parent := data.get("INHERIT"), str):
            file = (file.parent / parent).resolve()
    return [*layers.values()]


def _unreadable(source: TextFile, error: Exception) -> Problem:
    try:
        _parse(source)  # which explains most faults better
    except Refusal as refusal:
        return refusal.problems[-1]  # those before it, such as tags, are no fault here
    line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
    cause = f"MkDocs cannot read this: {getattr(error, 'problem', error)}."
    for number, row in reversed([*enumerate(source.text.split("\n")[:line], 1)]):
        if row != plain_spaces(row):
            advice = f"Line {number} holds a non-breaking space: try a plain one."
            return invalid(source.path, line, cause, advice)
    return invalid(source.path, line, cause)


def _settings(file: Path) -> Data:
    return reduce(_merged, (data for _, data in reversed(_layers(file))), {})


def _merged(parent: Data, child: Data) -> Data:
    both = (k for k in child if isinstance(child[k], dict) and isinstance(parent.get(k), dict))
    return parent | child | {key: _merged(parent[key], child[key]) for key in both}


def _plugins(settings: Data) -> dict[str, tuple[Place, Data]]:
    """Each plugin's place and options."""
    found: dict[str, tuple[Place, Data]] = {}
    for number, item in enumerate(as_list(settings.get("plugins"))):
        for name, options in (item if isinstance(item, dict) else {str(item): None}).items():
            place = ("plugins", number, str(name))
            found[str(name)] = place, options if isinstance(options, dict) else {}
    return found


@cache
def _patterns(text: str) -> GitIgnoreSpec:
    from pathspec import GitIgnoreSpec  # most commands start sooner without it

    try:
        return GitIgnoreSpec.from_lines(text.splitlines())
    except ValueError:  # MkDocs says why. Meanwhile, nothing is safe to publish.
        return GitIgnoreSpec.from_lines(["*"])
