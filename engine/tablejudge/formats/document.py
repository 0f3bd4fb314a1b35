"""YAML or JSON as plain text, lists and mappings, with the line of every place in it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from tablejudge.core import limits
from tablejudge.core.faults import Place
from tablejudge.core.names import fold, quote
from tablejudge.formats.faults import LineFault, Malformed
from tablejudge.formats.parser import Parser
from tablejudge.formats.syntax import QUOTE_IT, explain
from tablejudge.formats.text import plain_spaces

_CURLY = re.compile(r"[“„]([^“”„]*)[”“]|‘([^‘]*)’")
_NOTHING = ("", "~", "null")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class Node:
    """A value as written, from `start` to `end` in the text. `key` is the node that names it."""

    __slots__ = ("bare", "depth", "end", "flow", "key", "line", "size", "start", "value")

    def __init__(self, event: Any, value: str | list[Node] | dict[str, Node]) -> None:
        self.value = value
        self.line = _line(event)
        self.start: int = event.start_mark.index
        self.end: int = event.end_mark.index
        self.key: Node | None = None
        self.bare = False  # text with no quotes around it
        self.flow = False  # in brackets or braces
        self.size = self.depth = 1  # with aliases expanded

    def scalars(self) -> Iterator[Node]:
        if isinstance(self.value, str):
            yield self
        else:
            for child in self.value.values() if isinstance(self.value, dict) else self.value:
                yield from child.scalars()

    def child(self, key: str | int) -> Node | None:
        if isinstance(self.value, list):
            return self.value[key] if isinstance(key, int) and key < len(self.value) else None
        if isinstance(key, int):  # a single value, given for a list
            return self if key == 0 else None
        if isinstance(self.value, str):
            return None
        spelt = (node for name, node in self.value.items() if fold(name) == fold(key))
        return self.value.get(key) or next(spelt, None)


class Document:
    """Raises `Malformed` for text that cannot be parsed. Lesser faults are in `faults`."""

    def __init__(self, text: str) -> None:
        composer = _Composer(plain_spaces(text))
        self.text = composer.text
        self.root = composer.compose()
        self.faults = composer.faults
        self.is_json = composer.is_json
        # Someone who names a seat "null" means that seat.
        self._nothing = [word for word in _NOTHING if word not in composer.keys]
        self.data: Any = self._plain(self.root) if self.root else None

    def _plain(self, node: Node) -> Any:
        value = node.value
        if isinstance(value, str):
            return None if node.bare and value in self._nothing else value
        if isinstance(value, list):
            return [self._plain(item) for item in value]
        return {key: self._plain(item) for key, item in value.items()}

    def trail(self, place: Place) -> list[Node]:
        """The nodes from the top down to `place`, as far as they exist."""
        nodes = [self.root] if self.root else []
        for key in place:
            if not nodes or (child := nodes[-1].child(key)) is None:
                break
            nodes.append(child)
        return nodes

    def line(self, place: Place) -> int:
        return next(((node.key or node).line for node in reversed(self.trail(place))), 1)


class _Composer:
    """Builds nodes from the parser's events, so that limits apply before anything is expanded."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.is_json = bool(re.match(r'\s*\{\s*"', text))
        self.faults: list[LineFault] = []
        self.keys: set[str] = set()
        self._anchors: dict[str, Node] = {}
        self._values = self._aliases = 0
        self._parser: Any = None

    def compose(self) -> Node | None:
        try:
            self._parser = Parser(self._for_parser())
            return self._only_document()
        except yaml.YAMLError as error:
            raise self._refusal(*explain(error, self.text)) from None

    def _next_event(self) -> Any:
        try:
            return self._parser.get_event()
        except (ValueError, OverflowError):
            # The parser trips over a number out of range.
            mark = self._parser.get_mark()
            is_version = self.text.startswith("%", mark.index - mark.column)
            problem = "found extremely long version number" if is_version else "invalid escape"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=mark) from None

    def _for_parser(self) -> str:
        """Masks, letter for letter, what is harmless but trips the parser."""
        text = self.text
        if self.is_json:  # YAML has no surrogate pairs: `_scalar` reads them from the real text
            return re.sub(r"\\u[dD]", r"\\u0", text).replace("\t", " ")
        if "\t" in text:
            return re.sub(r"(?m)^[ \t]++(?=#|$)", lambda blank: " " * len(blank[0]), text)
        return text

    def _only_document(self) -> Node | None:
        root = None
        while not isinstance(event := self._next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(self._next_event(), 1)
                if node.value != "" and root:
                    cause = "A second document starts here."
                    raise self._refusal(_line(event), cause, "Move it to a file of its own.")
                root = node if node.value != "" else root
        return root

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        self._count(event, 1, depth)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            tag = quote(event.tag.replace("tag:yaml.org,2002:", "!!"))
            self._note(_line(event), f"{tag} is read as a YAML tag, which is not used.", QUOTE_IT)
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event)
        else:
            node = self._collection(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _scalar(self, event: Any) -> Node:
        node = Node(event, event.value)
        node.bare = not event.style and not event.tag
        if node.bare and (curly := _CURLY.fullmatch(event.value)):
            node.value, node.bare = curly[1] or curly[2] or "", False
        elif self.is_json and event.style == '"':
            with suppress(ValueError):
                node.value = json.loads(self.text[node.start : node.end])
        return node

    def _collection(self, event: Any, depth: int) -> Node:
        before = self._values
        items = []
        while not isinstance(inner := self._next_event(), yaml.CollectionEndEvent):
            items.append(self._node(inner, depth + 1))
        is_list = isinstance(event, yaml.SequenceStartEvent)
        node = Node(event, items if is_list else self._pairs(items))
        node.flow = bool(event.flow_style)
        node.end = Node(inner, "").end if node.flow else items[-1].end
        node.size += self._values - before
        node.depth += max((item.depth for item in items), default=0)
        return node

    def _pairs(self, items: list[Node]) -> dict[str, Node]:
        pairs: dict[str, Node] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key.value, str):
                cause = "A list or a mapping stands where a key should be."
                self._note(key.line, cause, "Look for doubled braces or a misplaced colon.")
            elif key.value == "<<" and key.bare:
                self._note(key.line, "Merge keys (`<<`) are not read.", "Write the keys out.")
            elif first := pairs.get(key.value):
                cause = f"The key {quote(key.value)} is repeated."
                advice = f"Merge it with the one on line {(first.key or first).line}."
                self._note(key.line, cause, advice)
            else:
                value.key = key
                pairs[key.value] = value
        self.keys.update(pairs)
        return pairs

    def _alias(self, event: Any, depth: int) -> Node:
        line = _line(event)
        if (target := self._anchors.get(event.anchor)) is None:
            cause = f"{quote('*' + event.anchor)} is read as an alias, but no anchor ends above it."
            raise self._refusal(line, cause, QUOTE_IT)
        self._aliases += 1
        if self._aliases > limits.ALIASES:
            cause = f"This file uses over {limits.ALIASES} aliases, the limit."
            raise self._refusal(line, cause, "Write the values out.")
        self._count(event, target.size, depth + target.depth - 1)
        node = Node(event, target.value)
        node.bare, node.size, node.depth = target.bare, target.size, target.depth
        return node

    def _count(self, event: Any, size: int, depth: int) -> None:
        self._values += size
        if depth > limits.DEPTH:
            cause = f"This nests deeper than {limits.DEPTH} levels, the limit."
        elif self._values > limits.VALUES:
            cause = f"With aliases expanded, this holds over {limits.VALUES:,} values, the limit."
        else:
            return
        raise self._refusal(_line(event), cause, "Make it smaller.")

    def _note(self, line: int, cause: str, advice: str) -> None:
        if len(self.faults) < limits.FAULTS:
            self.faults.append(LineFault(line, cause, advice))

    def _refusal(self, line: int, cause: str, advice: str) -> Malformed:
        return Malformed(*self.faults, LineFault(line, cause, advice))
