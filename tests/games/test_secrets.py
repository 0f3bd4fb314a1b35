"""Scenarios that differ only in another player's secret give a viewer the same bytes."""

import json
import random
import re
from copy import deepcopy
from pathlib import Path

import pytest
import yaml

import tablejudge
from tablejudge.core.run.random_play import random_scenario
from tablejudge.games import BundledGames

pytestmark = pytest.mark.slow

GAMES = BundledGames()
SEEDS = range(120)
PICKS = ("hide-ninja", "predict", "choose-merciful")
CARDS = ["shoot", "graze", "bomb", "power", "grimoire", "melee", "1up", "unknown"]
ROLES = ["unknown", "stage-boss", "rival", "ex-boss", "lone-wolf", "final-boss", "partner"]


def seen(data, viewer):
    return tablejudge.resolve(data, viewer=viewer).to_json()


def tells(outcome, pattern):
    return any(re.search(pattern, line["text"]) for line in outcome["trace"])


def disturbed(name, seed, dice):
    """Random play, often with a step repeated or stripped of a choice so that it stops."""
    data = json.loads(json.dumps(random_scenario(GAMES[name], seed, 1 + seed % 6).to_json()))
    steps = data["steps"] = [{s: {}} if isinstance(s, str) else s for s in data.get("steps", ())]
    if steps and dice.random() < 0.3:
        steps.insert(dice.randrange(len(steps) + 1), deepcopy(dice.choice(steps)))
    for step in steps:
        ((kind, arguments),) = step.items()
        fields = GAMES[name].step(kind).arguments.fields
        spare = [key for key in arguments if not fields[key].required]
        if spare and dice.random() < 0.15:
            del arguments[dice.choice(spare)]
    return data


def other_picks(data, dice):
    """Each secret made another way: its owner, the scenario, and whether play has shown it."""
    for number, step in enumerate(data["steps"]):
        ((kind, arguments),) = step.items()
        if kind in PICKS:
            clan, twin = arguments["clan"], deepcopy(data)
            others = {
                "province": dice.choice([*data["setup"]["provinces"], "oshu"]),
                "winner": dice.choice(data["setup"]["honor"]),
            }
            twin["steps"][number][kind] |= {k: v for k, v in others.items() if k in arguments}
            yield clan, twin, lambda outcome, clan=clan: tells(outcome, f"{clan.title()} reveals")


def other_cards(data, dice):
    for seat, player in data["setup"]["players"].items():
        if hand := player.get("hand"):
            twin, at, card = deepcopy(data), dice.randrange(len(hand)), dice.choice(CARDS)
            twin["setup"]["players"][seat]["hand"][at] = card
            yield seat, twin, lambda outcome, cards=(card, hand[at]): shows(outcome, cards)
        if player.get("role") in ROLES:
            twin = deepcopy(data)
            twin["setup"]["players"][seat]["role"] = dice.choice(ROLES)
            yield seat, twin, shows_a_role


def shows(outcome, cards):
    """Whether one of these cards has been played or discarded, or a hand shown or given."""
    labels = GAMES["danmaku"].step("play").arguments.fields["card"].kind.vocabulary
    names = "|".join(["unknown", *("a card" if c == "unknown" else labels.label(c) for c in cards)])
    return tells(outcome, f"their hand|hands|gives|'s hand| (discards|plays|uses) .*({names})")


def shows_a_role(outcome):
    players = outcome["state"]["players"].values()
    is_out = any(p["role"] in ROLES[1:] for p in players if p["defeated"] or p["revealed"])
    return is_out or tells(outcome, "role|reveal")


@pytest.mark.parametrize(("name", "twins"), [("rising-sun", other_picks), ("danmaku", other_cards)])
def test_another_players_secret_changes_nothing_that_a_viewer_gets(name, twins):
    compared = stopped = 0
    for seed in SEEDS:
        dice = random.Random(seed)
        data = disturbed(name, seed, dice)
        for owner, twin, is_out in twins(data, dice):
            viewer = dice.choice(sorted(GAMES[name].viewers(data["setup"]).keys() - {owner}))
            try:
                pair = [seen(data, viewer), seen(twin, viewer)]
            except tablejudge.InvalidScenario:
                continue
            first, second = sorted(pair, key=lambda outcome: outcome["step"] or 99)
            if is_out(first) or is_out(second):
                continue
            if first["step"] != second["step"]:  # only one could be played, and why is kept back
                assert "secret" in first["trace"][-1]["text"], seed
                continue
            assert json.dumps(first) == json.dumps(second), seed
            compared += 1
            stopped += bool(first["step"])
    assert compared > 100 and stopped > 20


def test_the_order_of_open_questions_tells_nothing():
    files = sorted(Path(__file__).with_name("inputs").glob("secret-order-*.yaml"))
    first, second = (json.dumps(seen(yaml.safe_load(f.read_text()), "bonsai")) for f in files)
    assert first == second


@pytest.mark.parametrize(
    ("hand", "steps"),
    [
        ("melee", [{"play": {"player": "west", "card": "melee", "target": "east"}}]),
        (
            "shoot",
            [
                {"play": {"player": "north", "card": "shoot", "target": "east"}},
                {"play": {"player": "west", "card": "graze"}},
            ],
        ),
    ],
)
def test_which_use_of_a_card_was_refused_tells_nothing_of_the_hand(hand, steps):
    def last_line(card):
        players = {
            "north": {"character": "yuuka", "hand": ["shoot"]},
            "east": {"character": "remilia"},
            "south": {"character": "tenshi"},
            "west": {"character": "sanae", "hand": ["graze", card]},
        }
        outcome = seen({"game": "danmaku", "setup": {"players": players}, "steps": steps}, "south")
        return outcome["trace"][-1]["text"] if outcome["step"] else None

    assert "secret" in last_line("power")
    assert last_line(hand) in (None, last_line("power"))
