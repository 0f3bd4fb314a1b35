"""Source files as modules, and as the contents of a wheel."""

from __future__ import annotations

import ast
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from tablejudge.content.model import invalid
from tablejudge.runtime import Unpackable
from tablejudge.runtime.imports import TOP, Block, Blocks, Import, scan
from tablejudge.runtime.stdlib import imports_made, lineage
from tablejudge.runtime.survey import Survey


@dataclass(frozen=True)
class Module:
    name: str
    file: Path
    source: bytes
    is_library: bool = False  # its faults are then not the game's author's

    @property
    def is_package(self) -> bool:
        return self.file.name == "__init__.py"

    @property
    def path(self) -> str:
        """Its place in a wheel."""
        return self.name.replace(".", "/") + ("/__init__.py" if self.is_package else ".py")

    @property
    def is_readable(self) -> bool:
        return not self.is_library or _compiles(self.source)

    @property
    def blocks(self) -> Blocks:
        if not self.is_readable:
            return {TOP: Block([], set())}
        try:
            return _scan(self.source, self.name, is_package=self.is_package)
        except SyntaxError as error:
            raise Unpackable(invalid(self.file, error.lineno or 1, error.msg)) from error

    @property
    def makes_modules(self) -> bool:
        names = (block.names for block in self.blocks.values())
        return self.is_library and any(each & {"meta_path", "modules"} for each in names)

    @property
    def strings(self) -> set[str]:
        values = (n.value for n in ast.walk(ast.parse(self.source)) if isinstance(n, ast.Constant))
        return {value for value in values if isinstance(value, str)}


@dataclass
class Parcel:
    """What one wheel holds."""

    modules: dict[str, Module] = field(default_factory=dict)
    data: dict[str, bytes] = field(default_factory=dict)
    verbatim: dict[str, bytes] = field(default_factory=dict)  # kept from the compiler
    implied: list[Block] = field(default_factory=list)  # imports that no statement shows

    @property
    def files(self) -> dict[str, bytes]:
        code = {m.path: m.source for m in self.modules.values() if m.path not in self.verbatim}
        return code | self.data

    @property
    def blocks(self) -> Iterator[Block]:
        yield from (block for module in self.modules.values() for block in module.blocks.values())
        yield from self.implied


Finder = Callable[[str], Module | None]
_scan = lru_cache(maxsize=2048)(scan)


def imports_of(module: Module, survey: Survey) -> Iterator[Import]:
    for block in module.blocks.values():
        yield from imports_made(survey, block)


def gather(roots: Iterable[str], find: Finder, survey: Survey) -> dict[str, Module]:
    modules: dict[str, Module] = {}
    waiting = list(roots)
    while waiting:
        for name in lineage(waiting.pop()):
            if name not in modules and (module := find(name)):
                modules[name] = module
                waiting += (found.module for found in imports_of(module, survey))
    return modules


@lru_cache(maxsize=2048)
def _compiles(source: bytes) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "", "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return False
    return True
