"""What a game says as a phrase can still be translated after the kit has handled it."""

from dataclasses import replace

import pytest

from support import regatta
from tablejudge.core import Referee, phrase
from tablejudge.core.messages import Language, is_foreign, speaking, translated
from tablejudge.kit import Offer
from tablejudge.kit.offers import legal_offers

WORDS = {
    "Rest {crew}.": ["{crew} ruht."],
    "Rest.": ["休む。"],
    "{player} goes {end}.": ["{player} geht: {end}."],
    "Last": ["Zuletzt"],
}
OTHER = Language("de", games={"regatta": WORDS}, original="en")


@pytest.mark.parametrize(
    ("sentence", "english", "other"),
    [
        (phrase("Rest {crew}.", crew="Ash"), "Rest Ash", "Ash ruht"),
        (phrase("Rest."), "Rest", "休む"),
        (phrase("Drift."), "Drift", "Drift"),
    ],
)
def test_an_offer_loses_its_full_stop_in_any_language(sentence, english, other):
    table = regatta.Table({"ranks": ["ash", "birch"], "lengths": {"ash": 1}}, Referee({}))
    step = regatta.REST._replace(describe=lambda given: sentence)
    [offer] = legal_offers(table, lambda table: [Offer(step, {"crew": "ash"})])
    assert offer.label == english
    with speaking(OTHER):
        assert translated(offer.label) == other
        assert is_foreign(offer.label) == (other == english)


def test_a_rule_of_timing_may_speak_in_phrases(monkeypatch):
    told = phrase("{player} goes {end}.", player="{player}", end="{end}")
    monkeypatch.setattr(regatta, "RANKS", replace(regatta.RANKS, told=told))
    outcome = regatta.race({"ash": ["draft"], "birch": ["row"]}, timing={"ash": "last"})
    [line] = [line.text for line in outcome.trace if line.text == "Ash goes last."]
    with speaking(OTHER):
        assert translated(line) == "Ash geht: Zuletzt."
