"""Finding and reading files, and writing that never loses one."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterator
from io import BytesIO
from itertools import chain, count
from pathlib import Path
from textwrap import shorten
from typing import BinaryIO, NamedTuple

from tablejudge.content.disk.writer import write, writing
from tablejudge.content.model import Problem, Refusal, invalid
from tablejudge.core import limits
from tablejudge.formats.faults import Malformed
from tablejudge.formats.text import decode

PAGES = (".md", ".markdown")
_CLUTTER = re.compile(
    r"(?i)\..*|.*~|#.*#|.*\.(swp|bak|orig|tmp)|thumbs\.db|desktop\.ini|__pycache__"
)


class TextFile(NamedTuple):
    """`text` has plain newlines. The rest says how to write it back as it was saved."""

    path: Path
    text: str
    encoding: str = "utf-8"
    mark: bytes = b""
    newline: str = "\n"

    def encode(self) -> bytes:
        return self.mark + self.text.replace("\n", self.newline).encode(self.encoding)


def read_text(path: Path) -> TextFile:
    if path.is_dir():
        raise Refusal(invalid(path, 1, "This is a folder.", "Name a file."))
    try:
        with path.open("rb") as stream:
            return read_stream(path, stream)
    except OSError as error:
        raise Refusal(unreadable(path, error)) from None


def read_stream(path: Path, stream: BinaryIO) -> TextFile:
    try:
        return TextFile(path, *decode(stream.read(limits.FILE_BYTES + 1)))
    except Malformed as error:
        raise Refusal(*(invalid(path, *fault) for fault in error.faults)) from None


def unreadable(path: Path, error: OSError) -> Problem:
    return invalid(path, 1, f"This cannot be read: {error.strerror or error}.")


def is_clutter(name: str) -> bool:
    return bool(_CLUTTER.fullmatch(name))


def walk(folder: Path, problems: list[Problem], above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """The files under a folder, in order, without what editors and file managers leave behind."""
    if (real := folder.resolve()) in above:  # a link back to a folder that holds it
        return
    try:
        items = sorted(os.scandir(folder), key=lambda item: item.name)
    except OSError as error:
        problems.append(unreadable(folder, error))
        return
    for item in items:
        if is_clutter(item.name):
            continue
        path = folder / item.name
        try:
            is_file, is_folder = item.is_file(), item.is_dir()
        except OSError:
            is_file = is_folder = False
        if is_file:
            yield path
        elif is_folder:
            yield from walk(path, problems, (*above, real))
        else:
            problems.append(invalid(path, 1, "This is a broken link, or no file.", "Remove it."))


def rewrite(before: TextFile, text: str) -> None:
    """Replaces a file's text all at once, unless someone has saved it since it was read."""
    with writing(before.path):
        saved = before.path.read_bytes()
    if read_stream(before.path, BytesIO(saved)) != before:
        raise Refusal(invalid(before.path, 1, "This file changed meanwhile.", "Try again."))
    write(before.path, before._replace(text=text).encode(), over=saved)


def create(path: Path, text: str) -> None:
    """Writes a new file. One that exists is never touched."""
    write(path, text.encode())


def free_name(folder: Path, words: str) -> Path:
    """A new scenario file's path, with an id that no file in the folder has."""
    plain = unicodedata.normalize("NFKD", words.casefold()).encode("ascii", "ignore").decode()
    stem = shorten(" ".join(re.findall(r"[a-z0-9]+", plain)), 70, placeholder="") or "entry"
    stem = stem.replace(" ", "-")
    with writing(folder):
        taken = {path.stem.casefold() for path in folder.glob("*")}
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return folder / f"{next(name for name in names if name not in taken)}.yaml"
