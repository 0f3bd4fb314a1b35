"""A rulebook as pages, merged with the last printing and with what editors did to that."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path
from typing import Any

from tablejudge.content.importers.labels import DOTTED, steps
from tablejudge.content.importers.manuscript import Manuscript, read_manuscript
from tablejudge.content.importers.markup import plain, publishable, slug, with_pictures
from tablejudge.content.importers.outline import Part, read_outline
from tablejudge.content.importers.plan import Plan, read_record
from tablejudge.content.importers.printings import Match, match_parts
from tablejudge.content.importers.references import Numbers, cited
from tablejudge.content.model import Refusal, Rule, Rulebook, invalid
from tablejudge.content.rules.headings import RULE_ID
from tablejudge.content.rules.numbers import without_numbers
from tablejudge.content.rules.rulebooks import GENERATED
from tablejudge.content.rules.words import digest

OPENING = "introduction.md"
_FILLERS = re.compile(r"(?i)\b(?:an?|the|of|to|if|is|are|in|on|that|and|or)\b")


@dataclass
class Block:
    """A rule's heading, and all that is on its page up to the next rule's."""

    id: str
    level: int
    number: str
    title: str
    text: str
    extras: str = ""  # what an editor added in its braces
    formerly: tuple[str, ...] = ()
    page: str = ""
    line: int = 1

    def __str__(self) -> str:
        number = self.number and f"number={self.number}"
        formerly = f"formerly={','.join(self.formerly)}" if self.formerly else ""
        braces = " ".join(filter(None, (f"#{self.id}", number, self.extras, formerly)))
        heading = " ".join(filter(None, ("#" * self.level, self.title, f"{{{braces}}}")))
        return f"{heading}\n\n{self.text}".rstrip()


def wording(part: Part | Block | None) -> str | None:
    return digest(without_numbers(part.title), without_numbers(part.text)) if part else None


def read_printing(plan: Plan, path: Path) -> tuple[Manuscript, str, list[Part]]:
    """With what comes before its first rule, and its rules."""
    if plan.book and plan.book.packaged_docs:
        cause = f"{plan.game} takes its rules from its package, so none is imported here."
        raise Refusal(invalid(path, 1, cause, "Import them as another game."))
    manuscript = read_manuscript(path)
    opening, parts = read_outline(manuscript)
    if not parts:
        cause = "No numbered heading or paragraph was found in this."
        raise Refusal(
            invalid(path, 1, cause, "Start each rule with its number, as in `1.2 Setup`.")
        )
    parts = _in_chapters(parts)
    _note_repeats(parts, manuscript)
    for part in parts:
        part.title = with_pictures(part.title, manuscript, part.line, is_title=True)
        part.title = part.title.replace("{", "&#123;").replace("}", "&#125;")
        part.text = publishable(part.text, manuscript, part.line)
    return manuscript, publishable(opening, manuscript, 1), parts


def refuse_a_stranger(plan: Plan, path: Path, matched: int, old: int, new: int) -> None:
    if matched < min(old, new) / 3 and plan.winner != "source":
        cause = f"Only {matched} of the game's {old} rules are in this."
        advice = "Give another book its own --game, or add --overwrite to replace this one."
        raise Refusal(invalid(path, 1, cause, advice))


def plan_rules(plan: Plan, path: Path, title: str = "") -> None:
    manuscript, opening, parts = read_printing(plan, path)
    for page in plan.book.pages if plan.book else ():
        if page.origins:
            cause = "This page has rules of later editions alone, which an import would lose."
            advice = "Move them to their edition's folder, or import with --edition."
            raise Refusal(invalid(plan.config.docs / page.path, 1, cause, advice))
    record = read_record(plan.folder)
    heads, site = read_site(plan.book)
    old = last_printing(record, plan.book)
    matches = match_parts(old, parts)
    refuse_a_stranger(plan, path, len(matches), len(old), len(parts))
    give_ids(parts, matches, old, plan.book)
    opening = cite(opening, parts, manuscript)
    pages = merged(plan, parts, old if record else [], {part.id for part in old}, site)
    _write(plan, pages, heads, site)
    top = re.match(r"#+ (.*)", opening)
    named = plain(top[1]) if top and not re.search(r"(?i)contents|introduction", top[1]) else ""
    opening = _write_opening(plan, opening, record.get("opening"))
    plan.refuse_clashes()
    plan.put_record(plan.folder, {"opening": opening, "rules": [*map(recorded, parts)]})
    plan.report += report(plan, parts, matches, old, pages)
    plan.adopt(manuscript, title or named)


def _in_chapters(parts: list[Part]) -> list[Part]:
    """Each page needs a title, which a book of bare paragraphs does not give."""
    whole: list[Part] = []
    made: Part | None = None
    for part in parts:
        own = steps(part.number)
        if part.parent is None and (len(own) > 1 or not (part.heading or part.title)):
            title = f"Chapter {own[0]}" if len(own) > 1 else "Rules"
            if made is None or made.title != title:
                whole.append(made := Part(part.line, 1, title=title))
            part.parent = made
        elif part.parent is None:
            kind = "Chapter" if part.number.isdecimal() else "Appendix"
            made, part.title = None, part.title or f"{kind} {part.number}"
        whole.append(part)
    return whole


def _note_repeats(parts: list[Part], manuscript: Manuscript) -> None:
    numbers: dict[str, Part] = {}
    for part in parts:
        if part.number and numbers.setdefault(part.number, part) is not part:
            cause = f"The number {part.number} is repeated. References lead to the first."
            manuscript.remark(part.line, cause)


def read_site(book: Rulebook | None) -> tuple[dict[str, str], dict[str, Block]]:
    """What each page has above its first rule, and every rule."""
    heads, blocks = {}, {}
    for page in book.pages if book else ():
        lines, name = page.text.split("\n"), page.path.partition("/")[2]
        starts = [*(rule.line - 1 for rule in page.rules), len(lines)]
        heads[name] = "\n".join(lines[: starts[0]]).strip()
        for rule, end in zip(page.rules, starts[1:], strict=True):
            braces = lines[rule.line - 1].rpartition("{")[2].partition("}")[0]
            braces = re.sub(r"\s*([=,])\s*", r"\1", braces)
            extras = " ".join(re.findall(r"(?i)\b(?!number=|formerly=)[\w-]+=\S+", braces))
            text = "\n".join(lines[rule.line : end]).strip("\n").rstrip()
            blocks[rule.id] = Block(
                rule.id,
                rule.level,
                rule.number,
                rule.title,
                text,
                extras,
                rule.formerly,
                name,
                rule.line,
            )
    return heads, blocks


def recorded(part: Part) -> dict[str, str]:
    parent = part.parent.id if part.parent else ""
    return {
        "id": part.id,
        "in": parent,
        "number": part.number,
        "title": part.title,
        "text": part.text,
    }


def last_printing(record: dict[str, Any], book: Rulebook | None) -> list[Part]:
    """With no record, the site's printed rules stand in for it."""
    parts: dict[object, Part] = {}
    for each in record.get("rules", ()):
        # An editor may have renamed it since.
        rule = book.find(each["id"]) if book else None
        is_renamed = rule and all(other["id"] != rule.id for other in record["rules"])
        name = rule.id if rule and is_renamed else each["id"]
        parts[each["id"]] = Part(
            0, 0, each["number"], each["title"], each["text"], [], parts.get(each["in"]), name
        )
    printed: list[Rule] = (
        [r for r in book.rules.values() if r.is_printed] if book and not record else []
    )
    for rule in printed:
        parent = parts.get((rule.page, rule.parent_line))
        parts[rule.page, rule.line] = Part(
            0, 0, rule.number, rule.title, rule.text, [], parent, rule.id
        )
    return [*parts.values()]


