"""A step's form shows what its card needs, and folds the rest away."""

import pytest

from support.browser import ROOT
from support.checker import Visit
from tablejudge.content.library import load_library
from tablejudge.games.danmaku import GAME


def form(step):
    data = {"game": "danmaku", "setup": GAME.blank, "steps": [step]}
    visit = Visit(data, "tablejudge.games.danmaku")
    visit.look(open=['["steps",0]'])
    return visit.page.one("steps")


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ({}, ["Player", "Card"]),
        ({"card": "no such card"}, ["Player", "Card"]),
        ({"card": "shoot"}, ["Player", "Card", "Target", "Discard"]),
        ({"card": "Seal Away", "target": "nobody"}, ["Player", "Card", "Target", "Item"]),
        ({"card": "bomb", "cancel": True}, ["Player", "Card", "Use it to cancel"]),
        (
            {"card": "spiritual-attack", "spell": "reimu"},
            ["Player", "Card", "Target", "Whose Spell Card", "Player attacked", "Type banned"],
        ),
    ],
)
def test_a_form_follows_its_card_even_while_the_step_has_faults(arguments, shown):
    steps = form({"play": {"player": "north"} | arguments})
    assert [term.text for term in steps.all("term")] == shown


def test_an_unlikely_argument_that_is_stated_is_named_on_its_fold():
    steps = form({"play": {"player": "north", "card": "grimoire", "cancel": True}})
    assert steps.all("toggle")[-1].text == "More stated: Use it to cancel"


def test_no_published_play_needs_what_is_folded_away():
    entries = load_library(ROOT / "mkdocs.yml").rulebooks["danmaku"].entries.values()
    folded = {
        (arguments.get("card") or arguments.get("ability"), key)
        for entry in entries
        if entry.judgement and entry.judgement.outcome.verdict == "resolved"
        for name, arguments in entry.scenario.steps
        if (step := GAME.step(name)).likely
        for key, field in step.arguments.fields.items()
        if key in arguments and not (field.required or field.rare or key in step.likely(arguments))
    }
    assert folded == {("focus", "target")}  # for Eirin alone, and a form does not see the table
