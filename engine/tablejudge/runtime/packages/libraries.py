"""The part of a game's packages that its code can reach."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from tablejudge.runtime.imports import TOP, Block, Import
from tablejudge.runtime.modules import Module, Parcel, gather
from tablejudge.runtime.packages.distributions import Package
from tablejudge.runtime.stdlib import imports_made, lineage
from tablejudge.runtime.survey import Survey

# Code that names one of these may import a module that no source shows.
_COMPUTES_IMPORTS = {"__import__", "import_module", "resolve_name", "find_spec", "find_loader"}
_MAY_IMPORT = {"importlib", "pkgutil", "pickle", "runpy", "pydoc", "shelve", "zoneinfo"}


class Libraries:
    """One game's packages, as the single folder that they make in the browser."""

    def __init__(self, packages: Sequence[Package], game: str) -> None:
        self._info = {name: raw for package in packages for name, raw in package.info.items()}
        self._code: dict[str, Path] = {}
        self._data: dict[str, Path] = {}
        self._folders: set[str] = set()
        # Sorted so that a package's `__init__.py` prevails over a module of its name.
        for path, file in sorted(item for package in packages for item in package.files.items()):
            name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if game in lineage(name):  # an installed game is in its own distribution
                continue
            self._folders.update(lineage(".".join(path.split("/")[:-1])))
            if path.endswith(".py") and path.count(".") == 1:
                self._code[name] = file
            else:
                self._data[path] = file

    def find(self, name: str) -> Module | None:
        if file := self._code.get(name):
            return Module(name, file, file.read_bytes().replace(b"\r\n", b"\n"), is_library=True)
        if name and name in self._folders:  # a namespace package
            return Module(name, Path("__init__.py"), b"", is_library=True)
        return None

    def parcel(self, name: str, game: Iterable[Module], survey: Survey) -> Parcel:
        """Modules that nothing imports stay behind, unless some code may find them by itself."""
        if not self._info:
            return Parcel()
        blocks = [block for module in game for block in module.blocks.values()]
        roots = [name, *(found.module for block in blocks for found in block.imports)]
        modules = gather(roots, self.find, survey)
        if any(map(self._may_import_any, (*blocks, *Parcel(modules).blocks))):
            modules = gather(self._code, self.find, survey)
        data = {path: file.read_bytes() for path, file in self._data.items()}
        parcel = Parcel(
            {n: m for n, m in modules.items() if n in self._code}, {}, data | self._info
        )
        for module in parcel.modules.values():
            if not module.is_readable:  # it may be for another Python, or be a template
                parcel.verbatim[module.path] = module.source
            parcel.implied += _named_imports(module, survey)
        return parcel

    def _may_import_any(self, block: Block) -> bool:
        return bool(block.names & _COMPUTES_IMPORTS) or any(
            lineage(found.module)[0] in _MAY_IMPORT
            or (found.module.endswith(".*") and found.module[:-2] in self._folders)
            for found in block.imports
        )

    def certain_imports(
        self, wanted: Iterable[str], survey: Survey
    ) -> Iterator[tuple[Module, Import]]:
        """Those that run as soon as these modules are imported, and that nothing catches."""
        waiting, seen = [*wanted], set[str]()
        while waiting:
            for name in lineage(waiting.pop()):
                if name in seen or not (module := self.find(name)):
                    continue
                seen.add(name)
                for found in imports_made(survey, module.blocks[TOP]):
                    if not (found.guarded or found.conditional):
                        waiting.append(found.module)
                        yield module, found


def _named_imports(module: Module, survey: Survey) -> Iterator[Block]:
    """Where imports are computed, any string may be the name of a standard module."""
    if any(block.names & _COMPUTES_IMPORTS for block in module.blocks.values()):
        named = sorted(filter(survey.has, module.strings))
        yield Block([Import(name, 0, guessed=True) for name in named], set())
