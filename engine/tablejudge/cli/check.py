"""`tablejudge check`."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from dataclasses import replace

from tablejudge.cli.console import complain, counted, say, say_json
from tablejudge.cli.inputs import paths_or_site
from tablejudge.core.schema import Data
from tablejudge.library.checking import Report, check
from tablejudge.library.entries import is_current
from tablejudge.library.model import Problem


def run(arguments: Namespace) -> int:
    paths = paths_or_site(arguments.paths)
    report = check(paths)
    if arguments.json:
        say_json(_as_json(report))
    else:
        for problem in report.problems:
            if arguments.github:
                say(_annotation(problem))
            else:
                complain(_line(problem))
        say(_summary(report))
    severities = {problem.severity for problem in report.problems}
    return 2 if "invalid" in severities else 1 if "mismatch" in severities else 0


def _line(problem: Problem) -> str:
    if problem.severity == "warning":
        problem = replace(problem, message=f"warning: {problem.message}")
    return str(problem)


def _unreviewed(report: Report) -> list[str]:
    shown = (entry for entry, rulebook in report.entries if rulebook and is_current(entry))
    return [str(entry.file) for entry in shown if entry.unreviewed]


def _summary(report: Report) -> str:
    tally = Counter(problem.severity for problem in report.problems)
    counts = [
        counted(tally["invalid"], "fault"),
        counted(tally["mismatch"], "mismatch", "mismatches"),
        counted(tally["warning"], "warning"),
    ]
    summary = f"{counted(len(report.entries), 'scenario')} checked: {', '.join(counts)}."
    if unreviewed := _unreviewed(report):
        entries = counted(len(unreviewed), "entry is", "entries are")
        summary += f"\n{entries} not reviewed, so a reworded rule can go unflagged."
        summary += " Run `tablejudge review`."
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
    return data | problem.mismatch._asdict() if problem.mismatch else data


def _annotation(problem: Problem) -> str:
    def escape(text: str, letters: str = "") -> str:
        return text.translate({ord(each): f"%{ord(each):02X}" for each in f"%\r\n{letters}"})

    level = "warning" if problem.severity == "warning" else "error"
    file = escape(problem.file.as_posix(), ":,")
    return f"::{level} file={file},line={problem.line}::{escape(problem.message)}"
