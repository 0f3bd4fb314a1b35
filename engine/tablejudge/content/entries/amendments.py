"""One top-level key of a YAML or JSON file written anew, and the rest left letter for letter."""

from __future__ import annotations

import json
import re
from io import StringIO
from textwrap import indent
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from tablejudge.content.editions.claims import with_editions_quoted
from tablejudge.formats.document import Document, Node
from tablejudge.formats.writer import scenario_yaml


def editable(text: str) -> Any:
    """The file's data, which remembers its comments, quotes and brackets through any change."""
    document = Document(text)
    if document.is_json:
        return json.loads(text)
    return _yaml().load(with_editions_quoted(document).replace("\t", " "))


def as_written(key: str, value: object) -> Any:
    """The value in the style that a new scenario file would give it."""
    return editable(scenario_yaml({key: value}))[key]


def in_brackets(value: object) -> object:
    if not isinstance(value, dict | list):
        return value
    styled = CommentedMap(value) if isinstance(value, dict) else CommentedSeq(value)
    styled.fa.set_flow_style()
    return styled


def amended(text: str, key: str, value: object) -> str:
    """None takes the key out. Whoever saves the result must check what it means."""
    document = Document(text)
    root, *found = document.trail((key,))
    assert isinstance(root.value, dict)  # it has been read as a scenario
    if value is None and not found:
        return text
    node = found[0] if found else [*root.value.values()][-1]
    start, end = (node.key or node).start, node.end - text[: node.end].endswith("\n")
    if not root.flow:  # a comment on its last line goes with it
        end = f"{text}\n".index("\n", end)
    line = text[:start].rpartition("\n")[2]
    margin = line[: len(line) - len(line.lstrip())]
    if value is None:
        member = ""
    elif document.is_json:
        member = f"{json.dumps(key)}: {json.dumps(value)}"
    else:
        member = _written(key, in_brackets(value) if root.flow else value, text[start:end])
    if not found:
        return f"{text[:end]}{',' * root.flow}\n{indent(member, margin)}{text[end:]}"
    comments = _comments(document.text, node, start, end)
    orphans = "".join(f"{comment}\n" for comment in comments if comment not in member)
    rest = text[end:]
    if not member:  # and what parts it from the next key
        rest = re.sub(r"\A\s*,[ \t]*" if root.flow else r"\A\n", "", rest)
        if root.flow and rest == text[end:]:
            start = len(text[:start].rstrip().removesuffix(","))
        elif not root.flow and not orphans:
            rest = rest.removeprefix(margin)
    return text[:start] + indent(orphans + member, margin).lstrip() + rest


def _comments(text: str, node: Node, start: int, end: int) -> list[str]:
    """A `#` among an answer's words starts none."""
    letters = [*text]
    for scalar in node.scalars():
        is_block = text.startswith(("|", ">"), scalar.start)
        first = f"{text}\n".index("\n", scalar.start) if is_block else scalar.start
        letters[first : scalar.end] = re.sub("#", "-", text[first : scalar.end])
    return re.findall(r"(?<=\s)#.*", "".join(letters[start:end]))


def _written(key: str, value: object, like: str) -> str:
    yaml, out = _yaml(), StringIO()
    if not re.search(r"(?m)^( *)\S.*\n\1- ", like):  # its dashes are not level with their key
        yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump({key: value}, out)
    # The library ends wrapped lines in a space, and repeats the comments that follow the value.
    return re.sub(r"(?<=[,:]) (?=\n)|(\n *(#.*)?)*\Z", "", out.getvalue())


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 100
    return yaml
