"""`tablejudge review`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator

from tablejudge.audit.check import Report, check
from tablejudge.audit.upkeep import review_record, reviewed
from tablejudge.cli.console import counted, exit_status, report_problems, say
from tablejudge.cli.inputs import paths_or_site
from tablejudge.cli.terminal import ask, can_ask, progress, say_styled
from tablejudge.content.disk.files import rewrite
from tablejudge.content.editions.faults import in_editions
from tablejudge.content.history.changes import word_diff
from tablejudge.content.history.rewordings import NOT_FOUND, Correction, Rewording, Rewordings
from tablejudge.content.model import Entry, Refusal, Rule, Rulebook, invalid
from tablejudge.core.names import listing

_QUESTION = "Does the answer hold? [a]ccept, [s]kip, [q]uit:"
# The signs say it too, for a terminal with no colour.
_MARKS = {"same": ("{} ", ""), "removed": ("[-{}-] ", "red"), "added": ("{{+{}+}} ", "green")}

# One entry, in the editions where it and its rules read alike: it is asked about once.
_Alike = list[tuple[Entry, Rulebook]]


def run(arguments: Namespace) -> int:
    paths = paths_or_site(arguments.paths)
    with progress("Checking"):
        report = check(paths)
    problems = [problem for problem in report.problems if problem.severity != "warning"]
    wrong, done = {problem.file for problem in problems}, 0
    alike: dict[object, _Alike] = {}
    for entry, rulebook in report.in_editions:
        if not rulebook:
            problems.append(invalid(entry.file, 1, "No site here holds this entry's rules."))
        elif (entry.stale or entry.unreviewed) and entry.file not in wrong:
            wordings = [*review_record(entry, rulebook).items()]
            said = entry.judgement and entry.judgement.outcome.summary
            key = entry.file, entry.question, entry.answer, said, *wordings
            alike.setdefault(key, []).append((entry, rulebook))
    flagged = [*alike.values()]
    is_walk = can_ask() and not arguments.yes
    for editions in _accepted(flagged, report) if is_walk else flagged:
        try:
            rewrite(*reviewed(editions))
        except Refusal as refusal:
            problems += refusal.problems
            continue
        done += 1
        entry = editions[0][0]
        say(f"{_name(editions)}: reviewed against {listing((*entry.stale, *entry.unreviewed))}")
    report_problems(problems)
    left = f" {len(flagged) - done} still to review." if is_walk and done < len(flagged) else ""
    left += " An entry with a fault or a mismatch is left as it was." if problems else ""
    say(f"{counted(done, 'entry', 'entries')} marked as reviewed.{left}")
    return exit_status(problems)


def _name(editions: _Alike) -> str:
    entry, names = editions[0][0], [book.edition for _, book in editions]
    is_partial = len(names) < len(entry.scenario.game.editions)
    return f"{entry.file}, in {in_editions(names)}" if is_partial else str(entry.file)


def _accepted(flagged: list[_Alike], report: Report) -> Iterator[_Alike]:
    """Stale entries come first, as readers are being warned of them."""
    histories = {
        id(book): Rewordings(library)
        for library in report.libraries
        for first in library.rulebooks.values()
        for book in first.editions
    }
    for number, editions in enumerate(sorted(flagged, key=lambda e: not e[0][0].stale), 1):
        entry, book = editions[0]
        say()
        say(f"{number} of {len(flagged)}: {_name(editions)}")
        say_styled((entry.question, "bold"))
        say_styled((entry.answer.strip(), ""), indent=2)
        if entry.judgement:
            say_styled((f"The engine says: {entry.judgement.outcome.summary}", "dim"), indent=2)
        for change in histories[id(book)].of(entry, book):
            if isinstance(change, Correction):
                _say_correction(change)
            else:
                _say_rewording(change)
        for rule in (book.rules[name] for name in entry.unreviewed):
            _say_heading("Not yet reviewed against", rule)
            say_styled((_flat(rule.text), ""), indent=2)
        say()
        choice = ask(_QUESTION, ("accept", "skip", "quit"))
        if choice == "quit":
            return
        if choice == "accept":
            yield editions


def _say_correction(correction: Correction) -> None:
    _say_heading(correction.lead, correction.rule)
    say_styled((_flat(correction.rule.text), ""), indent=2)
    for question, answer in correction.errata:
        say_styled((f"Erratum: {question} ", "bold"), (_flat(answer), "green"), indent=2)


def _say_rewording(rewording: Rewording) -> None:
    rule, before = rewording
    _say_heading("Reworded:", rule)
    if before is None:
        say_styled((f"{NOT_FOUND} It now reads:", "yellow"), indent=2)
        say_styled((_flat(rule.text), ""), indent=2)
        return
    for old, new in zip(before, (rule.title, rule.text), strict=True):
        if spans := word_diff(old, new):
            marked = ((_MARKS[mark][0].format(text), _MARKS[mark][1]) for mark, text in spans)
            say_styled(*marked, indent=2)


def _say_heading(lead: str, rule: Rule) -> None:
    say()
    say_styled((f"{lead} ", ""), (rule.name, "bold"), (f" [{rule.id}]", "dim"))


def _flat(text: str) -> str:
    return "\n".join(" ".join(paragraph.split()) for paragraph in text.split("\n\n"))
