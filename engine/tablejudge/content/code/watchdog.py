"""Stops a game's code that does not come to an end, whoever called it.

Standard library alone: `old_engine` loads this file beside another revision's Tablejudge.
"""

from __future__ import annotations

import _thread
import ast
import faulthandler
import linecache
import os
import signal
import sys
import threading
import traceback
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType
from typing import Any

SECONDS = 6.0
_LOOKS = 60  # in that time. They are counted, so a suspended process uses none up.
_SIGNAL = getattr(signal, "SIGALRM", signal.SIGABRT)  # Windows has no alarm
_FUSE_SECONDS = 8.0  # of processor time

# The files and folders that hold games' code.
homes: set[Path] = set()


class EndlessLoop(BaseException):
    """No `Exception`: it ends all the work in hand, so one loop is waited for only once."""

    def __init__(self, file: Path, line: int, when: str = "") -> None:
        self.file, self.line = file, line
        self.when = when or f"after {SECONDS:g} seconds"
        self.scenario: Path | None = None

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}"
        return f"The game's code was stopped at {where} {self.when}: an endless loop?"


@contextmanager
def watched() -> Iterator[None]:
    """Raises `EndlessLoop` within, once a single call of a game's code has lasted `SECONDS`."""
    if threading.current_thread() is not threading.main_thread():  # it alone gets signals
        yield
        return
    dog = _Watchdog(daemon=True)
    handler, tracer = signal.signal(_SIGNAL, dog.bite), sys.gettrace()
    dog.start()
    try:
        yield
    finally:
        dog.done.set()
        dog.join()
        signal.signal(_SIGNAL, handler)
        if dog.loop:
            sys.settrace(tracer)


@contextmanager
def playing(scenario: Path) -> Iterator[None]:
    """Names the file to blame for a loop."""
    try:
        yield
    except EndlessLoop as loop:
        loop.scenario = loop.scenario or scenario
        raise


class _Watchdog(threading.Thread):
    loop: EndlessLoop | None = None

    def start(self) -> None:
        self.done = threading.Event()
        super().start()

    def run(self) -> None:
        if sys.platform != "win32":
            faulthandler.register(signal.SIGPROF, 2, chain=True)
        try:
            self._watch()
        finally:
            _set_fuse(0)

    def _watch(self) -> None:
        main = threading.main_thread().ident or 0
        # When each call was seen, and on which line. A generator's comes and goes.
        seen: dict[FrameType, dict[int, int]] = defaultdict(dict)
        look = 0
        _set_fuse(_FUSE_SECONDS)
        while not self.done.wait(SECONDS / _LOOKS):
            _set_fuse(_FUSE_SECONDS)
            look += 1
            frames = _game_frames(sys._current_frames()[main])
            for frame in frames:
                seen[frame][look] = frame.f_lineno or frame.f_code.co_firstlineno
            age = max((look - min(seen[frame]) for frame in frames), default=0)
            if age >= _LOOKS:
                # The innermost call that has lasted holds the loop. Those below it do return.
                stuck = next(f for f in frames if look - min(seen[f]) > _LOOKS // 2)
                lines = {line for at, line in seen[stuck].items() if look - at < _LOOKS // 2}
                file = stuck.f_code.co_filename
                self.loop = self.loop or EndlessLoop(Path(file), _loop_around(file, lines))
                if age >= _LOOKS * 3 // 2:  # it catches everything, at several depths
                    print(f"tablejudge: {self.loop}", file=sys.stderr, flush=True)
                    os._exit(2)
                if sys.platform == "win32":
                    _thread.interrupt_main(_SIGNAL)
                else:  # a real signal also ends a sleep, or a wait for input
                    signal.pthread_kill(main, _SIGNAL)
            for frame in [f for f, looks in seen.items() if look - max(looks) > _LOOKS // 2]:
                del seen[frame]

    def bite(self, _: int, frame: FrameType | None) -> None:
        if not (loop := self.loop) or not (frames := _game_frames(frame)):
            return

        def again(_: FrameType, event: str, __: Any) -> Any:
            if event == "line":
                raise loop
            return again

        # A bare `except` in the game would carry on, so its first line raises the same.
        sys.settrace(lambda *_: None)
        for each in frames:
            each.f_trace = again
        raise loop


def _set_fuse(seconds: float) -> None:
    """A loop within one built-in, as in `sum(count())`, lets no Python run, not even the watchdog.

    The system then ends the process, and `faulthandler` prints the line that it was on.
    """
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def is_a_games(file: str) -> bool:
    return f"{file}{os.sep}".startswith(tuple(f"{home}{os.sep}" for home in homes.copy()))


def _game_frames(innermost: FrameType | None) -> list[FrameType]:
    frames = [frame for frame, _ in traceback.walk_stack(innermost)] if innermost else []
    return [frame for frame in frames if is_a_games(frame.f_code.co_filename)]


def _loop_around(file: str, lines: set[int]) -> int:
    """The line of the innermost `while` that holds these lines, or else the first of them."""
    first, last = min(lines), max(lines)
    linecache.checkcache(file)
    with suppress(SyntaxError):  # edited meanwhile
        nodes = ast.walk(ast.parse("".join(linecache.getlines(file))))
        loops = ((n.lineno, n.end_lineno or 0) for n in nodes if isinstance(n, ast.While))
        return max((start for start, end in loops if start <= first and last <= end), default=first)
    return first
