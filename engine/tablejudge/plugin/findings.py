"""The problems that one build has met, and how its log and its pages tell them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from mkdocs.plugins import get_plugin_logger

from tablejudge.content.code.crashes import Crashed
from tablejudge.content.model import Problem
from tablejudge.plugin.preview import Anchors
from tablejudge.site.answer_links import dead_links
from tablejudge.site.build import Trial, describe
from tablejudge.site.catalogue import Catalogue
from tablejudge.site.pages.problems import problems_html

log = get_plugin_logger(__name__)


@dataclass
class Findings:
    root: Path = Path()
    is_serving: bool = False
    trial: Trial | None = None  # which takes them all, for `tablejudge check` to report
    errors: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def note(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            message = describe(problem, self.root)
            if self.trial:
                self.trial.problems.append(problem)
            elif problem.severity == "warning":
                log.info(message)  # a stale answer is flagged on its page, even under --strict
                self.warnings.append(problem)
            elif not any(_repeats(problem, message, told) for told in self.errors):
                self.errors.append(message)

    def note_late(self, problems: Iterable[Problem]) -> None:
        """Like MkDocs's own findings in pages, these stop only a strict build."""
        before = len(self.errors)
        self.note(problems)
        for message in self.errors[before:]:
            log.warning(message)
        if not self.is_serving:
            del self.errors[before:]

    def note_dead_links(self, catalogues: Iterable[Catalogue], built: Anchors) -> None:
        for catalogue in catalogues:
            self.note_late(dead_links(catalogue, built))

    def log_errors(self) -> None:
        for message in self.errors:
            log.error(message)

    def html(self, content: str, catalogues: Iterable[Catalogue]) -> str:
        """Warnings are for the editor alone. Those about entries in `content` come first."""
        if not self.is_serving:
            return problems_html(self.errors)
        entries = (entry for catalogue in catalogues for entry in catalogue.shown.values())
        warned = {problem.file for problem in self.warnings}
        here = {e.file for e in entries if e.file in warned and f'id="{e.id}"' in content}
        warnings = sorted(self.warnings, key=lambda problem: problem.file not in here)
        return problems_html(self.errors, [describe(each, self.root) for each in warnings])


def _repeats(problem: Problem, message: str, told: str) -> bool:
    """A page may meet the crash that its entries did. The line of code leads the message."""
    if isinstance(problem, Crashed):
        return told.startswith(message.partition(f"{problem.crash.kind}:")[0])
    return told == message
