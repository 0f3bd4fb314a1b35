"""What search can find, as the one file that it fetches. web/search/types.d.ts has its shape."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from tablejudge.content.config import Config
from tablejudge.content.languages.own_pages import own_pages
from tablejudge.content.markup.icons import spelt_out
from tablejudge.content.model import Entry, Rule
from tablejudge.content.rules.citations import replace_citations
from tablejudge.core.messages import t, translated
from tablejudge.core.schema.kinds import Data
from tablejudge.site.catalogue import Catalogue, page_url
from tablejudge.site.editions.differences import answering_otherwise, rewording
from tablejudge.site.hosts import ask_address
from tablejudge.site.languages.notices import search_advice
from tablejudge.site.marks import LABELS, plain_question
from tablejudge.site.search.passages import passages

# No hash in its name, or any edit would change every page that names it.
INDEX = "search/index.json"


def search_index(catalogues: Sequence[Catalogue], config: Config) -> bytes:
    firsts = [each for each in catalogues if each.is_first]
    games = [
        {
            "id": catalogue.game.id,
            "title": translated(catalogue.game.title),
            "checker": catalogue.checker_url,
            "synonyms": catalogue.book.search.synonyms,
            **({"editions": [*map(_edition, catalogue.editions)]} if catalogue.others else {}),
        }
        for catalogue in firsts
    ]
    items = [item for catalogue in firsts for item in _of_editions(catalogue)]
    for path, text in own_pages(config, [each.game.id for each in firsts]):
        items += _prose(path, text)
    index = {
        "games": games,
        "ask": ask_address(config),
        **({"untranslated": advice} if (advice := search_advice(catalogues)) else {}),
        "items": [{k: v for k, v in item.items() if v or k == "url"} for item in items],
    }
    return json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()


def _edition(catalogue: Catalogue) -> Data:
    return {
        "id": catalogue.book.edition,
        "title": catalogue.title,
        "url": catalogue.url("index"),
        "checker": catalogue.checker_url,
        "default": catalogue.is_default,
    }


def _of_editions(first: Catalogue) -> Iterable[Data]:
    """Each once, at the first edition's address. One that some lack names those that have it."""
    if not first.others:
        return _of_game(first)
    found: dict[str, tuple[Data, list[str]]] = {}
    for catalogue in first.editions:
        for item in _of_game(catalogue):
            item["url"] = catalogue.source(item["url"])
            found.setdefault(json.dumps(item), (item, []))[1].append(catalogue.book.edition)
    everywhere = len(first.editions)
    return (
        {**item, "editions": editions} if len({*editions}) < everywhere else item
        for item, editions in found.values()
    )


def _of_game(catalogue: Catalogue) -> Iterator[Data]:
    asked = _wordings(catalogue)
    chapters = {page.path: catalogue.opening(page.title) for page in catalogue.book.pages}
    items = [_rule(catalogue, rule, chapters) for rule in catalogue.rules.values()]
    items += (
        _entry(catalogue, entry, chapters)
        for entry in catalogue.shown.values()
        if entry.status == "published" or _successor(catalogue, entry) is None
    )
    for item in items:
        item["asked"] = asked.get(item["id"])
        if catalogue.is_outdated(item["id"]):
            item["tags"].append(t("Translation may be out of date"))
    items += (
        {
            "kind": "open",
            "url": catalogue.question_url(question.id),
            "title": translated(question.text),
            "lead": t(
                "The rules do not settle this. This site assumes: {reading}", reading=default
            ),
            "more": " ".join(
                translated(text) for text in question.readings.values() if text != default
            ),
            "names": [question.id],
            "tags": [t("Open question")],
        }
        for question in catalogue.questions
        for default in [question.readings[question.default]]
    )
    items += _subjects(catalogue)
    for page in catalogue.book.pages:
        lines = page.text.split("\n")
        for rule in page.rules:
            lines[rule.line - 1 : rule.last_line] = [""] * (rule.last_line - rule.line + 1)
        text = replace_citations("\n".join(lines), catalogue.wording)
        text = spelt_out(text, catalogue.book.icons)
        items += _prose(page.path, text, chapters[page.path])
    return ({"game": catalogue.game.id, **item} for item in items)


