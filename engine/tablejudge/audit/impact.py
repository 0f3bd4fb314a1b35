"""What the working files change, against a git revision, with old outcomes from the old code."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import tablejudge
from tablejudge.audit import old_engine
from tablejudge.content.code.engines import code_of
from tablejudge.content.config import Config, find_config, read_config
from tablejudge.content.disk.files import TextFile, walk
from tablejudge.content.disk.git import Repository
from tablejudge.content.editions.overlays import edition_sheets
from tablejudge.content.entries.cases import read_leniently
from tablejudge.content.history.changes import Change, compare_versions, computed_facts
from tablejudge.content.history.versions import Version, entry_version_in, sheet_versions
from tablejudge.content.library import scenario_files
from tablejudge.content.model import Library, Rulebook
from tablejudge.content.rules.pages import read_sheet
from tablejudge.content.rules.rulebooks import PAGE_SUFFIXES
from tablejudge.core import limits
from tablejudge.core.schema.kinds import Data
from tablejudge.formats.faults import Malformed
from tablejudge.formats.text import decode
from tablejudge.games import bundled_modules

_PACKAGE = Path(tablejudge.__file__).resolve().parent
_SECONDS = 600


class Impact(NamedTuple):
    commit: str
    changes: list[Change]
    not_compared: dict[str, str]  # an entry's id or a file's name, and why


class _State(NamedTuple):
    """One edition of a game, at one revision."""

    rules: dict[str, Version]
    entries: dict[str, Version]


def impact(library: Library, revision: str) -> Impact:
    """Raises `GitError`."""
    repository = Repository.around(library.root)
    found = Impact(repository.commit(revision), [], {})
    with TemporaryDirectory() as folder:
        config, engine = _check_out(repository, found.commit, library, Path(folder).resolve())
        for first in library.rulebooks.values():
            where: dict[Change, list[str]] = {}
            for rulebook in first.editions:
                old, outcomes, own = _State({}, {}), {}, Impact(found.commit, [], {})
                if config:
                    old = _read(rulebook, config.docs, config.scenarios, own)
                    outcomes = _old_outcomes(old, config, engine, Path(folder) / "reply.json")
                new = _read(rulebook, library.docs, library.scenarios, own)
                for change in _compare(rulebook, old, outcomes, new, own):
                    where.setdefault(change, []).append(rulebook.edition)
                lead = "" if rulebook is first else f"In edition {rulebook.edition}: "
                for name, why in own.not_compared.items():
                    found.not_compared.setdefault(name, lead + why)
            found.changes.extend(
                change._replace(editions=tuple(names) if len(names) <= len(first.later) else ())
                for change, names in where.items()
            )
    return found


def _check_out(
    repository: Repository, commit: str, library: Library, target: Path
) -> tuple[Config | None, Path]:
    """The site as it was, if it was, and the folder that holds the Tablejudge to run it with."""
    parts = filter(None, map(repository.inside, (library.root, _PACKAGE, *library.parts)))
    repository.extract(commit, parts, target, limits.FILE_BYTES)
    root = target / library.root.relative_to(repository.top)
    file = find_config(root)
    old_package = target / (repository.inside(_PACKAGE) or _PACKAGE)
    engine = (old_package if (old_package / "__init__.py").exists() else _PACKAGE).parent
    return read_config(file) if file and file.parent == root else None, engine


def _read(book: Rulebook, docs: Path, scenarios: Path, found: Impact) -> _State:
    game, state, sheets = book.game, _State({}, {}), []
    pages = [path for path in walk(docs / game.id, []) if path.suffix in PAGE_SUFFIXES]
    for path in (*pages, *scenario_files(scenarios / game.id, [])):
        is_page = path.suffix in PAGE_SUFFIXES
        name = path.relative_to(docs if is_page else scenarios).with_suffix("").as_posix()
        try:
            with path.open("rb") as stream:
                raw = stream.read(limits.FILE_BYTES + 1)
            if is_page:
                sheets.append(read_sheet(TextFile(path, *decode(raw))))
            elif version := entry_version_in(raw, game, book.edition):
                state.entries[name] = version
        except Malformed as error:
            found.not_compared[name] = f"Its file could not be read: {error.faults[-1].cause}"
    for sheet in edition_sheets(sheets, docs / game.id, game.editions, [])[book.edition]:
        state.rules.update(sheet_versions(sheet))
    return state


def _old_outcomes(old: _State, config: Config, engine: Path, reply: Path) -> Data:
    scenarios = {name: each.scenario for name, each in old.entries.items() if each.scenario}
    if not scenarios:
        return {}
    own = (code_of(config.root, g) for g in config.engines if g.value not in bundled_modules())
    request = {"engine": engine, "games": [*own], "scenarios": scenarios, "reply": reply}
    try:
        subprocess.run(
            [sys.executable, "-B", "-P", old_engine.__file__],
            input=json.dumps(request, default=str).encode(),
            capture_output=True,
            timeout=_SECONDS,
            check=True,
        )
    except subprocess.TimeoutExpired:
        return dict.fromkeys(scenarios, f"it was stopped after {_SECONDS} seconds")
    except subprocess.CalledProcessError as error:
        last_line = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        return dict.fromkeys(scenarios, last_line)
    outcomes: Data = json.loads(reply.read_text("utf-8"))
    return outcomes


def _compare(
    rulebook: Rulebook, old: _State, outcomes: Data, new: _State, found: Impact
) -> Iterator[Change]:
    unread = set(found.not_compared)
    before, after = {}, {}
    for name, version in old.entries.items():
        if isinstance(outcome := outcomes.get(name), str):
            found.not_compared[name] = f"The old code gave no outcome: {outcome}"
        shaped = _as_expect(rulebook, outcome) if isinstance(outcome, dict) else None
        before[name] = version._replace(outcome=shaped)
    for name, version in new.entries.items():
        entry = rulebook.entries.get(name)
        if not entry:
            found.not_compared[name] = "It has a fault now. Run `tablejudge check`."
        judgement = entry.judgement if entry else None
        shaped = _as_expect(rulebook, judgement.outcome.to_json()) if judgement else None
        after[name] = version._replace(outcome=shaped)
    game = rulebook.game
    yield from compare_versions(game, "rule", old.rules, new.rules, computed_facts)
    entries = compare_versions(game, "entry", before, after, computed_facts)
    yield from (change for change in entries if change.id not in unread)


def _as_expect(rulebook: Rulebook, outcome: Data) -> Data:
    cited = (name for event in outcome["trace"] for name in event["rules"])
    return outcome | {
        "state": read_leniently(rulebook.game.setup, outcome["state"], ("state",)),
        "cites": {rule.id if (rule := rulebook.find(name)) else name for name in cited},
        "options": [option["label"] for option in outcome["options"]],
    }
