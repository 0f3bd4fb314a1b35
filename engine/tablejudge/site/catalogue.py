"""Where each of a game's rules and entries is published, and which refer to which."""

from __future__ import annotations

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, count
from math import inf
from textwrap import dedent
from urllib.parse import quote, unquote

from tablejudge.content.config import Config
from tablejudge.content.editions.comparison import Comparison, compare_editions
from tablejudge.content.markup.code import prose_of, rewritten
from tablejudge.content.markup.icons import spelt_out
from tablejudge.content.markup.spoilers import masked
from tablejudge.content.model import Entry, Rulebook, Subject
from tablejudge.content.rules.citations import Citation, replace_citations
from tablejudge.content.rules.numbers import renumbered
from tablejudge.content.rules.rulebooks import FRONT_PAGES
from tablejudge.content.search.aids import find_id
from tablejudge.core.editions import InPlay
from tablejudge.core.messages import translated
from tablejudge.core.questions import OpenQuestion
from tablejudge.site.marks import as_listed
from tablejudge.site.prose import first_paragraph, plain_text
from tablejudge.site.terms import Names
from tablejudge.site.topics import MOST_ON_A_PAGE, Topic, by_topic, paged

_OPENING = 500  # characters
_MOST_RULINGS = 60  # a page with more leaves each on a page of its own
_SUBHEADING = re.compile(r"(?m)^#{1,6} +(?!.*\{)")
_COMMENTS = re.compile(r"(?s)\A(?:\s*<!--.*?-->)+")
# The line that opens an admonition, a fold or a tab, and what is indented under it.
_BOX = re.compile(
    r"\s*(!!!|\?\?\?\+?|===[+!]*) *([\w-]*)[^\"\n]*(?:\"(.*)\")?.*\n?((?:[ \t].*\n?|\n)*)"
)


def page_url(path: str) -> str:
    """The address of a page's file, from the site's root."""
    if path.endswith(".html"):
        return quote(path)
    folder, name = posixpath.split(path)
    place = folder if name in FRONT_PAGES else posixpath.splitext(path)[0]
    return f"{quote(place)}/" if place else ""


def relative(url: str, start: str) -> str:
    """An address from the site's root, as seen from the page at `start`."""
    path, mark, fragment = url.partition("#")
    if path == start and fragment:
        return mark + fragment
    target, here = path.split("/"), start.split("/")[:-1]
    while here and len(target) > 1 and here[0] == target[0]:
        del here[0], target[0]
    return ("../" * len(here) + "/".join(target) or "./") + mark + fragment


