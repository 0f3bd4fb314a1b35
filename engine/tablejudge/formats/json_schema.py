"""A game's scenario files as a JSON Schema, for completion in a text editor."""

from __future__ import annotations

import re
from typing import Any

from tablejudge.core import Game, limits
from tablejudge.core.editions import ONWARDS
from tablejudge.core.names import Term, Vocabulary
from tablejudge.core.schema.kinds import Count, Data, Field, Flag, Kind, ListOf, MapOf, Name, Record
from tablejudge.core.schema.scenario import (
    CHANGES,
    CLAIMS,
    ENTRY,
    FORMAT,
    changes_of,
    expect_of,
    rulings_of,
)

_NOTHING = {"type": "null"}
_NOTE = {"required": ["kind"], "properties": {"kind": {"const": "note"}}}
_ABSENCE: Data = {"enum": [None, [], {}]}
# An editor's YAML reader guesses types, so a seat named `no` or `7` must pass as text.
_SINGLE_VALUE = {"not": {"type": ["object", "array"]}}


def json_schema(game: Game[Any]) -> Data:
    writer = _Writer()
    own_name = Name(Vocabulary("game", [Term(game.id, game.title)]))
    fields = (
        Field("format", Count(1, FORMAT)),
        Field("game", own_name),  # prose takes it from its folder
        *ENTRY.fields.values(),
        Field("rulings", rulings_of(game), help="Other readings of open questions."),
        Field("setup", game.setup, help="The table before the first step."),
    )
    top = writer.record(Record(*fields), partial=False)
    steps = {
        step.name: _noted(writer.value(step.arguments, False), step.label) for step in game.steps
    }
    named = {"type": "object", "properties": steps, "additionalProperties": False}
    step = {"anyOf": [{"enum": [*steps]}, named | {"minProperties": 1, "maxProperties": 1}]}
    top["properties"] |= {
        "steps": {"anyOf": [{"type": "array", "items": step, "maxItems": limits.STEPS}, _NOTHING]},
        "expect": writer.value(expect_of(game), partial=True),
    }
    if game.editions:
        top["properties"] |= _edition_keys(game, writer)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"{game.title} scenario",
        **top,
        "if": _NOTE,
        "then": {"required": ["answer"]},
        "else": {"anyOf": [{"required": ["game", "setup"]}, {"required": ["question", "answer"]}]},
        "definitions": writer.definitions,
    }


def _edition_keys(game: Game[Any], writer: _Writer) -> Data:
    ids = [edition.id for edition in game.editions]
    # An editor's YAML reader takes an unquoted `1.1` for a number.
    numbers = [float(name) for name in ids if re.fullmatch(r"\d+(\.\d+)?", name)]
    titles = [str(edition.title) for edition in game.editions if edition.title]
    one = {"enum": [*dict.fromkeys((*ids, *titles, *numbers))]}
    claim = {"anyOf": [one, {"enum": [name + ONWARDS for name in ids]}]}
    changes = {"additionalProperties": writer.value(changes_of(game), partial=True)}
    return {
        "edition": _noted(one, "The edition that it is played in."),
        CLAIMS: _noted(
            {
                "anyOf": [
                    {"type": "array", "items": claim},
                    claim,
                    {"pattern": ",", "type": "string"},
                ]
            },
            "Where the entry holds. `1.1+` is that edition and every later one.",
        ),
        CHANGES: _noted({"type": "object"} | changes, "What differs from each edition on."),
    }


class _Writer:
    """`partial` is for `expect`, where nothing is required and computed values may be named."""

    def __init__(self) -> None:
        self.definitions: dict[str, Data] = {}

    def value(self, kind: Kind, partial: bool) -> Data:
        return {"anyOf": [*self._forms(kind, partial), _ABSENCE if partial else _NOTHING]}

    def _forms(self, kind: Kind, partial: bool) -> list[Data]:
        match kind:
            case Name():
                return [self._shared(kind.vocabulary.noun, _names(kind.vocabulary))]
            case Count():
                return [{"type": "integer", "minimum": kind.least, "maximum": kind.most}]
            case Flag():
                return [{"type": "boolean"}]
            case ListOf():
                item = self._shared("item", {"anyOf": self._forms(kind.item, partial)})
                sizes = {"minItems": 0 if partial else kind.least, "maxItems": kind.most}
                return [{"type": "array", "items": item, "uniqueItems": kind.unique} | sizes, item]
            case MapOf():
                return [self._map(kind, partial)]
            case Record():
                short = kind.shorthand and self._forms(kind.fields[kind.shorthand].kind, partial)
                return [self.record(kind, partial), *(short or ())]
        return [_SINGLE_VALUE]

    def record(self, kind: Record, partial: bool) -> Data:
        fields = [field for field in kind.fields.values() if partial or not field.computed]
        return {
            "type": "object",
            "properties": {f.key: _noted(self.value(f.kind, partial), f.help) for f in fields},
            "required": [field.key for field in fields if field.required and not partial],
            "additionalProperties": False,
        }

    def _map(self, kind: MapOf, partial: bool) -> Data:
        value = self._shared("value", self.value(kind.value, partial))
        schema: Data = {"type": "object", "additionalProperties": value}
        if isinstance(kind.key, Name):  # editors complete keys from `properties`
            schema["properties"] = dict.fromkeys(kind.key.vocabulary, value)
            schema["propertyNames"] = self._forms(kind.key, partial)[0]
        return schema

    def _shared(self, hint: str, schema: Data) -> Data:
        name = next((name for name, known in self.definitions.items() if known == schema), None)
        name = name or f"{re.sub(r'[^A-Za-z]+', '-', hint)}-{len(self.definitions) + 1}"
        self.definitions[name] = schema
        return {"$ref": f"#/definitions/{name}"}


def _noted(schema: Data, description: str) -> Data:
    return schema | {"description": description} if description else schema


def _names(vocabulary: Vocabulary) -> Data:
    """Ids are offered. Printed names and other letter cases are accepted."""
    terms = vocabulary.terms.values()
    spellings = (_pattern(text) for term in terms for text in (term.id, term.label, *term.aliases))
    pattern = f"^(?:{'|'.join(dict.fromkeys(spellings))})$"
    forms = [{"enum": [*vocabulary]}, {"type": "string", "pattern": pattern}]
    return {"anyOf": forms} if terms else {"not": {}}


def _pattern(name: str) -> str:
    parts = re.split(r"[\W_]+", name.lower())
    return r"\W*".join("".join(f"[{each.upper()}{each}]" for each in part) for part in parts)
