"""One scenario file, read and resolved, with each fault traced to its line."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from traceback import walk_tb
from typing import Any, NamedTuple

from tablejudge.content.code.callbacks import draw
from tablejudge.content.code.crashes import Crashed, crashed
from tablejudge.content.code.engines import Games, blame
from tablejudge.content.code.no_engine import has_engine
from tablejudge.content.code.watchdog import EndlessLoop, playing
from tablejudge.content.disk.documents import FileDocument
from tablejudge.content.disk.files import TextFile
from tablejudge.content.editions.claims import claimed, record_in
from tablejudge.content.editions.faults import said_once
from tablejudge.content.entries.dates import read_date
from tablejudge.content.model import Problem, Refusal, invalid
from tablejudge.core import Edition, Game, limits
from tablejudge.core.editions import InPlay
from tablejudge.core.faults import Fault, InvalidScenario, Place
from tablejudge.core.names import Vocabulary, fold
from tablejudge.core.run.judge import Judgement, judge
from tablejudge.core.schema.editions import read_changes
from tablejudge.core.schema.kinds import Data, Kind
from tablejudge.core.schema.reader import Reader, as_typed, is_blank
from tablejudge.core.schema.scalars import Unreadable
from tablejudge.core.schema.scenario import CHANGES, CLAIMS, ENTRY, KEYS, Scenario, read_scenario

SUFFIXES = (".yaml", ".yml", ".json")

# Lines are wanted only for problems, so a file's nodes are made again rather than kept.
parse = lru_cache(maxsize=4)(FileDocument)


class Case(NamedTuple):
    file: TextFile
    scenario: Scenario
    judgement: Judgement | None  # None for prose alone
    stated: Scenario  # as the file has it, for all its editions
    slips: tuple[Problem, ...]  # noted while the file's nodes are at hand

    def line(self, *place: str | int) -> int:
        return parse(self.file).line(self.typed(place))

    def typed(self, place: Place) -> Place:
        if place and (edition := self.changed_in(str(place[0]))):
            place = (CHANGES, edition, *place)
        return as_typed(place, self.scenario.spellings)

    def changed_in(self, key: str) -> str:
        """The edition under `from-edition` that gives this key, if one does."""
        changes = self.stated.entry.get(CHANGES, {})
        in_play = InPlay(self.scenario.game.editions, self.scenario.edition)
        return next((n for n in reversed(changes) if key in changes[n] and in_play >= n), "")


def read_cases(
    file: TextFile, games: Mapping[str, Game[Any]], *, in_a_site: bool = True
) -> dict[str, Case]:
    """An entry or a scenario, with its `expect`, in each edition that it claims.

    Outside a site it is only a scenario, which need not hold beyond its own edition.
    Raises `Refusal`.
    """
    with located(file):
        stated = read_file(file, games, with_expect=True, allow_prose=True)
    editions = stated.game.editions
    keys = salvage(parse(file).data)[1] if editions else {}
    names = claimed(editions, keys, is_entry=in_a_site and _is_entry(stated.entry))
    if faults := [*_unclaimed(stated, names)]:
        raise Refusal(*(parse(file).invalid(*fault) for fault in faults))
    slips = typing_slips(file)
    cases: dict[str, Case] = {}
    refusals: dict[str, tuple[Problem, ...]] = {}
    for name in names:
        try:
            cases[name] = _case(file, stated, name, slips)
        except Refusal as refusal:
            if isinstance(crash := refusal.problems[0], Crashed):
                flagged = replace(crash, edition="" if name == stated.edition else name)
                raise Refusal(flagged) from None
            refusals[name] = refusal.problems
    if refusals:
        raise Refusal(*said_once(refusals, len(editions)))
    return cases


def read_case(file: TextFile, games: Mapping[str, Game[Any]], edition: str = "") -> Case:
    """In that edition if it holds there, or else in its own."""
    cases = read_cases(file, games)
    return cases.get(edition) or cases[next(iter(cases.values())).stated.edition]


def typing_slips(file: TextFile) -> tuple[Problem, ...]:
    return (*parse(file).warnings(("question", "answer", "source"), KEYS, markdown="answer"),)


def _is_entry(keys: Data) -> bool:
    return "question" in keys or "answer" in keys


def _case(file: TextFile, stated: Scenario, edition: str, slips: tuple[Problem, ...]) -> Case:
    scenario = stated.in_edition(edition) if edition else stated
    if edition and (record := scenario.entry.get("reviewed")):
        scenario.entry["reviewed"] = record_in(record, scenario.game.editions, edition)
    if scenario.setup is None:
        return Case(file, scenario, None, stated, slips)
    with located(file):
        judgement = judge(scenario)
        draw(scenario, judgement)
    return Case(file, scenario, judgement, stated, slips)


def _unclaimed(stated: Scenario, names: Sequence[str]) -> Iterator[Fault]:
    advice = f"Add it to `{CLAIMS}`, or remove this."
    if stated.edition not in names:
        yield Fault(("edition",), f"This entry does not hold in {stated.edition}.", advice)
    for name in stated.entry.get(CHANGES, ()):
        if InPlay(stated.game.editions, names[-1]) < name:
            place = as_typed((CHANGES, name), stated.spellings)
            yield Fault(place, f"This entry does not hold in {name}, or later.", advice)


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
    problems: list[Problem] = []

    def dated(keys: Data, *place: str) -> Data:
        try:
            return keys | {"date": read_date(keys["date"])} if keys.get("date") else keys
        except Unreadable as error:
            problems.append(document.invalid((*place, "date"), error.cause, error.advice))
            return keys

    changes = {name: dated(keys, CHANGES, name) for name, keys in entry.get(CHANGES, {}).items()}
    return dated(entry) | ({CHANGES: changes} if changes else {}), problems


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


def salvage_in(data: object, editions: Sequence[Edition], edition: str) -> Data | None:
    """Its entry's keys as that edition has them, if it holds there."""
    entry, others = salvage(data)
    if edition not in claimed(editions, others, is_entry=_is_entry(entry)):
        return None
    changes, reader = others.get(CHANGES), Reader()
    reader.partial = True
    with suppress(InvalidScenario):
        for name, given in read_changes(reader, editions, ENTRY, changes, ()).items():
            if InPlay(editions, edition) >= name:
                entry |= {key: value for key, value in (given or {}).items() if value is not None}
    return entry
