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
from tablejudge.formats.document import Document


def editable(text: str) -> Any:
    """The file's data, which remembers its comments, quotes and brackets through any change."""
    document = Document(text)
    if document.is_json:
        return json.loads(text)
    return _yaml().load(with_editions_quoted(document).replace("\t", " "))


def in_brackets(value: object) -> object:
    if not isinstance(value, dict | list):
        return value
    styled = CommentedMap(value) if isinstance(value, dict) else CommentedSeq(value)
    styled.fa.set_flow_style()
    return styled


def amended(text: str, key: str, value: object) -> str:
    """Whoever saves the result must check what it means."""
    document = Document(text)
    root, *found = document.trail((key,))
    assert isinstance(root.value, dict)  # it has been read as a scenario
    node = found[0] if found else [*root.value.values()][-1]
    start, end = (node.key or node).start, node.end - text[: node.end].endswith("\n")
    if not root.flow:  # a comment on its last line goes with it
        end = f"{text}\n".index("\n", end)
    line = text[:start].rpartition("\n")[2]
    margin = line[: len(line) - len(line.lstrip())]
    if document.is_json:
        member = f"{json.dumps(key)}: {json.dumps(value)}"
    else:
        member = _written(key, in_brackets(value) if root.flow else value, text[start:end])
    if not found:
        return f"{text[:end]}{',' * root.flow}\n{indent(member, margin)}{text[end:]}"
    comments = re.findall(r"(?<=\s)#.*", "" if document.is_json else document.text[start:end])
    orphans = "".join(f"{comment}\n" for comment in comments if comment not in member)
    return text[:start] + indent(orphans + member, margin).lstrip() + text[end:]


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
