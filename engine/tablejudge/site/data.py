"""A game as JSON: the index that its pages fetch, and the files published for bots."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote, unquote

from tablejudge.content.model import Entry, Rule, Source
from tablejudge.core.messages import t, translated
from tablejudge.core.schema.kinds import Data
from tablejudge.formats.json_schema import json_schema
from tablejudge.runtime.cache import hashed_name
from tablejudge.site.catalogue import Catalogue
from tablejudge.site.editions.absent import absent_from
from tablejudge.site.hosts import ask_address, edit_address
from tablejudge.site.languages.checker import language_file
from tablejudge.site.standings import STANDINGS

FORMAT = 1


class GameIndex(NamedTuple):
    path: str
    content: bytes
    rules: dict[str, Data]
    questions: dict[str, str]


def game_index(catalogue: Catalogue, engine: Data, new_file: str | None) -> GameIndex:
    game, config = catalogue.game, catalogue.config
    rules = {
        rule.id: {
            "number": rule.number,
            "title": catalogue.opening(rule.title),
            "standing": rule.standing,
            "url": catalogue.rule_url(rule.id),
            "preview": _preview(catalogue, rule),
            "wording": rule.wording,
        }
        for rule in catalogue.rules.values()
    }
    # A game's code may still cite a rule by a former id.
    rules |= {old: rules[rule.id] for rule in catalogue.rules.values() for old in rule.formerly}
    questions = {question.id: catalogue.question_url(question.id) for question in game.questions}
    entries = [
        {
            **_filed(entry),
            "url": catalogue.entry_url(entry),
            "rules": entry.rules,
            "cites": entry.judgement.outcome.cites if entry.judgement else (),
        }
        for entry in catalogue.published
    ]
    # A draft is only for an editor to know of.
    known = catalogue.book.entries if config and config.serving else catalogue.shown
    checkers = {each.book.edition: each.checker_url for each in catalogue.editions}
    spoken = next(iter(language_file(game.id)), None) if engine else None
    content = _encode(
        {
            "game": game.id,
            "title": translated(game.title),
            **(
                {"edition": catalogue.book.edition, "editions": checkers}
                if catalogue.edition
                else {}
            ),
            "engine": engine,
            **({"language": spoken} if spoken else {}),
            "checker": catalogue.checker_url,
            "newFile": new_file,
            "editFile": config and edit_address(config, config.scenarios),
            "ask": config and ask_address(config),
            "written": _written_path(catalogue),
            "rules": rules,
            "standings": {name: translated(standing.label) for name, standing in STANDINGS.items()},
            "questions": questions,
            "terms": {
                term.id: {
                    "name": term.name,
                    "preview": catalogue.opening(term.text),
                    "rule": term.rule,
                }
                for term in catalogue.terms
            },
            "errata": _errata(catalogue),
            "entries": entries,
            "unpublished": [_filed(e) for e in known.values() if e.status != "published"],
        }
    )
    name = catalogue.folder.replace("/", "-")
    path = f"assets/tablejudge/{hashed_name(f'{name}.json', content)}"
    return GameIndex(path, content, rules, questions)


def _preview(catalogue: Catalogue, rule: Rule) -> str:
    text = catalogue.opening(rule.text)
    is_outdated = catalogue.is_outdated(rule.id)
    return t("{text} (This translation may be out of date.)", text=text) if is_outdated else text


def published(catalogues: Sequence[Catalogue]) -> dict[str, bytes]:
    """By path. Every address in them is from the site's root."""
    files: Data = {"anchors.json": {c.game.id: _anchors(c) for c in catalogues if c.is_first}}
    games = []
    for catalogue in catalogues:
        game = catalogue.game
        head = {"format": FORMAT, "game": game.id}
        head |= {"edition": catalogue.book.edition} if catalogue.edition else {}
        paths = _paths(catalogue)
        rules = [_rule(catalogue, rule) for rule in catalogue.rules.values()]
        entries = [_entry(catalogue, entry) for entry in catalogue.shown.values()]
        files[paths["rules"]] = head | {"rules": rules, "questions": _questions(catalogue)}
        files[paths["entries"]] = head | {"entries": entries}
        if catalogue.book.has_engine:
            files[_written_path(catalogue)] = _written(catalogue)
        if catalogue.is_first:
            files[paths["schema"]] = json_schema(game)
            games.append({"id": game.id, "title": game.title, **paths, **_editions(catalogue)})
        else:
            files[f"{catalogue.folder}/anchors.json"] = {game.id: _anchors(catalogue)}
    files["tablejudge.json"] = {"format": FORMAT, "games": games}
    made = {path: _encode(data) for path, data in files.items()}
    for catalogue in catalogues:
        if catalogue.is_first and catalogue.book.has_engine:
            made |= language_file(catalogue.game.id)
    return made