def give_ids(
    parts: list[Part], matches: dict[Part, Match], old: list[Part], book: Rulebook | None
) -> None:
    """From words, never from numbers. An id that was ever used is not given again."""
    taken = {*(part.id for part in old), *(book.elsewhere if book else ())}
    taken.update(
        name for rule in (book.rules.values() if book else ()) for name in (rule.id, *rule.formerly)
    )
    for part in parts:
        if part in matches:
            part.id = matches[part].old.id
            continue
        own = _slug(part.title or part.text, 5) or "rule"
        chapter = part.above[-1] if part.parent else part
        topic = re.sub(r"^[\d-]+", "", _slug(chapter.title, 3)) or "rules"
        stem = f"{topic}.{own}" if part.parent else f"chapter.{own}"
        within = [_slug(each.title, 3) for each in part.above[:-1] if _slug(each.title, 3)]
        names = chain(
            filter(RULE_ID.fullmatch, part.anchors),
            [stem, *(f"{topic}.{name}.{own}" for name in within)],
            (f"{stem}-{n}" for n in count(2)),
        )
        part.id = next(name for name in names if name not in taken)
        taken.add(part.id)


def _slug(text: str, most: int) -> str:
    words = re.sub(rf":[\w-]+:|{DOTTED}", " ", text.partition("\n\n")[0])
    return slug(_FILLERS.sub("", words), most) or slug(text, most)


