"""The text of a new entry."""

from __future__ import annotations

from textwrap import fill

from tablejudge.audit.explore import Find
from tablejudge.content.model import Rulebook
from tablejudge.core.outcome import Outcome
from tablejudge.core.run.expectation import expectation
from tablejudge.core.schema.kinds import Data
from tablejudge.core.schema.scenario import CLAIMS, Scenario
from tablejudge.formats.writer import scenario_yaml


def entry_text(scenario: Scenario, outcome: Outcome | None, entry: Data) -> str:
    """`expect` pins the outcome as it is now. Prose has none."""
    expect = expectation(scenario, outcome) if outcome else {}
    data = scenario._replace(entry=entry, expect=expect).to_json()
    if CLAIMS in entry:  # the first of them is its own
        data.pop("edition", None)
    return scenario_yaml(data)


def as_comment(text: str) -> str:
    """Anyone's words, which can then be nothing else to YAML."""
    lines = ("".join(c if c.isprintable() else " " for c in line) for line in text.splitlines())
    filled = (fill(line, 100, initial_indent="# ", subsequent_indent="# ") for line in lines)
    return "".join(f"{line or '#'}\n" for line in filled)


def draft_text(find: Find, rulebook: Rulebook) -> str:
    rules = [topic.id for topic in find.combination if not topic.is_question]
    questions = [rulebook.game.question(t.id) for t in find.combination if t.is_question]
    titles = [f"“{rulebook.rules[name].title}”" for name in rules]
    if questions:
        question = " ".join([*(each.text for each in questions), *(f"(With {t}.)" for t in titles)])
    elif len(rules) == 2:
        question = f"What happens when {titles[0]} meets {titles[1]}?"
    else:
        question = f"How does {titles[0]} play out?"
    entry: Data = {
        "question": question,
        "rules": rules or [*questions[0].rules[:1]],
        "status": "draft",
    }
    entry |= {CLAIMS: [rulebook.edition]} if rulebook.edition else {}
    note = (
        f"The engine says: {find.outcome.headline} Hold that against the rules, put the question "
        "as a player would, add an `answer`, then remove `status` and this comment."
    )
    return as_comment(note) + entry_text(find.scenario, find.outcome, entry)
