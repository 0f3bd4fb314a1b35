"""Printing, on any terminal."""

from __future__ import annotations

import codecs
import io
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from contextvars import ContextVar
from typing import TextIO

from anyascii import anyascii

from tablejudge.content.code.crashes import Crash, Crashed, gathered, short
from tablejudge.content.model import Problem

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_output: ContextVar[TextIO | None] = ContextVar("output", default=None)


class Failure(Exception):
    """The command cannot go on, for a reason that has no file and line."""


def prepare_console() -> None:
    codecs.register_error("tablejudge", _nearest_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="tablejudge")


@contextmanager
def own_output() -> Iterator[None]:
    """Keeps standard output for `say`. What a game prints goes to standard error."""
    with ExitStack() as stack:
        output = original = sys.stdout
        if sys.stdout is sys.__stdout__:  # a game can reach it by number, or by another program
            copy = os.dup(1)
            output = stack.enter_context(
                os.fdopen(copy, "w", encoding=output.encoding, errors=output.errors)
            )
            os.dup2(2, 1)
            stack.callback(os.dup2, copy, 1)
            stack.callback(original.flush)
        stack.callback(_output.reset, _output.set(output))
        stack.enter_context(redirect_stdout(sys.stderr))
        yield


def _nearest_letters(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)  # the handler is only set on output
    letters = error.object[error.start : error.end].replace("→", "->")  # ">" would compare
    return anyascii(letters), error.end


def output() -> TextIO:
    return _output.get() or sys.stdout


def say(text: str = "") -> None:
    print(harmless(text), file=output(), flush=True)


def say_json(data: object) -> None:
    print(json.dumps(data, indent=2), file=output())


def complain(text: str) -> None:
    print(harmless(text), file=sys.stderr)


def report_problems(problems: Iterable[Problem]) -> None:
    for problem in gathered(problems):
        label = "warning: " if problem.severity == "warning" else ""
        file = short(problem.file) if isinstance(problem, Crashed) else problem.file
        complain(f"{file}:{problem.line}: {label}{problem.message}")


def frames_json(crash: Crash) -> list[dict[str, object]]:
    return [
        {"file": str(short(frame.file)), "line": frame.line, "function": frame.function}
        for frame in crash.frames
    ]


def exit_status(problems: Iterable[Problem]) -> int:
    statuses = {"invalid": 2, "mismatch": 1, "warning": 0}
    return max((statuses[problem.severity] for problem in problems), default=0)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def harmless(text: str) -> str:
    """Text from a file or a link must not drive the terminal."""
    return _CONTROL.sub(lambda letter: ascii(letter[0])[1:-1], text)
