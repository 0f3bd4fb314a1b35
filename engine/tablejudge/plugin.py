"""The MkDocs plugin: it hands MkDocs the pages and files that `site` makes."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mkdocs.config import base
from mkdocs.config import config_options as options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from tablejudge.library.config import read_config
from tablejudge.library.engines import code_of
from tablejudge.library.loading import Cache, load_library
from tablejudge.library.model import Library, Refusal
from tablejudge.site.assets import AssetError
from tablejudge.site.building import EXTENSIONS, TEMPLATES, Site, build_site, describe
from tablejudge.site.navigation import menu
from tablejudge.site.pages.blocks import counted
from tablejudge.site.pages.problems import problems_html
from tablejudge.site.restarting import PACKAGE, own_code, restart
from tablejudge.site.runtime.offline import write_offline
from tablejudge.site.search import favour_sections, without_checkers
from tablejudge.site.shelving import Shelf

log = get_plugin_logger(__name__)
# What Material loads from another origin unless it is told not to.
_WEB_FONTS = {"text": "Roboto", "code": "Roboto Mono"}


class Options(base.Config):  # type: ignore[no-untyped-call]
    games = options.Type((list, str), default=[])  # the library reads and checks these
    example = options.Optional(options.Type(str))
    keep_going = options.Optional(options.Type(bool))


class TablejudgePlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    """One instance lasts for as long as `mkdocs serve` runs."""

    def __init__(self) -> None:
        self._cache = Cache()
        self._own_code = own_code()
        self._serving = False
        self._server: LiveReloadServer | None = None
        self._sources: set[Path] = set()
        self._errors: list[str] = []
        self._site: Site | None = None
        self._shelf = Shelf()  # of the page being rendered
        self._content = ""  # of the page being indexed

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        if not config.use_directory_urls:
            raise PluginError("Tablejudge's links need `use_directory_urls: true`, the default.")
        # While a mistake stops a new site from being made, the last one shows its message.
        if self._server and own_code() != self._own_code:
            self._errors = [restart(scratch=Path(config.site_dir))]
        else:
            self._site = self._build(Path(config.config_file_path)) or self._site
        keep_going = self.config.keep_going
        if keep_going is None:
            keep_going = self._serving or os.environ.get("TABLEJUDGE_KEEP_GOING") == "1"
        if self._errors and not keep_going:
            raise PluginError("\n".join(("The site has problems to mend:", *self._errors)))
        for message in self._errors:
            log.error(message)
        config.theme.dirs.insert(int(bool(config.theme.custom_dir)), str(TEMPLATES))
        if config.theme.get("font") == _WEB_FONTS:
            config.theme["font"] = False
        config.markdown_extensions += [e for e in EXTENSIONS if e not in config.markdown_extensions]
        if self._site:
            script = options.ExtraScriptValue(self._site.script)
            script.defer = True
            config.extra_javascript.append(script)
            config.extra_css.insert(0, self._site.stylesheet)

    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        if self._site is None:
            return
        contents: dict[str, str | bytes] = {**self._site.pages, **self._site.files}
        for path, content in contents.items():
            file = File.generated(config, path, content=content)
            if written := files.get_file_from_path(path):
                file.edit_uri, file.inclusion = written.edit_uri, written.inclusion
                files.remove(written)
            files.append(file)
        pages = (file.src_uri for file in files.documentation_pages())
        config.nav = menu(config.nav, self._site.catalogues, pages)

    def on_page_markdown(self, markdown: str, *, page: Page, **_: Any) -> str:
        self._shelf = Shelf()
        is_ours = self._site and page.file.src_uri in self._site.pages
        return self._shelf.put_away(markdown) if is_ours else markdown

    def on_page_content(self, html: str, **_: Any) -> str:
        return problems_html(self._errors) + self._shelf.bring_back(html)

    @event_priority(1)  # just before the search plugin
    def _hide_checkers(self, /, context: object, *, page: Page, **_: Any) -> None:
        self._content = page.content or ""
        page.content = without_checkers(self._content)

    @event_priority(-1)
    def _show_checkers(self, /, context: object, *, page: Page, **_: Any) -> None:
        page.content = self._content

    on_page_context = CombinedEvent(_hide_checkers, _show_checkers)

    @event_priority(-100)  # once the search index and everything else is written
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        favour_sections(Path(config.site_dir))
        write_offline(Path(config.site_dir))

    def on_serve(
        self, server: LiveReloadServer, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        self._server = server
        for path in self._sources:
            server.watch(str(path))

    def _build(self, config_file: Path) -> Site | None:
        self._errors = []
        try:
            settings = read_config(config_file)
            games = (code_of(settings.root, game) for game in settings.games)
            self._watch(PACKAGE, settings.scenarios, *games)
            library = load_library(config_file, self._cache)
            self._report(library)
            if len(library.rulebooks) == len(settings.games) or self._site is None:
                return build_site(library, settings)
        except Refusal as refusal:
            self._errors += (describe(problem, config_file.parent) for problem in refusal.problems)
        except AssetError as error:
            self._errors.append(str(error))
        return None

    def _report(self, library: Library) -> None:
        for problem in library.problems:
            message = describe(problem, library.root)
            if problem.severity == "warning":
                log.info(message)  # a stale answer is flagged on its page, even under --strict
            else:
                self._errors.append(message)
        if self._serving:
            log.info("Resolved %s", counted(len(self._cache.resolved), "scenario"))

    def _watch(self, *paths: Path) -> None:
        for path in paths:
            if path.exists() and not any(map(path.is_relative_to, self._sources)):
                self._sources.add(path)
                if self._server:
                    self._server.watch(str(path))
