"""From a library to the Markdown, JSON and assets that make its site."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from tablejudge.content.code.crashes import crashed
from tablejudge.content.config import Config
from tablejudge.content.disk.files import PAGES
from tablejudge.content.drafts import without_drafts
from tablejudge.content.editions.folders import OVERLAYS
from tablejudge.content.history.log import Revision, history
from tablejudge.content.model import Library, Page, Problem, Refusal
from tablejudge.content.packaged import pictures
from tablejudge.content.rules.rulebooks import FRONT_PAGES
from tablejudge.core.messages import t
from tablejudge.runtime.bundle import licences
from tablejudge.site.assets import Assets, collect_assets
from tablejudge.site.catalogue import Catalogue, catalogues_of, page_url
from tablejudge.site.data import game_index, published
from tablejudge.site.editions.comparison import comparison, comparisons
from tablejudge.site.editions.picker import with_edition
from tablejudge.site.home_screen import home_screen
from tablejudge.site.hosts import new_file
from tablejudge.site.pages.blocks import page_title
from tablejudge.site.pages.booklet import booklet
from tablejudge.site.pages.changes import changes
from tablejudge.site.pages.chapters import chapter
from tablejudge.site.pages.computed import computed
from tablejudge.site.pages.desk import DESK, desk
from tablejudge.site.pages.faq import faq, topic_page
from tablejudge.site.pages.feed import FEED
from tablejudge.site.pages.front import checker_page, front_page
from tablejudge.site.pages.home import home
from tablejudge.site.pages.open_questions import open_questions
from tablejudge.site.pages.place import Place
from tablejudge.site.pages.reference import reference_pages
from tablejudge.site.pages.rulings import ruling_pages
from tablejudge.site.pages.search import SEARCH_PAGES, search_page
from tablejudge.site.redirects import redirects
from tablejudge.site.search.index import INDEX, search_index

# Templates that go over the theme's own, and the Markdown extensions that the pages need.
TEMPLATES = Path(__file__).with_name("theme")
EXTENSIONS = ("attr_list", "tables", "toc")


# By path: a page's Markdown as text, and any other file as bytes.
Made = dict[str, str | bytes]
INDEXES = "indexes"


class Plan(NamedTuple):
    """A site as `parts`, by name, each of which can be made without the others."""

    parts: dict[str, Callable[[], Made]]
    catalogues: list[Catalogue]
    config: Config
    assets: Assets

    def pages_of(self, sources: Collection[Path]) -> set[str]:
        """The pages that hold these files' rules and entries."""
        found: set[str] = set()
        for each in self.catalogues:
            written = [page.path for page in each.book.pages]
            docs = each.book.packaged_docs or self.config.docs
            for path, page in zip(written, each.as_read.pages, strict=True):
                if any(docs / file in sources for file in files_of(page)):
                    found.add(path)
            entries = (entry for entry in each.shown.values() if entry.file in sources)
            urls = {each.entry_url(entry).partition("#")[0] for entry in entries}
            paths = (*written, *each.topic_pages, each.path("faq"))
            found.update(path for path in paths if page_url(path) in urls)
        return found


class Site(NamedTuple):
    """`pages` and `files` are by path, and replace any of that name in the docs folder."""

    pages: dict[str, str]
    files: dict[str, bytes]
    plan: Plan
    parts: dict[str, Made]  # the same pages and files, by the part that made them

    @property
    def script(self) -> str:
        return self.plan.assets.script

    @property
    def stylesheet(self) -> str:
        return self.plan.assets.stylesheet

    @property
    def catalogues(self) -> list[Catalogue]:
        return self.plan.catalogues

    @property
    def unlisted(self) -> set[str]:
        """The pages that no menu lists."""
        own = {each.component_path(c) for each in self.catalogues for c in each.components}
        own |= {each.path(each.since(older)) for each in self.catalogues for older in each.earlier}
        return own | self.pages.keys() & {*SEARCH_PAGES, DESK}

    def leaves_out(self, path: str) -> bool:
        """Whether a file of the docs folder only goes into the making of a game's editions."""
        game, name, *_ = *path.split("/"), ""
        is_listing = name in (OVERLAYS, f"{OVERLAYS}.yaml", f"{OVERLAYS}.yml")
        editions = [each for each in self.catalogues if each.edition and each.game.id == game]
        is_later = any(page.path == path for each in editions for page in each.as_read.pages)
        return bool(editions) and (is_listing or (is_later and path not in self.pages))

    @property
    def editors_pages(self) -> set[str]:
        """Those that hold a game's own Markdown."""
        booklets = {each.path(each.booklet) for each in self.catalogues}
        return booklets | {page.path for each in self.catalogues for page in each.book.pages}


