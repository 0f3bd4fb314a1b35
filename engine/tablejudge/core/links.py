"""A scenario as the fragment of an address: `s1.` and then compressed JSON in URL-safe Base64."""

from __future__ import annotations

import binascii
import json
import re
import zlib

from tablejudge.core import limits
from tablejudge.core.faults import Fault, InvalidScenario
from tablejudge.core.messages import figure, phrase
from tablejudge.core.schema.kinds import Data

VERSION = 1
# What follows this in a link is for the checker's screen, and is no part of the scenario.
APPENDIX = "~"
_TO_ADDRESS = bytes.maketrans(b"+/", b"-_")
_FROM_ADDRESS = bytes.maketrans(b"-_", b"+/")
_ASK_AGAIN = phrase("Ask for the whole link again.")


def checker_address(data: Data) -> str:
    """The address, relative to the site's root, that opens a clean scenario in the checker."""
    return f"{data['game']}/checker/#{pack(data)}"


def pack(data: Data) -> str:
    text = json.dumps(data, separators=(",", ":")).encode()
    if len(text) > limits.LINK_BYTES:
        raise _refusal(
            phrase(
                "This scenario is over {limit} bytes, too large for a link.",
                limit=figure(limits.LINK_BYTES),
            )
        )
    packed = binascii.b2a_base64(zlib.compress(text, 9), newline=False)
    # Forums drop a dash or an underscore from the end of a link, so it ends in a letter.
    return f"s{VERSION}.{packed.translate(_TO_ADDRESS).rstrip(b'=').decode()}z"


def unpack(address: str) -> object:
    """What a link, or its fragment alone, holds. It still has to be read as a scenario."""
    if len(address) > 2 * limits.LINK_BYTES:
        raise _refusal(
            phrase(
                "This link is over {limit} characters long.", limit=figure(2 * limits.LINK_BYTES)
            )
        )
    # Mail wraps long lines, and a sentence may leave its punctuation behind.
    fragment = re.sub(r"\s|%20|%0[AaDd]", "", address.rpartition("#")[2]).rstrip(".,;:!?)]>\"'")
    if not (parts := re.match(rf"s([0-9]{{1,4}})(?:\.|$)((?:(?!{APPENDIX}|%7[Ee]).)*)", fragment)):
        raise _refusal(phrase("This link holds no scenario."), _ASK_AGAIN)
    if int(parts[1]) != VERSION:
        cause = phrase(
            "This link is of version {found}; this Tablejudge reads version {known}.",
            found=parts[1],
            known=VERSION,
        )
        raise _refusal(cause, phrase("Reload the page, or upgrade Tablejudge."))
    return _parse(_inflate(parts[2]))


def _inflate(body: str) -> bytes:
    damaged = _refusal(phrase("This link is cut short or damaged."), _ASK_AGAIN)
    if not re.fullmatch(r"[A-Za-z0-9_-]+z", body):
        raise damaged
    inflater = zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(body[:-1].encode().translate(_FROM_ADDRESS) + b"==")
        text = inflater.decompress(packed, limits.LINK_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise damaged from None
    if len(text) > limits.LINK_BYTES:
        raise _refusal(
            phrase(
                "This link unpacks to over {limit} bytes, the limit.",
                limit=figure(limits.LINK_BYTES),
            )
        )
    if not inflater.eof or inflater.unused_data:
        raise damaged
    return text


def _parse(text: bytes) -> object:
    # Checked before parsing: in the browser, deep recursion would take the interpreter down.
    depth = 0
    for bracket in re.sub(rb'(?s)"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', b"", text):
        depth += 1 if bracket in b"[{" else -1
        if depth > limits.DEPTH:
            raise _refusal(
                phrase("This link nests deeper than {limit} levels, the limit.", limit=limits.DEPTH)
            )
    try:
        return json.loads(text.decode(), object_pairs_hook=_without_repeats)
    except InvalidScenario:
        raise
    except ValueError:
        raise _refusal(phrase("This link is damaged: it holds no JSON."), _ASK_AGAIN) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> Data:
    if len(mapping := dict(pairs)) < len(pairs):
        raise _refusal(phrase("This link is damaged: it repeats a key."), _ASK_AGAIN)
    return mapping


def _refusal(cause: str, advice: str = "") -> InvalidScenario:
    return InvalidScenario([Fault((), cause, advice)])
