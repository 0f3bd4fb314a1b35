"""The one way that a user's file is written: whole, or not at all."""

from __future__ import annotations

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tablejudge.content.code.installed import owner_of
from tablejudge.content.model import Refusal, invalid

DRAFTS = ".tablejudge-*.tmp"  # hidden, so that one left by a kill is never read as content
_READ_ONLY = (
    "the folder is read-only, or not yours",
    "Allow writing there, or use another folder.",
)
_FULL = ("the disk is full", "Free some space, then try again.")
_IN_THE_WAY = ("a file or a folder is in its way", "Move that, or use another name.")
_REASONS = {
    errno.EACCES: _READ_ONLY,
    errno.EPERM: _READ_ONLY,
    errno.EROFS: _READ_ONLY,
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: ("the disk allows no file this large", "Make room for it, then try again."),
    errno.EEXIST: _IN_THE_WAY,
    errno.EISDIR: _IN_THE_WAY,
    errno.ENOTDIR: _IN_THE_WAY,
}


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's complaints into a `Refusal` of `path`."""
    try:
        yield
    except OSError as error:
        said = error.strerror or error
        reason, advice = _REASONS.get(error.errno or 0, ("the system refused", ""))
        cause = f"This cannot be written: {reason} ({said})."
        raise Refusal(invalid(path, 1, cause, advice)) from None


def write(path: Path, content: bytes, *, over: bytes | bool = False) -> None:
    """`over` is what may be replaced: nothing, anything, or only a file with those bytes."""
    with writing(path):
        real = Path(os.path.realpath(path)) if over is not False else path
        _refuse_installed(path)
        real.parent.mkdir(parents=True, exist_ok=True)
        draft = real.with_name(DRAFTS.replace("*", os.urandom(6).hex()))
        try:
            with draft.open("xb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            if isinstance(over, bytes) and real.read_bytes() != over:
                raise Refusal(invalid(path, 1, "This file changed meanwhile.", "Try again."))
            if over is False:
                _name(draft, real)
            else:
                with suppress(FileNotFoundError):
                    shutil.copymode(real, draft)
                draft.replace(real)
        finally:
            with suppress(OSError):
                draft.unlink()


def _refuse_installed(path: Path) -> None:
    """The next install would undo the change, and no other machine would ever have it."""
    real = Path(os.path.realpath(path))
    if not (game := owner_of(real)) or not game.code:
        return
    cause = f"This is in the installed package {game.distribution}, so nothing is written there."
    advice = "Change it in that package's own project."
    if (inside := real.relative_to(game.code)).parts[0] == "scenarios":
        advice += f" Or put it in this site as {inside.as_posix()}, which then takes its place."
    raise Refusal(invalid(path, 1, cause, advice))


def _name(draft: Path, path: Path) -> None:
    try:
        path.hardlink_to(draft)  # unlike a rename, this never replaces a file
    except OSError:  # or else the disk has no hard links, as a memory stick has not
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
        draft.rename(path)
