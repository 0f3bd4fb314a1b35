import base64
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.orchard import orchard
from support.strategies import seeded
from tablejudge.core import limits
from tablejudge.core.faults import InvalidScenario
from tablejudge.core.links import checker_address, pack, unpack

DATA = orchard("rest", question='Is “Kyōto” <b> [[{ a "name\\"?')


def link_of(content):
    return f"s1.{base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip('=')}z"


def test_a_link_holds_every_field():
    address = checker_address(DATA)
    assert address.startswith("orchard/checker/#s1.")
    assert unpack(f"https://example.org/rules/{address}") == DATA


def test_a_link_survives_mail_and_punctuation():
    link = pack(DATA)
    assert unpack(f" {link[:30]}\r\n{link[30:60]}%20{link[60:]}).") == DATA


def test_a_link_cut_anywhere_says_so():
    link = pack(DATA)
    for length in range(2, len(link)):
        with pytest.raises(InvalidScenario, match="cut short"):
            unpack(link[:length])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("ninja.strike", "holds no scenario"),
        ("s2.abcz", "version 2"),
        (link_of(b" " * 50_000_000), "unpacks to over"),
        (link_of(b"[" * 100_000), "nests deeper"),
        (link_of(b'{"a":1,"a":2}'), "repeats a key"),
        (link_of(b"\xff"), "holds no JSON"),
        (link_of(b"9" * 10_000), "holds no JSON"),
        ("s1." + "A" * 3 * limits.LINK_BYTES, "characters long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_gives_its_cause(link, cause):
    with pytest.raises(InvalidScenario, match=cause):
        unpack(link)


@seeded(500)
@given(st.integers(0, len(pack(DATA)) - 1), st.text(max_size=3))
def test_a_corrupt_link_never_opens_as_another_scenario(position, junk):
    link = pack(DATA)
    try:
        opened = unpack(link[:position] + junk + link[position + 1 :])
    except InvalidScenario as error:
        assert "This link" in str(error)
    else:
        assert opened == DATA
