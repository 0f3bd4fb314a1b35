"""A printing as an edition of its own: only what differs from the one before is written."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile
from pathlib import Path

from tablejudge.content.disk.files import read_text
from tablejudge.content.editions.folders import OVERLAYS
from tablejudge.content.editions.listing import listing_file
from tablejudge.content.editions.overlays import place_after
from tablejudge.content.importers.entry_editions import end_entries
from tablejudge.content.importers.manuscript import read_words
from tablejudge.content.importers.outline import Part
from tablejudge.content.importers.plan import Plan, read_record
from tablejudge.content.importers.printings import Match, match_parts
from tablejudge.content.importers.rules import (
    OPENING,
    Block,
    as_page,
    cite,
    give_ids,
    last_printing,
    merged,
    plan_rules,
    read_printing,
    read_site,
    recorded,
    refuse_a_stranger,
    report,
    wording,
)
from tablejudge.content.model import Refusal, Rulebook, invalid
from tablejudge.content.rules.rulebooks import GENERATED
from tablejudge.core.editions import Edition, check_editions, find_edition
from tablejudge.core.names import quote
from tablejudge.formats.document import Document

_NO_TEXT = "<!-- This edition gives it no text. -->"  # a bare heading would keep the old one


def plan_edition(plan: Plan, path: Path, typed: str, title: str = "") -> None:
    first = plan.book
    editions = first.game.editions if first else ()
    name = find_edition(editions, typed) or typed.strip().lower()
    ids = [edition.id for edition in editions]
    if name not in ids:
        if not ids and first and first.rules:  # its id is in no address, so it can be changed
            ids = ["first" if name == "1" else "1"]
            plan.report.append(f"The printing that was here is now edition {ids[0]}.")
        ids = [*ids, name]
        _list(plan, path, ids)
    if not first or name == ids[0]:
        plan_rules(plan, path, title)
    else:
        before = ids[ids.index(name) - 1]
        folders = [plan.folder / OVERLAYS / each for each in (before, name)]
        own = next((book for book in first.later if book.edition == name), None)
        earlier = plan.folder if before == ids[0] else folders[0]
        gone = _plan_overlay(plan, path, first.in_edition(before), own, earlier, folders[1])
        if ended := [f"  {entry.id}" for entry in end_entries(plan, first, ids, before, gone)]:
            plan.report += [f"Answers left out, as their rule is gone: {len(ended):,}", *ended]


def _list(plan: Plan, path: Path, ids: list[str]) -> None:
    """Adds the last of these to editions.yaml, where every comment stays."""
    if plan.book and plan.book.has_engine:
        cause = f"The game's code lists no edition {quote(ids[-1])}."
        raise Refusal(
            invalid(plan.book.code, 1, cause, "Add it to `editions`, and run this again.")
        )
    try:
        check_editions([*map(Edition, ids)], "")
    except ValueError as error:
        raise Refusal(invalid(path, 1, str(error))) from None
    pages = {each.stem if each.suffix == ".md" else each.name for each in plan.folder.glob("*")}
    if ids[-1] in (*pages, *GENERATED, OVERLAYS, "index", "glossary", "components"):
        raise Refusal(invalid(path, 1, f"A page is named {quote(ids[-1])}.", "Choose another id."))
    if not (listed := listing_file(plan.folder)):
        if any((plan.folder / OVERLAYS).glob("*")):
            cause = "A game with editions keeps what differs in this folder."
            raise Refusal(invalid(plan.folder / OVERLAYS, 1, cause, "Rename it first."))
        lines = (f"  {json.dumps(name)}:\n" for name in ids)
        plan.put(plan.folder / "editions.yaml", f"editions:\n{''.join(lines)}")
    else:
        file = read_text(listed)
        plan.put(listed, file._replace(text=_appended(file.text, ids[-1])).encode())
    plan.report.append(f"Listed edition {ids[-1]} in editions.yaml.")


def _appended(text: str, name: str) -> str:
    node, quoted = Document(text).trail(("editions",))[-1], json.dumps(name)
    is_map = isinstance(node.value, dict)
    if node.flow:
        head = text[: node.end - 1].rstrip()
        return f"{head.removesuffix(',')}, {quoted}{': {}' * is_map}{text[len(head) :]}"
    assert isinstance(node.value, dict | list)  # it has been read as a list of editions
    last = [*(node.value.values() if isinstance(node.value, dict) else node.value)][-1]
    start = (last.key or last).start
    margin = re.sub(r"\S.*", "", text[: start + 1].rpartition("\n")[2])
    end = f"{text}\n".index("\n", max(start, len(text[: last.end].rstrip())))
    return f"{text[:end]}\n{margin}{f'{quoted}:' if is_map else f'- {quoted}'}{text[end:]}"


def _plan_overlay(
    plan: Plan, path: Path, before: Rulebook, own: Rulebook | None, earlier: Path, folder: Path
) -> set[str]:
    """Gives the rules that it drops.

    `earlier` holds the record of the edition `before`. `own` is this one, if it exists.
    """
    manuscript, opening, parts = read_printing(plan, path)
    record, own_record = read_record(earlier), read_record(folder)
    old, site = last_printing(record, before), read_site(before)[1]
    known = {part.id for part in old}
    # Importing it again keeps the ids of the rules that it added.
    added = [part for part in last_printing(own_record, own) if part.id not in known | {*site}]
    matches = match_parts([*old, *added], parts)
    _restore(plan, before, parts, matches, {*known, *site})
    refuse_a_stranger(plan, path, len(matches), len(old), len(parts))
    give_ids(parts, matches, [*old, *added], before)
    opening = as_page(cite(opening, parts, manuscript))
    # The earlier edition keeps whatever an editor made of it, so nothing can be lost here.
    trial = replace(plan, book=before, winner="source", clashes=[])
    pages = merged(trial, parts, old if record else [], known, read_site(before)[1])
    plan.remarks += (
        replace(clash, severity="warning", message=f"{clash.message} This edition has the file's.")
        for clash in (trial.clashes if record else ())
    )
    files = dict(_overlays(pages, site))
    if opening and opening != record.get("opening"):
        files[OPENING] = f"{opening}\n"
    written = own_record.get("files", {})
    for name in sorted({*files, *written}):
        file = folder / name
        clash = invalid(file, 1, "An editor has changed this page, and this printing changes it.")
        ours = read_words(file) if file.exists() else None
        if plan.settle(written.get(name), ours, files.get(name), clash):
            plan.put(file, files.get(name))
    plan.refuse_clashes()
    plan.put_record(folder, {"opening": opening, "rules": [*map(recorded, parts)], "files": files})
    kept = {part: match for part, match in matches.items() if match.old.id in known}
    plan.report += report(trial, parts, kept, old, pages)
    plan.adopt(manuscript, "")
    return site.keys() - {block.id for page in pages.values() for block in page}


def _restore(
    plan: Plan, before: Rulebook, parts: list[Part], matches: dict[Part, Match], present: set[str]
) -> None:
    """Matches the rules that an earlier edition had, and the one `before` has lost."""
    books = plan.book.editions if plan.book else ()
    for book in reversed([*takewhile(lambda each: each is not before, books)]):
        taken = present | {match.old.id for match in matches.values()}
        if len(matches) < len(parts) and book.rules.keys() - taken:
            folder = plan.folder if book is plan.book else plan.folder / OVERLAYS / book.edition
            for part, match in match_parts(last_printing(read_record(folder), book), parts).items():
                if match.old.id not in taken and not match.is_doubtful:
                    matches.setdefault(part, match)


def _overlays(pages: dict[str, list[Block]], site: dict[str, Block]) -> Iterator[tuple[str, str]]:
    """Each page's name, and the text that turns the site's into it."""
    placed = {block.id for page in pages.values() for block in page}
    for name, page in pages.items():
        was = [block for block in site.values() if block.page == name]
        gone = [block.id for block in was if block.id not in placed]
        after = _moves([block.id for block in was], page)
        told = (_differing(block, site.get(block.id), name, after.get(block.id)) for block in page)
        front = f"---\nremoved: [{', '.join(gone)}]\n---" if gone else ""
        if text := "\n\n".join(filter(None, (front, *told))):
            yield name, f"{text}\n"


def _moves(was: list[str], page: list[Block]) -> dict[str, str]:
    """For each rule that would not stand where it should, the one that it follows."""
    levels = {block.id: block.level for block in page}
    order = [name for name in was if name in levels]
    order[:0] = (block.id for block in page[:1] if block.id not in order)
    after = {}
    for above, block in pairwise(page):
        if order[order.index(above.id) + 1 :][:1] != [block.id]:
            order = [name for name in order if name != block.id]
            at = place_after([levels[name] for name in order], order.index(above.id), block.level)
            order.insert(at, block.id)
            after[block.id] = above.id
    return after


def _differing(block: Block, old: Block | None, page: str, after: str | None) -> str:
    """Empty if the edition before says it all."""
    keys = [key for key in block.extras.split() if not key.lower().startswith("editions=")]
    told = replace(block, extras=" ".join([*keys, *([f"after={after}"] if after else [])]))
    told.formerly = ()  # a dropped rule is gone from this edition, and no other takes its id
    if not old:
        return str(told)
    if wording(replace(block, title="")) != wording(replace(old, title="")):
        return str(replace(told, text=told.text or _NO_TEXT))
    is_same = (wording(old), old.level, old.number) == (wording(block), block.level, block.number)
    return "" if is_same and old.page == page and not after else str(replace(told, text=""))