class Trial(NamedTuple):
    """A build that is made only to find `problems`, of a site that is already made."""

    site: Site
    problems: list[Problem]
    library: Library


def build_site(
    library: Library, config: Config, *, offline: bool = True, assets: Assets | None = None
) -> Site:
    """Builds what it can: it is for the caller to heed `library.problems`.

    With `offline`, pages offer to save the site, so `write_offline` must run once it is built.
    """
    return make_site(plan_site(library, config, offline=offline, assets=assets))


def make_site(plan: Plan) -> Site:
    parts = {name: make() for name, make in plan.parts.items()}
    made = {path: content for part in parts.values() for path, content in part.items()}
    pages = {path: text for path, text in made.items() if isinstance(text, str)}
    files = {path: content for path, content in made.items() if isinstance(content, bytes)}
    return Site(pages, files, plan, parts)


def plan_site(
    library: Library, config: Config, *, offline: bool = True, assets: Assets | None = None
) -> Plan:
    """Quick: the work is in its parts."""
    if config.flat_addresses:
        raise Refusal(config.flat_addresses)
    library = without_drafts(library, config)
    assets = assets or collect_assets(library.rulebooks.values())
    example = config.example.value if config.example else None
    catalogues = [
        each for book in library.rulebooks.values() for each in catalogues_of(book, example, config)
    ]
    firsts = [each for each in catalogues if each.is_first]
    home_path, home_text = _written(config, FRONT_PAGES, page_title(t("Rules and rulings")))
    search_path, search_text = _written(config, SEARCH_PAGES, page_title(t("Search")))
    games = []
    for catalogue in catalogues:
        name = catalogue.game.id
        index = game_index(catalogue, assets.engines.get(name, {}), new_file(config, name))
        games.append(Place(catalogue, index, home_path))
    parts: dict[str, Callable[[], Made]] = {
        "assets": lambda: {**assets.files},
        "data": lambda: {**published(catalogues)},
        "home screen": lambda: {**home_screen(config)},
        INDEXES: lambda: {game.index.path: game.index.content for game in games},
    }
    revisions = cache(partial(history, library))
    for game in games:
        for name, make in _game_parts(game, games, config, revisions, assets, offline):
            parts[name] = partial(_blaming, make)
    parts["licences"] = partial(_licences, firsts)
    defaults = [game for game in games if game.catalogue.is_default]
    parts[home_path] = lambda: {home_path: home(home_text, defaults, offline=offline)}
    parts[search_path] = lambda: {search_path: search_page(search_text)}
    if config.serving:
        parts[DESK] = lambda: {DESK: desk(library, config, firsts)}
    pages = {name for name in parts if name.endswith(PAGES)}.union(*map(_reference, catalogues))
    parts["redirects"] = lambda: dict(redirects(library, config, pages))
    parts[INDEX] = lambda: {INDEX: search_index(catalogues, config)}
    return Plan(parts, catalogues, config, assets)


def files_of(page: Page) -> set[str]:
    """Those that it was written in. An edition may lay others over the first."""
    return {file for file, _ in page.origins} or {page.path}


def describe(problem: Problem, root: Path) -> str:
    """`FILE:LINE: cause`, with the file as the editor knows it."""
    file = problem.file.relative_to(root) if problem.file.is_relative_to(root) else problem.file
    return f"{file}:{problem.line}: {problem.message}"


