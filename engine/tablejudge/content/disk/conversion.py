"""Text in an encoding that is not read, turned into UTF-8. Only `upgrade` and history need it."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple, TypeVar

from tablejudge.content.disk.files import PAGES, read_text
from tablejudge.content.model import Refusal
from tablejudge.core import limits
from tablejudge.formats.faults import LineFault, Malformed
from tablejudge.formats.text import WrongEncoding, decode

WESTERN = "windows-1252"  # what release 0.1 took any other file for
DATA = (".yaml", ".yml", ".json")
SUFFIXES = (*PAGES, ".mdown", ".mkdn", ".mkd", ".po", *DATA)
_LIKELY = (
    WESTERN,
    *(f"cp{number}" for number in (*range(1250, 1259), 874, 932, 949, 950, 437, 850, 852, 866)),
    *(f"iso8859-{number}" for number in range(1, 17) if number != 12),
    *("gb18030", "euc-jp", "koi8-r", "koi8-u", "mac-roman", "mac-cyrillic", "mac-latin2"),
    *("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"),
)
_Name = TypeVar("_Name")


class Converted(NamedTuple):
    encoding: str
    content: bytes  # UTF-8, with the line ends that it had
    text: str  # as it is now read


def is_foreign(raw: bytes) -> bool:
    """Whether its encoding is what keeps a file from being read."""
    try:
        decode(raw)
    except Malformed as error:
        return isinstance(error, WrongEncoding)
    return False


def convert(raw: bytes, encoding: str) -> Converted:
    """UTF-16 and UTF-32 show in the bytes, which outrank `encoding`. Raises `Malformed`."""
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return _as(raw, "utf-32")
    is_wide = codecs.lookup(encoding).name.startswith(("utf-16", "utf-32"))
    if (head := raw[:200]).count(0) > len(head) // 4:
        with suppress(Malformed):
            is_little = head[1::2].count(0) > head[::2].count(0)
            return _as(raw, "utf-16-le" if is_little else "utf-16-be")
    if raw.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        cause = "This file is marked as Unicode, but is damaged."
    elif is_wide and 0 not in raw:
        raise Malformed(LineFault(1, f"This is not {encoding}.", "Name another encoding."))
    elif not is_wide and _is_partly_utf8(raw, encoding):
        cause = "Part of this file is UTF-8 already, and converting would garble that part."
    else:
        return _as(raw, encoding)
    line = raw.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
    raise Malformed(LineFault(line, cause, "Retype its odd letters, and save it as UTF-8."))


def _as(raw: bytes, encoding: str) -> Converted:
    try:
        content = raw.decode(encoding).encode()
        return Converted(encoding, content, decode(content).text)
    except UnicodeError as error:
        line = raw[: getattr(error, "start", 0)].count(b"\n") + 1
    except Malformed as error:
        line, _, advice = error.faults[0]
        if len(content) > limits.FILE_BYTES:
            raise Malformed(LineFault(1, "As UTF-8, this would be too large.", advice)) from None
    raise Malformed(LineFault(line, f"This line is not {encoding}.", "Name another encoding."))


def _is_partly_utf8(raw: bytes, encoding: str) -> bool:
    text = raw.decode("utf-8", "surrogateescape")
    broken = len(re.findall(r"[\udc80-\udcff]", text))
    whole = len(re.findall(r"[^\0-\x7f\udc80-\udcff]", text))
    # Other alphabets make a little valid UTF-8 by chance. Western text hardly ever does.
    return whole >= (1 if codecs.lookup(encoding).name == "cp1252" else max(broken, 1))


def as_upgraded(
    old: Mapping[_Name, bytes], today: Iterable[Path], since: Iterable[bytes] = ()
) -> dict[_Name, bytes]:
    """Those old versions that are not read today, as `upgrade` would have left them.

    Git cannot be converted, and does not say which encoding the editor named. That is the one
    that best gives the letters of the later text: the files of `today`, and versions `since`.
    With nothing to go by, a version is read as it was published.
    """
    if not (foreign := {name: raw for name, raw in old.items() if is_foreign(raw)}):
        return {}
    known: set[str] = set()
    for later in chain[Path | bytes](today, since):
        with suppress(Malformed, Refusal):
            known |= _runs((read_text(later) if isinstance(later, Path) else decode(later)).text)
    found = {}
    for name, raw in foreign.items():
        best = -1.0
        for encoding in _LIKELY:
            with suppress(Malformed):
                converted = convert(raw, encoding)
                runs = _runs(converted.text)
                if (share := len(runs & known) / len(runs) if runs else 1) > best:
                    best, found[name] = share, converted.content
            if best == 1:
                break
    return found


def _runs(text: str) -> set[str]:
    """Each letter outside ASCII, with its two neighbours."""
    text = f" {' '.join(text.split())} "
    return {text[odd.start() - 1 : odd.end() + 1] for odd in re.finditer(r"[^\0-\x7f]", text)}
