"""The commands and their options."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from tablejudge.core.schema.scenario import STANDINGS

_FILE = "a scenario file, an entry's id or link, a share link, or - for standard input"
_EDITION = "play it in this edition, in place of its own"
_JSON = "print JSON"


def parser() -> ArgumentParser:
    top = ArgumentParser(prog="tablejudge", description="Game rules whose answers are computed.")
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    _add_scenario_commands(commands)
    _add_upkeep_commands(commands)
    _add_making_commands(commands)
    _add_import_commands(commands)
    return top


def _command(commands: Any, name: str, purpose: str, module: str = "") -> ArgumentParser:
    command: ArgumentParser = commands.add_parser(name, help=purpose, description=purpose)
    command.set_defaults(module=module or name)
    return command


def _add_scenario_commands(commands: Any) -> None:
    resolve = _command(commands, "resolve", "print a scenario's outcome")
    resolve.add_argument("file", metavar="FILE", help=_FILE)
    resolve.add_argument("--json", action="store_true", help=_JSON)
    resolve.add_argument("--as", dest="viewer", help="hide what this player may not see")
    resolve.add_argument("--edition", metavar="ID", help=_EDITION)
    resolve.add_argument(
        "--trace",
        action="store_true",
        help="show the table after each step, and the line of code behind each sentence",
    )

    link = _command(commands, "link", "print the address that opens a scenario in the checker")
    link.add_argument("file", metavar="FILE", help=_FILE)
    link.add_argument("--edition", metavar="ID", help=_EDITION)


def _add_upkeep_commands(commands: Any) -> None:
    check = _command(commands, "check", "report every fault, and every outcome not as expected")
    _add_paths(check)
    check.add_argument("--update", action="store_true", help="rewrite what is wrong in `expect`")
    output = check.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help=_JSON)
    output.add_argument("--github", action="store_true", help="print GitHub Actions annotations")

    review = _command(
        commands, "review", "read flagged entries beside their rules, and accept them"
    )
    _add_paths(review)
    review.add_argument(
        "--yes", action="store_true", help="accept them all unread, as happens without a terminal"
    )

    impact = _command(commands, "impact", "list the rules and rulings changed since a git revision")
    impact.add_argument("revision", metavar="REV", help="a branch, a tag or a commit")
    impact.add_argument("--json", action="store_true", help=_JSON)

    coverage = _command(commands, "coverage", "list rules and open questions that nothing shows")
    coverage.add_argument("game", metavar="GAME", nargs="?", help="default: every game")
    coverage.add_argument("--json", action="store_true", help=_JSON)

    score = _command(
        commands, "score-search", "count the queries that search answers", "score_search"
    )
    score.add_argument("file", metavar="FILE", help="on each line a query, a tab, and right ids")
    score.add_argument(
        "--at-least", type=_positive, default=0, metavar="PERCENT", help="fail below this score"
    )
    score.add_argument("--json", action="store_true", help=_JSON)

    explore = _command(commands, "explore", "play at random, and draft what no entry shows")
    explore.add_argument("game", metavar="GAME")
    explore.add_argument("--edition", metavar="ID", help="default: the game's default")
    explore.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    explore.add_argument(
        "--plays", type=_positive, default=100, help="scenarios to play (default: %(default)s)"
    )
    explore.add_argument(
        "--drafts", type=_positive, default=10, help="most drafts to write (default: %(default)s)"
    )
    explore.add_argument("--out", type=Path, metavar="DIR", help="default: scenarios/GAME/drafts")

    test = _command(commands, "test", "play at random, and hold a game to the core's promises")
    test.add_argument("game", metavar="GAME")
    test.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    test.add_argument("--plays", type=_positive, default=100, help="default: %(default)s")
    test.add_argument(
        "--out", type=Path, metavar="DIR", help="for failing scenarios (default: a temporary one)"
    )
    test.add_argument(
        "--no-browser", dest="browser", action="store_false", help="do not start Pyodide"
    )
    test.add_argument("--json", action="store_true", help=_JSON)

    upgrade = _command(commands, "upgrade", "convert the files that cannot be read to UTF-8")
    _add_paths(upgrade)
    upgrade.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="what they were saved in, such as windows-1252; without it, they are only listed",
    )
    upgrade.add_argument("--dry-run", action="store_true", help="show the text, and change nothing")


def _add_making_commands(commands: Any) -> None:
    new = commands.add_parser("new", help="start a site, or an entry")
    kinds = new.add_subparsers(required=True, metavar="WHAT")

    site = _command(kinds, "site", "start a site for a new game", "new_site")
    site.add_argument("folder", metavar="DIR", type=Path)
    site.add_argument("--title", help="start with this game, and no engine, in place of the sample")
    site.add_argument("--game", metavar="ID", help="that game's id (default: from its title)")
    site.add_argument("--template", metavar="NAME", help="the sample game: campfire or checkers")

    entry = _command(kinds, "entry", "write an FAQ entry from a link or an issue", "new_entry")
    entry.add_argument(
        "link",
        metavar="LINK",
        help="a share link, an entry's link, or a reader's issue: its text, its file, or - for "
        "standard input",
    )
    entry.add_argument("file", metavar="FILE", nargs="?", help="its id or its file; - prints it")
    entry.add_argument("--game", metavar="ID", help="if no link says which")
    entry.add_argument("--question")
    entry.add_argument("--answer", help="in Markdown; without one, the entry is a draft")
    entry.add_argument("--rule", action="append", metavar="ID", help="show it under this rule")
    entry.add_argument("--standing", choices=[*STANDINGS])
    entry.add_argument("--source", help="an id from sources.yaml, or free text")

    schema = _command(commands, "schema", "print the JSON Schema of a game's scenario files")
    schema.add_argument("game", metavar="GAME")

    translate = _command(
        commands, "translate", "write or update a language's PO files", "languages.translate"
    )
    translate.add_argument("code", metavar="CODE", help="one of the site's `languages`, such as de")
    translate.add_argument(
        "game", metavar="GAME", nargs="?", help="default: every game, and the site's own pages"
    )
    extent = translate.add_mutually_exclusive_group()
    extent.add_argument(
        "--page", action="append", help="add only this page, and the entries under it"
    )
    extent.add_argument("--no-new", action="store_true", help="update what is there, and add none")

    export = _command(commands, "export", "write the site as plain Markdown that needs no plugin")
    export.add_argument("folder", metavar="DIR", type=Path)


def _add_import_commands(commands: Any) -> None:
    importing = commands.add_parser("import", help="bring in a rulebook, or an FAQ")
    kinds = importing.add_subparsers(required=True, metavar="WHAT", dest="what")
    for name, purpose, formats in (
        ("rules", "write pages from a rulebook, or from its next printing", ""),
        ("faq", "write entries from questions and answers", "CSV, Excel, "),
    ):
        command = _command(kinds, name, purpose, "import_book")
        command.add_argument(
            "file", metavar="FILE", type=Path, help=f"{formats}Markdown, Word or HTML"
        )
        command.add_argument("--game", metavar="ID", help="default: the site's only game")
        command.add_argument(
            "--title", default="", help="of a game that the site does not list yet"
        )
        command.add_argument("--dry-run", action="store_true", help="report, and write nothing")
        purpose = "the printing that it is of; only what differs is written"
        command.add_argument("--edition", metavar="ID", default="", help=purpose)
        command.set_defaults(winner="")
        either = command.add_mutually_exclusive_group()
        for flag, winner, whose in (
            ("--overwrite", "source", "file"),
            ("--keep-edits", "editor", "site"),
        ):
            purpose = (
                f"where the file and an editor have both changed something, take the {whose}'s"
            )
            either.add_argument(
                flag, dest="winner", action="store_const", const=winner, help=purpose
            )


def _add_paths(command: ArgumentParser) -> None:
    purpose = "files, folders, or entries' ids or links (default: the whole site)"
    command.add_argument("paths", metavar="PATH", nargs="*", help=purpose)


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ArgumentTypeError(f"{name!r} is no encoding; one is windows-1252") from None
    return name


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
