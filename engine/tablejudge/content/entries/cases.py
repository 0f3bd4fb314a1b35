"""One scenario file, read and resolved, with each fault traced to its line."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from traceback import walk_tb
from typing import Any, NamedTuple

from tablejudge.content.code.callbacks import draw
from tablejudge.content.code.crashes import crashed
from tablejudge.content.code.engines import Games, blame
from tablejudge.content.code.no_engine import has_engine
from tablejudge.content.code.watchdog import EndlessLoop, playing
from tablejudge.content.disk.documents import FileDocument
from tablejudge.content.disk.files import TextFile
from tablejudge.content.entries.dates import read_date
from tablejudge.content.model import Problem, Refusal, invalid
from tablejudge.core import Game, limits
from tablejudge.core.faults import Fault, InvalidScenario, Place
from tablejudge.core.names import Vocabulary, fold
from tablejudge.core.run.judge import Judgement, judge
from tablejudge.core.schema.kinds import Data, Kind
from tablejudge.core.schema.reader import Reader, as_typed, is_blank
from tablejudge.core.schema.scalars import Unreadable
from tablejudge.core.schema.scenario import ENTRY, KEYS, Scenario, read_scenario

SUFFIXES = (".yaml", ".yml", ".json")

# Lines are wanted only for problems, so a file's nodes are made again rather than kept.
parse = lru_cache(maxsize=4)(FileDocument)


class Case(NamedTuple):
    file: TextFile
    scenario: Scenario
    judgement: Judgement | None  # None for prose alone

    def line(self, *place: str | int) -> int:
        return parse(self.file).line(self.typed(place))

    def typed(self, place: Place) -> Place:
        return as_typed(place, self.scenario.spellings)


def read_case(file: TextFile, games: Mapping[str, Game[Any]]) -> Case:
    """An entry or a scenario, with its `expect`. Raises `Refusal`."""
    with located(file):
        scenario = read_file(file, games, with_expect=True, allow_prose=True)
        if scenario.setup is None:
            return Case(file, scenario, None)
        judgement = judge(scenario)
        draw(scenario, judgement)
        return Case(file, scenario, judgement)


def read_file(
    file: TextFile,
    games: Mapping[str, Game[Any]],
    *,
    with_expect: bool = False,
    allow_prose: bool = False,
) -> Scenario:
    """Raises `Refusal`, with the faults in the YAML and those in the scenario together."""
    document = parse(file)
    try:
        with located(file):
            data = with_game(document.data, file.path, games)
            _refuse_play(data, games, allow_prose=allow_prose)
            scenario = read_scenario(data, games, with_expect=with_expect, allow_prose=allow_prose)
    except Refusal as refusal:
        _, problems = _dated(salvage(document.data)[0], document)
        problems += (*document.problems, *refusal.problems)
        problems.sort(key=lambda found: found.line)
        raise Refusal(*problems, *_missing_games(games)) from None
    entry, problems = _dated(scenario.entry, document)
    if document.problems or problems:
        raise Refusal(*document.problems, *problems)
    return scenario._replace(entry=entry)


def with_game(data: object, path: Path, games: Collection[str]) -> object:
    """An FAQ entry need not name the game whose folder it is in."""
    if not isinstance(data, dict) or "game" in (keys := {fold(str(key)) for key in data}):
        return data
    folders = pairwise(path.absolute().parts)
    homes = [name for top, name in folders if top == "scenarios" and name in games]
    return {"game": homes[-1], **data} if homes and keys & {"question", "answer", "kind"} else data


def _refuse_play(data: object, games: Mapping[str, Game[Any]], *, allow_prose: bool) -> None:
    """For a game with no engine, in place of the core's talk of tables and steps."""
    given = {fold(str(key)): value for key, value in data.items()} if isinstance(data, dict) else {}
    name = Vocabulary("game", games).find(str(given.get("game")))
    if not name or has_engine(game := games[name]):
        return
    cause = f"{game.title} has no engine, so nothing can be played in it."
    if not allow_prose:
        raise InvalidScenario([Fault((), cause, "Its entries are prose, for `tablejudge check`.")])
    if played := [key for key in ("setup", "steps", "expect", "rulings") if key in given]:
        raise InvalidScenario([Fault((key,), cause, f"Remove `{key}`.") for key in played])
    is_note = fold(str(given.get("kind"))) == "note"
    for key in ("answer",) if is_note else ("answer", "question"):
        if is_blank(given.get(key)):
            advice = "An entry has a `question` and an `answer`, or `kind: note` and an `answer`."
            cause = f"`{key}` is {'empty' if key in given else 'missing'}."
            raise InvalidScenario([Fault((key,), cause, advice)])


def _dated(entry: Data, document: FileDocument) -> tuple[Data, list[Problem]]:
    try:
        return entry | {"date": read_date(entry["date"])} if "date" in entry else entry, []
    except Unreadable as error:
        return entry, [document.invalid(("date",), error.cause, error.advice)]


def _missing_games(games: Mapping[str, Game[Any]]) -> list[Problem]:
    return games.problems if isinstance(games, Games) else []


@contextmanager
def located(file: TextFile) -> Iterator[None]:
    """Turns the core's faults, and a crash in a game's code, into a `Refusal` of this file."""
    try:
        with playing(file.path):
            yield
    except Refusal:
        raise
    except InvalidScenario as error:
        document = parse(file)
        faults = [*error.faults]
        if fills_the_trace(error):
            hint = "Or else look for an endless loop around {}:{}.".format(*blame(error))
            faults[0] = faults[0]._replace(advice=f"{faults[0].advice} {hint}")
        raise Refusal(*(document.invalid(*fault) for fault in faults)) from None
    except (Exception, SystemExit) as error:
        raise Refusal(crashed(error, file.path)) from None


def fills_the_trace(error: InvalidScenario) -> bool:
    return f"{limits.TRACE:,} lines" in error.faults[0].cause


def loop_problem(loop: EndlessLoop) -> Problem:
    """A scenario that no file holds, as in random play, is spelt out."""
    if loop.scenario:
        return invalid(loop.scenario, 1, str(loop))
    played = scenario_behind(loop)
    spelt = played and json.dumps(played.to_json())
    return invalid(loop.file, loop.line, str(loop), f"The scenario: {spelt}" if spelt else "")


def scenario_behind(error: BaseException) -> Scenario | None:
    """The one that was being played, without its entry's words."""
    held = (value for frame, _ in walk_tb(error.__traceback__) for value in frame.f_locals.values())
    played = [value for value in held if isinstance(value, Scenario)]
    return played[-1]._replace(entry={}, expect={}) if played else None


def read_leniently(kind: Kind, value: object, place: Place) -> Data:
    """Leaves out whatever has a fault."""
    reader = Reader()
    reader.partial = True
    with suppress(InvalidScenario):
        read = reader.read(kind, value, place) or {}
        return {key: item for key, item in read.items() if item is not None}
    return {}


def salvage(data: object) -> tuple[Data, Data]:
    """Of a file that may have faults: its entry's keys, read, and its other keys, unread."""
    given: Data = {}
    with suppress(InvalidScenario):
        given = Reader().keyed(data if isinstance(data, dict) else {}, (), KEYS)
    entry = {key: given.pop(key) for key in ENTRY.fields if key in given}
    return read_leniently(ENTRY, entry, ()), given