def _game_parts(
    game: Place,
    games: Sequence[Place],
    config: Config,
    revisions: Callable[[], Sequence[Revision]],
    assets: Assets,
    offline: bool,
) -> Iterator[tuple[str, Callable[[], Made]]]:
    catalogue, index = game.catalogue, game.index

    def page(path: str, write: Callable[[Place], str]) -> tuple[str, Callable[[], Made]]:
        place = Place(catalogue, index, path)
        return path, lambda: {path: with_edition(place, write(place))}

    def reference() -> Made:
        pages = reference_pages(game)
        return {path: with_edition(Place(catalogue, index, path), text) for path, text in pages}

    def news() -> Made:
        hides_pages = config.exclude_docs or (config.draft_docs and not config.serving)
        place = Place(catalogue, index, catalogue.path("changes"))
        text, feed = changes(
            place, _on_show(revisions(), catalogue) if hides_pages else revisions()
        )
        return {place.path: with_edition(place, text), place.url + FEED: feed}

    name = catalogue.folder
    for each in catalogue.chapters:
        yield page(each.path, partial(chapter, page=each))
    for path, topic in catalogue.topic_pages.items():
        yield page(path, partial(topic_page, topic=topic))
    if catalogue.book.packaged_docs and catalogue.is_first:
        yield f"{name}: pictures", partial(_pictures, catalogue, config)
    yield f"{name}: reference", reference
    yield page(catalogue.front, partial(front_page, offline=offline))
    yield page(catalogue.path("faq"), faq)
    yield page(catalogue.path(catalogue.booklet), booklet)
    if catalogue.is_first:
        yield catalogue.path("changes"), news
    if catalogue.edition:
        yield page(catalogue.path(catalogue.comparisons), comparisons)
    for older in (each for each in games if each.catalogue in catalogue.earlier):
        path = catalogue.path(catalogue.since(older.catalogue))
        yield page(path, partial(comparison, older=Place(older.catalogue, older.index, path)))
    if catalogue.book.has_engine:
        yield page(catalogue.path("checker"), partial(checker_page, assets=assets))
        yield page(catalogue.path("open-questions"), open_questions)
        yield page(catalogue.path("computed"), computed)
    yield f"{name}: rulings", lambda: dict(ruling_pages(catalogue, index, assets.stylesheet))


def _licences(catalogues: Sequence[Catalogue]) -> Made:
    """Not among the assets, since a check that makes none must still find a link to this."""
    texts = {each.game.id: licences(each.book.module, each.book.code) for each in catalogues}
    return {f"{game}/licences.txt": text for game, text in texts.items() if text}


def _pictures(catalogue: Catalogue, config: Config) -> Made:
    """MkDocs copies the site's own, which come first."""
    overlays = catalogue.book.overlays
    return {
        path: file.read_bytes()
        for path, file in pictures(catalogue.book).items()
        if not config.hides(path)
        and not (config.docs / path).exists()
        and not (overlays and file.is_relative_to(overlays))
    }


def _reference(catalogue: Catalogue) -> Iterator[str]:
    """The paths of its glossary and its components' pages."""
    if catalogue.terms:
        yield catalogue.path(catalogue.glossary)
    if catalogue.components:
        yield catalogue.path(catalogue.component_index)
        yield from map(catalogue.component_path, catalogue.components)


def _blaming(make: Callable[[], Made]) -> Made:
    try:
        return make()
    except Refusal:
        raise
    except Exception as error:  # the game's own code draws its tables
        raise Refusal(crashed(error)) from error


def _on_show(revisions: Sequence[Revision], catalogue: Catalogue) -> list[Revision]:
    """Only changes to what the site holds now: what is gone may never have been published."""
    return [
        revision._replace(changes=tuple(c for c in revision.changes if c.id in catalogue.anchors))
        for revision in revisions
    ]


def _written(config: Config, names: Sequence[str], default: str) -> tuple[str, str]:
    """The path and text of the editor's page under one of these names, if there is one."""
    for name in names:
        if (config.docs / name).is_file() and not config.hides(name):
            try:
                return name, config.text_of(name)
            except Refusal:  # it is among the library's problems
                return name, ""
    return names[0], default
