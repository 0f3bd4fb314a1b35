"""A table's house readings. The page keeps them, and they act only as a scenario's own rulings."""

from __future__ import annotations

import json
from typing import Any

from tablejudge.checker.drafts import still_open
from tablejudge.checker.hearing import Hearing
from tablejudge.checker.html.markup import Content, button, encode, listed, readers_fold, tag
from tablejudge.core import Data, Game
from tablejudge.core.messages import t, tn

House = dict[str, str]  # question -> reading
_RULINGS = ("rulings",)


def known_readings(game: Game[Any], kept: object) -> House:
    """What the browser kept, less any question or reading that the game no longer has."""
    given = kept if isinstance(kept, dict) else {}
    return {q.id: given[q.id] for q in game.questions if given.get(q.id) in [*q.readings]}


def is_blank(game: Game[Any], draft: Data) -> bool:
    """A new dispute starts from here. Any other scenario is somebody's, and keeps its readings."""
    return draft["setup"] == game.blank and not (draft.get("steps") or draft.get("rulings"))


def house_note(case: Hearing, house: House) -> Content:
    """Says whose readings are in force, wherever they are not simply the site's."""
    assert case.scenario
    game, rulings = case.game, still_open(case.game, case.draft, case.scenario.rulings)
    usable = still_open(game, case.draft, house)
    if not (house or rulings):
        return None
    missing = {q: r for q, r in usable.items() if rulings.get(q, game.question(q).default) != r}
    foreign = {q: r for q, r in rulings.items() if house.get(q) != r}
    if missing:
        title = tn(
            "Not used here: {count} of your house readings",
            "Not used here: {count} of your house readings",
            len(missing),
        )
    elif foreign:
        title = tn(
            "This scenario sets {count} reading",
            "This scenario sets {count} readings",
            len(rulings),
        )
    elif usable:
        title = tn(
            "Using your {count} house reading", "Using your {count} house readings", len(usable)
        )
    else:
        title = t("This edition settles what your house readings are about")

    def row(name: str, reading: str, mark: str) -> Content:
        question = game.question(name)
        return (
            question.text,
            " ",
            tag("b", question.readings[reading]),
            " ",
            tag("span.badge", mark),
        )

    def keeping(label: str, readings: House) -> Content:
        return button("button", label, data_house=json.dumps(readings))

    def ours(name: str) -> Content:
        mark = t("House reading, not used here") if name in missing else t("House reading")
        if name not in usable:
            mark = t("Not used: this edition settles it")
        forget = keeping(t("Forget"), {q: r for q, r in house.items() if q != name})
        return row(name, house[name], mark), " ", forget if len(house) > 1 else None

    rows = [*map(ours, house), *(row(*pair, t("This scenario only")) for pair in foreign.items())]
    use = button("button", t("Use them here"), data_edit=encode("set", _RULINGS, rulings | usable))
    reset = button(
        "button", t("Use the site's defaults here"), data_edit=encode("remove", _RULINGS)
    )
    tools = tag(
        "div.row",
        keeping(t("Clear house readings"), {}) if house else None,
        reset if rulings else None,
    )
    hint = t(
        "House readings stay in this browser, and apply to each new dispute. A link carries them."
    )
    offers = (
        use if missing else None,
        keeping(t("Keep as our house readings"), house | rulings) if foreign else None,
    )
    return tag(
        "div.part.house",
        readers_fold(
            "kept", "house", title, None, listed("ul.readings", rows), tag("p.hint", hint), tools
        ),
        tag("div.row", offers) if missing or foreign else None,
    )