class Catalogue:
    """Of one edition. Addresses are from the site's root, and an anchor is an id.

    A later edition has a folder inside the game's, and its `book`'s pages have their paths there.
    """

    def __init__(
        self, book: Rulebook, example: str | None = None, config: Config | None = None
    ) -> None:
        self.edition = next((e for e in book.game.editions if e.id == book.edition), None)
        self.is_first = self.edition is None or self.edition == book.game.editions[0]
        self.is_default = book.edition == book.game.default_edition
        self.folder = book.game.id if self.is_first else f"{book.game.id}/{book.edition}"
        self.editions: Sequence[Catalogue] = (self,)  # `catalogues_of` gives it the others
        self._comparisons: dict[Catalogue, Comparison] = {}
        self.as_read = book
        self.book = book = book if self.is_first else self._in_folder(book)
        self.config = config
        self.example = example and find_id(book, example)  # the entry on the home page
        self.game = book.game
        self.rules = book.rules
        # These give no spoiler away. `book.entries` has them as they were written.
        self.shown = {n: as_listed(e, book.icons) for n, e in book.entries.items() if e.is_shown}
        self.published = [entry for entry in self.shown.values() if entry.status == "published"]
        self.under: dict[str, list[Entry]] = defaultdict(list)
        self.at_home: dict[str, list[Entry]] = defaultdict(list)  # under its first rule alone
        self.topics = by_topic(entry for entry in self.shown.values() if not entry.rules)
        self.citing: dict[str, list[Entry]] = defaultdict(list)
        for entry in sorted(self.shown.values(), key=_precedence):
            for rule in entry.rules:
                self.under[rule].append(entry)
            if entry.rules:
                self.at_home[entry.rules[0]].append(entry)
        for entry in self.published:
            for rule in entry.rests_on:
                if rule not in entry.rules:
                    self.citing[rule].append(entry)
        self._page_urls = {page.path: page_url(page.path) for page in book.pages}
        front = (path for path, url in self._page_urls.items() if url == self.url("index"))
        self.front = max(front, default=self.path("index"))  # index.md before README.md
        self.chapters = [p for p in book.pages if self._page_urls[p.path] != self.url("index")]
        self.booklet, self.comparisons = (
            self._free("booklet"),
            self._free("compare", is_folder=True),
        )
        self.glossary, self.component_index = (
            self._free("glossary"),
            self._free("components", is_folder=True),
        )
        # A draft's rule takes its term and its component with it.
        self.terms, self.components = (
            [each for each in subjects if not each.rule or each.rule in self.rules]
            for subjects in (book.terms, book.components)
        )
        self.term_names = Names(self.terms)
        self.component_of = {each.rule: each for each in reversed(self.components)}
        self.topic_pages = self._topic_pages()  # empty if the FAQ's own page holds them all
        self._topic_urls = {
            entry.id: page_url(path) for path, t in self.topic_pages.items() for entry in t.entries
        }
        self._rulings = Counter(self._page_of(e) for e in self.published if e.judgement)

    def _in_folder(self, book: Rulebook) -> Rulebook:
        pages = tuple(
            replace(
                page,
                path=self.moved(page.path),
                rules=tuple(replace(rule, page=self.moved(rule.page)) for rule in page.rules),
            )
            for page in book.pages
        )
        rules = {name: replace(r, page=self.moved(r.page)) for name, r in book.rules.items()}
        return replace(book, pages=pages, rules=rules)

    @property
    def label(self) -> str:
        """Of its edition."""
        return translated(self.edition.label) if self.edition else ""

    @property
    def title(self) -> str:
        """The game's, with the edition's."""
        game = translated(self.game.title)
        return f"{game} {self.label}" if self.edition else game

    @property
    def others(self) -> list[Catalogue]:
        return [each for each in self.editions if each is not self]

    @property
    def earlier(self) -> Sequence[Catalogue]:
        return self.editions[: self.editions.index(self)]

    def since(self, older: Catalogue) -> str:
        """The name of the page that compares it with an earlier edition."""
        return f"{self.comparisons}/{older.book.edition}"

    def compared_with(self, other: Catalogue) -> Comparison:
        """From the older of the two to the newer."""
        if other not in self.earlier:
            return other.compared_with(self)
        if other not in self._comparisons:
            self._comparisons[other] = compare_editions(other.as_read, self.as_read)
        return self._comparisons[other]

    def moved(self, path: str) -> str:
        """A path or an address in the game's folder, in this edition's."""
        return f"{self.folder}/{path.partition('/')[2]}"

    def source(self, path: str) -> str:
        """The reverse of `moved`."""
        return self.game.id + path.removeprefix(self.folder)

    @cached_property
    def paths(self) -> set[str]:
        """Of all its pages."""
        names = ["faq", self.booklet, *(["changes"] if self.is_first else [])]
        names += ["checker", "open-questions", "computed"] if self.book.has_engine else []
        names += [self.glossary] if self.terms else []
        names += [self.component_index] if self.components else []
        names += [self.comparisons, *map(self.since, self.earlier)] if self.edition else []
        written = (page.path for page in self.book.pages)
        components = map(self.component_path, self.components)
        return {self.front, *written, *self.topic_pages, *components, *map(self.path, names)}

    @cached_property
    def _urls(self) -> set[str]:
        return {*map(page_url, self.paths)}

    def within(self, url: str) -> str:
        """This edition's address for one of the first's pages. Any other address stays."""
        page = re.split(r"[?#]", url)[0].rstrip("/") + "/"
        is_own = page.startswith(f"{self.game.id}/") and self.moved(page) in self._urls
        return self.moved(url) if is_own else url

    def counterpart(self, other: Catalogue, url: str) -> str:
        """Its own page for one of another edition's, or else the nearest that it has."""
        if (own := self.moved(other.source(url))) in self._urls:
            return own
        is_comparison = url.startswith(other.url(other.comparisons))
        return self.url(self.comparisons if is_comparison else "index")

    def settled(self, question: OpenQuestion) -> str | None:
        """The reading that this edition has for its rule."""
        return InPlay(self.game.editions, self.book.edition).settles(question)

    @cached_property
    def questions(self) -> list[OpenQuestion]:
        """Those that are open in this edition."""
        return [question for question in self.game.questions if not self.settled(question)]

    def _free(self, name: str, *, is_folder: bool = False) -> str:
        """An editor's own page or folder of that name keeps its address."""
        names = chain([name], (f"{name}-{number}" for number in count(2)))
        urls = self._page_urls.values()
        if is_folder:
            return next(n for n in names if not any(url.startswith(self.url(n)) for url in urls))
        return next(n for n in names if self.url(n) not in urls)

    def is_outdated(self, name: str) -> bool:
        """Whether the translation of a rule or an entry is."""
        parts = (f"{name} {part}" for part in ("title", "text", "question", "answer"))
        return bool(self.book.marks and self.book.marks.outdated.intersection(parts))

    def component_path(self, component: Subject) -> str:
        return self.path(f"{self.component_index}/{component.id}")

    def term_url(self, term: Subject) -> str:
        return f"{self.url(self.glossary)}#term-{quote(term.id)}"

    def _topic_pages(self) -> dict[str, Topic]:
        entries = [entry for topic in self.topics for entry in topic.entries]
        is_by_topic = not self.book.has_engine or any(entry.topic for entry in entries)
        if len(entries) <= MOST_ON_A_PAGE or not is_by_topic:
            return {}
        folder = self.url("faq")
        written = [
            unquote(url).removeprefix(folder)[:-1]
            for url in self._page_urls.values()
            if url.startswith(folder)
        ]
        return {self.path(f"faq/{topic.name}"): topic for topic in paged(self.topics, written)}

    @property
    def checker_url(self) -> str | None:
        return self.url("checker") if self.book.has_engine else None

    def path(self, name: str) -> str:
        """The Markdown file of one of the game's generated pages."""
        return f"{self.folder}/{name}.md"

    def url(self, name: str) -> str:
        return page_url(self.path(name))

    def rule_url(self, rule: str) -> str:
        return f"{self._page_urls[self.rules[rule].page]}#{rule}"

    def entry_url(self, entry: Entry) -> str:
        return f"{self._page_of(entry)}#{quote(entry.id)}"

    def ruling_path(self, entry: Entry) -> str | None:
        """The file that holds its computed ruling, if its page has too many to hold them all."""
        is_apart = entry.judgement and self._rulings[self._page_of(entry)] > _MOST_RULINGS
        return self.moved(f"{entry.id}.ruling.html") if is_apart else None

    def _page_of(self, entry: Entry) -> str:
        """That of its first rule, or else its topic's, or else the FAQ."""
        if entry.rules:
            return self._page_urls[self.rules[entry.rules[0]].page]
        return self._topic_urls.get(entry.id) or self.url("faq")

    def question_url(self, question: str) -> str:
        return f"{self.url('open-questions')}#{question}"

    def former_ids(self, entry: Entry) -> list[str]:
        """Whole ids, though the file may leave the game's folder off."""
        prefix = f"{self.game.id}/"
        return [name if name.startswith(prefix) else prefix + name for name in entry.formerly]

    def wording(self, citation: Citation) -> str:
        """The Markdown that a citation shows."""
        return masked(self._wording(citation))

    def _wording(self, citation: Citation) -> str:
        rule = self.book.find(citation.name)
        if rule is None:
            return citation.words or citation.name
        if rule.is_printed or citation.words.endswith("#"):
            return renumbered(citation.words, rule.number or rule.title) or rule.name
        return citation.words or rule.name

    def plain(self, text: str, *, folds: bool = True) -> str:
        cited = replace_citations(text, self.wording)
        if "\n#" in cited:
            cited = rewritten(cited, _SUBHEADING.finditer(prose_of(cited)), lambda _: "\n")
        return plain_text(spelt_out(cited, self.book.icons), folds=folds)

    def opening(self, text: str) -> str:
        """The first paragraph of a rule or an answer, as plain text."""
        plain = self.plain(_lead(text), folds=False)
        return plain if len(plain) <= _OPENING else f"{plain[:_OPENING].rsplit(' ', 1)[0]} …"

    @cached_property
    def anchors(self) -> dict[str, str]:
        """Every id that a link may hold, past or present, and where it leads today."""
        former, present = {}, {}
        for rule in self.rules.values():
            present[rule.id] = self.rule_url(rule.id)
            former.update(dict.fromkeys(rule.formerly, present[rule.id]))
        for entry in self.shown.values():
            present[entry.id] = self.entry_url(entry)
            former.update(dict.fromkeys(self.former_ids(entry), present[entry.id]))
        return former | present


