"""Runs MkDocs's own build in a scratch folder, so that `check` refuses what a strict build does."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import extract_tb
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from tablejudge.content.config import Config, locate, read_config
from tablejudge.content.disk.files import read_text
from tablejudge.content.drafts import without_drafts
from tablejudge.content.languages.versions import language_of
from tablejudge.content.model import Library, Problem, Refusal, invalid
from tablejudge.core.messages import speaking
from tablejudge.site.answer_links import link_line
from tablejudge.site.assets import AssetError, collect_assets, no_assets
from tablejudge.site.build import Trial, build_site

_QUOTED = re.compile(r"""(?<!\w)(?:'(.+?)'|"(.+?)")(?!\w)""")
# MkDocs only mentions some dead links, depending on `validation`.
_DEAD_LINK = re.compile(r"Doc file .* contains a link ")


def trial_build(config_file: Path, library: Library, asked: list[Path] | None) -> list[Problem]:
    try:
        config = read_config(config_file)
    except Refusal:
        return []
    if len(library.rulebooks) < len(config.games):  # every link to that game would be dead
        return []
    problems: list[Problem] = []
    # Pages and entries need no engine for the browser, and a game's code needs no MkDocs.
    is_prose = [any(map(p.is_relative_to, (config.docs, config.scenarios))) for p in asked or ()]
    is_code = [
        any(p.is_relative_to(b.code) for b in library.rulebooks.values()) for p in asked or ()
    ]
    assets = no_assets(library.rulebooks)
    try:
        if not asked or not all(is_prose):
            assets = collect_assets(without_drafts(library, config).rulebooks.values())
    except Refusal as refusal:
        problems += refusal.problems
    except AssetError as error:  # the machine's fault, not the site's
        cause = f"Whether the browser has all that the games import is not checked. {error}"
        problems.append(Problem("warning", config.file, 1, cause))
    try:
        with speaking(language_of(library, config, config.original)):
            site = build_site(library, config, assets=assets)
    except Refusal as refusal:
        return [*problems, *refusal.problems]
    if asked and all(is_code):
        return problems
    with _logged() as records:
        try:
            _build(config, Trial(site, problems, library))
        except Abort:  # the cause is in the log
            pass
        except Exception as error:
            problems.append(_crash(error, config))
    # A booklet repeats its chapters, and so their faults.
    repeats = tuple(f"Doc file '{each.path(each.booklet)}'" for each in site.catalogues)
    own = (record for record in records if not record.getMessage().startswith(repeats))
    return [*problems, *filter(None, (_problem(record, config) for record in own))]


def _build(config: Config, trial: Trial) -> None:
    settings = load_config(str(config.file), strict=False)
    plugin: Any = settings.plugins["tablejudge"]
    with TemporaryDirectory() as scratch:
        settings.site_dir = scratch
        settings.plugins.on_startup(command="build", dirty=False)
        plugin.trial = trial
        try:
            build(settings)
        finally:
            plugin.trial = None
            settings.plugins.on_shutdown()


@contextmanager
def _logged() -> Iterator[list[logging.LogRecord]]:
    records: list[logging.LogRecord] = []

    class Keeper(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            records.append(record)

    logger = logging.getLogger("mkdocs")
    before = logger.level, logger.handlers, logger.propagate
    logger.setLevel(logging.INFO)
    logger.handlers, logger.propagate = [Keeper()], False
    try:
        yield records
    finally:
        level, logger.handlers, logger.propagate = before
        logger.setLevel(level)


def _problem(record: logging.LogRecord, config: Config) -> Problem | None:
    message = " ".join(record.getMessage().split())
    if record.levelno >= logging.WARNING:
        return invalid(*_place(message, config), message)
    if _DEAD_LINK.match(message):
        return Problem("warning", *_place(message, config), message)
    return None


def _place(message: str, config: Config) -> tuple[Path, int]:
    """MkDocs gives no lines, but quotes the page or the setting, and then what is wrong in it."""
    names = [single or double for single, double in _QUOTED.findall(message)]
    key = re.match(r"Config value '(.+?)'", message) or re.search(r"""['"](nav)['"]""", message)
    if not key and names and _is_file(page := config.docs / names[0]):
        return page, link_line(_text(page), names[1]) if names[1:] else 1
    file, line = locate(config.file, (key[1],)) if key else (config.file, 1)
    rows = _text(file).split("\n")[line - 1 :]
    for name in reversed(names):
        word = re.compile(rf"^[^#]*(?<![\w./-]){re.escape(name)}(?![\w./-])")
        if not key or name != key[1]:
            for number, row in enumerate(rows, line):
                if word.search(row):
                    return file, number
    return file, line


def _crash(error: Exception, config: Config) -> Problem:
    """In a hook, a template or another plugin. The site's own innermost line is blamed."""
    frames = [(Path(f.filename), f.lineno or 1) for f in extract_tb(error.__traceback__)]
    own = [
        (file, line)
        for file, line in frames
        if file.is_relative_to(config.root)
        and not {"site-packages", "tablejudge"} & {*file.relative_to(config.root).parts}
    ]
    message = f"The build fails: {type(error).__name__}: {' '.join(str(error).split())}"
    mark = getattr(error.__context__, "problem_mark", None)  # of YAML that only MkDocs refuses
    if mark and _is_file(Path(mark.name)):
        own.append((Path(mark.name), mark.line + 1))
    return invalid(*(own[-1] if own else _place(message, config)), message)


def _is_file(path: Path) -> bool:
    with suppress(OSError, ValueError):  # it need not be a name at all
        return path.is_file()
    return False


def _text(path: Path) -> str:
    with suppress(Refusal):
        return read_text(path).text
    return ""
