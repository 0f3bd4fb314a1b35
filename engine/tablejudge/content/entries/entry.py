"""A scenario file as an FAQ entry, held against its game's rules."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from textwrap import shorten

from tablejudge.content.disk.files import TextFile, read_text
from tablejudge.content.entries.cases import Case, parse, salvage, typing_slips, with_game
from tablejudge.content.entries.mismatches import compare
from tablejudge.content.entries.reviews import held_to_review
from tablejudge.content.entries.standing import overclaims
from tablejudge.content.model import Entry, Problem, Refusal, Rulebook, Source, invalid
from tablejudge.content.rules.citations import broken_citations, find_citations, replace_citations
from tablejudge.content.rules.pages import UNCLOSED
from tablejudge.content.rules.proofreading import dead_references
from tablejudge.content.rules.rulebooks import closest, unknown_rule
from tablejudge.core.faults import Place
from tablejudge.core.names import Vocabulary, quote
from tablejudge.core.outcome import Outcome
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.scenario import ENTRY
from tablejudge.formats.text import line_at

UNANSWERED = "To be written."  # in a new draft, as prose cannot be read without an answer
_DEFAULTS = {key: field.default or "" for key, field in ENTRY.fields.items()}


def read_entry(name: str, case: Case, rulebook: Rulebook | None, problems: list[Problem]) -> Entry:
    """Without a rulebook, rule ids are taken on trust."""
    given: Data = _DEFAULTS | case.scenario.entry
    cited = [*(rules_of(case.judgement.outcome) if case.judgement else ())]
    cited += (citation.name for citation in find_citations(given["answer"]))
    standing, source = given["standing"], _source(given["source"], rulebook)
    if rulebook and "standing" not in case.scenario.entry:
        standing, sources = rulebook.answers
        source = source or next(iter(sources), None)
    entry = Entry(
        id=name,
        file=case.file.path,
        scenario=case.scenario,
        judgement=case.judgement,
        question=title_of(given),
        answer=given["answer"],
        rules=_todays_ids(rulebook, given["rules"]),
        kind=given["kind"],
        standing=standing,
        source=source,
        date=given["date"],
        status=status_of(case.scenario.entry),
        superseded_by=entry_id(given["superseded-by"]),
        formerly=tuple(map(entry_id, given["formerly"])),
        stale=(),
        rests_on=_todays_ids(rulebook, [*given["rules"], *cited]),
        topic=" ".join(given["topic"].split()),
        order=case.scenario.entry.get("order"),
        is_untitled=not given["question"],
    )
    found = [*compare(case, rulebook), *_faults(entry, case), *case.slips]
    if rulebook:
        found += (
            *_unknown_names(case.file, given, rulebook, case.typed),
            *_unknown_in_outcome(case, rulebook),
        )
        if is_current(entry):
            entry, reasons = held_to_review(entry, rulebook)
            found += (_warning(case, "reviewed", message) for message in reasons)
            found += (_warning(case, *fault) for fault in overclaims(entry, rulebook))
            dead = dead_references(entry.answer, rulebook)
            found += (_warning(case, "answer", message) for message, _ in dead)
    problems += sorted(found, key=lambda problem: problem.line)
    return entry


def faults_in_unread(path: Path, rulebooks: dict[str, Rulebook]) -> list[Problem]:
    """The unknown rules in a file that gave no scenario, so that one run reports every fault."""
    try:
        file = read_text(path)
        entry, others = salvage(with_game(parse(file).data, path, rulebooks))
    except Refusal:
        return []
    game = Vocabulary("game", rulebooks).find(str(others.get("game")))
    unknown = _unknown_names(file, entry, _of_any_edition(rulebooks[game])) if game else ()
    return [*unknown, *typing_slips(file)]


def _of_any_edition(book: Rulebook) -> Rulebook:
    rules = {name: rule for each in book.editions for name, rule in each.rules.items()}
    return replace(book, rules=rules) if book.later else book


def title_of(given: Data) -> str:
    """Its question. A note that has none goes by its first words, up to any markup."""
    if given.get("question") or given.get("kind") != "note" or not given.get("answer"):
        return str(given.get("question", ""))
    text = replace_citations(given["answer"], lambda citation: citation.words.strip("#"))
    # What markup holds may be a spoiler.
    plain, *rest = re.split(r"[<\[{!|>]|\n\s*\n", re.sub(r"[*_`#]", "", text).strip(), maxsplit=1)
    opening = shorten(plain, 80, placeholder=" …").strip(" …")
    is_whole = not rest and opening == " ".join(plain.split())
    return opening if is_whole and opening else f"{opening} …" if opening else "A note"


def status_of(given: Data) -> str:
    return str(given.get("status", "superseded" if "superseded-by" in given else "published"))


def is_current(entry: Entry) -> bool:
    """Whether readers are given it as today's answer."""
    return entry.is_shown and entry.status == "published"