def _paths(catalogue: Catalogue) -> dict[str, str]:
    own = {name: f"{catalogue.folder}/{name}.json" for name in ("rules", "entries")}
    return {"url": catalogue.url("index"), **own, "schema": f"{catalogue.game.id}/schema.json"}


def _editions(first: Catalogue) -> Data:
    editions = [{"id": c.book.edition, "title": c.label, **_paths(c)} for c in first.editions]
    listed = {"editions": editions, "default-edition": first.game.default_edition}
    return listed if first.edition else {}


def _anchors(catalogue: Catalogue) -> dict[str, str]:
    """What only another edition has leads to the line that says so."""
    lacking = {name: f"{each.page}#{quote(name)}" for name, each in absent_from(catalogue).items()}
    former = {
        name: lacking[unquote(today)]
        for other in catalogue.others
        for name, url in other.anchors.items()
        if unquote(today := url.partition("#")[2]) in lacking
    }
    return former | catalogue.anchors


def _errata(catalogue: Catalogue) -> dict[str, list[str]]:
    """The opening of each, under every id of its rule."""
    errata: dict[str, list[str]] = {}
    for entry in catalogue.published:
        for rule in entry.rules if entry.is_correction else ():
            for name in (rule, *catalogue.rules[rule].formerly):
                errata.setdefault(name, []).append(catalogue.opening(entry.answer))
    return errata


def _written(catalogue: Catalogue) -> Data:
    """Leaves out an entry that names an unpublished rule: saved without it, it would lose it.

    And one that came in a game's package, whose file is not in the site's repository,
    and one that is not the same in every edition.
    """
    book = catalogue.book
    own = (entry for entry in catalogue.published if not entry.file.is_relative_to(book.code))
    written = {entry.id: book.entries[entry.id].scenario.entry for entry in own}
    return {
        name: keys
        for name, keys in written.items()
        if all(map(book.find, (*keys.get("rules", ()), *keys.get("reviewed", ()))))
        and all(_stated(other, name) == _stated(catalogue, name) for other in catalogue.others)
    }


def _stated(catalogue: Catalogue, name: str) -> object:
    entry = catalogue.book.entries.get(name)
    return entry and (entry.scenario.entry, entry.scenario.expect)


def _filed(entry: Entry) -> Data:
    """Enough for the checker to tell an entry's file when it is loaded."""
    suffix = {} if entry.file.suffix == ".yaml" else {"suffix": entry.file.suffix}
    return {"id": entry.id, "question": entry.question, **suffix}


def _written_path(catalogue: Catalogue) -> str:
    """Entries' keys as their files have them, which the checker fetches to edit one.

    No hash in its name, or any edit of an answer would change every page.
    """
    return f"{catalogue.folder}/written.json"


def _rule(catalogue: Catalogue, rule: Rule) -> Data:
    return {
        "id": rule.id,
        "number": rule.number,
        "title": rule.title,
        "text": rule.text,
        "standing": rule.standing or None,
        "sources": [_source(source) for source in rule.sources],
        "formerly": rule.formerly,
        "url": catalogue.rule_url(rule.id),
    }


def _entry(catalogue: Catalogue, entry: Entry) -> Data:
    entry = catalogue.book.entries[entry.id]
    judgement = entry.judgement if entry.status == "published" else None
    return {
        "id": entry.id,
        "question": entry.question,
        "answer": entry.answer,
        "rules": entry.rules,
        "kind": entry.kind,
        "spoiler": entry.is_spoiler,
        "topic": entry.topic or None,
        "standing": entry.standing or None,
        "source": entry.source and _source(entry.source),
        "date": entry.date or None,
        "status": entry.status,
        "superseded-by": entry.superseded_by or None,
        "formerly": catalogue.former_ids(entry),
        "stale": entry.stale,
        "url": catalogue.entry_url(entry),
        "scenario": judgement and entry.scenario._replace(entry={}, expect={}).to_json(),
        "outcome": judgement and judgement.outcome.to_json(),
    }


def _questions(catalogue: Catalogue) -> list[Data]:
    return [
        {
            "id": question.id,
            "text": question.text,
            "readings": question.readings,
            "default": question.default,
            "reason": question.reason,
            "rules": question.rules,
            "url": catalogue.question_url(question.id),
        }
        for question in catalogue.questions
    ]


def _source(source: Source) -> Data:
    return {"title": source.title, "url": source.url or None}


def _encode(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
