"""A game's code that fails as it is imported."""

from tablejudge.content.library import load_library


def crash(site, code):
    site.write("campfire.py", code)
    [problem] = load_library(site.config).problems
    return problem.line, problem.message.split("\n")


def test_the_authors_own_calls_are_shown_and_no_others(site):
    line, said = crash(
        site, "import json\ndef cards():\n    return json.loads('{')\nCARDS = cards()"
    )
    assert line == 3
    assert said[0].startswith("The game's code cannot be loaded: JSONDecodeError")
    assert said[1:] == [
        "  campfire.py:4, in <module>: CARDS = cards()",
        "  campfire.py:3, in cards: return json.loads('{')",
    ]


def test_a_recursion_is_shown_once(site):
    assert len(crash(site, "def again():\n    again()\nagain()")[1]) == 3


def test_a_missing_module_comes_with_its_cure(site):
    assert "list that under the game's `packages`" in crash(site, "import cup")[1][0]
    site.write("cards.py", "")
    assert "in a folder with __init__.py" in crash(site, "import cards")[1][0]


def test_a_game_named_after_its_library_is_told_so(site, environment):
    environment.install("campfire", {"campfire.py": "HEAT = 6"})
    said = crash(site, "import campfire\ncampfire.HEAT")[1][0]
    assert said.endswith("Its name hides the installed “campfire”: rename campfire.py.")
