import json
import runpy
from pathlib import Path

import pytest

from tablejudge.content.languages.own_messages import original_of
from tablejudge.core.messages import ENGLISH, Language
from tablejudge.site.speech import language_script, theme_extra


def test_english_alone_is_given_nothing():
    assert language_script(ENGLISH) == {}
    assert theme_extra(ENGLISH, "en", {"en": ""}) == {}


def test_each_language_is_named_in_itself_and_found_from_here():
    folders = {"en": "", "ja": "ja", "fr": "fr"}
    listed = theme_extra(ENGLISH, "ja", folders)["tablejudge_languages"]
    assert [(each["name"], each["root"]) for each in listed] == [
        ("English", "../"),
        ("日本語", ""),
        ("Français", "../fr/"),
    ]


@pytest.mark.slow
def test_scripts_and_templates_are_given_just_what_is_extracted_from_them():
    extracted = runpy.run_path(str(Path(__file__).parents[3] / "scripts/messages.py"))["template"]()
    language = Language("de", {original_of(each): ["…"] for each in extracted if each.id})

    def of(folder):
        found = (m for m in extracted if any(file.startswith(folder) for file, _ in m.locations))
        return {*map(original_of, found)}

    (script,) = language_script(language).values()
    given = json.loads(script.partition(b"=")[2].rstrip(b";\n"))["messages"]
    assert given.keys() == of("web/") >= {"Undo", "Not saved: this device has no room left."}
    words = theme_extra(language, "de", {})["tablejudge_words"]
    assert words.keys() == of("site/theme/") >= {"Menu", "Site", "This page is not here"}
