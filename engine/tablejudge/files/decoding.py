"""Text as people really save it."""

from __future__ import annotations

import codecs
import re
from typing import NamedTuple

from tablejudge.core import limits
from tablejudge.files.faults import LineFault, Malformed

_MARKS = (  # longest first: UTF-32's mark starts with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# One for one, so that a position in the plain text is the same in the text as typed.
_ODD_SPACE = re.compile(r"[\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_SAVE_AS = "Save it as plain text in UTF-8."


class Decoded(NamedTuple):
    """`text` has plain newlines. The rest says how it was saved."""

    text: str
    encoding: str
    mark: bytes
    newline: str


def decode(raw: bytes) -> Decoded:
    if len(raw) > limits.FILE_BYTES:
        cause = f"This file is over {limits.FILE_BYTES:,} bytes, the limit."
        raise Malformed(LineFault(1, cause, "Split it, or make it smaller."))
    mark, encoding = next((pair for pair in _MARKS if raw.startswith(pair[0])), (b"", ""))
    body = raw[len(mark) :]
    encoding = encoding or _guess_encoding(body)
    try:
        typed = body.decode(encoding)
    except UnicodeDecodeError as error:
        line = body[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = f"This line is not valid {encoding.upper()}: the file is damaged, or is not text."
        raise Malformed(LineFault(line, cause, _SAVE_AS)) from None
    first_end = _LINE_END.search(typed)
    text = _LINE_END.sub("\n", typed) if "\r" in typed else typed
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")  # a doubled mark; an old end-of-file mark
    if control := _CONTROL.search(text):
        cause = f"This holds the unprintable U+{ord(control[0]):04X}, so it may not be text."
        raise Malformed(LineFault(line_at(text, control.start()), cause, _SAVE_AS))
    return Decoded(text, encoding, mark, first_end[0] if first_end else "\n")


def _guess_encoding(body: bytes) -> str:
    head = body[:200]
    if head.count(0) > len(head) // 4:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    text = body.decode("utf-8", "surrogateescape")
    # A file with some real UTF-8 in it is damaged: as Windows-1252 it would be garbled.
    broken, whole = re.search(r"[\udc80-\udcff]", text), re.search(r"[^\0-~\udc80-\udcff]", text)
    return "windows-1252" if broken and not whole else "utf-8"


def plain_spaces(text: str) -> str:
    """Non-breaking and other odd spaces, as pasted from a web page, made ordinary."""
    return text if text.isascii() else _ODD_SPACE.sub(" ", text)


def line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1
