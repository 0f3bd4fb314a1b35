"""Publishes the package's scripts and styles side by side, with their references rewritten."""

from __future__ import annotations

import re
from pathlib import Path

import tablejudge
from tablejudge.site.runtime import AssetError
from tablejudge.site.runtime.cache import ASSETS, hashed_name

WEB = Path(tablejudge.__file__).resolve().parent / "web"
_REFERENCE = re.compile(r"""(?<=["'])\.\.?/[\w./-]+\.(?:js|css)(?=["'?])""")
_CSS_IMPORT = re.compile(r"""@import\s+(?:url\()?["'](\.[^"']+)["']\)?\s*;""")
# Comments on lines of their own. Most hold types, whose imports the browser never follows.
_COMMENT = re.compile(r"^[ \t]*/\*(?:(?!\*/).)*\*/[ \t]*\n", re.MULTILINE | re.DOTALL)


def publish(*entries: str, root: Path = WEB) -> tuple[dict[str, bytes], list[str]]:
    """The entries and all that they refer to, by published path; and the entries' own paths."""
    texts: dict[Path, str] = {}
    references: dict[Path, set[Path]] = {}

    def reach(start: Path) -> list[Path]:
        reached = [start]
        for file in reached:
            if file not in texts:
                texts[file] = read_web_file(file)
                references[file] = {_target(file, r) for r in _REFERENCE.findall(texts[file])}
            reached += sorted(references[file].difference(reached))
        return reached

    starts = [(root / entry).resolve() for entry in entries]
    # A name covers all that its file refers to, since the file holds their names in turn.
    names = {
        file: hashed_name(file.name, *(texts[other] for other in reach(file)))
        for start in starts
        for file in reach(start)
    }

    def rewritten(file: Path) -> bytes:
        return _REFERENCE.sub(lambda m: f"./{names[_target(file, m[0])]}", texts[file]).encode()

    files = {f"{ASSETS}/{name}": rewritten(file) for file, name in names.items()}
    return files, [f"{ASSETS}/{names[start]}" for start in starts]


def read_web_file(file: Path) -> str:
    text = _COMMENT.sub("", file.read_text(encoding="utf-8"))
    if file.suffix == ".css":
        return _CSS_IMPORT.sub(lambda found: read_web_file(_target(file, found[1])), text)
    return text


def _target(file: Path, reference: str) -> Path:
    target = (file.parent / reference).resolve()
    if not target.is_file():
        raise AssetError(f"{file} refers to {reference}, which does not exist.")
    return target
