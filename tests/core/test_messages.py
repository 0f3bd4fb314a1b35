import copy

from tablejudge.checker.html.markup import sentence, sentences, tag
from tablejudge.core.messages import Language, phrase, plural, speaking, t, tn, translated

GERMAN = Language(
    "de",
    {
        "{player} burns {wood}.": ["{wood} verbrennt {player}."],
        "a log": ["Ein Scheit"],
        "{count} rule": ["{count} Regel", "{count} Regeln"],
    },
    "10" + "1" * 198,
    ".",
)


def test_a_phrase_is_english_until_it_is_shown():
    with speaking(GERMAN):
        said = phrase("{player} burns {wood}.", player="Ann", wood=phrase("a log"))
        assert said == "Ann burns a log."
        assert translated(copy.deepcopy(said)) == "Ein Scheit verbrennt Ann."
        assert tag("p", phrase("a log"), title=phrase("a log")) == (
            '<p title="Ein Scheit">Ein Scheit</p>'
        )
    assert translated(said) == "Ann burns a log."


def test_a_users_words_stay_as_they_are():
    with speaking(GERMAN):
        assert t("{player} burns {wood}.", player="a log", wood="{player}") == (
            "{player} verbrennt a log."
        )


def test_counts_take_their_form_and_their_separator():
    def counts():
        return [tn("{count} rule", "{count} rules", count) for count in (0, 1, 1201)]

    assert counts() == ["0 rules", "1 rule", "1,201 rules"]
    with speaking(GERMAN):
        assert counts() == ["0 Regeln", "1 Regel", "1.201 Regeln"]
        assert translated(plural("{count} rule", "{count} rules", 2)) == "2 Regeln"
        assert sentences("{count} rule", "{count} rules", 1) == "1 Regel"
        assert tn("{count} card", "{count} cards", 2) == "2 cards"


def test_a_sentence_holds_markup_and_escapes_the_rest():
    with speaking(GERMAN):
        said = sentence("{player} burns {wood}.", player="<Ann>", wood=tag("b", phrase("a log")))
    assert said == "<b>Ein Scheit</b> verbrennt &lt;Ann&gt;."
