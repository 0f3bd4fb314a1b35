import jsonschema
import pytest
import yaml

from support.workshop import APPLE, CODE, ENTRY, NAP, PAGE, PROSE
from tablejudge.content.editions.comparison import compare_editions
from tablejudge.content.history.log import history
from tablejudge.core.links import unpack

SECOND, THIRD = (f"docs/orchard/editions/{name}/picking.md" for name in ("1.1", "1.10"))
SCORING = "## Scoring {#pick.score standing=editorial}\n\nEach fruit scores 2.\n"
RAIN = "## Rain {#rest.rain standing=editorial}\n\nIt rains.\n"
DOUBLED = (
    "from-edition:\n  1.10:\n    answer: Two.\n    expect: {state: {pickers: {Ann: {score: 2}}}}\n"
)
EDITIONS = """
from dataclasses import replace
from tablejudge.core import Edition

def _doubled(table, step, pick=GAME.step("pick").apply):
    pick(table, step)
    if table.referee.edition >= "1.10" and RULE:
        table.pickers[step["picker"]]["score"] += 1
        table.referee.say("It counts double.", RULE)

RULE = ""
GAME = replace(
    GAME,
    steps=[s._replace(apply=_doubled) if s.name == "pick" else s for s in GAME.steps],
    editions=[Edition("1.0"), Edition("1.1"), Edition("1.10")],
)
"""


@pytest.fixture
def site(site):
    site.write(CODE, site.read(CODE) + EDITIONS)
    return site


def double(site, rule="pick.score"):
    site.edit(CODE, 'RULE = ""', f'RULE = "{rule}"')


def books(site):
    library = site.load()
    assert library.problems == []
    return library.rulebooks["orchard"].editions


def test_a_later_edition_states_only_what_differs(site):
    site.write(SECOND, f"{SCORING}\n{RAIN}")
    site.write(THIRD, "---\nremoved: [fruit.acai]\n---\n## Naps {#rest.any after=pick.one}\n")
    first, second, third = books(site)
    assert [*first.rules][1:3] == ["pick.score", "fruit.acai"]
    assert [*second.rules][1:4] == ["pick.score", "fruit.acai", "rest.rain"]
    assert [*third.rules][:4] == ["pick.one", "rest.any", "pick.score", "rest.rain"]
    assert third.find("pick.points").text == "Each fruit scores 2."
    nap = third.rules["rest.any"]
    assert (nap.title, nap.text, nap.standing) == ("Naps", "Anyone may rest.", "editorial")
    assert third.rules["rest.rain"].written_at == ("orchard/editions/1.1/picking.md", 5)
    assert third.rules["wish.make"].written_at == first.rules["wish.make"].written_at
    assert [page.path for page in third.pages] == ["orchard/picking.md"]


def test_a_heading_says_where_its_rule_holds(site):
    site.write(PAGE, site.read(PAGE) + "\n" + RAIN.replace("}", " editions=1.1+}"))
    site.write("docs/orchard/old.md", "# Old {#old.page standing=editorial editions=1.0,1.1}\n")
    found = [("It rains." in b.pages[0].text, len(b.pages)) for b in books(site)]
    assert found == [(False, 2), (True, 2), (True, 1)]


@pytest.mark.parametrize(
    ("name", "text", "line", "said"),
    [
        (SECOND, f"{SCORING}\nSee [[no.such]].\n", 5, "In editions 1.1 and 1.10: Unknown rule"),
        (SECOND, "\n## Scoring {#pick.score}\n\nTwo.\n", 2, "no `standing=`"),
        (SECOND, RAIN.replace("}", " editions=1.2}"), 1, "Use 1.0, 1.1 or 1.10"),
        (SECOND, RAIN.replace("}", " after=pick.on}"), 1, "Did you mean “pick.one”"),
        (SECOND, f"{RAIN}\n{RAIN}", 5, "given twice"),
        (SECOND, "---\nremoved: rest.an\n---\n", 2, "Did you mean “rest.any”"),
        (SECOND, "---\nchapter: 3\n---\n", 2, "cannot change"),
        ("docs/orchard/editions/1.2/picking.md", RAIN, 1, "no later edition"),
        ("docs/orchard/editions/1.1/a.png", "", 1, "holds only pages"),
        ("docs/orchard/1.1.md", "# Notes\n", 1, "address of edition 1.1"),
        ("docs/orchard/editions/1.1/glossary.yaml", "A: x\nB: {rule: a.b}\n", 2, "Unknown rule"),
        (SECOND.replace("picking", "plucking"), SCORING, 1, "Rename it picking.md"),
        (SECOND, f"{RAIN}\n## Scoring\n\nEach scores 2.\n", 5, "End it with {#pick.score}"),
        (SECOND, SCORING.replace(".score", ".points"), 1, "is now “pick.score”"),
        (SECOND, "---\nremoved: [pick.points]\n---\n", 2, "is now “pick.score”"),
        (NAP, PROSE + "editions: [1.0, 11]\n", 5, "Unknown edition “11”"),
        (NAP, PROSE + "editions: 1.0\nfrom-edition: {1.1: {answer: No}}\n", 6, "does not hold"),
        (NAP, PROSE + "from-edition:\n  1.1:\n    rules: [a.b]\n", 7, "In editions 1.1 and 1.10"),
        (NAP, PROSE + "from-edition:\n  1.1:\n    date: soon\n", 7, "soon"),
        (NAP, PROSE.replace("rest.any", "a.b"), 4, "Unknown rule"),
    ],
)
def test_a_fault_is_told_once_where_it_was_written(site, name, text, line, said):
    site.write(name, text)
    [(severity, place, message)] = site.problems()
    assert (severity, place) == ("invalid", f"{name}:{line}")
    assert said in message


