"""Which source files go to the browser, and in which wheel."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path

import tablejudge
from tablejudge.content.code.engines import Engine, loaded
from tablejudge.content.model import Problem, invalid
from tablejudge.runtime import Unpackable
from tablejudge.runtime.imports import TOP, Import
from tablejudge.runtime.modules import Finder, Module, Parcel, gather, imports_of
from tablejudge.runtime.packages.distributions import Package, is_compiled, providers
from tablejudge.runtime.packages.libraries import Libraries
from tablejudge.runtime.stdlib import is_usable, lineage
from tablejudge.runtime.survey import Survey

BRIDGE = "tablejudge.checker.bridge"
_OWN = Path(tablejudge.__file__).parent
# What reading a file needs is fetched only when a reader opens one.
_ON_DEMAND = "yaml"
_OPEN_TO_GAMES = ("tablejudge.core", "tablejudge.kit", "tablejudge.games")


def engine_parcels(survey: Survey) -> tuple[Parcel, Parcel]:
    """What every checker needs, and what it needs besides to read a file."""
    reader = find_spec(_ON_DEMAND)
    assert reader is not None
    assert reader.origin is not None
    find = _finder({"tablejudge": _OWN, _ON_DEMAND: Path(reader.origin).parent})

    def find_unless_on_demand(name: str) -> Module | None:
        return None if _leads_to_reader(name, find, set()) else find(name)

    whole = gather([BRIDGE], find, survey)
    ours = (module for module in whole.values() if module.file.is_relative_to(_OWN))
    _refuse_missing(((m, found) for m in ours for found in imports_of(m, survey)), find, survey)
    engine = gather([BRIDGE], find_unless_on_demand, survey)
    return Parcel(engine), Parcel({name: whole[name] for name in whole.keys() - engine.keys()})


def game_parcel(
    module: str, code: Path, engine: Parcel, survey: Survey, packages: Iterable[Package] = ()
) -> Parcel:
    """A game's code, its `packages`, and whatever of the core the engine's wheel lacks."""
    anywhere = _finder({module: code, "tablejudge": _OWN})
    libraries, game = Libraries([*packages], module), loaded(module, code)

    def find(name: str) -> Module | None:
        if module not in lineage(name) and libraries.find(name):  # such as a package above it
            return None
        allowed = any(a in lineage(name) or name in lineage(a) for a in (module, *_OPEN_TO_GAMES))
        return anywhere(name) if allowed else None

    roots, data = [module], {}
    for file in _files_in(code):
        inside = file.relative_to(code)
        if game and game.is_content(file):
            continue
        if file.suffix == ".py":  # all of them: a game may import its modules by computed names
            roots.append(".".join((module, *inside.with_suffix("").parts)))
        else:
            data[f"{module.replace('.', '/')}/{inside.as_posix()}"] = file.read_bytes()
    roots = [root.removesuffix(".__init__") for root in roots]
    own = _lacking(roots, find, engine, survey)
    borrowed = libraries.parcel(module, own.values(), survey)
    # A package may use the core too, as another game does.
    roots += (found.module for block in borrowed.blocks for found in block.imports)
    own = _lacking(roots, find, engine, survey)
    made = [(each, found) for each in own.values() for found in imports_of(each, survey)]
    wanted = (found.module for _, found in made if not found.guarded)
    made += libraries.certain_imports([module, *wanted], survey)
    _refuse_missing(made, lambda name: find(name) or libraries.find(name), survey, game)
    return Parcel(borrowed.modules | own, data, borrowed.verbatim, borrowed.implied)


def _lacking(roots: list[str], find: Finder, engine: Parcel, survey: Survey) -> dict[str, Module]:
    modules = gather(roots, find, survey)
    return {name: found for name, found in modules.items() if name not in engine.modules}


def _files_in(code: Path) -> Iterator[Path]:
    for file in sorted(code.rglob("*")):
        parts = file.relative_to(code).parts
        is_litter = any(part.startswith((".", "__pycache__")) for part in parts)
        if file.is_file() and not is_litter and not file.name.endswith(("~", ".pyc")):
            yield file


def _finder(packages: dict[str, Path]) -> Finder:
    found: dict[str, Module | None] = {}

    def locate(name: str) -> Module | None:
        for package, place in packages.items():
            if package in lineage(name):
                path = place.joinpath(*name.split(".")[package.count(".") + 1 :])
                single = place if name == package else path.with_name(f"{path.name}.py")
                for file in (path / "__init__.py", single):
                    # Compared as written: some systems would find `Game` in game.py.
                    if file.is_file() and file.name in (f.name for f in file.parent.iterdir()):
                        return Module(name, file, file.read_bytes().replace(b"\r\n", b"\n"))
                return Module(name, path / "__init__.py", b"") if _holds_code(path) else None
        if any(name in lineage(package) for package in packages):
            return Module(name, Path("__init__.py"), b"")
        return None

    def find(name: str) -> Module | None:
        if name not in found:
            found[name] = locate(name)
        return found[name]

    return find


def _holds_code(folder: Path) -> bool:
    return folder.is_dir() and any(folder.rglob("*.py"))


def _leads_to_reader(name: str, find: Finder, seen: set[str]) -> bool:
    """Whether importing this module imports the YAML reader at once."""
    if _ON_DEMAND in lineage(name):
        return True
    if name in seen or not (module := find(name)):
        return False
    seen.add(name)
    return any(_leads_to_reader(found.module, find, seen) for found in module.blocks[TOP].imports)


def _refuse_missing(
    imports: Iterable[tuple[Module, Import]],
    find: Finder,
    survey: Survey,
    game: Engine | None = None,
) -> None:
    own = _finder({"tablejudge": _OWN})

    def is_module(name: str) -> bool:
        # Any short string may be taken for a codec's name.
        return bool(own(name)) or (survey.has(name) and not name.startswith("encodings."))

    def is_made_up(name: str) -> bool:
        # A package may make modules as it runs, as `six` does.
        return any(above.makes_modules for above in filter(None, map(find, lineage(name))))

    faults = {
        (module.file, found.line, found.module)
        for module, found in imports
        if not (found.guarded or find(found.module) or is_usable(survey, found.module))
        and (not found.guessed or is_module(found.module))
        and not is_made_up(found.module)
    }
    if faults:
        raise Unpackable(*(_describe(*fault, game) for fault in sorted(faults)))


def _describe(file: Path, line: int, module: str, game: Engine | None) -> Problem:
    top = lineage(module)[0]
    if top in sys.stdlib_module_names:
        advice = "Pyodide leaves out this part of the standard library, or something that it needs."
    elif top == "tablejudge" or not top:
        advice = "A game may import its own package, tablejudge.core and tablejudge.kit."
    elif not (offered := providers(module)):
        advice = (
            "No installed package has it. Install one, and list it under the game's `packages`."
        )
    elif is_compiled(offered[0]):
        advice = f"Its package, {offered[0].name}, is compiled. Only pure Python can go there."
    else:
        setting = game.setting if game else None
        names = [*(each.value for each in (setting.packages if setting else ())), offered[0].name]
        listed = ", ".join(f'"{name}"' if {*name} & {*"[,"} else name for name in names)
        item = f"{{code: {setting.value if setting else file.name}, packages: [{listed}]}}"
        advice = f"To send it there, list the game in mkdocs.yml as {item}."
        if game and game.installed and file.is_relative_to(game.code):
            advice += f" Or add it to the dependencies of {game.installed.distribution}."
    return invalid(file, line, f"imports {module}, which the browser lacks.", advice)
