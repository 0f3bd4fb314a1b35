"""A folder's files as a mapping from path to content, read and written."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path

from tablejudge.library.model import Refusal, invalid


def read_folder(folder: Path) -> dict[str, bytes]:
    """Paths are relative, with forward slashes. Python's bytecode is left out."""
    files = {}
    for parent, subfolders, names in os.walk(folder, followlinks=True):
        subfolders[:] = sorted(name for name in subfolders if name not in ("__pycache__", ".git"))
        for path in (Path(parent, name) for name in sorted(names)):
            if path.is_file():
                files[path.relative_to(folder).as_posix()] = path.read_bytes()
    return files


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        path = folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        except OSError as error:
            cause = f"This cannot be written: {error.strerror or error}."
            raise Refusal(invalid(path, 1, cause)) from None