def cite(opening: str, parts: list[Part], manuscript: Manuscript) -> str:
    numbers = Numbers((part.number, part.id) for part in parts)
    anchors = {name: part.id for part in reversed(parts) for name in part.anchors}
    ids = {part.id for part in parts}

    def linked(text: str, line: int, name: str) -> str:
        def dead(number: str) -> None:
            manuscript.remark(line, f"{name} refers to {number}, and no rule has that number.")

        return cited(text, numbers, anchors, ids, dead)

    for part in parts:
        part.text = linked(part.text, part.line, part.number or part.name)
        part.title = linked(part.title, part.line, part.number or part.name)
    return linked(opening, 1, "The introduction")


def merged(
    plan: Plan, parts: list[Part], printed: list[Part], imported: set[str], site: dict[str, Block]
) -> dict[str, list[Block]]:
    """Each page's rules. A rule changes only where the printings differ."""
    base = {part.id: part for part in printed}
    pages: dict[str, list[Block]] = {}
    names = {*(f"{name}.md" for name in (*GENERATED, "index")), OPENING}
    names.update(path.name for path in plan.folder.glob("*"))
    names.update(block.page for block in site.values())

    def takes(name: str, part: Part | None, what: str) -> bool:
        ours = site.get(name)
        where = (plan.folder / ours.page, ours.line) if ours else (plan.folder, 1)
        clash = invalid(*where, f"An editor has changed {name}, and this printing {what} it.")
        was, now, new = (
            each and (wording(each), re.findall(r"(?s)<!--.*?-->", each.text))
            for each in (base.get(name), ours, part)
        )
        return plan.settle(was, now, new, clash)

    # A chapter that is gone altogether is wanted afresh.
    present = {[part, *part.above][-1] for part in parts if part.id in site}

    page: list[Block] = []
    for part in parts:
        ours = site.get(part.id)
        if part.parent is None:
            stem = slug(part.title) or "chapter"
            tries = chain([f"{stem}.md"], (f"{stem}-{n}.md" for n in count(2)))
            name = ours.page if ours and ours.level == 1 else ""
            name = name if name and name not in pages else next(n for n in tries if n not in names)
            names.add(name)
            page = pages[name] = []
        block = Block(part.id, min(len(part.above) + 1, 6), part.number, part.title, part.text)
        is_taken = [part, *part.above][-1] not in present or takes(part.id, part, "changes")
        was = base.get(part.id)
        if ours:
            block = replace(block, extras=ours.extras, formerly=ours.formerly)
            if was and was.number == part.number != "":
                block.number = ours.number
            is_laid_out = was and ours.text != was.text and wording(ours) == wording(part)
            if not is_taken or is_laid_out:
                block = replace(block, title=ours.title, text=ours.text)
        if ours or is_taken:
            page.append(block)
    _keep_the_rest(
        pages, site, {n for n in imported - {p.id for p in parts} if takes(n, None, "drops")}, base
    )
    return pages