def test_a_new_id_one_slip_from_an_old_one_is_questioned(site):
    site.write(SECOND, SCORING.replace("Scoring {#pick.score", "Points {#pick.scoer"))
    [(severity, _, message)] = site.problems()
    assert (severity, "“pick.score” stays as it was" in message) == ("warning", True)
    site.edit(SECOND, "standing", "after=pick.score standing")
    assert site.problems() == []


def test_nothing_may_cite_a_rule_that_its_edition_lacks(site):
    site.write(SECOND, RAIN.replace("}", " editions=1.1}"))
    site.write(NAP, PROSE.replace("rest.any", "rest.rain"))
    site.write(APPLE, ENTRY + DOUBLED)
    double(site, "rest.rain")
    lacks = (
        "The rule “rest.rain” is only in edition 1.1. Limit this with `editions`, or cite another."
    )
    assert [message for *_, message in site.problems()] == [
        f"In editions 1.0 and 1.10: {lacks}",
        f"In edition 1.10: {lacks} The game's code cites it for this scenario.",
    ]


def test_cards_and_terms_give_only_the_keys_that_differ(site):
    cards = "Fig: {text: Sweet., tags: [soft]}\nSloe: {text: Sour., editions: [1.0]}\n"
    site.write("docs/orchard/components.yaml", cards)
    site.write("docs/orchard/editions/1.1/components.yaml", "fig: Sweeter.\n")
    first, _, third = ([(c.id, c.text, c.tags) for c in b.components] for b in books(site))
    assert first == [("fig", "Sweet.", ("soft",)), ("sloe", "Sour.", ())]
    assert third == [("fig", "Sweeter.", ("soft",))]


def test_a_folder_named_editions_is_ordinary_without_any(site):
    site.edit(CODE, EDITIONS, "")
    site.write("docs/orchard/editions/deluxe.md", RAIN)
    [book] = books(site)
    assert (book.rules["rest.rain"].page, book.overlays) == ("orchard/editions/deluxe.md", None)


def test_a_game_with_no_engine_lists_them_in_a_file(site):
    site.edit("mkdocs.yml", "orchard.py", "{id: orchard, title: Orchard}")
    (site.root / APPLE).unlink()
    listing = "docs/orchard/editions.yaml"
    site.write(listing, "editions:\n  1.1: Old\n  1.10: {note: Partly.}\ndefault: 1.1\n")
    game = books(site)[1].game
    assert (*game.editions, game.default_edition) == (
        ("1.1", "Old", ""),
        ("1.10", "", "Partly."),
        "1.1",
    )
    site.write(listing, "editions:\n  1.1:\n  second one:\n")
    assert [place for _, place, _ in site.problems()] == [f"{listing}:3"]


def test_update_gives_an_edition_its_own_expect(site, run):
    double(site)
    said = "In edition 1.10: expect.state.pickers.Ann.score: expected 1, actual 2."
    assert [message for *_, message in site.problems()] == [said]
    assert run("check", "--update", APPLE).status == 0
    assert site.read(APPLE).startswith(ENTRY)
    own = yaml.safe_load(site.read(APPLE))["from-edition"]["1.10"]["expect"]
    assert own["state"] == {"pickers": {"Ann": {"score": 2}}}
    site.write(APPLE, (ENTRY + DOUBLED).replace("score: ", "score: 7"))
    assert run("check", "--update", APPLE).status == 0
    assert site.read(APPLE).replace("'1.10'", "1.10") == ENTRY + DOUBLED


def stale(site):
    return [
        bool(b.entries["orchard/picking/apple"].stale)
        for b in site.load().rulebooks["orchard"].editions
    ]


