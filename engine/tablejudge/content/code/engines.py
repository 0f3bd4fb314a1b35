"""Imports a site's games, and imports one again when its code has been edited."""

from __future__ import annotations

import importlib
import importlib.util
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from traceback import extract_tb
from typing import Any, NamedTuple

import tablejudge.games
from tablejudge.content.code import watchdog
from tablejudge.content.code.installed import CONTENT, Installed, installed_games
from tablejudge.content.code.no_engine import without_engine
from tablejudge.content.config import Config, Setting, find_config, read_config
from tablejudge.content.disk.files import walk
from tablejudge.content.editions.listing import read_listing
from tablejudge.content.model import Problem, Refusal, invalid
from tablejudge.core import Game
from tablejudge.core.names import listing, quote, suggest
from tablejudge.games import BundledGames, bundled_modules


class Engine(NamedTuple):
    game: Game[Any]
    module: str  # empty for a game with no engine
    code: Path  # or where it is declared, for such a game
    sources: dict[Path, bytes]  # data files too
    installed: Installed | None = None
    setting: Setting | None = None  # its item of `games`, in the site that loaded it last

    @property
    def packages(self) -> tuple[Setting, ...]:
        """Those that the site lists for it, and the one that it came in."""
        if not (setting := self.setting):
            return ()
        own = [setting._replace(value=self.installed.distribution)] if self.installed else []
        return *own, *setting.packages

    def folder(self, name: str) -> Path | None:
        """The `docs` or `scenarios` that it was installed with."""
        return self.installed.folder(name) if self.installed else None

    def is_content(self, file: Path) -> bool:
        return _is_content(file, self.installed)


# Like `sys.modules`, which it describes, this belongs to the whole process.
_imported: dict[str, Engine] = {}
watchdog.homes.add(Path(tablejudge.games.__file__).parent)


class Games(Mapping[str, Game[Any]]):
    """The games on offer near some paths: the bundled ones, and those of the site found there.

    Outside any site, every installed game is.
    """

    def __init__(self, *near: Path) -> None:
        self.problems: list[Problem] = []  # why a game of the site's own may be missing
        self._own: dict[str, Game[Any]] = {}
        if file := find_config(*near):
            try:
                config = read_config(file)
            except Refusal as refusal:
                self.problems += refusal.problems
                return
            own = tuple(
                game for game in config.games if game.title or game.value not in bundled_modules()
            )
            engines = load_engines(config._replace(games=own), self.problems)
            self._own = {name: engine.game for name, engine in engines.items()}
        else:
            for installed in installed_games():
                try:
                    if installed.code and installed.id not in bundled_modules():
                        engine = _load(installed.module, installed.code, installed)
                        self._own[installed.id] = engine.game
                except Refusal as refusal:
                    self.problems += refusal.problems

    def __getitem__(self, name: str) -> Game[Any]:
        return self._own.get(name) or BundledGames()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._own | bundled_modules())

    def __len__(self) -> int:
        return len(self._own | bundled_modules())


def load_engines(config: Config, problems: list[Problem]) -> dict[str, Engine]:
    engines: dict[str, Engine] = {}
    for setting in config.games:
        try:
            if setting.title:
                editions = read_listing(config.docs / setting.value)
                game = without_engine(setting.value, setting.title, *editions)
                engine = Engine(game, "", setting.file, {})
            else:
                engine = _load(*_locate(config.root, setting))
        except Refusal as refusal:
            problems += refusal.problems
            continue
        modules = [each.module for each in engines.values() if each.module]
        if engine.game.id in engines or engine.module in modules:
            cause = f"{quote(setting.value)} has the same id or file name as a game above it."
            problems.append(invalid(setting.file, setting.line, cause, "Remove or rename one."))
        else:
            engines[engine.game.id] = engine._replace(setting=setting)
            if engine.module:
                _imported[engine.module] = engines[engine.game.id]
    return engines


def loaded(module: str, code: Path) -> Engine | None:
    """The game that was imported from this code, as its site last listed it."""
    engine = _imported.get(module)
    return engine if engine and engine.code == code else None


def is_packaged(config: Config, file: Path) -> bool:
    """Whether it is an installed game's file, or the place in the site of one of its pages."""
    return any(
        file.is_relative_to(engine.code)
        or (engine.folder("docs") and file.is_relative_to(config.docs / engine.game.id))
        for engine in _imported.values()
        if engine.installed and engine.setting in config.games
    )


def code_of(root: Path, setting: Setting) -> Path:
    """Where an item of `games` has its code, whether or not that loads."""
    if module := bundled_modules().get(setting.value):
        code = Path(tablejudge.games.__file__).resolve().with_name(module.rpartition(".")[2])
        return code if code.is_dir() else code.with_suffix(".py")
    claims = _claims(root, setting)
    return (claims and claims[0].code) or (root / setting.value).resolve()


def _is_code(path: Path) -> bool:
    return (path / "__init__.py").is_file() or (path.suffix == ".py" and path.is_file())


def _claims(root: Path, setting: Setting) -> list[Installed]:
    """The installed games that this item may mean. The site's own code comes before them."""
    own = (root / setting.value).resolve()
    if _is_code(own) and not (own.is_dir() and any((own / name).is_dir() for name in CONTENT)):
        return []
    claims = [game for game in installed_games() if game.id == setting.value]
    # Unless they are one and the same, as in the project that makes the package.
    return [game for game in claims if game.code == own or not _is_code(own)]


