"""The MkDocs plugin: it hands MkDocs the pages and files that `site` makes."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config import base
from mkdocs.config import config_options as options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from tablejudge.content.code.engines import code_of
from tablejudge.content.code.watchdog import EndlessLoop, watched
from tablejudge.content.config import FLAT_ADDRESSES, Config, read_config
from tablejudge.content.disk.files import read_text
from tablejudge.content.entries.cases import loop_problem
from tablejudge.content.languages.versions import Version, language_of
from tablejudge.content.library import Cache, load_library
from tablejudge.content.markup.policy import cleaned
from tablejudge.content.model import Library, Problem, Refusal
from tablejudge.core.messages import ENGLISH, speaking
from tablejudge.plugin import neighbours
from tablejudge.plugin.changes import Changes
from tablejudge.plugin.findings import Findings
from tablejudge.plugin.languages import OtherLanguages, mark_titles
from tablejudge.plugin.menus import Menus
from tablejudge.plugin.preview import Outgrown, Preview
from tablejudge.plugin.restart import PACKAGE, own_code, restart
from tablejudge.plugin.server import Server
from tablejudge.plugin.theme_words import translate_theme_words
from tablejudge.runtime.offline import write_offline
from tablejudge.site.assets import AssetError, Assets
from tablejudge.site.build import (
    EXTENSIONS,
    TEMPLATES,
    Plan,
    Site,
    Trial,
    build_site,
    make_site,
    plan_site,
)
from tablejudge.site.catalogue import page_url
from tablejudge.site.languages.notices import own_words, stand_in, with_notices
from tablejudge.site.navigation import menu
from tablejudge.site.pages.blocks import counted
from tablejudge.site.pages.desk import DESK
from tablejudge.site.shelf import Shelf
from tablejudge.site.speech import language_script, theme_extra

log = get_plugin_logger(__name__)
# What Material loads from another origin unless it is told not to.
_WEB_FONTS = {"text": "Roboto", "code": "Roboto Mono"}


class Options(base.Config):  # type: ignore[no-untyped-call]
    games = options.Type((list, str, dict), default=[])  # the library reads and checks these
    example = options.Optional(options.Type(str))
    keep_going = options.Optional(options.Type(bool))
    ask = options.Optional(options.Type(str))
    languages = options.Optional(options.Type((list, str)))


class TablejudgePlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    """One instance lasts for as long as `mkdocs serve` runs."""

    trial: Trial | None = None  # set by `tablejudge check`

    def __init__(self) -> None:
        self._cache = Cache()
        self._own_code = own_code()
        self._serving = self._is_dirty = False
        self._server: LiveReloadServer | None = None
        self._sources: set[Path] = set()
        self._root = Path()
        self._found = Findings()
        self._site: Site | None = None
        self._shelf = Shelf()  # of the page being rendered
        self._unread: list[Problem] = []  # pages that MkDocs could not have read
        self._is_current = False  # whether `_site` is of the sources as they are
        self._latest: Plan | None = None  # of the last save, if that was after `_site` was made
        self._nav: Navigation | None = None
        self._menus: Menus | None = None
        self._preview: Preview | None = None
        self._library: Library | None = None  # that the site was last made from
        self._language = ENGLISH
        self._speech: dict[str, bytes] = {}  # what scripts say in that language
        self._others: OtherLanguages | None = None
        # In another language's build, which has an instance of its own:
        self._version: Version | None = None
        self._first = self

    def begin_version(self, version: Version, first: TablejudgePlugin, assets: Assets) -> None:
        self._version, self._first, self._language = version, first, version.language
        self._serving = first._serving
        with speaking(version.language):
            self._site = build_site(version.library, version.config, assets=assets)

    def catch_up(self, version: Version) -> bool:
        """With a save, in another language. False if that needs a whole build."""
        before = self._version
        if not (before and self._site and self._preview):
            return False
        if (before.language, before.own) != (version.language, version.own):
            return False
        self._version = version
        with suppress(Outgrown), speaking(version.language):
            assets = self._site.plan.assets
            self._latest = plan_site(version.library, version.config, assets=assets)
            self._preview.follow(self._latest)
            return True
        return False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving, self._is_dirty = command == "serve", dirty
        self._site = None

    def on_config(self, config: MkDocsConfig) -> None:
        self._root = Path(config.config_file_path).parent.resolve()
        self._found, self._unread = Findings(self._root, self._serving, self.trial), []
        self._is_current, self._preview, self._others = False, None, None
        # While a mistake stops a new site from being made, the last one shows its message.
        if self._server and own_code() != self._own_code:
            self._found.errors = [restart(scratch=Path(config.site_dir))]
        elif self._version:
            self._is_current = True
        elif self.trial:
            self._site, self._library = self.trial.site, self.trial.library
            settings = self._site.plan.config
            self._language = language_of(self._library, settings, settings.original)
        else:
            site = self._build(Path(config.config_file_path))
            self._site, self._is_current = site or self._last_site(), site is not None
        self._latest = None
        keep_going = self.config.keep_going
        if keep_going is None:
            keep_going = self._serving or os.environ.get("TABLEJUDGE_KEEP_GOING") == "1"
        if self._found.errors and not keep_going:
            raise PluginError("\n".join(("The site has problems to mend:", *self._found.errors)))
        self._found.log_errors()
        config.theme.dirs.insert(int(bool(config.theme.custom_dir)), str(TEMPLATES))
        if config.theme.get("font") == _WEB_FONTS:
            config.theme["font"] = False
        if themes_search := config.plugins.get("material/search"):  # the site has its own
            themes_search.config["enabled"] = False
        config.markdown_extensions += [e for e in EXTENSIONS if e not in config.markdown_extensions]
        if self._site:
            self._speak(config, self._site.plan.config)
            for path in (*self._speech, self._site.script):
                script = options.ExtraScriptValue(path)
                script.defer = True
                config.extra_javascript.append(script)
            config.extra_css.insert(0, self._site.stylesheet)

    def _speak(self, config: MkDocsConfig, settings: Config) -> None:
        translate_theme_words(config, self._language)
        self._speech = language_script(self._language._replace(games={}))
        if settings.languages:
            code = self._language.code if self._version else settings.original
            folders = {settings.original: ""} | {each: each for each in settings.other_languages}
            config.theme["language"] = code
            config.extra.update(theme_extra(self._language, code, folders))

    @event_priority(-100)  # any plugin or hook may have turned them off by now
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        if config.use_directory_urls:
            return
        if not self._server:
            raise PluginError(FLAT_ADDRESSES)
        self._is_current = False
        config.use_directory_urls = True  # a server that cannot build stops answering
        if not any(FLAT_ADDRESSES in message for message in self._found.errors):
            self._found.errors.append(FLAT_ADDRESSES)

    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        for file in [file for file in files if self._site and self._site.leaves_out(file.src_uri)]:
            files.remove(file)
        for file in files.documentation_pages(inclusion=self._is_built):
            if (
                not file.generated_by
                and file.src_dir == config.docs_dir
                and not (self._site and file.src_uri in self._site.pages)
            ):
                if not self._version:
                    self._read(file, Path(config.docs_dir).resolve() / file.src_uri)
                elif (text := self._version.left_out.get(file.src_uri)) is not None:
                    file.content_string = stand_in(self._version.marks, file.src_uri, text)
                else:
                    file.content_string = self._version.config.translated(file.src_uri) or ""
        if self._site is None:
            return
        contents: dict[str, str | bytes] = {**self._site.pages, **self._site.files, **self._speech}
        unlisted = self._site.unlisted
        for path, content in contents.items():
            file = File.generated(config, path, content=content)
            if written := files.get_file_from_path(path):
                file.edit_uri, file.inclusion = written.edit_uri, written.inclusion
                files.remove(written)
                if not self._is_built(written.inclusion):  # a front page, made without its text
                    file.edit_uri, file.inclusion = None, InclusionLevel.INCLUDED
            if path in unlisted:
                file.inclusion = InclusionLevel.NOT_IN_NAV
            files.append(file)
        if neighbours.AWESOME_NAV not in config.plugins:  # which objects to any `nav`
            pages = (file.src_uri for file in files.documentation_pages())
            with speaking(self._language):
                config.nav = menu(config.nav, self._site.catalogues, pages)

    @event_priority(99)  # straight after awesome-nav
    def on_nav(self, nav: Navigation, *, config: MkDocsConfig, files: Files) -> Navigation:
        if self._site and neighbours.AWESOME_NAV in config.plugins:
            with speaking(self._language):
                nav = neighbours.nav_with_games(nav, self._site.catalogues, config, files)
        self._nav, self._menus = nav, Menus(nav, self._site.catalogues if self._site else ())
        return nav

    @event_priority(100)  # no other plugin may take an answer's words for its own syntax
    def _put_away(self, markdown: str, *, page: Page, config: MkDocsConfig, **_: Any) -> str:
        self._shelf = Shelf()
        if self._site and page.file.src_uri in self._site.pages:
            markdown = self._shelf.put_away(markdown)
        if neighbours.MACROS in config.plugins:  # it also reads a title from `page.markdown`
            markdown = page.markdown = neighbours.hide_ids(markdown)
        return markdown

    @event_priority(-1)  # straight after macros
    def _show_ids(self, markdown: str, **_: Any) -> str:
        return neighbours.show_ids(markdown)

    on_page_markdown = CombinedEvent(_put_away, _show_ids)

    def on_page_content(self, html: str, *, page: Page, **_: Any) -> str:
        is_of_game = self._site and page.file.src_uri in self._site.editors_pages
        version, site = self._version, self._latest or self._site
        is_translated = version and page.file.src_uri in version.marks.pages
        html = self._shelf.bring_back(cleaned(html) if is_of_game or is_translated else html)
        with speaking(self._language):
            if version and site:
                html = with_notices(html, page.file.src_uri, version.marks, site.catalogues)
            return html + own_words()

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Every page has been read by now, so its anchors are known."""
        built = {
            file.dest_uri: file.page.present_anchor_ids if file.page else None
            for file in files
            if self._is_built(file.inclusion)
        }
        if any(not page.use_directory_urls for page in files.documentation_pages()):
            raise PluginError(FLAT_ADDRESSES)
        if self._version and self._nav:
            mark_titles(self._nav.items, self._version)
        if self._site and not self._version:
            self._found.note_dead_links(self._site.catalogues, built)
        if self._site and self._nav and self._is_current and self._may_preview(config):
            self._preview = Preview(self._site, config, files, self._nav, env)

    def on_template_context(self, context: TemplateContext, /, **_: Any) -> None:
        self._show_menu(context, "")

    def _show_menu(self, context: TemplateContext, path: str) -> None:
        if self._menus and (nav := self._menus.shown_on(path)):
            context["nav"] = nav

    def on_page_context(self, context: TemplateContext, /, *, page: Page, **_: Any) -> None:
        self._show_menu(context, page.file.src_uri)
        content = page.content or ""
        page.content = self._first._problems_on(content) + content

    @event_priority(-100)  # once everything else is written
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        others = self._site.plan.config.other_languages if self._site else ()
        write_offline(Path(config.site_dir), others)
        if self._site and self._library and (plan := self._site.plan).config.other_languages:
            self._others = OtherLanguages(self, config, self._library, plan.config, plan.assets)
            self._others.build()

    def on_serve(
        self, server: LiveReloadServer, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        self._server = server
        for path in (*self._sources, *config.watch):
            server.watch(str(path))
        Server(server, self, self._root)
        if self._serving:
            log.info("The editor's desk is at %s%s", server.url, page_url(DESK))

    def update(self, changes: Changes) -> bool:
        if not (self._site and self._preview and self._preview.can_follow(changes)):
            return False
        start = time.monotonic()
        settings, saved = self._site.plan.config, changes.saved | changes.came_or_went
        try:
            with watched(), speaking(self._language):
                library = self._load(settings.file)
                if library.rulebooks.keys() != {each.game.id for each in self._site.catalogues}:
                    return False
                plan = plan_site(library, settings, assets=self._site.plan.assets)
                self._preview.follow(plan)
                self._found = Findings(self._root, self._serving)
                self._found.note(library.problems)
                self._found.log_errors()
                self._found.note_late(self._unread)
                # Now, as a game's code can be stopped only here, and a new entry may make it loop.
                self._preview.render(plan.pages_of(saved))
                self._found.note_dead_links(plan.catalogues, self._preview.anchors())
        except (Outgrown, Refusal, EndlessLoop):  # the whole build reports these
            return False
        self._latest, self._library = plan, library
        if self._others:
            self._others.follow(library)
        log.info("Updated in %.2f seconds", time.monotonic() - start)
        return True

    def prepare(self, path: str) -> bool:
        try:
            if self._preview and not (self._others and self._others.prepare(path)):
                with speaking(self._language):
                    self._preview.prepare(path)
        except Exception:  # the whole build meets it again, and reports it
            return False
        return True

    def problems(self) -> str:
        return self._problems_on("")

    def _may_preview(self, config: MkDocsConfig) -> bool:
        """Not where a fault is to stop the build, or a plugin needs all of it."""
        is_lenient = self.config.keep_going is not False and not config.strict
        is_whole = self._serving and not self._is_dirty
        return is_whole and is_lenient and neighbours.work_page_by_page(config)

    def _build(self, config_file: Path) -> Site | None:
        try:
            settings = read_config(config_file)._replace(serving=self._serving)
            games = (code_of(settings.root, game) for game in settings.engines)
            self._watch(PACKAGE, settings.scenarios, *games)
            with watched():
                library = self._load(config_file)
                self._found.note(library.problems)
                if len(library.rulebooks) == len(settings.games) or self._site is None:
                    language = language_of(library, settings, settings.original)
                    with speaking(language):
                        site = build_site(library, settings)
                    self._library, self._language = library, language
                    return site
        except EndlessLoop as loop:
            self._found.note([loop_problem(loop)])
        except Refusal as refusal:
            self._found.note(refusal.problems)
        except AssetError as error:
            self._found.errors.append(str(error))
        return None

    def _last_site(self) -> Site | None:
        with suppress(Refusal, EndlessLoop), watched(), speaking(self._language):
            return make_site(self._latest) if self._latest else self._site
        return self._site

    def _load(self, config_file: Path) -> Library:
        library = load_library(config_file, self._cache)
        if self._serving:
            log.info("Resolved %s", counted(len(self._cache.resolved), "scenario"))
        return library

    def _problems_on(self, content: str) -> str:
        site = self._latest or self._site
        return self._found.html(content, site.catalogues if site else ())

    def _is_built(self, inclusion: InclusionLevel) -> bool:
        is_unseen_draft = inclusion is InclusionLevel.DRAFT and not self._serving
        return inclusion is not InclusionLevel.EXCLUDED and not is_unseen_draft

    def _read(self, file: File, path: Path) -> None:
        """MkDocs takes UTF-8 alone, and anything else would leave the server stuck."""
        try:
            text = read_text(path).text
        except Refusal as refusal:
            self._unread += refusal.problems
            self._found.note_late(refusal.problems)
            text = ""
        with suppress(OSError, ValueError):
            if file.content_string == text:  # other plugins may want it to keep its path
                return
        file.content_string = text

    def _watch(self, *paths: Path) -> None:
        for path in paths:
            if path.exists() and not any(map(path.is_relative_to, self._sources)):
                self._sources.add(path)
                if self._server:
                    self._server.watch(str(path))
