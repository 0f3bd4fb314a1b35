from pathlib import Path

import pytest
import yaml

from tablejudge import resolve
from tablejudge.core import Referee
from tablejudge.games.danmaku import GAME

SCENARIOS = Path(__file__).resolve().parents[3] / "scenarios/danmaku"


def played(name, edition, *, rulings=True):
    data = yaml.safe_load((SCENARIOS / f"{name}.yaml").read_text("utf-8"))
    keys = ("game", "setup", "steps", *(["rulings"] if rulings else []))
    return resolve({key: data[key] for key in keys if key in data} | {"edition": edition})


def test_mikos_ability_brings_her_spell_card_only_in_1_1_1():
    name, editions = "spell-cards/miko-brings-her-spell-card", ("1.0", "1.1", "1.1.1")
    outcomes = [played(name, edition, rulings=False) for edition in editions]
    assert [each.verdict for each in outcomes] == ["illegal", "illegal", "resolved"]
    assert ["ability-activates" in each.assumed for each in outcomes] == [True, True, False]
    assert {played(name, edition).verdict for edition in editions} == {"resolved"}


@pytest.mark.parametrize(
    ("name", "question", "is_open"),
    [
        ("nesting/recruited-rin", "restricted-spell", False),
        ("spell-cards/utsuho-activates-another", "ability-activates", True),
    ],
)
def test_a_question_is_settled_only_as_far_as_the_notes_go(name, question, is_open):
    assert (question in played(name, "1.1.1").assumed) == is_open


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("attacks/melee-passes-on", "edition.replaying"),
        ("attacks/reisen-copies-melee", "edition.replaying"),
        ("characters/eirin-heals-two", "character.eirin"),
    ],
)
def test_a_later_edition_says_what_it_leaves_out(name, rule):
    old, new = ({each.rule for each in played(name, e).unmodelled} for e in ("1.0", "1.1"))
    assert new - old == {rule}


def test_a_later_edition_doubts_nothing_that_it_is_not_known_to_change():
    assert not played("range/focus-works-one-way", "1.1.1").unmodelled


def test_eirins_ability_could_allow_a_reaction_for_another_only_in_1_0():
    outcomes = [played("characters/eirin-reflects-for-another", e) for e in ("1.0", "1.1")]
    assert [any("could allow" in e.text for e in o.unmodelled) for o in outcomes] == [True, False]


def test_a_bare_referee_plays_the_first_edition():
    assert GAME.open_table(GAME.blank, Referee({})).referee.unmodelled == []


@pytest.mark.parametrize(("edition", "is_open"), [("1.1", True), ("1.1.1", False)])
def test_ichirin_answers_the_draw_for_lily_white(edition, is_open):
    players = GAME.blank["players"] | {
        "south": {"character": "ichirin", "hand": ["spiritual-attack"]}
    }
    players["east"] = {"character": "yuuka", "life": 3}
    setup = {"players": players, "incident": "lily-white", "flips": ["spring"]}
    steps = ["end-turn", {"play": {"player": "south", "card": "spiritual-attack"}}]
    outcome = resolve({"game": "danmaku", "edition": edition, "setup": setup, "steps": steps})
    assert (outcome.verdict, "character.ichirin" in outcome.cites) == ("resolved", True)
    assert ("answer-life-draw" in outcome.assumed) == is_open
