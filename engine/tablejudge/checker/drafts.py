"""A draft: the scenario that a reader is working on, which need not be valid yet.

The page keeps a draft as a link's fragment and never looks inside, so nothing that JavaScript
does to an object (sorting a seat named "2", obeying one named "__proto__") can touch it.
"""

from __future__ import annotations

import json
from functools import lru_cache
from typing import Any

from tablejudge.core import Game, limits
from tablejudge.core.editions import InPlay
from tablejudge.core.faults import Fault, InvalidScenario, Place
from tablejudge.core.links import unpack
from tablejudge.core.messages import in_english, phrase
from tablejudge.core.names import quote
from tablejudge.core.schema.kinds import Data, Field, Kind, ListOf, MapOf, Record, Text
from tablejudge.core.schema.scenario import ENTRY, Scenario, read_scenario, rulings_of

_TITLES = {
    "question": phrase("Question"),
    "answer": phrase("Answer"),
    "rules": phrase("Rules"),
    "topic": phrase("Topic"),
    # Translators: an entry's position in the FAQ.
    "order": phrase("Order"),
    "also-asked": phrase("Also asked"),
    "kind": phrase("Kind"),
    "spoiler": phrase("Spoiler"),
    # Translators: what an answer rests on, such as the publisher's word.
    "standing": phrase("Standing"),
    "source": phrase("Source"),
    "date": phrase("Date"),
    "status": phrase("Status"),
    "superseded-by": phrase("Superseded by"),
    "formerly": phrase("Formerly"),
    "reviewed": phrase("Reviewed"),
}
ENTRY_FORM = Record(*(f._replace(label=_TITLES.get(key, "")) for key, f in ENTRY.fields.items()))


def blank_draft(game: Game[Any], edition: object, setup: Data | None = None) -> Data:
    """The first edition goes unnamed, as in any clean scenario."""
    named = {"edition": edition} if edition in [e.id for e in game.editions[1:]] else {}
    return {"game": game.id, **named, "setup": game.blank if setup is None else setup}


def edition_of(game: Game[Any], draft: Data) -> InPlay:
    return InPlay(game.editions, draft.get("edition", ""))


def still_open(game: Game[Any], draft: Data, readings: dict[str, str]) -> dict[str, str]:
    """Less those of questions that the draft's edition has settled."""
    edition = edition_of(game, draft)
    return {q: r for q, r in readings.items() if not edition.settles(game.question(q))}


@lru_cache(maxsize=8)
def draft_schema(game: Game[Any]) -> Record:
    questions = rulings_of(game).fields.values()
    rulings = Record(*(f._replace(label=in_english(f.title, f.help)) for f in questions))
    step = Record(*(Field(step.name, step.arguments, step.label) for step in game.steps))
    return Record(
        Field("game", Text()),
        Field("edition", Text(), phrase("Edition")),
        *ENTRY_FORM.fields.values(),
        Field("rulings", rulings, phrase("Readings")),
        Field("setup", game.setup, phrase("Set-up")),
        Field("steps", ListOf(step, ordered=True, most=limits.STEPS)),
    )


def read_draft(game: Game[Any], fragment: str) -> Data:
    """Raises `InvalidScenario` for a link whose faults no form could mend."""
    data = unpack(fragment)
    if isinstance(data, dict) and _has_draft_shape(game, data):
        return data
    try:
        scenario = read_scenario(data, {game.id: game})
        return scenario.in_edition(scenario.edition).to_json()
    except InvalidScenario as error:
        raise InvalidScenario(for_this_game(game, data, error)) from None


def readable_setup(game: Game[Any], setup: Data, edition: str = "") -> Scenario:
    """The set-up without whatever cannot be read, and without what cannot do without that."""
    data = blank_draft(game, edition, json.loads(json.dumps(setup)))
    while True:
        try:
            return read_scenario(data, {game.id: game})
        except InvalidScenario as error:
            if not _drop(data, error.faults[0].place):
                raise


def _drop(data: Data, place: Place) -> bool:
    """Removes the value at this place in the set-up or, if it is missing, what lacks it."""
    while len(place) > 1:
        holder, key = value_at(data, place[:-1]), place[-1]
        if value_at(holder, (key,)) is not None:
            del holder[key]
            return True
        place = place[:-1]
    return False


def for_this_game(game: Game[Any], data: object, error: InvalidScenario) -> tuple[Fault, ...]:
    """The reader knows one game here, and would call any other unknown."""
    named = data.get("game") if isinstance(data, dict) else None
    if isinstance(named, str) and named.strip() and error.faults[-1].place == ("game",):
        cause = phrase(
            "This scenario is for {other}, and this is the checker for {game}.",
            other=quote(named),
            game=game.title,
        )
        return (Fault(("game",), cause, phrase("Open it in that game's checker.")),)
    return error.faults


def _has_draft_shape(game: Game[Any], data: Data) -> bool:
    return (
        data.get("game") == game.id
        and data.keys() <= {*draft_schema(game).fields, "expect"}
        and ("edition" not in data or data["edition"] in [each.id for each in game.editions])
        and isinstance(data.get("setup"), dict)
        and isinstance(data.get("rulings", {}), dict)
        and isinstance(steps := data.get("steps", []), list)
        and len(steps) <= limits.STEPS
    )


def split_step(item: object) -> tuple[str, Any]:
    """A step's name and arguments. The name is empty if the item is no step at all."""
    if isinstance(item, str):
        return item, {}
    if isinstance(item, dict) and len(item) == 1:
        [(name, arguments)] = item.items()
        return name, {} if arguments is None else arguments
    return "", item


def kind_below(kind: Kind | None, key: str | int) -> Kind | None:
    if isinstance(kind, Record):
        return kind.fields[key].kind if isinstance(key, str) and key in kind.fields else None
    if isinstance(kind, MapOf):
        return kind.value
    return kind.item if isinstance(kind, ListOf) else None


def kind_at(kind: Kind | None, place: Place) -> Kind | None:
    for key in place:
        kind = kind_below(kind, key)
    return kind


def value_at(value: Any, place: Place) -> Any:
    """None if there is nothing there."""
    for key in place:
        if isinstance(value, dict):
            value = value.get(key)
        elif isinstance(value, list) and isinstance(key, int) and 0 <= key < len(value):
            value = value[key]
        else:
            return None
    return value


def is_under(place: Place, top: Place) -> bool:
    return place[: len(top)] == top
