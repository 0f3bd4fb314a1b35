"""A rule's heading: `## Title {#its.id number=8.2 standing=official source=a formerly=old.id}`."""

from __future__ import annotations

import re
from typing import NamedTuple

from tablejudge.content.rules.numbers import NUMBER
from tablejudge.core.names import quote, suggest

RULE_ID = re.compile(r"[a-z][a-z0-9-]*(?:\.[a-z0-9][a-z0-9-]*)+")
HEADING = re.compile(r"(#{1,6})(.*)")
_BRACES = re.compile(r"(.*)\{:?([^{}]*)\}[ #]*")
_MEANT_AS_RULE = re.compile(
    r"(?i)\b(standing|formerly) *=|^#.*\{[^{}]*\bnumber *=|\{:? *# *[\w-]+\.[\w-]"
)
_SLIP = re.compile(r"\{ *[a-z-]+\.[a-z-]+ *\} *$|\{[^{}]*$")  # no `#`, or no closing brace
_KEYS = ["number", "standing", "source", "formerly", "editions", "after"]
_MODEL = "Write it as `## Title {#topic.name standing=editorial}`."


class Heading(NamedTuple):
    id: str
    title: str
    level: int
    number: str  # as printed, if it is given
    standing: str  # as typed, if it is given
    sources: tuple[str, ...]
    formerly: tuple[str, ...]
    editions: str = ""  # in which it holds, as typed
    after: str = ""  # the rule that it follows, in a later edition's file


def heading_line(heading: Heading) -> str:
    sources, formerly = ",".join(heading.sources), ",".join(heading.formerly)
    values = heading.number, heading.standing, sources, formerly, heading.editions, heading.after
    keys = "".join(f" {key}={value}" for key, value in zip(_KEYS, values, strict=True) if value)
    return " ".join(filter(None, ("#" * heading.level, heading.title, f"{{#{heading.id}{keys}}}")))


def is_meant_as_rule(line: str) -> bool:
    """True of a rule's heading, and of a line that was probably meant to be one."""
    if line.startswith("#"):
        return bool(_MEANT_AS_RULE.search(line) or _SLIP.search(line))
    return "{" in line and bool(_MEANT_AS_RULE.search(line))


def read_heading(line: str, faults: list[str]) -> Heading | None:
    """Adds whatever is wrong to `faults`, and still gives the heading if it has an id."""
    parts = HEADING.fullmatch(line.strip())
    braces = parts and _BRACES.fullmatch(parts[2])
    if not parts or not braces:
        cause = (
            "This rule's braces are mistyped, or do not end the line"
            if parts
            else "A rule's braces are off its heading"
        )
        faults.append(f"{cause}. {_MODEL}")
        return None
    level, title = len(parts[1]), " ".join(braces[1].split())
    if parts[2].startswith("#") or line[0] != "#":
        faults.append("A rule's heading starts with one to six #, with no space before it.")
    name, given = _read_braces(braces[2], faults)
    number = given.get("number", "").removesuffix(".")
    if "number" in given and not NUMBER.fullmatch(number):
        faults.append(f"{quote(number)} cannot be a rule's number. Write it as `number=9.2.IIa`.")
    if not title and (level == 1 or not number):
        faults.append(
            f"This rule has no title. {_MODEL} Only a paragraph with `number=` needs none."
        )
    formerly = tuple(filter(None, given.get("formerly", "").split(",")))
    if not name:
        faults.append(f"This rule has no id. {_MODEL}")
        return None
    for bad in (each for each in (name, *formerly) if not RULE_ID.fullmatch(each)):
        advice = "Use letters, digits and hyphens, with a dot after the topic."
        faults.append(f"{quote(bad)} cannot be a rule's id. {advice}")
    sources = tuple(filter(None, given.get("source", "").split(",")))
    standing, editions, after = (given.get(key, "") for key in ("standing", "editions", "after"))
    return Heading(name, title, level, number, standing, sources, formerly, editions, after)


def _read_braces(text: str, faults: list[str]) -> tuple[str, dict[str, str]]:
    name, given = "", {}
    tidy = re.sub(r"[\"'“”‘’]", "", " ".join(text.split()))
    for part in re.sub(r" ?([=,]) ?", r"\1", tidy).replace("# ", "#").split():
        key, equals, value = part.casefold().partition("=")
        if part.startswith("#") and not name:
            name = part[1:].casefold()
        elif not equals:
            faults.append(f"{quote(part)} is neither the rule's `#id` nor `key=value`.")
        elif key not in _KEYS:
            faults.append(f"Unknown key {quote(key)} in a rule's braces. {suggest(key, _KEYS)}")
        elif key in given:
            faults.append(f"The key {quote(key)} is repeated. List its values with commas.")
        else:
            given[key] = part.partition("=")[2] if key == "number" else value
    return name, given
