"""What a game gets from its declarations: moments, offers, random play and what is computed."""

from collections import Counter

import pytest

from support.regatta import GAME, PARTS, REST, Table, race
from tablejudge.core import Referee
from tablejudge.core.run.judge import judge
from tablejudge.core.run.random_play import random_scenario
from tablejudge.kit import Card, Moment, Offer, make_game


def random_steps(game):
    scenarios = [random_scenario(game, seed, 4) for seed in range(20)]
    assert {judge(scenario).outcome.verdict for scenario in scenarios} == {"resolved"}
    return [step for scenario in scenarios for step in scenario.steps]


def test_a_moment_finds_its_own_effects_in_the_order_given():
    dawn, dusk = Moment(), Moment()
    lark, owl = Card("lark", dawn(1), dawn(2), rule="a"), Card("owl", dusk(3), dawn(4), rule="b")
    assert [*dawn.among([owl, lark])] == [(owl, 4), (lark, 1), (lark, 2)]
    assert not dusk.of(lark)


def test_only_legal_steps_are_offered():
    table = Table({"ranks": ["ash", "birch"], "lengths": {"birch": 1}}, Referee({}))
    assert [offer.label for offer in GAME.next_steps(table)] == ["Fire the gun", "Rest birch"]
    assert table.lengths == {"ash": 0, "birch": 1}


def test_a_trial_that_reaches_the_real_table_is_an_error():
    table = Table({"ranks": ["ash", "birch"], "lengths": {"birch": 1}}, Referee({}))
    table.lengths = Counter(table.lengths)  # no plain dict, so its copies share it
    with pytest.raises(RuntimeError, match=r"inside [^.]*`lengths`.* Override `Table\.copy`"):
        GAME.next_steps(table)


def test_what_is_computed_comes_from_the_cards():
    rows = {row.name: row.computed for row in GAME.effects}
    assert rows == {"Row": "yes", "Draft": "yes", "Tack": "yes", "Fog": "no"}
    assert [effect.rule for effect in race({"ash": ["fog"]}).unmodelled] == ["race.fog"]


def test_a_card_cannot_ask_in_a_step_that_the_game_lacks():
    with pytest.raises(TypeError, match="tack asks for “tack” in no such step: start"):
        make_game(**PARTS | {"steps": [REST]})


def test_random_play_reaches_every_step_and_argument():
    steps = random_steps(GAME)
    assert {name for name, _ in steps} == {"start", "rest"}
    assert {key for _, given in steps for key in given} >= {"lead", "tack", "crew"}


def test_random_play_takes_up_a_games_suggestions():
    def drifting(table, dice):
        return [Offer(REST, {"crew": "birch"})]

    parts = PARTS | {"offers": lambda table: [], "blank": GAME.blank | {"lengths": {"birch": 9}}}
    plain, helped = (make_game(**parts), make_game(**parts, random_offers=drifting))
    rests = [random_steps(game).count(("rest", {"crew": "birch"})) for game in (plain, helped)]
    assert rests[0] < rests[1]
