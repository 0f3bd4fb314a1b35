"""What commands work on: a file or standard input, the site around the working folder, a game."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any

from tablejudge.audit.enquiry import is_share_link
from tablejudge.cli.console import Failure, complain, counted, report_problems
from tablejudge.cli.terminal import progress
from tablejudge.content.code.crashes import Crashed
from tablejudge.content.code.engines import Games
from tablejudge.content.config import find_config
from tablejudge.content.disk.files import TextFile, read_stream, read_text
from tablejudge.content.editions.claims import edition_in_link
from tablejudge.content.entries.cases import SUFFIXES, read_file
from tablejudge.content.model import Library, Refusal, Rulebook
from tablejudge.core import Game
from tablejudge.core.editions import find_edition, spanned, unknown_edition
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.links import unpack
from tablejudge.core.names import Vocabulary, quote, suggest
from tablejudge.core.schema.scenario import CLAIMS, Scenario


def standard_input() -> TextFile:
    path = Path("<stdin>")
    return read_stream(path, sys.stdin.buffer) if sys.stdin else TextFile(path, "")


def scenario_from(
    name: str, edition: str | None = None, *, with_expect: bool = False
) -> tuple[TextFile, Scenario]:
    """In its own edition, unless another is named."""
    if name == "-":
        file = standard_input()
    elif is_share_link(name) and not os.path.lexists(name):
        try:
            file = TextFile(Path("<link>"), json.dumps(unpack(name)))
        except InvalidScenario as error:
            raise Failure(error) from None
    else:
        file = read_text(path_of(name))
    scenario = read_file(file, Games(file.path, Path()), with_expect=with_expect)
    editions, own = (
        scenario.game.editions,
        edition_named(edition, scenario.game) or scenario.edition,
    )
    if edition is None and not os.path.lexists(name):  # an entry's link names its edition
        own = edition_in_link(name, scenario.game) or own
    claims = scenario.entry.get(CLAIMS)
    if claims and own not in spanned(editions, claims):
        complain(f"This entry does not claim edition {own}, so only its table is used.")
        return file, scenario._replace(edition=own, entry={}, expect={})
    return file, scenario.in_edition(own)


def edition_named(typed: str | None, game: Game[Any]) -> str | None:
    if typed is not None and not find_edition(game.editions, typed):
        raise Failure(" ".join(unknown_edition(game.editions, typed)))
    return typed and find_edition(game.editions, typed)


def path_of(typed: str) -> Path:
    """A path as it stands, or else the file or folder that an id or a link names."""
    if os.path.lexists(typed):
        return Path(typed)
    from tablejudge.audit.lookup import Lookup, anchor_of, is_link  # slow to import
    from tablejudge.content.entries.succession import unknown_entry

    if is_share_link(typed):
        advice = "Give it to `tablejudge resolve`, or to `tablejudge new entry`."
        raise Failure(f"A share link holds a table, and names no entry's file. {advice}")
    config = site_config() if is_link(typed) else find_config(Path())
    is_file = Path(typed).is_absolute() or (typed.lower().endswith(SUFFIXES) and "/" not in typed)
    if not config or not typed or (is_file and not is_link(typed)):
        return Path(typed)
    scenarios = config.parent / "scenarios"
    if not is_link(typed) and (scenarios / typed).is_dir():
        return from_here(scenarios / typed)
    lookup = Lookup(scenarios)
    if len(found := lookup.find(typed)) > 1:
        raise Failure(f"{quote(typed)} fits several entries. Name one: {', '.join(found)}.")
    if found:
        return from_here(lookup.files[found[0]])
    if not is_link(typed):
        if not Path(typed).suffix:
            complain(unknown_entry(typed, lookup.files))
        return Path(typed)
    if "/" in (anchor := anchor_of(typed)):
        raise Failure(unknown_entry(anchor, lookup.files))
    raise Failure("This link leads to no entry. Use “Copy link” beside the answer.")


def site_config() -> Path:
    if config := find_config(Path()):
        return config
    raise Failure(
        "There is no Tablejudge site here: no mkdocs.yml in or above this folder uses the plugin. "
        "Run this in a site, or start one with `tablejudge new site DIR`."
    )


def paths_or_site(typed: list[str]) -> list[Path]:
    return [*map(path_of, typed)] or [from_here(site_config().parent)]


def from_here(path: Path) -> Path:
    return Path(os.path.relpath(path))


def site_library(
    game: str | None = None, *, entries: bool = True
) -> tuple[Library, list[Rulebook]]:
    """The site around the working folder, and its games or the one named."""
    from tablejudge.content.library import load_library  # `resolve` starts sooner without it

    with progress("Reading the site"):
        library = load_library(site_config(), only=lambda file: entries)
    rulebooks = library.rulebooks
    if game and (name := Vocabulary("game", rulebooks).find(game)):
        return library, [rulebooks[name]]
    others = (problem for problem in library.problems if not isinstance(problem, Crashed))
    if blockers := [*filter(library.stops_a_game, others)]:
        raise Refusal(*blockers)
    return library, [rulebooks[game_named(game, rulebooks)]] if game else [*rulebooks.values()]


def note_faults(library: Library, rulebooks: list[Rulebook], *, crashes: bool = True) -> None:
    """An answer drawn from files with faults may be incomplete. A crash is told in full."""
    tops = (library.docs, library.scenarios)
    folders = [top / rulebook.game.id for rulebook in rulebooks for top in tops]
    faults = [problem for problem in library.problems if problem.severity == "invalid"]
    if number := sum(any(map(fault.file.is_relative_to, folders)) for fault in faults):
        complain(f"{counted(number, 'fault')} may make this incomplete. Run `tablejudge check`.")
    if crashes:
        report_problems(crashes_in(library, rulebooks))


def crashes_in(library: Library, rulebooks: list[Rulebook]) -> list[Crashed]:
    folders = [library.scenarios / rulebook.game.id for rulebook in rulebooks]
    folders += (rulebook.code for rulebook in rulebooks)  # an installed game's entries are there
    found = (problem for problem in library.problems if isinstance(problem, Crashed))
    return [each for each in found if any(map(each.scenarios[0].is_relative_to, folders))]


def game_named(name: str, games: Collection[str]) -> str:
    if found := Vocabulary("game", games).find(name):
        return found
    raise Failure(f"Unknown game {quote(name)}. {suggest(name, [*games])}")
