"""The same scenario always gives the same outcome, and leaves nothing behind."""

from __future__ import annotations

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any

from tablejudge.audit.plays import bare
from tablejudge.audit.trials.breach import Breach, Subject, differ, first_difference
from tablejudge.audit.trials.module_data import ModuleData
from tablejudge.content.code.crashes import Frame
from tablejudge.content.code.watchdog import is_a_games
from tablejudge.core.run.judge import viewers_of
from tablejudge.core.run.replay import play
from tablejudge.core.run.sight import next_steps, plain, sight

_CLOCKS = {"time", "monotonic", "perf_counter", "process_time", "thread_time", "clock_gettime"}
_CLOCKS |= {f"{name}_ns" for name in _CLOCKS} | {"now", "utcnow", "today"}
_CHANCE = ("random", "secrets", "uuid")
_ADVICE = {
    "the clock": "State the time in `setup`.",
    "unseeded chance": "Use `Dice`, with a seed from `setup`.",
}


def repeats(subject: Subject, kept: ModuleData) -> Iterator[Breach]:
    scenario = subject.read()
    given = bare(scenario)
    with _impurities() as found:
        play(scenario)
        if not differ(given, bare(scenario)):
            first = sight(scenario)
    if differ(given, now := bare(scenario)):
        place, before, after = first_difference(given, now)
        part = place.partition(".")[0]
        text = f"Playing changes the scenario itself: `{place}` was {before}, and became {after}."
        yield Breach("pure", part, f"{text} Copy what the table takes from `{part}`.")
        return
    for frame, what in found.items():
        yield Breach("pure", frame, f"{frame.where} reads {what}: `{frame.code}`. {_ADVICE[what]}")
    changed = kept.restore()
    for name in changed:
        text = f"Playing changes `{name}`, which outlasts the scenario. Keep it on the table."
        yield Breach("pure", name.partition("[")[0], f"{text} For a memo, use `functools.cache`.")
    if not found and not changed and differ(first, second := sight(subject.read())):
        place, one, other = first_difference(first, second)
        text = f"Played twice, this gives {one} and then {other} at `{place}`."
        yield Breach("pure", "twice", text)
    subject.bites["repeat"] += 1


def only_looks(subject: Subject) -> Iterator[Breach]:
    """The checker draws the table at every line, so looking must not disturb the run."""
    game, scenario = subject.game, subject.read()
    viewers = subject.sample([None, *viewers_of(scenario)], 1)

    def record(run: Any) -> Any:
        said = [(event.text, event.rules) for event in run.referee.trace]
        state = game.state(run.table, None)
        return plain({"trace": said, "state": state, "questions": [*run.referee.consulted]})

    def offered() -> Any:
        run = play(scenario, finish=False)
        before = record(run)
        next_steps(game, run.table)
        return before, record(run)

    def watched(name: str) -> Any:
        def look(_: object, table: Any) -> None:
            for viewer in viewers:
                getattr(game, name)(table, viewer)

        return record(play(scenario)), record(play(scenario, look))

    for name in ("state", "view", "next_steps"):
        before, after = offered() if name == "next_steps" else watched(name)
        if before != after:
            place, one, other = first_difference(before, after)
            text = f"`{name}` must only look, but calling it turns `{place}` from {one} to {other}."
            yield Breach("pure", name, text)
            return


@contextmanager
def _impurities() -> Iterator[dict[Frame, str]]:
    """The game's lines that ask the time or roll unseeded dice, even if nothing came of it."""
    found: dict[Frame, str] = {}

    def notice(frame: FrameType | None, event: str, called: Any) -> None:
        if event != "c_call" or not (what := _impurity(called)):
            return
        while frame and frame.f_globals.get("__name__") in _CHANCE:
            frame = frame.f_back
        if frame and is_a_games(file := frame.f_code.co_filename):
            found[Frame(Path(file), frame.f_lineno, frame.f_code.co_name)] = what

    before = sys.getprofile()
    sys.setprofile(notice)
    try:
        yield found
    finally:
        sys.setprofile(before)


def _impurity(called: Any) -> str:
    name = called.__name__
    if name in _CLOCKS:
        home = called.__module__ or getattr(called.__self__, "__module__", "")
        return "the clock" if home in ("time", "datetime") else ""
    if name in ("random", "getrandbits"):
        return "unseeded chance" if called.__self__ is random.random.__self__ else ""  # type: ignore[attr-defined]
    return "unseeded chance" if name == "urandom" else ""
