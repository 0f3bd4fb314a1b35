"""Each of a site's other languages is a site of its own, made by a build within the first's."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from html import escape, unescape
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Section

from tablejudge.content.config import Config
from tablejudge.content.languages.own_pages import SETTINGS, retitled_menu, setting
from tablejudge.content.languages.passages import Passage
from tablejudge.content.languages.translations import translator
from tablejudge.content.languages.versions import Version, version_of
from tablejudge.content.markup.policy import cleaned
from tablejudge.content.model import Library, Refusal
from tablejudge.core.messages import speaking
from tablejudge.site.assets import Assets

_PLUGIN = "tablejudge"


class OtherLanguages:
    """While serving, a save leaves them behind, and each catches up when it is next asked for."""

    def __init__(
        self, first: Any, outer: MkDocsConfig, library: Library, config: Config, assets: Assets
    ) -> None:
        self._first, self._outer = first, outer
        self._library, self._config, self._assets = library, config, assets
        self._plugins: dict[str, Any] = {}
        self._behind: set[str] = set()

    def build(self) -> None:
        for code in self._config.other_languages:
            self._build(version_of(self._library, self._config, code))

    def follow(self, library: Library) -> None:
        self._library, self._behind = library, {*self._plugins}

    def prepare(self, path: str) -> bool:
        """False if the file is not in another language's folder."""
        code, slash, rest = path.partition("/")
        if not slash or code not in self._plugins:
            return False
        if code in self._behind:
            version = version_of(self._library, self._config, code)
            if not self._plugins[code].catch_up(version):
                self._build(version)
            self._behind.remove(code)
        if not self._plugins[code].prepare(rest):
            self._build(version_of(self._library, self._config, code))
        return True

    def _build(self, version: Version) -> None:
        code, outer = version.language.code, self._outer
        url = outer.site_url and f"{outer.site_url}{code}/"
        with _own_plugin():
            config = load_config(outer.config_file_path, use_directory_urls=True, strict=False)
        config.site_dir, config.site_url = str(Path(outer.site_dir, code)), url
        # A translation keeps the original's links, which the first build has checked.
        links = config.validation.links
        links.anchors = links.absolute_links = links.unrecognized_links = logging.DEBUG
        links.not_found = config.validation.nav.omitted_files = logging.DEBUG
        _translate_settings(config, version)
        plugin: Any = config.plugins[_PLUGIN]
        try:
            plugin.begin_version(version, self._first, self._assets)
        except Refusal as refusal:
            raise PluginError(f"The site cannot be built in {code}:\n{refusal}") from None
        with speaking(version.language):
            build(config, serve_url=url if version.config.serving else None)
        self._plugins[code] = plugin


def mark_titles(items: Iterable[StructureItem], version: Version) -> None:
    """The theme's menu shows an item's `typeset` title, which alone may hold markup."""
    books = (book for first in version.library.rulebooks.values() for book in first.editions)
    titles = version.marks.titles.union(*(book.marks.titles for book in books if book.marks))
    waiting = [*items]
    for item in waiting:
        waiting += item.children if isinstance(item, Section) else ()
        if unescape(item.title or "") in titles:
            title = f'<span lang="{version.marks.original}">{item.title}</span>'
            item.typeset = {"title": title}  # type: ignore[attr-defined]


@contextmanager
def _own_plugin() -> Iterator[None]:
    """MkDocs hands every configuration the one instance, which is busy with the first language."""
    option: Any = MkDocsConfig.plugins
    first = option.plugin_cache.pop(_PLUGIN)
    try:
        yield
    finally:
        option.plugin_cache[_PLUGIN] = first


def _translate_settings(config: MkDocsConfig, version: Version) -> None:
    """The theme takes each of these for HTML."""
    translate = translator(version.own)

    def say(passage: Passage) -> str:
        return escape(said) if (said := translate(passage)) else passage.text

    for key in SETTINGS:
        if said := translate(setting(version.config, key)):
            config[key] = cleaned(said) if key == "copyright" else escape(said)
    config.nav = retitled_menu(config.nav, say)
