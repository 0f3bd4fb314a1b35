"""The part of the standard library that some code can reach."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from tablejudge.runtime.imports import TOP, Block, Blocks, Import
from tablejudge.runtime.stand_ins import STAND_INS, will_do_for
from tablejudge.runtime.survey import Survey

# How Pyodide reports a Python error to JavaScript.
_ERROR_REPORT = Block([Import("traceback", 0)], {"print_exception", "format_exception"})
# Functions inside the interpreter that import a module when called. No source shows this.
_IMPORTED_FROM_C = {"strptime": "_strptime", "get_resource_reader": "importlib.readers"}
# And what some modules import unseen, most of them from C as they start.
_STARTED_WITH = {
    "_decimal": ("numbers", "collections.abc"),
    "_elementtree": ("copy", "xml.etree.ElementPath"),
    "_pickle": ("copyreg", "_compat_pickle", "functools"),
    "sysconfig": ("_sysconfigdata__emscripten_wasm32-emscripten",),  # by a computed name
}
# What a module calls when it is run as a program, which never happens in the browser.
_COMMANDS = {"main", "_main", "test", "_test"}


def library_for(survey: Survey, code: Iterable[Block]) -> dict[str, bytes]:
    """The source of what Pyodide loads as it starts, and of what `code` needs."""
    needed = needed_modules(survey, code)
    if will_do_for(needed):
        return survey.files(needed | survey.lean_boot) | STAND_INS
    return survey.files(needed | survey.boot)


def needed_modules(survey: Survey, code: Iterable[Block]) -> set[str]:
    """All that `code` may come to import.

    The library imports much inside functions. Such an import counts if the function is named in
    `code`, or by code that counts in its own module or in one that imports it.
    """
    ours = [_ERROR_REPORT, *code]
    our_names = {name for block in ours for name in block.names}
    waiting = [("", block) for block in ours]
    names: dict[str, set[str]] = defaultdict(set)
    imported: dict[str, set[str]] = defaultdict(set)
    uncalled: dict[str, Blocks] = {}

    def call(module: str, functions: set[str]) -> None:
        for name in functions.intersection(uncalled[module]) - _COMMANDS:
            waiting.append((module, uncalled[module].pop(name)))

    while waiting:
        user, block = waiting.pop()
        wanted = [found.module for found in imports_made(survey, block)]
        wanted += [_IMPORTED_FROM_C[name] for name in block.names & _IMPORTED_FROM_C.keys()]
        wanted += [name for module in wanted for name in _STARTED_WITH.get(module, ())]
        names[user] |= block.names
        imported[user].update(filter(survey.has, (m for w in (user, *wanted) for m in lineage(w))))
        for module in imported[user]:
            if module not in uncalled:
                uncalled[module] = dict(survey.blocks(module))
                call(module, our_names | {TOP, "__getattr__"})
            call(module, names[user])
    return set(uncalled)


def is_usable(survey: Survey, module: str, _importers: frozenset[str] = frozenset()) -> bool:
    """Whether importing `module` in the browser finds it, and all that it cannot do without."""
    for name in lineage(module):
        if not survey.has(name):
            return False
        if name not in survey.boot | survey.built_in | _importers and not all(
            found.guessed or found.guarded or is_usable(survey, found.module, _importers | {name})
            for found in imports_made(survey, survey.blocks(name)[TOP])
        ):
            return False
    return True


def imports_made(survey: Survey, block: Block) -> Iterator[Import]:
    """The block's imports, less the fallbacks for modules that the browser does have."""
    for found in block.imports:
        if not (found.instead_of and all(map(survey.has, found.instead_of))):
            yield found


def lineage(module: str) -> list[str]:
    """`a.b.c` gives `a`, `a.b` and `a.b.c`: what importing it runs."""
    parts = module.split(".")
    return [".".join(parts[: end + 1]) for end in range(len(parts))]
