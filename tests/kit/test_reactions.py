import pytest

from support.darts import GAME, Table, hearts, resolve, scenario, thrown
from tablejudge.core import Illegal, Referee
from tablejudge.core.run.replay import play
from tablejudge.core.schema.scenario import read_scenario
from tablejudge.kit import reactions

DUCK = {"duck": {"player": "bo"}}


def in_flight():
    return play(read_scenario(scenario(thrown()), {"darts": GAME}), finish=False).table


def test_a_reaction_answers_what_is_waiting():
    assert hearts(resolve(thrown(), DUCK)) == [3, 3]


def test_any_other_step_resolves_what_is_waiting():
    assert hearts(resolve(thrown(), thrown(), DUCK)) == [3, 2]


def test_a_reaction_with_nothing_left_to_answer_is_refused():
    outcome = resolve(thrown(), DUCK, DUCK)
    assert (outcome.verdict, outcome.step) == ("illegal", 3)


def test_what_resolves_late_belongs_to_the_step_that_began_it():
    assert [line.step for line in resolve(thrown(), thrown()).trace] == [1, 2]


def test_offers_are_rehearsed_with_the_effect_still_paused():
    table = in_flight()
    assert [option.step for option in GAME.next_steps(table)] == [DUCK]
    assert not table.paused_at.ducked


def test_looking_ahead_leaves_the_table_waiting():
    table = in_flight()
    assert (table.once_settled().hearts["bo"], table.hearts["bo"]) == (2, 3)
    assert not table.is_settled


def test_an_answer_goes_first_unless_it_waits_and_clean_up_goes_last():
    table, done = Table(GAME.blank, Referee({})), []

    def effect(name, *pauses):
        yield from pauses
        done.append(name)

    table.finish_with(effect("clean-up"))
    table.begin(effect("attack", "open"))
    table.begin(effect("riposte", reactions.Later()))
    table.begin(effect("parry", "open"))
    table.settle()
    assert done == ["parry", "attack", "riposte", "clean-up"]


def test_an_effect_that_gives_a_refusal_without_raising_it_is_at_fault():
    def returns():
        yield from ()
        return Illegal("No.", "throw.miss")

    def yields():
        yield Illegal("No.", "throw.miss")

    for effect in (returns, yields):
        with pytest.raises(RuntimeError, match="Use `raise`"):
            Table(GAME.blank, Referee({})).begin(effect())