def catalogues_of(
    book: Rulebook, example: str | None = None, config: Config | None = None
) -> list[Catalogue]:
    """One for each of a game's editions, oldest first."""
    editions = [Catalogue(each, example, config) for each in book.editions]
    for each in editions:
        each.editions = editions
    return editions


def _lead(text: str) -> str:
    """The first paragraph. A box or a heading that opens the text lends it only its title."""
    text = _COMMENTS.sub("", text)
    if box := _BOX.match(text):
        title = box[2].capitalize() if box[3] is None else box[3]
        if box[1] == "???":  # what is folded away stays so
            return title
        return _titled(title, dedent(box[4]).strip() or text[box.end() :])
    if heading := re.match(r"\s*#{1,6} +([^{\n]*).*\n", text):
        return _titled(heading[1].strip(" #"), text[heading.end() :])
    return first_paragraph(text)


def _titled(title: str, text: str) -> str:
    lead = _lead(text)
    stop = ":" if lead and title[-1:].isalnum() else ""
    return f"{title}{stop}\n\n{lead}".strip()


def _precedence(entry: Entry) -> tuple[bool, bool, float]:
    """Errata come straight after their rule, and what no longer holds comes last."""
    order = inf if entry.order is None else entry.order
    return entry.status != "published", entry.kind != "erratum", order
