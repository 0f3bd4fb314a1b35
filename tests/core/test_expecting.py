import pytest

from support.orchard import GAME, GAMES, orchard
from tablejudge.core.differences import differences
from tablejudge.core.expecting import changes, expectation, mismatches
from tablejudge.core.judging import judge
from tablejudge.core.scenario import read_scenario

STEPS = [{"pick": {"picker": "Ann", "fruit": fruit}} for fruit in ("apple", "pear")]


def judged(expect):
    scenario = read_scenario(orchard(*STEPS, expect=expect), GAMES)
    return scenario, judge(scenario).outcome


def ann(**keys):
    return {"state": {"pickers": {"ann": keys}}}


@pytest.mark.parametrize(
    "expect",
    [
        {"verdict": "resolved", "cites": "Pick.One", "assumed": ["pear-score"]},
        ann(basket=["pear", {"fruit": "apple", "bruised": False}], score="2"),
        {"state": {"tree": None, "ripening": [], "pickers": {"Bo": {"basket": [], "score": 0}}}},
    ],
)
def test_an_expectation_that_holds(expect):
    assert [*mismatches(*judged(expect))] == []


@pytest.mark.parametrize(
    ("expect", "place", "actual"),
    [
        ({"verdict": "illegal"}, ("verdict",), "resolved"),
        ({"step": 2}, ("step",), None),
        ({"cites": ["pick.one", "rest.any"]}, ("cites", 1), ["pick.one", "pick.score"]),
        ({"unmodelled": "fruit.acai"}, ("unmodelled", 0), []),
        (ann(score=0), ("state", "pickers", "Ann", "score"), 2),
        (ann(basket=["pear"]), ("state", "pickers", "Ann", "basket"), ["apple", "pear"]),
        (ann(basket=None), ("state", "pickers", "Ann", "basket"), ["apple", "pear"]),
        ({"state": {"ripening": "pear"}}, ("state", "ripening"), []),
    ],
)
def test_an_expectation_that_fails(expect, place, actual):
    (mismatch,) = mismatches(*judged(expect))
    assert (mismatch.place, mismatch.actual) == (("expect", *place), actual)


def test_only_ordered_lists_are_compared_in_order():
    before, after = (
        {"tree": fruit, "ripening": fruit} for fruit in (["apple", "pear"], ["pear", "apple"])
    )
    (found,) = differences(GAME.setup, before, after)
    assert (found.where, found.change) == ("Ripening", "Apple, Pear → Pear, Apple")


def test_changes_in_a_players_words():
    assert [(found.where, found.change) for found in changes(*judged({}))] == [
        ("Pickers › Ann › Score", "0 → 2"),
        ("Pickers › Ann › Basket", "gains Apple and Pear"),
        ("Tree", "loses Apple and Pear"),
    ]


def test_an_expectation_written_from_an_outcome():
    assert expectation(*judged({})) == {
        "verdict": "resolved",
        "cites": ["pick.one", "pick.score"],
        "assumed": ["pear-score"],
        "state": {"pickers": {"Ann": {"score": 2, "basket": ["apple", "pear"]}}, "tree": []},
    }
