"""Nothing changes without a line that tells of it, and every rule cited is on a page."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from tablejudge.audit.plays import first_steps
from tablejudge.audit.trials.breach import Breach, Subject
from tablejudge.content.code.crashes import short
from tablejudge.content.model import Rulebook
from tablejudge.content.rules.rulebooks import unknown_rule
from tablejudge.core import Data
from tablejudge.core.names import quote, suggest
from tablejudge.core.run.judge import judge
from tablejudge.core.run.referee import Event
from tablejudge.core.run.replay import play
from tablejudge.core.schema.differences import differences, worth_telling


def cites_real_rules(subject: Subject) -> Iterator[Breach]:
    """The build finds ids that are written out. This finds those that the code puts together."""
    scenario = subject.read()
    rulebook, outcome = subject.rulebook.in_edition(scenario.edition), judge(scenario).outcome
    where = f" of edition {rulebook.edition}" if rulebook.edition else ""
    said = [(event.text, rule) for event in outcome.trace for rule in event.rules]
    for text, rule in (*said, *outcome.unmodelled):
        if not (isinstance(rule, str) and rulebook.find(rule)):
            cause = f"“{text}” cites {quote(rule)}, which no page{where} defines."
            yield Breach("cited", rule, f"{cause} {suggest(str(rule), [*rulebook.rules])}")
    subject.bites["line"] += len(outcome.trace)


def unknown_in_the_code(rulebook: Rulebook) -> Iterator[Breach]:
    """Play does not reach every id, nor does a board's `for_rules` ever come into a trace."""
    for rule, [(file, line), *_] in rulebook.cited.items():
        if not rulebook.find(rule):
            yield Breach("cited", rule, f"{short(file)}:{line}: {unknown_rule(rulebook, rule)}")


def tells_each_change(subject: Subject) -> Iterator[Breach]:
    """Step by step, as a later step's line would cover for an earlier one."""
    told = subject.game.state(play(subject.read(first_steps(subject.data, 0))).table, None)
    for count, (name, _) in enumerate(subject.read().steps, 1):
        ending = _ending(subject, count, deepcopy(told))
        if ending is None:
            return
        last, at_last, told = ending
        subject.bites.update(("step", f"step {name}"))
        for change in worth_telling(differences(subject.game.setup, at_last, told))[:1]:
            when = f"after its last line, “{last.text}”" if last else "with no line"
            text = f"`{name}` changes the table {when}: {change.where}: {change.change}."
            advice = "Make each change, and then `say` it with its rule."
            shown = first_steps(subject.data, count)
            yield Breach("cited", (name, change.place[0]), f"{text} {advice}", shown)
            return


def _ending(subject: Subject, count: int, before: Data) -> tuple[Event | None, Data, Data] | None:
    """The last line of the first `count` steps, and the state at that line and at the end."""
    game, scenario = subject.game, subject.read(first_steps(subject.data, count))
    whole = play(scenario)
    if whole.stop:
        return None
    trace, seen = whole.referee.trace, [before]

    def watch(event: Event, table: Any) -> None:
        if event == trace[-1]:
            seen.append(deepcopy(game.state(table, None)))

    play(scenario, watch)
    last = trace[-1] if any(event.step == count for event in trace) else None
    return last, seen[-1], game.state(whole.table, None)