def _rule(catalogue: Catalogue, rule: Rule, chapters: Mapping[str, str]) -> Data:
    current = (e for e in catalogue.under.get(rule.id, ()) if e.status == "published")
    # A printed rulebook repeats its titles, and a paragraph goes by the one above it.
    above = rule.above if rule.is_printed else ()
    titles = [chapters[rule.page], *map(catalogue.opening, filter(None, (*above, rule.title)))]
    tags = [t("Has an erratum")] if any(e.kind == "erratum" for e in current) else []
    tags += [t("Differs by edition")] if rewording(catalogue, rule) else []
    return {
        "kind": "rule",
        "id": rule.id,
        "url": catalogue.rule_url(rule.id),
        "number": rule.number,
        "title": titles[-1],
        **_text(catalogue, rule.text),
        "chapter": " › ".join(titles[:-1]),
        "names": rule.formerly,
        "tags": tags,
    }


def _entry(catalogue: Catalogue, entry: Entry, chapters: Mapping[str, str]) -> Data:
    item = {
        "id": entry.id,
        "url": catalogue.entry_url(entry),
        "title": entry.question,
        "chapter": chapters[catalogue.rules[entry.rules[0]].page] if entry.rules else entry.topic,
        "under": entry.rules,
        "names": catalogue.former_ids(entry),
    }
    if entry.status != "published":  # what it once said is neither shown nor searched
        gone = {
            "lead": t("This answer no longer holds."),
            "tags": [translated(LABELS[entry.status])],
        }
        return {"kind": "retired", **item, **gone}
    tags = [t("Erratum")] if entry.kind == "erratum" else []
    tags += [t("May be out of date")] if entry.stale else []
    tags += [t("Differs by edition")] if answering_otherwise(catalogue, entry) else []
    if entry.judgement and entry.judgement.outcome.unmodelled:
        tags.append(t("Computed in part"))
    return {"kind": "answer", **item, **_text(catalogue, entry.answer), "tags": tags}


def _subjects(catalogue: Catalogue) -> Iterator[Data]:
    """One that adds no words to its rule would be that rule's twin, so its names find the rule."""
    places = [(term, t("Glossary"), catalogue.term_url(term)) for term in catalogue.terms]
    places += (
        (c, ", ".join(c.tags), page_url(catalogue.component_path(c))) for c in catalogue.components
    )
    for subject, chapter, url in places:
        if subject.text or not subject.rule:
            about = {"chapter": chapter, "asked": subject.also, **_text(catalogue, subject.text)}
            yield {"kind": "page", "url": url, "title": subject.name, **about}


def _text(catalogue: Catalogue, markdown: str) -> Data:
    """The opening, which a result shows, and the rest, which is only searched."""
    lead = catalogue.opening(markdown)
    whole = catalogue.plain(markdown)
    return {"lead": lead, "more": whole.removeprefix(lead.removesuffix(" …")).strip()}


def _wordings(catalogue: Catalogue) -> dict[str, list[str]]:
    """By id. The question of a replaced answer leads to the answer that holds today."""
    given = catalogue.book.search.also_asked
    asked = defaultdict(list, {name: [*wordings] for name, wordings in given.items()})
    for subject in (*catalogue.terms, *catalogue.components):
        if (rule := catalogue.rules.get(subject.rule)) and not subject.text:
            words = f"{rule.title} {rule.text}".casefold()
            asked[rule.id] += (
                n for n in (subject.name, *subject.also) if n.casefold() not in words
            )
    for entry in catalogue.shown.values():
        asked[entry.id] += entry.scenario.entry.get("also-asked", ())
        if entry.is_spoiler:  # its question finds it, and is not shown
            question = catalogue.book.entries[entry.id].question
            asked[entry.id].append(plain_question(question, catalogue.book.icons))
        if successor := _successor(catalogue, entry):
            asked[successor.id] += (entry.question, *asked[entry.id])
    return asked


def _successor(catalogue: Catalogue, entry: Entry) -> Entry | None:
    seen = {entry.id}
    while (later := catalogue.shown.get(entry.superseded_by)) and later.id not in seen:
        if later.status == "published":
            return later
        entry = later
        seen.add(entry.id)
    return None


def _prose(path: str, text: str, title: str = "") -> Iterator[Data]:
    found = passages(text)
    title = title or next((p.title for p in found if not p.anchor), "") or page_url(path)
    for passage in found:
        yield {
            "kind": "page",
            "url": page_url(path) + (passage.anchor and f"#{passage.anchor}"),
            "title": passage.title or title,
            "lead": passage.lead,
            "more": passage.more,
            "chapter": passage.anchor and title,
        }
