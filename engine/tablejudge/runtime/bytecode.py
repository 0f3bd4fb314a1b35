"""Source to bytecode, with pyodide-build's `py-compile`."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tablejudge.runtime import pins
from tablejudge.runtime.archives import Files, unzipped, wheel, zipped
from tablejudge.runtime.cache import cached, digest, forget_unused
from tablejudge.runtime.tools import ToolError, log, pyodide_command, run

_SOURCE_TAG = "py3-none-any"
_BYTECODE_TAG = f"cp{pins.PYTHON.replace('.', '')}-none-any"
# Bytecode then holds a hash of its source instead of a time, and sets keep one order.
_REPRODUCIBLE = {"SOURCE_DATE_EPOCH": "315532800", "PYTHONHASHSEED": "0"}
# Tracebacks keep their line numbers and lose their columns.
_LEAN = {"PYTHONNODEBUGRANGES": "1"}


class _NoCompilerError(Exception):
    pass


def compiled_wheel(project: str, files: Files, verbatim: Files) -> tuple[str, bytes]:
    """A wheel's name and content. The `verbatim` files go in as they are."""
    project = re.sub(r"[\W_]+", "_", project, flags=re.ASCII).strip("_") or "game"

    def make() -> bytes:
        source = wheel(project, _SOURCE_TAG, files)
        bytecode = _compile(f"{project}-0-{_SOURCE_TAG}.whl", source, optimize=0)
        return wheel(project, _BYTECODE_TAG, {**bytecode, **verbatim})

    everything = {**files, **verbatim}
    try:
        tag, content = _BYTECODE_TAG, cached("compiled", digest(project, _digest(everything)), make)
    except _NoCompilerError:
        tag, content = _SOURCE_TAG, wheel(project, _SOURCE_TAG, everything)
    return f"{project}-0-{tag}.whl", content


def compiled_library(files: Files) -> bytes:
    """The standard library's zip, without its docstrings."""

    def make() -> bytes:
        return zipped(_compile("library.zip", zipped(files, compress=False), optimize=2))

    try:
        return cached("compiled", digest("library", _digest(files)), make)
    except _NoCompilerError:
        return zipped(files)


def _digest(files: Files) -> str:
    parts = [part for name in sorted(files) for part in (name.encode(), files[name])]
    return digest(pins.PYTHON, pins.PYODIDE_BUILD, *_REPRODUCIBLE, *_LEAN, *parts)


def _compile(name: str, archive: bytes, *, optimize: int) -> dict[str, bytes]:
    if (pyodide := _compiler()) is None:
        raise _NoCompilerError
    forget_unused("compiled")
    with TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(archive)
        # One process for each archive: what Python compiled before can alter the bytes it writes.
        run(
            [*pyodide, "py-compile", "--silent", "--compression-level=0", Path(folder, name)],
            cwd=Path(folder),
            env=_REPRODUCIBLE | _LEAN | {"PYTHONOPTIMIZE": str(optimize), "PYTHONPATH": ""},
        )
        (result,) = Path(folder).iterdir()
        return unzipped(result.read_bytes())


@cache
def _compiler() -> list[str] | None:
    try:
        return pyodide_command()
    except ToolError as error:
        log.warning(
            "Tablejudge: shipping Python source, so checkers work but start more slowly. %s", error
        )
        return None