def test_a_review_goes_stale_only_where_its_rule_changed(site, run):
    run("review", APPLE)
    assert "@" not in site.read(APPLE)
    site.write(SECOND, SCORING)
    assert stale(site) == [False, True, True]
    assert "in editions 1.1 and 1.10: reviewed against pick.score" in run("review", APPLE).out
    assert stale(site) == [False, False, False]
    site.edit(PAGE, "scores 1", "scores one")
    assert stale(site) == [True, False, False]


def test_an_erratum_holds_only_where_it_says(site, run):
    run("review", APPLE)
    site.write(NAP, PROSE.replace("rest.any", "pick.score") + "kind: erratum\neditions: [1.1]\n")
    assert stale(site) == [False, True, False]


def test_a_comparison_plays_an_entry_in_the_edition_that_lacks_it(site):
    double(site)
    site.write(APPLE, ENTRY + "editions: [1.0]\n")
    site.write(SECOND, f"---\nremoved: fruit.acai\n---\n{SCORING}\n{RAIN}")
    site.write(PAGE, site.read(PAGE).replace("#fruit.acai", "#fruit.acai editions=1.0+"))
    first, second, third = books(site)
    added, removed, reworded, [ruling] = compare_editions(first, third)
    names = [[rule.id for rule in rules] for rules in (added, removed, *reworded)]
    assert names == [["rest.rain"], ["fruit.acai"], ["pick.score", "pick.score"]]
    scores = [side.state["pickers"]["Ann"]["score"] for side in (ruling.before, ruling.after)]
    assert (scores, ruling.newer) == ([1, 2], None)
    assert compare_editions(first, second).rulings == ()


def test_the_commands_follow_a_link_or_a_flag_to_an_edition(site, run):
    double(site)
    site.write(APPLE, ENTRY + DOUBLED)

    def score(*arguments):
        return run("resolve", "--json", *arguments).json["state"]["pickers"]["Ann"]["score"]

    link = run("link", APPLE, "--edition", "1.10").out.strip()
    assert (unpack(link)["answer"], "from-edition" in unpack(link)) == ("Two.", False)
    page = "https://example.org/orchard/1.10/picking/#orchard/picking/apple"
    assert [score(APPLE), score(APPLE, "--edition", "1.1"), score(link), score(page)] == [
        1,
        1,
        2,
        2,
    ]
    assert "Use 1.0, 1.1 or 1.10" in run("resolve", APPLE, "--edition", "1").err
    for start, claims in ((link, ["1.10"]), (run("link", APPLE).out.strip(), ["1.0", "1.1"])):
        made = run("new", "entry", start, "-", "--question", "Why?", "--answer", "So.")
        assert yaml.safe_load(made.out)["editions"] == claims
    schema = run("schema", "orchard").json
    jsonschema.validate(
        yaml.safe_load(ENTRY + DOUBLED.replace("1.10", "'1.10'") + "editions: [1.0, 1.1+]"), schema
    )
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(ENTRY + "edition: '2'"), schema)


def test_a_crash_in_one_edition_says_how_to_meet_it(site):
    site.edit(CODE, 'edition >= "1.10"', 'edition == "1.1" and table.referee.edition == "11"')
    [(*_, message)] = site.problems()
    assert "'11' is no edition" in message
    assert message.endswith("--edition 1.1")


@pytest.mark.slow
def test_impact_and_history_name_the_editions_that_changed(site, run):
    site.write(SECOND, SCORING)
    site.commit()
    site.edit(SECOND, "scores 2", "scores two")
    site.edit(PAGE, "Anyone may", "All may")
    double(site)
    site.write(APPLE, ENTRY + DOUBLED)
    found = {c["id"]: c["editions"] for c in run("impact", "HEAD", "--json").json["changes"]}
    later = ["1.1", "1.10"]
    assert found == {"rest.any": [], "pick.score": later, "orchard/picking/apple": ["1.10"]}
    site.commit()
    [revision] = history(site.load())
    assert {c.id: [*c.editions] for c in revision.changes} == {"rest.any": [], "pick.score": later}


@pytest.mark.slow
def test_random_play_reaches_later_editions(site, run):
    double(site, "no" + ".such")
    site.edit(CODE, '"no.such"', '"no" + ".such"')
    failures = run("test", "orchard", "--no-browser", "--json", "--plays", 30).json["failures"]
    assert [f["scenario"]["edition"] for f in failures if "no.such" in f["message"]] == ["1.10"]
    site.edit(CODE, '"no" + ".such"', '""')
    run("explore", "orchard", "--edition", "1.1", "--plays", 5, "--drafts", 1)
    [draft] = (site.root / "scenarios/orchard/drafts").iterdir()
    assert yaml.safe_load(draft.read_text())["editions"] == ["1.1"]
    assert site.problems() == []
