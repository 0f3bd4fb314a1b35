"""`tablejudge check`."""

from __future__ import annotations

import re
import shlex
from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from difflib import unified_diff
from pathlib import Path

from tablejudge.audit.check import Report, check
from tablejudge.audit.upkeep import updated
from tablejudge.cli.console import (
    complain,
    counted,
    exit_status,
    frames_json,
    report_problems,
    say,
    say_json,
)
from tablejudge.cli.inputs import paths_or_site
from tablejudge.cli.terminal import can_ask, progress
from tablejudge.content.code.crashes import Crashed, short
from tablejudge.content.disk.files import rewrite
from tablejudge.content.model import Library, Problem, Refusal
from tablejudge.core.run.expectation import expects_nothing
from tablejudge.core.schema.kinds import Data

_LOCAL_LINK = re.compile(r"(?:\][(:]|\b(?:href|src)=)\s*+[<\"']?+(?!https?:)")


def run(arguments: Namespace) -> int:
    paths = paths_or_site(arguments.paths)
    with progress("Checking"):
        report = check(paths, None if arguments.update else _build)
    if arguments.update and not report.is_cut_short:
        refusals = _update(report, complain if arguments.json else say)
        with progress("Checking again"):
            report = check(paths, _build)
        report.problems += refusals
    if arguments.json:
        say_json(_as_json(report))
    elif arguments.github:
        say("\n".join((*map(_annotation, report.problems), _summary(report))))
    else:
        report_problems(report.problems)
        say(_summary(report))
    return exit_status(report.problems)


def _build(config: Path, library: Library, asked: list[Path] | None) -> list[Problem]:
    """The build takes seconds, so a page or a scenario gets one only for the sake of a link."""
    if asked and all(
        library.docs in p.parents or p.is_relative_to(library.scenarios) for p in asked
    ):
        books = [book for first in library.rulebooks.values() for book in first.editions]
        texts = [entry.answer for book in books for entry in book.entries.values()]
        pages = {library.docs / page.path: page.text for book in books for page in book.pages}
        in_docs = [path for path in asked if library.docs in path.parents]
        texts += (pages[path] for path in in_docs if path in pages)
        if pages.keys() >= {*in_docs} and not any(map(_LOCAL_LINK.search, texts)):
            return []
    from tablejudge.plugin.trial import trial_build  # MkDocs is slow to import

    return trial_build(config, library, asked)


def _update(report: Report, show: Callable[[str], None]) -> list[Problem]:
    refusals: list[Problem] = []
    wrong = {problem.file for problem in report.problems if problem.mismatch}
    for entry, _ in report.entries:
        if entry.file in wrong or (entry.judgement and expects_nothing(entry.scenario)):
            try:
                editions = [each for each in report.in_editions if each[0].file == entry.file]
                before, text = updated(entry.file, editions)
                name = entry.file.as_posix()
                lines = (side.removesuffix("\n").split("\n") for side in (before.text, text))
                show("\n".join(unified_diff(next(lines), next(lines), name, name, lineterm="")))
                rewrite(before, text)
                show(f"Updated {name}. Check that its answer still holds.\n")
            except Refusal as refusal:
                refusals += refusal.problems
    return refusals


def _unreviewed(report: Report) -> list[str]:
    return [*{str(entry.file): 0 for entry, _ in report.in_editions if entry.unreviewed}]


def _summary(report: Report) -> str:
    tally = Counter(problem.severity for problem in report.problems)
    counts = [
        counted(tally["invalid"], "fault"),
        counted(tally["mismatch"], "mismatch", "mismatches"),
        counted(tally["warning"], "warning"),
    ]
    summary = f"{counted(len(report.entries), 'scenario')} checked: {', '.join(counts)}."
    crashes = (problem for problem in report.problems if isinstance(problem, Crashed))
    if lost := {file for crash in crashes for file in crash.scenarios}:
        summary += f"\n{len(lost)} more could not be checked, because of a crash."
    if report.is_cut_short:
        summary += "\nThe check stopped at the endless loop. Mend it, and check again."
    if unreviewed := _unreviewed(report):
        entries = counted(len(unreviewed), "entry is", "entries are")
        summary += f"\n{entries} not reviewed, so a reworded rule can go unflagged."
    flagged = [
        entry for entry, book in report.in_editions if book and (entry.stale or entry.unreviewed)
    ]
    if flagged and can_ask():
        summary += "\n`tablejudge review` shows each flagged entry beside its rules, and asks."
    elif flagged and unreviewed:  # here a bare `review` would clear every flag unread
        example = f"tablejudge review {shlex.quote(flagged[0].file.as_posix())}"
        summary += f" Read each against its rules, then name it, as in `{example}`."
    return summary


def _as_json(report: Report) -> Data:
    return {
        "checked": len(report.entries),
        "problems": [_problem_json(problem) for problem in report.problems],
        "unreviewed": _unreviewed(report),
    }


def _problem_json(problem: Problem) -> Data:
    data: Data = {
        "severity": problem.severity,
        "file": str(problem.file),
        "line": problem.line,
        "message": problem.message,
    }
    if isinstance(problem, Crashed):
        scenarios = [str(short(file)) for file in problem.scenarios]
        return data | {"frames": frames_json(problem.crash), "scenarios": scenarios}
    return data | problem.mismatch._asdict() if problem.mismatch else data


def _annotation(problem: Problem) -> str:
    def escape(text: str, letters: str = "") -> str:
        return text.translate({ord(each): f"%{ord(each):02X}" for each in f"%\r\n{letters}"})

    level = "warning" if problem.severity == "warning" else "error"
    file = escape(problem.file.as_posix(), ":,")
    return f"::{level} file={file},line={problem.line}::{escape(problem.message)}"
