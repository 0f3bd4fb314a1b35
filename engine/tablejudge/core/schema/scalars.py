"""Single values as people type them. Each reader raises `Unreadable` with cause and advice."""

from __future__ import annotations

import re
import unicodedata

from tablejudge.core.messages import figure, phrase
from tablejudge.core.names import quote
from tablejudge.core.schema.kinds import Count

_NUMBER, _FLAG = phrase("a whole number"), phrase("true or false")
_FLAGS = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)


class Unreadable(Exception):
    def __init__(self, cause: str, advice: str = "") -> None:
        self.cause, self.advice = cause, advice


def read_text(value: object, wanted: str, longest: int) -> str:
    if value is None or isinstance(value, dict | list | tuple | set | bytes):
        raise Unreadable(
            phrase("Expected {wanted}, but found {found}.", wanted=wanted, found=describe(value))
        )
    if isinstance(value, int) and value.bit_length() > 256:
        raise Unreadable(phrase("This number is far too large."))
    text = (str(value).lower() if isinstance(value, bool) else str(value)).strip()
    if len(text) > longest:
        raise Unreadable(
            phrase(
                "This is {size} characters long; the limit is {limit}.",
                size=figure(len(text)),
                limit=figure(longest),
            )
        )
    if not text.isprintable():
        for letter in text:
            if unicodedata.category(letter) in ("Cc", "Cs") and letter not in "\t\r\n":
                raise Unreadable(
                    phrase("This holds the unprintable {code}.", code=f"U+{ord(letter):04X}"),
                    phrase("Remove it."),
                )
    return text


def describe(value: object) -> str:
    if isinstance(value, dict):
        return phrase("keys and values")
    if isinstance(value, list | tuple):
        return phrase("a list")
    if value is None:
        return phrase("nothing")
    return (
        quote(value)
        if isinstance(value, str)
        else phrase("a value of type {name}", name=type(value).__name__)
    )


def read_count(value: object, kind: Count) -> int:
    if type(value) is int and kind.least <= value <= kind.most:
        return value
    text = unicodedata.normalize("NFKC", read_text(value, _NUMBER, 40))
    if not (digits := re.fullmatch(r"([+-]?[0-9]+)(\.0{0,2})?", text.replace("−", "-"))):
        raise Unreadable(
            phrase("{text} is not a whole number.", text=quote(text)),
            phrase("Write it in digits alone."),
        )
    number = int(digits[1])
    if not kind.least <= number <= kind.most:
        cause = phrase("{number} is out of range.", number=number)
        if number < 0 <= kind.least:
            cause = phrase("{number} is negative.", number=number)
        raise Unreadable(
            cause, phrase("Use a number from {least} to {most}.", least=kind.least, most=kind.most)
        )
    return number


def read_flag(value: object) -> bool:
    text = read_text(value, _FLAG, 40)
    if text.casefold() not in _FLAGS:
        raise Unreadable(
            phrase("{text} is neither true nor false.", text=quote(text)),
            phrase("Write true or false."),
        )
    return _FLAGS[text.casefold()]
