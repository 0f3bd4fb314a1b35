"""Writes an export over the last one, touching no file that someone else made or edited."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tablejudge.library.model import Refusal, invalid
from tablejudge.site.folders import write_files
from tablejudge.site.runtime.cache import digest

# Each file that an export wrote, with a digest of its content.
_RECORD = ".tablejudge-export.json"


def replace_export(target: Path, files: Mapping[str, bytes]) -> None:
    recorded = _recorded(target).items()
    ours = {name for name, known in recorded if known and _digest(target, name) == known}
    digests = {name: digest(content) for name, content in files.items()}
    changed = [name for name in files if _digest(target, name) != digests[name]]
    if blocked := {
        path for name in changed if name not in ours and (path := _blocker(target, name))
    }:
        cause = "An export would replace this, and did not write it as it is now."
        advice = "Move it, or export to another folder."
        raise Refusal(*(invalid(path, 1, cause, advice) for path in sorted(blocked)))
    for name in ours - files.keys():
        (target / name).unlink()
        for folder in Path(name).parents[:-1]:
            with suppress(OSError):  # it still holds something
                (target / folder).rmdir()
    record = json.dumps(digests, indent=0, sort_keys=True).encode()
    write_files(target, {**{name: files[name] for name in changed}, _RECORD: record})


def _recorded(target: Path) -> dict[str, object]:
    try:
        record = json.loads((target / _RECORD).read_bytes())
    except (OSError, ValueError):
        return {}
    return record if isinstance(record, dict) else {}


def _digest(target: Path, name: str) -> str:
    """Of a plain file that really lies inside `target`, or else empty."""
    path = target / name
    inside = path.resolve() == target.resolve() / name and not Path(name).is_absolute()
    return digest(path.read_bytes()) if inside and path.is_file() else ""


def _blocker(target: Path, name: str) -> Path | None:
    """Whatever stands where this file, or one of its folders, has to go."""
    if (path := target / name).exists() or path.is_symlink():
        return path
    folders = (target / folder for folder in Path(name).parents[:-1])
    return next((f for f in folders if f.is_symlink() or f.is_file()), None)
