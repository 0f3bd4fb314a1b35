"""Every stretch of an editor's words that can be translated, and a game with others in their place.

One walk serves both: whatever it offers to a translator, it can also replace.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from tablejudge.content.languages.prose import (
    cut_at_headings,
    front_matter_of,
    retitled,
    title_in,
    title_of,
    with_anchors_of,
)
from tablejudge.content.model import Entry, Page, Rule, Rulebook, SearchAids, Source, Subject

# Of the last word of a context, those whose text is Markdown blocks, and those that are lists.
BLOCKS, LISTS = ("text", "answer", "prose"), ("also", "also-asked", "synonyms")
# Around prose that stays in the original's language. The plugin makes one element of the two.
OPEN, CLOSE = '<div data-original="{}"></div>', '<div data-original=""></div>'


class Passage(NamedTuple):
    id: str
    part: str
    text: str
    page: str = ""  # on which it is shown, if it has one
    formerly: tuple[str, ...] = ()

    @property
    def context(self) -> str:
        """Its `msgctxt`."""
        is_named = self.part in ("topic", "tag", "synonyms", "menu")
        return (f"{self.part} {self.id}" if is_named else f"{self.id} {self.part}").strip()


LABEL = Passage("", "label", "A translation.")
# Gives a passage's translation, or None.
Translator = Callable[[Passage], str | None]


class Retelling:
    """`original` is the code with which untranslated prose is marked."""

    def __init__(self, translator: Translator, original: str = "") -> None:
        self._translator, self._original = translator, original

    def say(self, passage: Passage) -> str:
        return (passage.text.strip() and self._translator(passage)) or passage.text

    def book(self, book: Rulebook) -> Rulebook:
        """One edition. Ids, numbers, standings, digests and outcomes stay."""
        sources = {name: self._source(source) for name, source in book.sources.items()}
        pages = tuple(self._page(page, sources) for page in book.pages)
        told = {rule.id: rule for page in pages for rule in page.rules}
        entries = {n: self._entry(e, book) if e.is_shown else e for n, e in book.entries.items()}
        asked = {
            name: self._list(Passage(name, "also-asked", "", _page_of(book, name)), words)
            for name, words in book.search.also_asked.items()
        }
        synonyms: dict[str, list[str]] = {}
        for term, words in book.search.synonyms.items():
            # The term stays too, as it is in whatever is not translated.
            own = self._list(Passage(term, "synonyms", ""), [term, *words])
            synonyms |= {term: words, own[0]: own[1:]}
        return replace(
            book,
            pages=pages,
            rules={name: told.get(name, rule) for name, rule in book.rules.items()},
            sources=sources,
            entries=entries,
            search=SearchAids(synonyms, asked),
            terms=tuple(self._subject("term", each, book) for each in book.terms),
            components=tuple(self._subject("component", each, book) for each in book.components),
        )

    def other_page(self, path: str, text: str) -> str:
        front = front_matter_of(text)
        parts = self._front(path, front), self._prose(path, text[len(front) :])
        return with_anchors_of(text, "\n\n".join(filter(None, parts)) + "\n", self._original)

    def _front(self, path: str, front: str) -> str:
        title = title_in(front)
        said = self.say(Passage(path, "title", title, path))
        return front if said == title else retitled(front, said)

    def _prose(self, path: str, text: str) -> str:
        parts = []
        for part in cut_at_headings(text):
            said = self._translator(Passage(path, "prose", part, path))
            if said is None and self._original:
                # A heading is marked by itself, as pages are cut and titled by theirs.
                title, _, rest = part.partition("\n") if part[0] == "#" else ("", "", part)
                marked = (OPEN.format(self._original), rest, CLOSE) if rest.strip() else ()
                said = "\n\n".join(filter(None, (title, *marked)))
            parts.append(said or part)
        return "\n\n".join(parts)

    def _page(self, page: Page, sources: dict[str, Source]) -> Page:
        front, rules = front_matter_of(page.text), list[Rule]()
        written = page.text.split("\n")
        lines = self._front(page.path, front).split("\n") if front else []
        done = front.count("\n") + bool(front)

        def add_prose(end: int) -> None:
            if prose := self._prose(page.path, "\n".join(written[done:end])):
                lines.extend((*prose.split("\n"), ""))

        for rule in page.rules:
            add_prose(rule.line - 1)
            title, text = (
                self.say(Passage(rule.id, part, words, page.path, rule.formerly))
                for part, words in (("title", rule.title), ("text", rule.text))
            )
            lines.append(written[rule.line - 1].replace(rule.title, title, 1))
            line = len(lines)
            lines += ("", *text.split("\n")) if text else ()
            own = tuple(sources.get(source.id, source) for source in rule.sources)
            told = replace(rule, title=title, text=text, sources=own, origin=rule.written_at)
            rules.append(replace(told, line=line, last_line=len(lines)))
            lines.append("")
            done = rule.last_line
        add_prose(len(written))
        titles = {old.title: new.title for old, new in zip(page.rules, rules, strict=True)}
        rules = [replace(r, above=tuple(titles.get(name, name) for name in r.above)) for r in rules]
        text = with_anchors_of(page.text, "\n".join(lines), self._original)
        title = title_of(text) or page.title
        return replace(page, title=title, text=text, rules=tuple(rules), origins=())

    def _entry(self, entry: Entry, book: Rulebook) -> Entry:
        page, folder = _page_of(book, entry.id), f"{book.game.id}/"
        former = tuple(folder + name.removeprefix(folder) for name in entry.formerly)
        scenario = entry.scenario
        question = self.say(Passage(entry.id, "question", entry.question, page, former))
        answer = self.say(Passage(entry.id, "answer", entry.answer, page, former))
        if given := scenario.entry.get("also-asked"):
            asked = self._list(Passage(entry.id, "also-asked", "", page, former), given)
            scenario = scenario._replace(entry={**scenario.entry, "also-asked": asked})
        source = entry.source
        return replace(
            entry,
            scenario=scenario,
            question=question,
            answer=answer,
            topic=self.say(Passage(entry.topic, "topic", entry.topic, page)),
            filed_under=entry.topic,
            source=self._source(source) if source and source.id in book.sources else source,
        )

    def _source(self, source: Source) -> Source:
        name = f"source:{source.id}"
        title = self.say(Passage(name, "title", source.title))
        return replace(source, title=title, note=self.say(Passage(name, "note", source.note)))

    def _subject(self, kind: str, subject: Subject, book: Rulebook) -> Subject:
        name, page = f"{kind}:{subject.id}", _page_of(book, subject.rule)
        called = self.say(Passage(name, "name", subject.name, page))
        also = self._list(Passage(name, "also", "", page), subject.also)
        return replace(
            subject,
            name=called,
            text=self.say(Passage(name, "text", subject.text, page)),
            also=(*also, *([subject.name] if called != subject.name else [])),
            tags=tuple(self.say(Passage(tag, "tag", tag, page)) for tag in subject.tags),
        )

    def _list(self, passage: Passage, items: Iterable[str]) -> list[str]:
        said = self.say(passage._replace(text="\n".join(items)))
        return [*filter(None, map(str.strip, said.split("\n")))]


def _page_of(book: Rulebook, name: str) -> str:
    """Of a rule, or of an entry's first."""
    entry = book.entries.get(name)
    rule = book.rules.get(entry.rules[0] if entry and entry.rules else name)
    return rule.page if rule else ""