def _locate(root: Path, setting: Setting) -> tuple[str, Path, Installed | None]:
    code = code_of(root, setting)
    if module := bundled_modules().get(setting.value):
        return module, code, None
    module, name = code.stem.replace("-", "_"), quote(setting.value)
    if len(claims := _claims(root, setting)) > 1:
        packages = listing(sorted(game.distribution for game in claims))
        cause, advice = f"{name} is a game in each of {packages}.", "Uninstall all but one."
    elif claims and claims[0].code:
        return claims[0].module, code, claims[0]
    elif claims:
        cause = f"{claims[0].distribution} gives {name} as {claims[0].module}, which is no module."
        advice = "Mend its entry point, and install it again."
    elif not _is_code(code):
        cause = f"{name} is no bundled game, .py file or folder with __init__.py."
        advice = suggest(setting.value, [*bundled_modules(), *(g.id for g in installed_games())])
        advice += (
            f" For a game with no engine, write {{id: {code.stem.lower()}, title: ITS TITLE}}."
            " If it comes as a package, install that."
        )
    elif not module.isidentifier() or _is_taken(module):
        cause, advice = f"Python cannot import a game as {quote(module)}.", "Rename its code."
    else:
        return module, code, None
    raise Refusal(invalid(setting.file, setting.line, cause, advice))


def _is_taken(module: str) -> bool:
    if module in sys.stdlib_module_names:
        return True
    return module in sys.modules and not hasattr(sys.modules[module], "GAME")


def _is_content(file: Path, installed: Installed | None) -> bool:
    code = installed.code if installed else None
    return code is not None and any(file.is_relative_to(code / name) for name in CONTENT)


def _load(module: str, code: Path, installed: Installed | None) -> Engine:
    known = _imported.get(module)
    is_on_path = bool(installed) or module in bundled_modules().values()
    watchdog.homes.add(code)
    try:
        files = [*walk(code, [])] if code.is_dir() else [code]
        sources = {file: file.read_bytes() for file in files if not _is_content(file, installed)}
        if known and known.sources == sources and known.installed == installed:
            return known
        if known or not is_on_path:
            _forget(module, files)
        if installed:
            with _no_bytecode():
                game = getattr(importlib.import_module(module), "GAME", None)
        else:
            game = importlib.import_module(module).GAME if is_on_path else _import_own(module, code)
    except watchdog.EndlessLoop:
        _forget(module, [])
        raise
    except (Exception, SystemExit) as error:
        _forget(module, [])
        raise Refusal(_crash(error, module, code)) from None
    if not isinstance(game, Game):
        cause, advice = "This defines no game.", "Set `GAME = Game(...)` in it."
    elif installed and game.id != installed.id:
        cause = f"This game's id is {quote(game.id)}, but its entry point is {quote(installed.id)}."
        advice = "Give them one name, and install it again."
    else:
        _imported[module] = Engine(game, module, code, sources, installed)
        return _imported[module]
    _forget(module, [])
    raise Refusal(invalid(code, 1, cause, advice))


def _crash(error: BaseException, module: str, code: Path) -> Problem:
    """With the calls in the author's own code that led to it, and none of Python's or ours."""
    lines = [f"The game's code cannot be loaded: {type(error).__name__}: {error}"]
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        if (code.parent / f"{error.name}.py").is_file():
            advice = "To use several files, put them in a folder with __init__.py, and list that."
        else:
            advice = "Install its package with pip, and list that under the game's `packages`."
        lines[0] += f". {advice}"
    elif _hides_another(module, code):
        lines[0] += f". Its name hides the installed {quote(module)}: rename {code.name}."
    for frame in extract_tb(error.__traceback__):
        if (file := Path(frame.filename)).is_relative_to(code):
            lines.append(f"  {file.relative_to(code.parent)}:{frame.lineno}, in {frame.name}")
            lines[-1] += f": {frame.line}" if frame.line else ""
    # A recursion would repeat its frames a thousand times.
    return invalid(*blame(error, code), "\n".join(dict.fromkeys(lines)))


def _hides_another(module: str, code: Path) -> bool:
    other = None if "." in module else importlib.util.find_spec(module)
    return bool(other and other.origin and not Path(other.origin).resolve().is_relative_to(code))


def _forget(module: str, files: list[Path]) -> None:
    for name in [name for name in sys.modules if f"{name}.".startswith(f"{module}.")]:
        del sys.modules[name]
    if module in _imported:
        _imported[module] = _imported[module]._replace(sources={})
    for file in files:  # bytecode misses an edit of the same size within the same second
        with suppress(OSError):
            Path(importlib.util.cache_from_source(str(file))).unlink()
    importlib.invalidate_caches()


def _import_own(name: str, code: Path) -> object:
    entry = code / "__init__.py" if code.is_dir() else code
    spec = importlib.util.spec_from_file_location(name, entry)
    assert spec and spec.loader  # true of every .py file
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    with _no_bytecode():
        spec.loader.exec_module(module)
    return getattr(module, "GAME", None)


@contextmanager
def _no_bytecode() -> Iterator[None]:
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True  # a server watches the folder
    try:
        yield
    finally:
        sys.dont_write_bytecode = before


def blame(error: BaseException, within: Path | None = None) -> tuple[Path, int]:
    """The line of code to look at: the innermost one that is a game's, or is `within` a path."""
    if isinstance(error, SyntaxError) and error.filename:
        return Path(error.filename), error.lineno or 1
    frames = []
    trace = error.__traceback__
    while trace:
        frames.append((Path(trace.tb_frame.f_code.co_filename), trace.tb_lineno))
        trace = trace.tb_next
    homes = [within] if within else [Path(tablejudge.games.__file__).parent]
    homes += [engine.code for engine in _imported.values()]
    theirs = [frame for frame in frames if any(map(frame[0].is_relative_to, homes))]
    return theirs[-1] if theirs else (within, 1) if within else frames[-1]
