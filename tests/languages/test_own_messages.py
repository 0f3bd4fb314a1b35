"""Tablejudge's own catalogues keep up with its source. scripts/messages.py updates them."""

import re
import runpy
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from tablejudge.content.languages.own_messages import LOCALE, forms_of, original_of

SCRIPT = Path(__file__).parents[2] / "scripts" / "messages.py"


@pytest.fixture(scope="module")
def source():
    return {each.id for each in runpy.run_path(str(SCRIPT))["template"]() if each.id}


@pytest.fixture(scope="module", params=sorted(LOCALE.glob("*.po")), ids=lambda file: file.stem)
def catalogue(request):
    return read_po(BytesIO(request.param.read_bytes()), abort_invalid=True)


def messages(catalogue):
    return [each for each in catalogue if each.id]


def blanks(text):
    """A stray brace counts too."""
    return set(re.findall(r"\{\w+\}|[{}]", text))


@pytest.mark.slow
def test_it_holds_the_messages_of_the_source_and_no_others(catalogue, source):
    held = {each.id for each in messages(catalogue)}
    assert source - held == set(), "Run scripts/messages.py, and translate these."
    assert held - source == set(), "Run scripts/messages.py to drop these."
    assert not catalogue.obsolete


def test_each_message_is_translated_and_not_in_doubt(catalogue):
    undone = [each.id for each in messages(catalogue) if each.fuzzy or not all(forms_of(each))]
    assert undone == []


def test_each_message_has_as_many_forms_as_the_language(catalogue):
    for message in messages(catalogue):
        wanted = catalogue.num_plurals if message.pluralizable else 1
        assert len(forms_of(message)) == wanted, message.id


def test_each_form_has_the_blanks_of_the_original(catalogue):
    for message in messages(catalogue):
        wanted = blanks(message.id[1] if message.pluralizable else original_of(message))
        forms = forms_of(message)
        for number, form in enumerate(forms):
            is_singular = number == 0 and len(forms) > 1
            optional = {"{count}"} if is_singular else set()
            assert wanted - optional <= blanks(form) <= wanted, form


def test_the_header_names_nobody_who_does_not_exist(catalogue):
    header = f"{catalogue.header_comment} {catalogue.mime_headers}"
    assert not re.findall(r"FIRST AUTHOR|FULL NAME|ORGANIZATION|EMAIL@ADDRESS|LL@li\.org", header)
