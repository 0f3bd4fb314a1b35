"""The browser has only PyYAML's pure-Python parser, which must refuse what the C one refuses."""

import pytest
import yaml

from tablejudge.files import document
from tablejudge.files.faults import Malformed


def refusal(text):
    with pytest.raises(Malformed) as caught:
        document.Document(text)
    return caught.value.faults


@pytest.mark.parametrize(
    "text",
    ['a: 1\nb: "\\U99999999"', 'a: "\\U00110000"', f"%YAML {'9' * 5000}.1\n---\na: 1"],
    ids=["overflow", "past-unicode", "version"],
)
def test_a_number_out_of_range_is_refused_alike(text, monkeypatch):
    usual = refusal(text)
    monkeypatch.setattr(document, "_Parser", yaml.BaseLoader)
    assert refusal(text) == usual
