"""Links from one page to a game's rules, entries and other pages."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from tablejudge.checker.html.element import Links, checker_element
from tablejudge.checker.html.markup import Content, Html, tag
from tablejudge.content.code.pictures import check_picture
from tablejudge.content.code.watchdog import playing
from tablejudge.content.model import Entry, Rule, Source, Subject
from tablejudge.core.messages import t
from tablejudge.site.catalogue import Catalogue, page_url, relative
from tablejudge.site.data import GameIndex
from tablejudge.site.hosts import ask_address, edit_address
from tablejudge.site.languages.notices import original_lang, state_of
from tablejudge.site.pages.blocks import separated
from tablejudge.site.prose import is_safe_address
from tablejudge.site.standings import STANDINGS


class SiteLinks(Links):
    """A board's picture is a file of the site, so the build can tell when it is missing."""

    def __init__(self, catalogue: Catalogue, root: str, index: GameIndex) -> None:
        super().__init__(root, index.path, index.rules, index.questions)
        self._config, self._book = catalogue.config, catalogue.book

    def picture_address(self, path: str) -> str:
        if self._config:
            check_picture(path, self._config, self._book)
        return super().picture_address(path)


class Place:
    """The page at `path`, as it speaks of one game."""

    def __init__(self, catalogue: Catalogue, index: GameIndex, path: str) -> None:
        self.catalogue, self.index, self.path = catalogue, index, path
        self.url = page_url(path)

    def href(self, url: str) -> str:
        return relative(url, self.url)

    def file_href(self, path: str) -> str:
        """Of a file in the game's folder."""
        return self.href(f"{self.catalogue.game.id}/{path}")

    def page_link(self, name: str, *words: Content, style: str = "a") -> Html:
        return tag(style, words, href=self.href(self.catalogue.url(name)))

    def checker_link(self) -> Content:
        link = self.page_link("checker", t("Check a table"), style="a.shortcut.main")
        return link if self.catalogue.book.has_engine else None

    def rule_href(self, rule: Rule) -> str:
        """The booklet holds every rule itself."""
        is_booklet = self.path == self.catalogue.path(self.catalogue.booklet)
        return f"#{rule.id}" if is_booklet else self.href(self.catalogue.rule_url(rule.id))

    def cite(self, name: str, words: Content = None) -> Html:
        """A link that previews its rule. By default it shows the rule's number and title."""
        if (rule := self.catalogue.book.find(name)) is None:
            return tag("span", words or name)
        words = words or f"{rule.number} {self.index.rules[rule.id]['title']}".strip()
        return tag("a.cite", words, data_rule=rule.id, href=self.rule_href(rule))

    def term_attributes(self, term: Subject) -> dict[str, str]:
        href = self.href(self.catalogue.term_url(term))
        return {"class": "tj-term", "data-term": term.id, "href": href}

    def term_link(self, term: Subject, words: str) -> Html:
        return tag("a", Html(words), **self.term_attributes(term))

    def cites(self, names: Iterable[str]) -> Content:
        return separated(map(self.cite, names), ", ")

    def entry_link(self, entry: Entry) -> Html:
        href = self.href(self.catalogue.entry_url(entry))
        return tag("a", entry.question, href=href, lang=self.lang(entry, "question"))

    def lang(self, subject: Rule | Entry, part: str) -> str | None:
        """The original's language, if this part is shown untranslated."""
        is_hidden = isinstance(subject, Entry) and subject.is_spoiler and part == "question"
        return None if is_hidden else original_lang(self.catalogue.book.marks, subject.id, part)

    def translation_note(self, subject: Rule | Entry) -> Html:
        catalogue = self.catalogue
        if catalogue.book.marks is None:
            return Html()
        if isinstance(subject, Rule):
            url, page = catalogue.rule_url(subject.id), catalogue.source(subject.page)
        else:
            url = catalogue.entry_url(subject)
            page = catalogue.as_read.rules[subject.rules[0]].page if subject.rules else ""
        return state_of(catalogue.book.marks, subject.id, page, url, self.url)

    def standing(self, standing: str) -> Html:
        if not standing:
            return Html()
        about = self.href(f"{self.catalogue.url('index')}#standings")
        label, meaning = STANDINGS[standing]
        return tag("a.standing", label, data_standing=standing, title=meaning, href=about)

    @property
    def links(self) -> Links:
        return SiteLinks(self.catalogue, self.href(""), self.index)

    def checker(self, entry: Entry, *, unfolded: bool = False) -> Html:
        if entry.judgement is None:
            return Html()
        scenario, judgement = entry.scenario, entry.judgement
        unfolded = unfolded or entry.id == self.catalogue.example
        with playing(entry.file):
            html = checker_element(
                scenario, judgement, self.links, entry_id=entry.id, unfolded=unfolded
            )
        return Html(html)

    def index_mark(self) -> Html:
        """Tells the page's script where to find previews of this game's rules, and its editors."""
        return tag("div", data_index=self.index.path, data_ask=self.ask, hidden=True)

    @property
    def ask(self) -> str | None:
        return ask_address(config) if (config := self.catalogue.config) else None

    def edit(self, subject: Rule | Entry) -> Html:
        """A link to its file at the host. While serving, the script gives its path first."""
        if (config := self.catalogue.config) is None:
            return Html()
        line: int | None = None
        if isinstance(subject, Rule):
            docs = self.catalogue.book.packaged_docs or config.docs
            page, line = self.catalogue.as_read.rules[subject.id].written_at
            file = docs / page
        else:
            file = subject.file
        href = edit_address(config, file)
        if href and line and "#" not in href:
            href += f"#L{line}"
        if not config.serving:
            return tag("a.edit-file", t("Edit"), href=href) if href else Html()
        path = quote(Path(os.path.relpath(file, config.root)).as_posix())
        return tag("a.edit-file", t("Edit"), href=href or "#", data_path=path, data_line=line)


def source_link(source: Source) -> Content:
    linkable = source.url and is_safe_address(source.url)
    return tag("a", source.title, href=source.url) if linkable else source.title


def copy_link(href: str) -> Html:
    return tag("a.copy", t("Copy link"), href=href)
