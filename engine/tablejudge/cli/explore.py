"""`tablejudge explore`."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from tempfile import mkdtemp

from tablejudge.audit.explore import Explorer
from tablejudge.audit.new_entry import draft_text
from tablejudge.cli.console import Failure, complain, counted, report_problems, say
from tablejudge.cli.inputs import crashes_in, edition_named, from_here, note_faults, site_library
from tablejudge.cli.terminal import progress
from tablejudge.content.code.crashes import tally
from tablejudge.content.disk.files import create, free_name
from tablejudge.formats.writer import scenario_yaml


def run(arguments: Namespace) -> int:
    library, [rulebook] = site_library(arguments.game)
    if not rulebook.has_engine:
        raise Failure(f"{rulebook.game.title} has no engine, so there is nothing to play.")
    note_faults(library, [rulebook], crashes=False)
    folder = arguments.out or from_here(library.scenarios / rulebook.game.id / "drafts")
    rulebook = rulebook.in_edition(
        edition_named(arguments.edition, rulebook.game) or rulebook.game.default_edition
    )
    explorer, written = Explorer(rulebook), 0
    say(f"Playing {counted(arguments.plays, 'scenario')}…")
    with progress("Playing", arguments.plays) as advance:
        explorer.play(arguments.seed, arguments.plays, advance)
    finds = explorer.finds()
    while written < arguments.drafts:
        with progress("Shrinking the next find"):
            find = next(finds, None)
        if find is None:
            break
        names = [topic.id for topic in find.combination]
        path = free_name(folder, " and ".join(names))
        create(path, draft_text(find, rulebook))
        written += 1
        say(f"{path}: {' + '.join(names)}\n  {find.outcome.summary}")
    say(
        f"{counted(written, 'draft')} written, "
        f"{counted(explorer.unshown, 'more combination')} that no entry shows."
    )
    in_entries = crashes_in(library, [rulebook])
    report_problems(in_entries)
    for cause, (problem, hits, scenario) in explorer.crashes.items():
        if all(each.crash.cause != cause for each in in_entries):
            report_problems([problem])
            if scenario:
                # Not among the drafts, where it would stop the build.
                path = Path(mkdtemp(prefix="tablejudge-explore-"), "crash.yaml")
                create(path, scenario_yaml(scenario.to_json()))
                complain(f"  {tally(hits, path)}")
    if in_entries or explorer.crashes:
        return 2
    if not explorer.steps:
        complain("No step was ever played: none on offer or made at random was legal.")
    return 0