def _keep_the_rest(
    pages: dict[str, list[Block]],
    site: dict[str, Block],
    dropped: set[str],
    base: dict[str, Part],
) -> None:
    """An editor's own rule stays after its neighbour. A dropped rule's id passes to its parent."""
    placed = {block.id: (page, block) for page in pages.values() for block in page}
    touched = {block.page for block in site.values() if block.id in placed or block.id in dropped}
    numbers = {block.number for _, block in placed.values()}
    previous: Block | None = None
    for block in site.values():
        if block.page in touched and block.id not in placed and block.id not in dropped:
            is_beside = previous is not None and previous.page == block.page
            page, after = (
                placed[previous.id]
                if previous and is_beside
                else (pages.setdefault(block.page, []), None)
            )
            own = block
            if block.number in numbers and block.number:
                own = replace(block, number="", title=block.title or f"Formerly {block.number}")
            page.insert(page.index(after) + 1 if after else len(page), own)
            placed[block.id] = page, own
        previous = block if block.id in placed else previous
    for name in sorted(dropped & site.keys()):
        above = [part.id for part in base[name].above] if name in base else []
        heir = placed[next(each for each in (*above, *placed) if each in placed)][1]
        heir.formerly += (name, *site[name].formerly)
    for name in touched:
        pages.setdefault(name, [])


def _write(
    plan: Plan, pages: dict[str, list[Block]], heads: dict[str, str], site: dict[str, Block]
) -> None:
    blocks = [*chain(*pages.values()), *(each for each in site.values() if each.page not in pages)]
    known = {name for block in blocks for name in (block.id, *block.formerly)}
    for name, page in pages.items():
        text = "\n\n".join(filter(None, (heads.get(name), *map(str, page))))
        for gone in {*re.findall(r"\[\[([\w.-]+)\\?\|", text)} - known:  # removed by an editor
            text = re.sub(rf"\[\[{re.escape(gone)}\\?\|([^][]*)\]\]", r"\1", text)
        plan.put(plan.folder / name, f"{text}\n" if text else None)


def as_page(opening: str) -> str:
    """All that comes before the first chapter is a page with no rules."""
    if not re.sub(r"\A#+ .*", "", opening).strip():
        return ""
    if top := re.match(r"#+ (.*)", opening):
        return f"# {top[1]}" + re.sub(r"(?m)^# ", "## ", opening[top.end() :])
    return "# Introduction\n\n" + re.sub(r"(?m)^# ", "## ", opening)


def _write_opening(plan: Plan, opening: str, before: str | None) -> str:
    opening = as_page(opening)
    path = plan.folder / OPENING
    pages = plan.book.pages if plan.book else ()
    ours = next((p.text.strip() for p in pages if plan.config.docs / p.path == path), "")
    clash = invalid(path, 1, "An editor has changed this page, and this printing changes it.")
    if plan.settle(before or "", ours, opening, clash):
        plan.put(path, f"{opening}\n" if opening else None)
    return opening


def report(
    plan: Plan,
    parts: list[Part],
    matches: dict[Part, Match],
    old: list[Part],
    pages: dict[str, list[Block]],
) -> Iterator[str]:
    citations = sum(len(re.findall(r"(?<!\\)\[\[", part.title + part.text)) for part in parts)
    chapters = sum(map(bool, pages.values()))
    yield f"Rules: {len(parts):,}. Chapters: {chapters}. Citations: {citations:,}."
    if not old:
        return
    kept = {match.old for match in matches.values()}
    pairs = [(part, matches[part]) for part in parts if part in matches]
    moves = {
        part: f"{was.old.number} → " * (was.old.number != part.number) + part.name
        for part, was in pairs
    }
    lists = {
        "Renumbered": [moves[part] for part, was in pairs if was.old.number != part.number],
        "Reworded": [moves[part] for part, was in pairs if wording(was.old) != wording(part)],
        "New": [part.name for part in parts if part not in matches],
        "Dropped": [f"{part.name} ({part.id})" for part in old if part not in kept],
        "Doubtful": [
            f"{part.name} is taken for {was.old.name} ({part.id})"
            for part, was in pairs
            if was.is_doubtful
        ],
    }
    now = {block.id: wording(block) for page in pages.values() for block in page}
    before = {name: wording(block) for name, block in read_site(plan.book)[1].items()}
    edited = [part.name for part in parts if now.get(part.id) != wording(part)]
    lists["Left as an editor changed them"] = edited
    changed = {part.id for part in old if now.get(part.id) != before.get(part.id)}
    entries = plan.book.entries.values() if plan.book else ()
    lists["Answers to reread"] = [e.id for e in entries if changed.intersection(e.rests_on)]
    yield f"Matched with the last printing: {len(matches):,} of its {len(old):,}."
    for label, items in lists.items():
        yield from (f"{label}: {len(items):,}", *(f"  {item}" for item in items))
