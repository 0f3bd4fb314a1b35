"""A crash in a game's code, told once, with the game's own frames."""

from __future__ import annotations

import inspect
import linecache
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from shlex import join
from traceback import walk_tb
from typing import Any, NamedTuple

from tablejudge.content.code.watchdog import is_a_games
from tablejudge.content.model import Problem
from tablejudge.core.calls import GameFault
from tablejudge.core.names import nearest

Cause = tuple[str, Path, int]
_FRAMES = 10  # the innermost
_OTHERS = 3  # shown when none is the game's


class Frame(NamedTuple):
    file: Path
    line: int
    function: str

    @property
    def where(self) -> str:
        return f"{short(self.file)}:{self.line}"

    @property
    def code(self) -> str:
        linecache.checkcache(str(self.file))  # a server outlives edits
        return linecache.getline(str(self.file), self.line).strip()


class Crash(NamedTuple):
    """`frames` run from the outermost. They are the game's own, if `is_within` it.

    With no `kind`, nothing of the game's raised it: the last frame is the function at fault.
    """

    kind: str
    words: str
    frames: tuple[Frame, ...]
    is_within: bool

    @classmethod
    def of(cls, error: BaseException) -> Crash:
        frames = [
            Frame(Path(frame.f_code.co_filename), line, frame.f_code.co_name)
            for frame, line in walk_tb(error.__traceback__)
        ]
        own = [frame for frame in frames if is_a_games(str(frame.file))]
        is_fault = isinstance(error, GameFault)
        if isinstance(error, GameFault) and (start := _start_of(error.function)):
            own.append(start)
        # A recursion repeats its frames.
        shown = [*dict.fromkeys(reversed(own))][:_FRAMES][::-1] or frames[-_OTHERS:]
        words = " ".join(f"{error}{_hint(error)}".split())
        return cls("" if is_fault else type(error).__name__, words, tuple(shown), bool(own))

    @property
    def cause(self) -> Cause:
        """The same for one mistake, whatever values and callers lead to it."""
        return self.kind, self.frames[-1].file, self.frames[-1].line

    def __str__(self) -> str:
        error = f"{self.kind}: {self.words}".removesuffix(": ")
        if not self.kind:
            lines = [f"The game's code is at fault: {self.words}"]
        elif self.is_within:
            lines = [f"The game's code crashed: {error}"]
        else:
            lines = [
                f"Tablejudge crashed: {error}",
                "  No line of a game was running. Check what its functions take and return; "
                "if that is right, the bug is Tablejudge's.",
            ]
        for frame in self.frames:
            lines += [f"  {frame.where} in {frame.function}", f"    {frame.code}"]
        return "\n".join(filter(str.strip, lines))


@dataclass(frozen=True, kw_only=True)
class Crashed(Problem):
    """It stands at the line of code, so it is equal for every scenario that meets it alike."""

    crash: Crash = field(compare=False)
    scenarios: tuple[Path, ...] = field(compare=False)
    edition: str = field(default="", compare=False)  # if it is not the first scenario's own


def crashed(error: BaseException, *scenarios: Path) -> Crashed:
    crash = Crash.of(error)
    _, file, line = crash.cause
    return Crashed("invalid", file, line, str(crash), crash=crash, scenarios=scenarios)


def gathered(problems: Iterable[Problem]) -> list[Problem]:
    """With one problem for each cause of a crash, which says how many scenarios meet it."""
    problems = [*problems]
    causes: dict[Cause, list[Crashed]] = {}
    for problem in problems:
        if isinstance(problem, Crashed):
            causes.setdefault(problem.crash.cause, []).append(problem)
    told: list[Problem] = []
    for first, *rest in causes.values():
        files = tuple(dict.fromkeys(file for each in (first, *rest) for file in each.scenarios))
        met = next((each for each in (first, *rest) if each.scenarios), first)
        crash, flags = met.crash, ("--edition", met.edition) if met.edition else ()
        # A link, or standard input, is no file to try.
        is_file = files and files[0].is_file()
        message = f"{crash}\n  {tally(len(files), files[0], *flags)}" if is_file else str(crash)
        told.append(replace(met, message=message, scenarios=files))
    return [*told, *(other for other in problems if not isinstance(other, Crashed))]


def short(file: Path) -> Path:
    """From the working folder, if it lies there."""
    return file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file


def tally(hits: int, example: Path, *flags: str) -> str:
    count = "1 scenario hits" if hits == 1 else f"{hits} scenarios hit"
    command = join(["tablejudge", "resolve", "--trace", short(example).as_posix(), *flags])
    return f"{count} this. Try: {command}"


def _start_of(function: Any) -> Frame | None:
    """The first line of a game's function, through whatever wraps it."""
    for _ in range(_FRAMES):
        inner = (getattr(function, name, None) for name in ("__wrapped__", "__func__", "func"))
        if wrapped := next(filter(None, inner), None):
            function = wrapped
        elif code := getattr(function, "__code__", None) or getattr(function, "gi_code", None):
            start = Frame(Path(code.co_filename), code.co_firstlineno, code.co_name)
            return start if is_a_games(code.co_filename) else None
        elif isinstance(function, type):
            function = inspect.getattr_static(function, "__init__")
        else:
            function = inspect.getattr_static(type(function), "__call__", None)
    return None


def _hint(error: BaseException) -> str:
    """Python makes its own suggestion only while it prints a traceback."""
    if isinstance(error, AttributeError) and error.name:
        names = [name for name in dir(error.obj) if not name.startswith("__")]
    elif isinstance(error, NameError) and error.name:
        *_, (frame, _) = walk_tb(error.__traceback__)
        names = [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
    else:
        return ""
    close = nearest(error.name, (name for name in names if name != error.name))
    return f". Did you mean '{close}'?" if close else ""
