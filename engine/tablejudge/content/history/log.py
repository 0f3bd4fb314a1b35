"""Recent changes to rules and rulings, from git, for readers.

No old engine is run. A build fails unless each outcome matches its `expect`, so a ruling that
changed shows as a change to `expect`.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from tablejudge.content.disk.conversion import as_upgraded, is_foreign
from tablejudge.content.disk.git import GitError, Repository
from tablejudge.content.editions.folders import OVERLAYS
from tablejudge.content.entries.cases import SUFFIXES
from tablejudge.content.history.changes import Change, compare_versions, expected_facts
from tablejudge.content.history.versions import Version, entry_version, rule_versions
from tablejudge.content.model import Library
from tablejudge.content.rules.rulebooks import PAGE_SUFFIXES
from tablejudge.core import Game
from tablejudge.formats.faults import Malformed

COMMITS = 200
FILES = 2_000  # changed in those commits: no older commit is read once this is passed


class Revision(NamedTuple):
    date: str  # YYYY-MM-DD
    commit: str
    changes: tuple[Change, ...]


class _File(NamedTuple):
    """`before` and `after` are git's ids of its contents, all zeros where there is none."""

    path: str
    before: str
    after: str


class _Commit(NamedTuple):
    id: str
    date: str
    files: list[_File]


def history(library: Library) -> list[Revision]:
    """Newest first. Empty outside git. A game's first commit is no change, and is left out."""
    try:
        repository = Repository.around(library.root)
        docs, scenarios = repository.inside(library.docs), repository.inside(library.scenarios)
        if docs is None or scenarios is None or not library.rulebooks:
            return []
        games = tuple(rulebook.game for rulebook in library.rulebooks.values())
        return [*_history(repository, repository.commit("HEAD"), docs, scenarios, games)]
    except GitError:
        return []


def head(folder: Path) -> str:
    """The commit that the history ends at. Empty outside git."""
    try:
        return Repository(folder).commit("HEAD")
    except GitError:
        return ""


@lru_cache(maxsize=1)  # serving builds again and again at one commit
def _history(
    repository: Repository, head: str, docs: str, scenarios: str, games: tuple[Game[Any], ...]
) -> tuple[Revision, ...]:
    folders = {game: [PurePosixPath(top, game.id) for top in (docs, scenarios)] for game in games}
    commits = [*_log(repository, head, [str(each) for pair in folders.values() for each in pair])]
    files: dict[tuple[str, Game[Any]], list[_File]] = {}
    for game, pair in folders.items():
        prefixes = tuple(f"{folder}/" for folder in pair)
        own = [(c.id, [f for f in c.files if f.path.startswith(prefixes)]) for c in commits]
        own = [(commit, touched) for commit, touched in own if touched]
        if own and not any(file.before.strip("0") for file in own[-1][1]):
            own.pop()  # the game's arrival, or the edge of a shallow clone
        files |= {(commit, game): touched for commit, touched in own}
    revisions, budget = [], FILES
    for commit in commits:
        touched = {game: files.get((commit.id, game), []) for game in games}
        revisions.append((commit, touched))
        if (budget := budget - _cost(repository, [*chain(*touched.values())])) < 0:
            break
    wanted = [file for _, touched in revisions for each in touched.values() for file in each]
    texts = (file for file in wanted if file.path.lower().endswith((*SUFFIXES, *PAGE_SUFFIXES)))
    blobs = repository.blobs(blob for file in texts for blob in file[1:] if blob.strip("0"))
    blobs |= as_upgraded(blobs, {repository.top / file.path for file in wanted}, blobs.values())
    made = (
        Revision(
            commit.date,
            commit.id,
            tuple(
                c
                for g, each in touched.items()
                for c in _in_editions(g, each, docs, scenarios, blobs)
            ),
        )
        for commit, touched in revisions
    )
    return tuple(revision for revision in made if revision.changes)


def _cost(repository: Repository, files: list[_File]) -> int:
    """Converted files are free, or else one `upgrade` could push out all that came before it."""
    if len(files) <= FILES // 20:  # too few to be worth a call to git
        return len(files)
    old = repository.blobs(file.before for file in files if file.before.strip("0"))
    return sum(not is_foreign(old.get(file.before, b"")) for file in files)


def _log(repository: Repository, head: str, folders: list[str]) -> Iterator[_Commit]:
    options = f"-{COMMITS} --first-parent --encoding=UTF-8".split()
    listed = repository.run("rev-list", *options, "--format=%cs %H %P", head, "--", *folders)
    commits, pairs = {}, ""
    for line in listed.decode().splitlines()[1::2]:  # each comes under a heading
        date, commit, *parents = line.split()
        commits[commit] = _Commit(commit, date, [])
        pairs += " ".join((commit, *parents[:1])) + "\n"
    options = ["--stdin", "--root", "-r", "--raw", "-z", "--no-abbrev", "--no-renames"]
    changed = repository.run("diff-tree", *options, "--", *folders, given=pairs.encode())
    fields = iter(os.fsdecode(changed).split("\0")[:-1])
    for field in fields:
        if field.startswith(":"):
            commits[commit].files.append(_File(next(fields), *field.split()[2:4]))
        else:
            commit = field
    yield from commits.values()


def _in_editions(
    game: Game[Any], files: list[_File], docs: str, scenarios: str, blobs: dict[str, bytes]
) -> Iterator[Change]:
    """Of a later edition's files, only edits: what it restates is no new rule."""
    top = f"{PurePosixPath(docs, game.id, OVERLAYS)}/"
    shared = [file for file in files if not (game.editions and file.path.startswith(top))]
    yield from _changes(game, shared, scenarios, blobs)
    ids = tuple(edition.id for edition in game.editions)
    for number, name in enumerate(ids):
        own = [file for file in files if file.path.startswith(f"{top}{name}/")]
        edits = (each for each in _changes(game, own, scenarios, blobs) if each.kind == "changed")
        yield from (change._replace(editions=ids[number:]) for change in edits)


def _changes(
    game: Game[Any], files: list[_File], scenarios: str, blobs: dict[str, bytes]
) -> Iterator[Change]:
    rules: tuple[dict[str, Version], ...] = ({}, {})
    entries: tuple[dict[str, Version], ...] = ({}, {})
    for file in files:
        path = PurePosixPath(file.path)
        contents = {side: blobs[blob] for side, blob in enumerate(file[1:]) if blob in blobs}
        try:
            if path.is_relative_to(scenarios) and path.suffix.lower() in SUFFIXES:
                name = str(path.relative_to(scenarios).with_suffix(""))
                for side, read in [(s, entry_version(raw, game)) for s, raw in contents.items()]:
                    if read.title and read.text and read.status != "draft":
                        entries[side][name] = read
            elif not path.is_relative_to(scenarios) and path.suffix in PAGE_SUFFIXES:
                for side, page in [(s, rule_versions(raw)) for s, raw in contents.items()]:
                    rules[side].update(page)
        except Malformed:  # such a commit could not have been published
            continue
    yield from compare_versions(game, "rule", rules[0], rules[1], expected_facts)
    yield from compare_versions(game, "entry", entries[0], entries[1], expected_facts)