def rules_of(outcome: Outcome) -> tuple[str, ...]:
    """The rules in its trace, and those of the effects that it leaves out."""
    return (*outcome.cites, *(effect.rule for effect in outcome.unmodelled))


def entry_id(typed: str) -> str:
    """An entry's id, from the id itself or from its file's path."""
    name = typed.replace("\\", "/").strip("/").removeprefix("scenarios/")
    return re.sub(r"(?i)\.(ya?ml|json)$", "", name)


def gaps(entry: Entry, case: Case, rulebook: Rulebook) -> Iterator[Problem]:
    """Why a file under scenarios/ is not shown or checked as its editor probably meant."""
    if entry.status == "draft":
        return
    if bool(entry.question) != bool(entry.answer):
        has, lacks = ("question", "answer") if entry.question else ("answer", "question")
        advice = f"Add `{lacks}`, or `status: draft`."
        yield _warning(case, has, f"With no {lacks}, this is not shown. {advice}")
    elif (
        entry.question and rulebook.rules and not (case.scenario.entry.get("rules") or entry.topic)
    ):
        yield _warning(
            case, "question", "This entry is shown under no rule. Add `rules` or `topic`."
        )
    if entry.answer == UNANSWERED:
        yield _warning(case, "answer", f"Readers are shown “{UNANSWERED}” Write the answer.")
    if entry.judgement and not case.scenario.expect:
        advice = "Add one, or let `tablejudge check --update` write it."
        yield _warning(case, "setup", f"With no `expect`, a new outcome goes unnoticed. {advice}")


def _todays_ids(rulebook: Rulebook | None, names: list[str]) -> tuple[str, ...]:
    if rulebook:
        names = [rule.id for name in names if (rule := rulebook.find(name))]
    return tuple(dict.fromkeys(names))


def _source(text: str, rulebook: Rulebook | None) -> Source | None:
    known = rulebook.sources.get(text.casefold()) if rulebook else None
    return known or (Source("", text) if text else None)


def _faults(entry: Entry, case: Case) -> Iterator[Problem]:
    path = case.file.path
    if entry.status == "superseded" and not entry.superseded_by:
        cause = "This entry is superseded, but by nothing."
        yield invalid(path, case.line("status"), cause, "Add `superseded-by` and an entry's id.")
    if entry.superseded_by and entry.status != "superseded":
        cause = f"This entry has `superseded-by`, but is {entry.status}."
        yield invalid(path, case.line("status"), cause, "Make it `superseded`.")
    if entry.kind == "erratum" and not case.scenario.entry.get("rules"):
        cause = "An erratum appears beside its rule, and this names none."
        yield invalid(path, case.line("kind"), cause, "Add `rules`.")
    if any(broken_citations(entry.answer)):
        yield invalid(path, case.line("answer"), UNCLOSED)


def _unknown_names(
    file: TextFile, given: Data, rulebook: Rulebook, typed: Callable[[Place], Place] = tuple
) -> Iterator[Problem]:
    for number, name in enumerate(given.get("rules", ())):
        if name and not rulebook.find(name):
            yield parse(file).invalid(typed(("rules", number)), unknown_rule(rulebook, name))
    for name in dict.fromkeys(each.name for each in find_citations(given.get("answer", ""))):
        if not rulebook.find(name):
            line = _line_in_answer(file, name, typed(("answer",)))
            yield invalid(file.path, line, unknown_rule(rulebook, name))
    source = given.get("source", "")
    is_odd_id = re.fullmatch(r"[\w-]+", source) and source.casefold() not in rulebook.sources
    if is_odd_id and (close := closest(source, rulebook.sources)):
        cause = f"{quote(source)} is not in sources.yaml, so it is shown as typed."
        line = parse(file).line(typed(("source",)))
        yield Problem("warning", file.path, line, f"{cause} Did you mean {quote(close)}?")


def _unknown_in_outcome(case: Case, rulebook: Rulebook) -> Iterator[Problem]:
    """Ids that the code puts together. Those that it spells out are reported where it does."""
    for name in rules_of(case.judgement.outcome) if case.judgement else ():
        if not rulebook.find(name) and name not in rulebook.cited:
            advice = "The game's code cites it for this scenario."
            yield invalid(case.file.path, case.line("steps"), unknown_rule(rulebook, name), advice)


def _line_in_answer(file: TextFile, name: str, place: Place) -> int:
    node = parse(file).trail(place)[-1]
    citation = re.compile(rf"\[\[\s*{re.escape(name)}(?![\w.-])")
    found = citation.search(file.text, node.start, node.end)
    return line_at(file.text, found.start()) if found else node.line


def _warning(case: Case, key: str, message: str) -> Problem:
    return Problem("warning", case.file.path, case.line(key), message)
