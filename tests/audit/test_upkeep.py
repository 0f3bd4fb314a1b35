"""`check --update` and `review`, the commands that write into an editor's files."""

import json
import re
from pathlib import Path

import pytest
import yaml

from support.workshop import APPLE, ENTRY, NAP, PAGE, PROSE
from tablejudge.content.disk.files import read_text, rewrite
from tablejudge.content.entries.amendments import amended, in_brackets
from tablejudge.content.model import Refusal

HEAD = ENTRY[: ENTRY.index("expect:")]
UPDATES = [
    (
        "# why\nexpect:  # a\n  Verdict:   illegal  # b\n  step: 1\n\n  # c\n  cites: [pick.one]\n",
        "# why\n# c\nexpect:  # a\n  Verdict: resolved   # b\n  cites: [pick.one]\n",
    ),
    ("expect: {verdict: illegal, step: 1}", "expect: {verdict: resolved}"),
    ("expect: {step: 1, verdict: 'illegal'}", "expect: {verdict: 'resolved'}"),
    ("expect:\n  step: 1  # a\n  verdict: resolved\n", "# a\nexpect:\n  verdict: resolved\n"),
    ("expect: {cites: [rest.any, Pick.One, wish.make]}", "expect: {cites: [Pick.One]}"),
    ("expect: {cites: rest.any}", "expect: {cites: [pick.one, pick.score]}"),
    ("expect: {assumed: [pear-score]}", "expect: {assumed: []}"),
    ("expect: {state: {tree: [Apple, PEAR]}}", "expect: {state: {tree: [PEAR]}}"),
    ("expect: {cites: [], assumed: []}", "expect: {cites: [pick.one, pick.score], assumed: []}"),
    ("expect: {state: {pickers: {Bo: null}}}", "expect: {state: {pickers: {Bo: {score: 0}}}}"),
    (
        "expect: {verdict: illegal, unmodelled: null, state: {pickers: {Bo: {}}}}",
        "expect: {verdict: resolved, unmodelled: null, state: {pickers: {Bo: {}}}}",
    ),
    ("expect: {state: {tree: apple}}", "expect: {state: {tree: [pear]}}"),
    ("expect: {state: {tree: []}}", "expect: {state: {tree: [pear]}}"),
    ("expect:\n  state:\n    tree:  # a\n", "expect:\n  state:\n    tree: [pear] # a\n"),
    (
        "expect:\n  state:\n    tree:\n    - acai  # a-b\n    # c\n    - apple\n# d\n",
        "# a-b\n# c\nexpect:\n  state:\n    tree:\n    - pear\n# d\n",
    ),
    (
        "expect:\n  state:\n    ripening:\n    - apple  # a\n    - pear  # b\n    tree: pear\n",
        "# a\n# b\nexpect:\n  state:\n    ripening: []\n    tree: pear\n",
    ),
    (
        "expect:\n  state:\n    tree: [\n      apple,  # a\n      pear,  # b\n    ]\n",
        "# a\n# b\nexpect:\n  state:\n    tree: [pear]\n",
    ),
    (
        "expect: {state: {pickers: {ANN: {score: '7', basket: [{fruit: apple, bruised: yes}]}}}}",
        "expect: {state: {pickers: {ANN: {score: 1, basket: [apple]}}}}",
    ),
    (
        "expect:\n  state:\n    pickers:\n      Ann: {score: }\n",
        "expect:\n  state:\n    pickers:\n      Ann: {score: 1}\n",
    ),
]


@pytest.fixture(autouse=True)
def no_trial_build(monkeypatch):
    """It would take most of each test's time, and has tests of its own."""
    monkeypatch.setattr("tablejudge.cli.check._build", lambda *_: [])


@pytest.mark.parametrize(("before", "after"), UPDATES)
def test_only_what_is_wrong_is_rewritten(site, run, before, after):
    site.write(APPLE, HEAD + before)
    assert run("check", "--update").status == 0
    assert site.read(APPLE) == HEAD + after


def test_the_difference_is_shown_and_a_right_file_is_not_touched(site, run):
    site.edit(APPLE, "score: 1", "score: 2")
    assert "-      Ann: {score: 2}\n+      Ann: {score: 1}" in run("check", "--update").out
    saved = Path(APPLE).stat()
    assert "Updated" not in run("check", "--update").out
    assert Path(APPLE).stat().st_ino == saved.st_ino


def test_a_missing_expect_is_written(site, run):
    site.write(APPLE, HEAD.rstrip())
    assert run("check", "--update", "--json").json["problems"] == []
    assert site.read(APPLE).startswith(HEAD + "expect:\n  verdict: resolved\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-8"])
def test_encoding_line_ends_odd_spaces_and_mode_are_kept(site, run, encoding):
    text = ("# açaí’s\n" + ENTRY).replace("\n", "\r\n").replace("  tree", "\xa0\xa0tree")
    path = site.write(APPLE, text.replace("score: 1", "score: 22").encode(encoding))
    path.chmod(0o640)
    run("check", "--update")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (text.encode(encoding), 0o640)


