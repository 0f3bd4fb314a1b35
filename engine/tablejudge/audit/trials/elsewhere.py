"""The same scenario in another Python: one whose sets have another order, and the browser's."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from tablejudge.audit.trials.breach import Breach, Subject, differ, first_difference
from tablejudge.content.model import Rulebook
from tablejudge.core.run.judge import viewers_of
from tablejudge.core.run.sight import sight
from tablejudge.runtime.remote import Remote

# Two names fall in one order in all of them once in eight times, and play meets many pairs.
_PYTHONS = 4


def other_pythons(rulebook: Rulebook, seed: int) -> list[Remote]:
    program = Path(__file__).with_name("other_python.py")
    command = [sys.executable, "-B", "-P", program, rulebook.module, rulebook.code, Remote.MARK]
    same = {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "PYTHONUTF8": "1"}
    hashes = ((seed * _PYTHONS + number) % 2**32 for number in range(_PYTHONS))
    return [Remote([*map(str, command)], same | {"PYTHONHASHSEED": str(n)}) for n in hashes]


def same_in_any_process(subject: Subject, pythons: Sequence[Remote]) -> Iterator[Breach]:
    request = {"do": "look", "scenario": subject.data}
    chosen = subject.sample(pythons, 2)
    for python in chosen:
        python.send(request)
    first, *others = [python.receive() for python in chosen]
    subject.bites["process"] += 1
    for other in others:
        if differ(first, other):
            place, one, that = first_difference(
                first.get("sight", first), other.get("sight", other)
            )
            text = f"One start of Python gives {one} at `{place}`, and another {that}."
            advice = "The order of a set, and `hash`, change with each start: use `sorted`."
            yield Breach("pure", ("process", place.partition(".")[0]), f"{text} {advice}")
            return


def same_in_the_browser(subject: Subject, browser: Remote) -> Iterator[Breach]:
    for viewer in (None, *subject.sample([*viewers_of(subject.read())], 1)):
        here = sight(subject.read(), viewer)
        browser.send({"do": "look", "scenario": subject.data, "viewer": viewer})
        reply = browser.receive()
        subject.bites["reply"] += 1
        if "sight" not in reply:
            fault = reply["faults"][0]["message"]
            where = "".join(f"\n  {f} line {n} in {name}" for f, n, name in reply.get("frames", ()))
            text = f"It resolves here, but the browser says: {fault}{where}"
            yield Breach("browser", where or "fault", text, viewer=viewer)
            return
        if differ(here, reply["sight"]):
            place, one, other = first_difference(here, reply["sight"])
            text = f"`{place}` is {one} here, but {other} in the browser."
            yield Breach("browser", place.partition(".")[0], text, viewer=viewer)
            return
