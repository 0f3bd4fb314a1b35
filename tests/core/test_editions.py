from dataclasses import replace

import pytest
import yaml

import tablejudge
from support.regatta import GAME as PLAIN
from tablejudge import InvalidScenario
from tablejudge.core import Edition, OpenQuestion, Referee
from tablejudge.core.editions import InPlay
from tablejudge.core.schema.scenario import read_scenario
from tablejudge.kit.rehearsal import Understudy

EDITIONS = [Edition("1"), Edition("1.0"), Edition("1.1"), Edition("1.10", "Deluxe")]
GAME = replace(PLAIN, editions=EDITIONS)


def read(game=GAME, **keys):
    return read_scenario({"game": game.id, "setup": game.blank, **keys}, {game.id: game})


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(None, "1"), (1, "1"), (1.0, "1.0"), ("1.1", "1.1"), ("1.10", "1.10"), (" DELUXE", "1.10")],
)
def test_an_edition_is_read_as_typed(typed, meant):
    scenario = read(edition=typed)
    assert scenario.edition == meant
    assert scenario.to_json().get("edition") == (None if meant == "1" else meant)


@pytest.mark.parametrize(
    ("game", "typed", "said"),
    [
        (GAME, "11", "Use 1, 1.0, 1.1 or 1.10"),
        (GAME, yaml.safe_load("1.10"), "could be 1.1 or 1.10"),
        (GAME, ["1.1"], "found a list"),
        (PLAIN, "1", "lists no editions"),
    ],
)
def test_an_edition_is_never_guessed(game, typed, said):
    with pytest.raises(InvalidScenario, match=said):
        read(game, edition=typed)


def test_changes_last_into_later_editions_and_read_back():
    changes = {"1.10": {"answer": "C"}, "1.0": {"answer": "B", "expect": {"verdict": "illegal"}}}
    scenario = read(answer="A", editions="1.0+", **{"from-edition": changes})
    assert scenario.edition == "1.0"
    again = read_scenario(scenario.to_json(), {GAME.id: GAME})
    assert again.to_json() == scenario.to_json()
    seen = [scenario.in_edition(edition.id) for edition in EDITIONS]
    assert [each.entry for each in seen] == [{"answer": answer} for answer in "ABBC"]
    assert [bool(each.expect) for each in seen] == [False, True, True, True]


def test_every_referee_of_a_run_knows_the_edition():
    seen = []

    def open_table(setup, referee):
        seen.extend(each.edition.id for each in (referee, referee.fork(), Understudy(referee)))
        return PLAIN.open_table(setup, referee)

    game = replace(GAME, open_table=open_table)
    tablejudge.resolve({"game": game.id, "edition": "1.10", "setup": game.blank}, games=[game])
    assert set(seen) == {"1.10"}


def test_a_mistyped_edition_in_code_is_never_just_false():
    edition = InPlay(EDITIONS, "1.1")
    assert (edition == "1.1", edition != "1.1", "1.0" < edition < "1.10") == (True, False, True)
    for slip in ('e == "1.11"', "e != 1.1", 'e >= "2"', 'e in ("1", "x")', 'e in {"1.11"}'):
        with pytest.raises((ValueError, TypeError)):
            eval(slip, {"e": edition})


def test_a_set_of_editions_is_refused_with_the_cure():
    with pytest.raises(TypeError, match="Use a tuple"):
        assert InPlay(EDITIONS, "1.1") in {"1.1"}


def test_a_settled_question_is_not_open_whatever_the_rulings():
    question = OpenQuestion("q", "?", {"a": "A", "b": "B"}, "", (), settled={"1.1": "b"})
    for name, reading, asked in (("1.0", "a", ["q"]), ("1.1", "b", []), ("1.10", "b", [])):
        referee = Referee({"q": "a"})
        referee.edition = InPlay(EDITIONS, name)
        assert (referee.reading(question), [*referee.consulted]) == (reading, asked)


@pytest.mark.parametrize(
    "parts",
    [
        {"editions": ["1.0"]},
        {"editions": [Edition("../x")]},
        {"editions": [Edition("1"), Edition("1")]},
        {"editions": EDITIONS, "default_edition": "2"},
    ],
)
def test_a_game_refuses_a_faulty_list(parts):
    with pytest.raises(ValueError, match=r"(?i)edition"):
        replace(PLAIN, **parts)