def test_json_stays_json(site, run):
    data = yaml.safe_load(ENTRY) | {"question": "🍎?"}
    wrong = data | {"expect": {"verdict": "illegal", "state": {"tree": ["acai"]}, "step": 1}}
    site.write(name := "scenarios/orchard/a.json", json.dumps(wrong, indent="\t"))
    assert run("check", "--update").status == run("review").status == 0
    written = json.loads(site.read(name))
    assert [*written.pop("reviewed")] == ["pick.one", "pick.score"]
    assert written == data | {"expect": {"verdict": "resolved", "state": {"tree": ["pear"]}}}


def test_an_edit_never_reaches_the_setup_through_an_alias(site, run):
    head = HEAD.replace("tree: [", "tree: &t [").replace(
        "pickers: {Ann: {}", "pickers: &p {Ann: {score: 1}"
    )
    site.write(APPLE, head + "expect: {state: {tree: *t}}")
    run("check", "--update")
    assert site.read(APPLE) == head + "expect: {state: {tree: [pear]}}"
    site.write(APPLE, head + "expect: {state: {pickers: *p}}")
    assert run("check", "--update").status == 0
    assert site.read(APPLE).startswith(head)


def test_a_rewrite_that_would_not_read_back_is_refused(site, run):
    text = "expect: {state: {tree: &t [apple, pear]}}\n" + HEAD.replace("[apple, pear]", "*t")
    site.write(APPLE, text)
    status, _, err = run("check", "--update")
    assert (status, site.read(APPLE)) == (2, text)
    assert "cannot be rewritten safely" in err


def test_a_write_that_fails_or_races_leaves_the_file_whole(site, run, monkeypatch):
    before = read_text(site.root / APPLE)
    site.edit(APPLE, "score: 1", "score: 2")
    saved = site.read(APPLE)
    with pytest.raises(Refusal, match="changed meanwhile"):
        rewrite(before, "lost")

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    assert "No space left" in run("check", "--update").err
    assert site.read(APPLE) == saved
    assert [path.name for path in Path(APPLE).parent.iterdir()] == ["apple.yaml"]


def stale(site):
    return {e.id: e.stale for e in site.load().rulebooks["orchard"].entries.values() if e.stale}


def test_rewording_flags_only_the_entries_that_rest_on_the_rule_until_review(site, run):
    assert run("check", "--json").json["unreviewed"] == [APPLE, NAP]
    assert run("review").status == 0
    record = r"reviewed: \{pick.one: [a-z]{6}, pick.score: [a-z]{6}\}\n"
    assert re.fullmatch(re.escape(ENTRY) + record, site.read(APPLE))
    assert run("check", "--json").json == {"checked": 2, "problems": [], "unreviewed": []}

    site.edit(PAGE, "one fruit\nfrom the", "one\nfruit from   the")
    assert stale(site) == {}
    site.edit(PAGE, "takes one", "takes just one")
    assert stale(site) == {"orchard/picking/apple": ("pick.one",)}
    status, _, err = run("check")
    assert (status, err.split(" since")[0]) == (0, f"{APPLE}:16: warning: Reworded")

    run("review", NAP)
    assert stale(site)
    assert "1 entry marked" in run("review", APPLE).out
    assert stale(site) == {}


def test_a_review_outlives_a_rename_and_covers_rules_that_the_answer_cites(site, run):
    site.write(NAP, PROSE.replace("answer: Yes.\n", "") + "answer: |\n  Yes: [[wish.make]].")
    run("review")
    site.edit(PAGE, "{#rest.any ", "{#rest.all formerly=rest.any ")
    assert stale(site) == {}
    site.edit(PAGE, "may rest", "must rest")
    site.edit(PAGE, "in secret", "aloud")
    assert stale(site) == {"orchard/resting/nap": ("rest.all", "wish.make")}


def test_an_entry_that_fails_its_check_is_not_marked_reviewed(site, run):
    site.edit(APPLE, "score: 1", "score: 2")
    assert run("review").status == 1
    assert ("reviewed" in site.read(APPLE), "reviewed" in site.read(NAP)) == (False, True)


def test_a_long_record_is_wrapped_with_no_trailing_space():
    record = {f"chapter.rule-{number}": "abcdef" for number in range(12)}
    text = amended(ENTRY, "reviewed", in_brackets(record))
    assert yaml.safe_load(text)["reviewed"] == record
    assert text.count("\n") > ENTRY.count("\n") + 1
    assert " \n" not in text


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("a: 1\nb: 2\nc: 3\n", "a: 1\nc: 3\n"),
        ("a: 1\nb: |\n  # Words\n  and #2\n", "a: 1\n"),
        ("  a: 1\n  b:\n  - 2  # why\n  c: 3\n", "  a: 1\n  # why\n  c: 3\n"),
        ("  b: 2\n  c: 3\n", "  c: 3\n"),
        ('{"a": 1, "b": [2], "c": 3}', '{"a": 1, "c": 3}'),
        ('{\n  "a": 1,\n  "b": " #2"\n}', '{\n  "a": 1\n}'),
        ("a: 1\n", "a: 1\n"),
    ],
)
def test_a_key_is_taken_out_and_its_comments_stay(text, left):
    assert amended(text, "b", None) == left
