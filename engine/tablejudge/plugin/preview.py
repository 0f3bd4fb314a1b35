"""The served site between two whole builds. A file is made again when it is next asked for."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from pathlib import Path

from jinja2 import Environment
from mkdocs.commands.build import _build_page, _populate_page
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.utils import write_file

from tablejudge.content.rules.pages import FRONT_MATTER
from tablejudge.plugin.changes import Changes
from tablejudge.runtime.offline import SERVICE_WORKER, write_offline
from tablejudge.site.build import INDEXES, Plan, Site, files_of
from tablejudge.site.catalogue import Catalogue
from tablejudge.site.navigation import menu

Anchors = Mapping[str, Collection[str] | None]


class Outgrown(Exception):
    """The change reaches the menu or the list of pages, which only a whole build makes."""


class Preview:
    """Keeps what MkDocs's last build worked with, and takes single pages through it again."""

    def __init__(
        self, site: Site, config: MkDocsConfig, files: Files, nav: Navigation, env: Environment
    ) -> None:
        self._config, self._files, self._nav, self._env = config, files, nav, env
        self._folder = Path(config.site_dir)
        self._outline = [*map(_outline, site.catalogues)]
        self._plan = site.plan
        self._parts = {name: dict(part) for name, part in site.parts.items()}
        self._origins = {path: name for name, part in site.parts.items() for path in part}
        built = files.documentation_pages(inclusion=InclusionLevel.is_in_serve)
        self._pages = {file.dest_uri: file for file in built}
        # What is out of date: parts of the plan, pages' HTML, pages' files, and the offline list.
        self._unmade: set[str] = set()
        self._unrendered: set[str] = set()
        self._unwritten: set[str] = set()
        self._is_listed = True

    def can_follow(self, changes: Changes) -> bool:
        """Those to entries, to the text of a game's pages, and to other languages' translations."""
        config = self._plan.config
        written = (page for each in self._plan.catalogues for page in each.as_read.pages)
        pages = {config.docs / path for page in written for path in files_of(page)}
        others = (changes.saved - pages) | changes.came_or_went
        folders = [config.translations / code for code in config.other_languages]
        others = {path for path in others if not any(map(path.is_relative_to, folders))}
        return all(p.is_relative_to(config.scenarios) and p.suffix != ".py" for p in others)

    def follow(self, plan: Plan) -> None:
        if [*map(_outline, plan.catalogues)] != self._outline:
            raise Outgrown
        if plan.parts.keys() != self._plan.parts.keys():
            raise Outgrown
        self._plan, self._unmade, self._is_listed = plan, {*plan.parts}, False
        # Every page shows the site's problems, and any may include a file that was saved.
        self._unrendered, self._unwritten = {*self._pages}, {*self._pages}
        self._make(INDEXES)  # their names change, so no request could lead to them

    def render(self, paths: Collection[str]) -> None:
        """These Markdown files, with MkDocs's report on their links."""
        pages = [file for file in self._pages.values() if file.src_uri in paths]
        for file in pages:
            self._render(file)
        level = self._config.validation.links.anchors
        for file in self._pages.values() if pages else ():
            assert file.page
            file.page.validate_anchor_links(files=self._files, log_level=level)

    def anchors(self) -> Anchors:
        """Of every file in the site, by its path. None for one that is no page."""
        excluded = InclusionLevel.EXCLUDED
        files = {file.dest_uri: None for file in self._files if file.inclusion is not excluded}
        return files | {p: _Later(partial(self._anchors, f)) for p, f in self._pages.items()}

    def prepare(self, path: str) -> None:
        if file := self._pages.get(path):
            self._write(file)
        elif path in self._origins:
            self._make(self._origins[path])
        elif path == SERVICE_WORKER and not self._is_listed:
            self._make(*self._unmade)
            for file in self._pages.values():
                self._write(file)
            write_offline(self._folder, self._plan.config.other_languages)
            self._is_listed = True
        elif not (self._folder / path).exists():  # it may be a new ruling, or a page that has moved
            for name, part in [*self._parts.items()]:
                if all(made.endswith(".html") for made in part):
                    self._make(name)

    def _make(self, *names: str) -> None:
        for name in self._unmade.intersection(names):
            before, after = self._parts[name], dict(self._plan.parts[name]())
            for path in before.keys() | after.keys():
                if before.get(path) != after.get(path):
                    self._replace(path, before.get(path), after.get(path))
            self._origins |= dict.fromkeys(after, name)
            self._parts[name] = after
            self._unmade.remove(name)

    def _replace(self, path: str, before: str | bytes | None, after: str | bytes | None) -> None:
        if isinstance(before, str) and isinstance(after, str):
            if file := self._files.get_file_from_path(path):
                file.content_string = after
        elif isinstance(before, str) or isinstance(after, str):
            raise Outgrown
        elif after is None:
            (self._folder / path).unlink(missing_ok=True)
            del self._origins[path]
        elif not self._plan.config.hides(path):
            write_file(after, str(self._folder / path))

    def _render(self, file: File) -> None:
        self._make(self._origins.get(file.src_uri, ""))
        if file.dest_uri in self._unrendered and (page := file.page):
            title = page.title
            _populate_page(page, self._config, self._files)
            self._unrendered.remove(file.dest_uri)
            if page.title != title:
                raise Outgrown

    def _anchors(self, file: File) -> Collection[str]:
        self._render(file)
        return (file.page and file.page.present_anchor_ids) or ()

    def _write(self, file: File) -> None:
        self._render(file)
        if file.dest_uri in self._unwritten and (page := file.page):
            pages, is_draft = [*self._pages.values()], file.inclusion is InclusionLevel.DRAFT
            _build_page(page, self._config, pages, self._nav, self._env, excluded=is_draft)
            self._unwritten.remove(file.dest_uri)


class _Later(Collection[str]):
    """A collection that is not worked out unless someone looks into it."""

    def __init__(self, items: Callable[[], Collection[str]]) -> None:
        self._items = items

    def __contains__(self, item: object) -> bool:
        return item in self._items()

    def __iter__(self) -> Iterator[str]:
        return iter(self._items())

    def __len__(self) -> int:
        return len(self._items())


def _outline(catalogue: Catalogue) -> object:
    """What a game gives to the menu and the sitemap."""
    pages = [
        (
            page.path,
            page.title,
            (front := FRONT_MATTER.match(page.text)) and front[0],
            [rule.number for rule in page.rules if rule.level == 1],
        )
        for page in catalogue.book.pages
    ]
    return menu(None, [catalogue], ()), pages, [(c.id, c.name) for c in catalogue.components]
