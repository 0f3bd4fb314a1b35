"""Search on a site that is not in English."""

import json

import pytest

from tablejudge.runtime.ranking import rank

pytestmark = pytest.mark.runtime


def found(language, rules, queries, synonyms=None):
    items = [
        {"kind": "rule", "game": "a", "id": name, "url": name, "title": title, "lead": lead}
        | {"number": f"3.{number}"}
        for number, (name, (title, lead)) in enumerate(rules.items(), 1)
    ]
    index = {"games": [{"id": "a", "title": "A", "synonyms": synonyms or {}}], "items": items}
    asks = [{"words": words, "most": 1} for words in queries]
    replies = rank(json.dumps(index).encode(), asks, language)
    return {
        words: reply["items"][0]["id"] if reply["isGood"] else None
        for words, reply in zip(queries, replies, strict=True)
    }


def test_japanese_is_found_with_no_spaces_in_any_width_or_kana():
    rules = {
        "spell": ("スペルカード", "各ラウンドに一度だけ発動できる。"),
        "hand": ("手札の上限", "ターンの終わりに手札を四枚まで捨てる。"),
        "bus": ("バス", "乗り物は盾にならない。"),
        "pass": ("パス", "さとりは何もしないことを選べる。"),
        "walls": ("Walls", "They are built once."),
    }
    wanted = {
        "スペルカードは何度発動できますか": "spell",
        "ｽﾍﾟﾙｶｰﾄﾞ": "spell",
        "すぺる": "spell",
        "必殺技": "spell",
        "手札上限について": "hand",
        "３.２の意味": "hand",
        "バス": "bus",
        "盾": "bus",
        "ﾊﾟｽ": "pass",
        "サトリ": "pass",
        "さとりはどうなる": "pass",
        "ｗａｌｌ": "walls",
        "what is a wall": "walls",
        "宇宙船の燃料": None,
    }
    assert found("ja", rules, wanted, {"スペルカード": ["必殺技"]}) == wanted


def test_chinese_and_thai_are_found_with_no_spaces():
    rules = {"hand": ("手牌上限", "回合结束时弃牌。"), "tie": ("平局", "荣誉高的玩家获胜。")}
    wanted = {"平局谁获胜": "tie", "弃牌": "hand"}
    assert found("zh", rules, wanted) == wanted
    rules = {"draw": ("การจั่วไพ่", "ผู้เล่นจั่วไพ่สองใบ"), "tie": ("เสมอ", "ผู้มีเกียรติมากกว่าชนะ")}
    wanted = {"จั่วไพ่": "draw", "เกียรติ": "tie"}
    assert found("th", rules, wanted) == wanted


def test_german_is_found_beside_untranslated_english():
    rules = {
        "wood": ("Feuerholz", "Die Äste liegen auf dem Stoß."),
        "heat": ("Hitze", "Der Würfel bestimmt die Grenze."),
        "death": ("Losses", "When a figure dies, it is burned with the others."),
    }
    wanted = {
        "Holz": "wood",
        "Feuer": "wood",
        "Ast": "wood",
        "Aeste": "wood",
        "stoss": "wood",
        "wuerfeln": "heat",
        "Hitzegrenze": "heat",
        "Was ist die Hitze?": "heat",
        "burning": "death",
        "does it die": "death",
    }
    assert found("de", rules, wanted) == wanted


def test_another_language_keeps_words_that_are_small_in_english():
    rules = {"gold": ("Or", "Un lingot."), "silver": ("Argent", "Un lingot.")}
    assert found("fr", rules, ["lingot or"]) == {"lingot or": "gold"}
    assert found("fr", dict(reversed(rules.items())), ["lingot or"]) == {"lingot or": "gold"}
