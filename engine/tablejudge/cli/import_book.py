"""`tablejudge import rules` and `tablejudge import faq`."""

from __future__ import annotations

from argparse import Namespace

from tablejudge.cli.console import Failure, counted, report_problems, say
from tablejudge.cli.inputs import edition_named, from_here, site_config
from tablejudge.cli.terminal import progress
from tablejudge.content.code.no_engine import without_engine
from tablejudge.content.config import read_config
from tablejudge.content.importers.editions import plan_edition
from tablejudge.content.importers.faq import plan_faq
from tablejudge.content.importers.plan import RECORD, start_plan
from tablejudge.content.importers.rules import plan_rules
from tablejudge.core.names import listing


def run(arguments: Namespace) -> int:
    config = site_config()
    games = read_config(config).games
    if not arguments.game and (len(games) > 1 or not games[0].title):
        raise Failure("Name the game with --game ID. One that the site lacks is added.")
    with progress("Importing"):
        plan = start_plan(config, arguments.game or games[0].value, arguments.winner)
        game = plan.book.game if plan.book else without_engine(plan.game, plan.game)
        if game.editions[1:] and not arguments.edition:
            ids = listing((each.id for each in game.editions), "or")
            new = ", or a new id" * (arguments.what == "rules")
            raise Failure(f"Say which printing this is of: add --edition with {ids}{new}.")
        if arguments.what == "faq":
            edition = edition_named(arguments.edition or None, game) or ""
            plan_faq(plan, arguments.file, arguments.title, edition)
        elif arguments.edition:
            plan_edition(plan, arguments.file, arguments.edition, arguments.title)
        else:
            plan_rules(plan, arguments.file, arguments.title)
        if not arguments.dry_run:
            plan.carry_out()
    report_problems(plan.remarks)
    for line in plan.report:
        say(line)
    files = {path: change for path, change in plan.files.items() if path.name != RECORD}
    if not files:
        say("The site already agrees with this file.")
    elif arguments.dry_run:
        for path, (old, new) in files.items():
            verb = "remove" if new is None else "change" if old else "write"
            say(f"Would {verb} {from_here(path)}")
        say("Nothing was written.")
    else:
        say(f"Wrote {counted(len(files), 'file')}. To see the site: mkdocs serve")
    return 0
