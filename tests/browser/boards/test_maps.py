"""Maps and rings as a browser lays them out: crowded, over a picture, and in the bundled games."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from support.browser import axe, serve, watched_page
from support.campsite import Campsite
from support.checker_page import PHONE, OpenChecker

CONFIG = """site_name: Marches
theme: {name: material, font: false}
plugins:
  - tablejudge: {games: [marches.py]}
extra: {generator: false}
"""
GAME = """
from tablejudge import kit
from tablejudge.core import Area, Board, Layout, Piece, Vocabulary

AT = {"wales": (90, 240), "london": (170, 250), "belgium": (330, 320), "holland": (375, 270),
      "ruhr": (410, 330), "st-petersburg-on-the-north-coast": (750, 40)}
EDGES = [("wales", "london"), ("belgium", "holland"), ("belgium", "ruhr"), ("holland", "ruhr")]
MAPS = {
    name: Layout.graph(AT | moved, EDGES, picture="map.svg", size=(800, 600))
    for name, moved in {"snug": {}, "wide": {"ruhr": (360, 335)}}.items()
}
PLACE = kit.name(Vocabulary("province", AT))


class Setup(kit.Arguments):
    map = kit.defaulting(kit.name(Vocabulary("map", MAPS)), "wide")
    armies = kit.defaulting(kit.map_of(PLACE, kit.count(0, 9)), {})


class March(kit.Arguments):
    from_ = kit.required(PLACE)
    to = kit.required(PLACE)


class Table(kit.BaseTable):
    def __init__(self, setup, referee):
        super().__init__(referee)
        self.setup = Setup(setup)


def view(table, viewer):
    pieces = {at: [Piece("Army", "circle")] * n for at, n in table.setup.armies.items()}
    board = Board(MAPS[table.setup.map], pieces, notes={"holland": "2 VP"}, stated_in=["armies"])
    return [Area("The map", board=board)]


def march(table, move):
    table.say("The armies march.", "war.march", headline=True)


STEP = kit.make_step("march", "March", "war.march", March, march, lambda move: "March.")
GAME = kit.make_game(
    id="marches", title="Marches", setup=Setup.record(), steps=[STEP], blank={}, open_table=Table,
    state=lambda table: {}, view=view, offers=lambda table: [],
)
"""
ENTRY = """game: marches
question: May we march on the {0} map?
answer: We may.
rules: [war.march]
setup: {{map: {0}, armies: {{belgium: 3, holland: 2, ruhr: 3}}}}
steps: [{{march: {{from: belgium, to: holland}}}}]
expect: {{verdict: resolved}}
"""
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600"/>'
BOXES = "found => found.map((each) => each.getBoundingClientRect().toJSON())"
SMALLEST_TYPE = """(texts) => Math.min(...texts.map(
    (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))"""
# The letters' own band: a text's box also holds the space between lines.
CROSSED = """(svg, lines) => [...svg.querySelectorAll(".tj-names text")].filter((text) => {
    const {x, y, width, height} = text.getBBox();
    return [...svg.querySelectorAll(lines)].some((path) => {
        const length = path.getTotalLength();
        return Array.from({length}, (_, n) => path.getPointAtLength(n)).some(
            (p) => p.x > x && p.x < x + width && Math.abs(p.y - y - height / 2) < height / 3);
    });
}).map((text) => text.textContent)"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    site = Campsite(tmp_path_factory.mktemp("marches"), start=False)
    site.write("mkdocs.yml", CONFIG)
    site.write("marches.py", GAME)
    site.write("docs/map.svg", PICTURE)
    site.write("docs/marches/war.md", "# War\n\n## Marching {#war.march}\n\nArmies march.\n")
    for name in ("snug", "wide"):
        site.write(f"scenarios/marches/war/{name}.yaml", ENTRY.format(name))
    with serve(site.build()) as address:
        yield address


@pytest.fixture
def phone(browser):
    with watched_page(browser, **PHONE) as page:
        page.set_default_timeout(60_000)
        yield page


def answer(page, url, entry, chapter=""):
    page.goto(f"{url}{chapter or entry.rpartition('/')[0]}/#{entry}")
    checker = OpenChecker(page, entry)
    checker.part("workings").evaluate("fold => fold.open = true")
    checker.part("scroll").evaluate("pane => pane.scrollIntoView({block: 'center'})")
    return checker


def boxes(checker, selector):
    return checker.element.locator(selector).evaluate_all(BOXES)


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 2


def assert_names_are_clear(checker):
    names = boxes(checker, ".tj-names text")
    assert names
    assert not [pair for pair in combinations(names, 2) if overlap(*pair)]
    assert not [n for n in names for man in boxes(checker, ".tj-men circle") if overlap(n, man)]
    assert checker.element.locator("svg").evaluate(CROSSED, ".tj-halo, .tj-edges") == []
    assert checker.element.locator(".tj-names text.tj-note").count()


@pytest.mark.parametrize("size", [(360, 740), (740, 360), (1280, 720)])
@pytest.mark.parametrize("name", ["snug", "wide"])
def test_a_crowded_map_lies_on_its_picture_and_can_be_read(page, url, name, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    checker = answer(page, url, f"marches/war/{name}")
    [picture], [belgium, *_] = boxes(checker, ".tj-mat img"), boxes(checker, ".tj-men circle")
    for start, length, share in (("x", "width", 330 / 800), ("y", "height", 320 / 600)):
        middle = belgium[start] + belgium[length] / 2
        assert middle == pytest.approx(picture[start] + picture[length] * share, abs=1.5)
    assert checker.element.locator(".tj-names text:not(.tj-note)").evaluate_all(SMALLEST_TYPE) > 9.5
    assert_names_are_clear(checker)
    [arrow] = boxes(checker, ".tj-arrow")
    assert max(arrow["width"], arrow["height"]) > belgium["width"]


@pytest.mark.parametrize(("name", "scrolls"), [("snug", False), ("wide", True)])
def test_a_map_fits_a_phone_or_else_scrolls_in_its_own_pane(phone, url, name, scrolls):
    checker = answer(phone, url, f"marches/war/{name}")
    pane = checker.part("scroll")
    for is_live in (False, True):
        if is_live:
            checker.button("Change it").tap()
            checker.ready().says("resolved")
            pane.scroll_into_view_if_needed()
            assert boxes(checker, ".tj-guiding button")[0]["right"] < 360
        assert pane.evaluate("pane => pane.scrollWidth > pane.clientWidth") == scrolls
        assert (boxes(checker, ".tj-sideways")[0]["height"] > 0) == scrolls
        if scrolls:
            expect(pane).not_to_have_js_property("scrollLeft", 0)
        expect(checker.part("arrow")).to_be_in_viewport(ratio=1)
        assert axe(phone) == []
    checker.element.locator(".tj-spot[data-key^=st-petersburg]").tap()
    expect(checker.part("guide")).to_contain_text("What goes on St petersburg")


def test_what_lies_on_a_picture_keeps_its_colours_in_the_dark(page, url):
    svg = answer(page, url, "marches/war/snug").element.locator("svg")
    colours = """(svg) => [...svg.querySelectorAll("path, text")].map(getComputedStyle)
        .map(({fill, stroke}) => [fill, stroke])"""
    light = svg.evaluate(colours)
    page.evaluate("document.body.dataset.mdColorScheme = 'slate'")
    assert svg.evaluate(colours) == light


def test_no_line_crosses_a_name_on_a_ring_of_eight(phone, site_url):
    names = ("remilia", "yuuka", "tenshi", "sanae", "patchouli", "sumireko", "byakuren", "mamizou")
    players = {name.title(): {"character": name, "hand": ["shoot"]} for name in names}
    shot = {"play": {"player": "Remilia", "card": "shoot", "target": "Patchouli"}}
    scenario = {
        "game": "danmaku",
        "setup": {"players": players, "turn": "Remilia"},
        "steps": [shot],
    }
    checker = OpenChecker.at(phone, site_url, scenario)
    checker.says("illegal", "out of range")
    assert_names_are_clear(checker)


@pytest.mark.parametrize(
    ("chapter", "entry", "places"),
    [
        ("rising-sun/politics", "rising-sun/mandates/marshal-too-far", ("Edo", "Nagato")),
        ("danmaku/table", "danmaku/range/focus-works-one-way", ("North", "South")),
    ],
)
def test_a_tapped_board_stays_in_view_and_leads_to_its_zones(
    phone, site_url, chapter, entry, places
):
    checker = answer(phone, site_url, entry, chapter)
    checker.part("mat").tap()
    expect(checker.ready().element.locator(".tj-spot:focus")).to_have_count(1)
    [verdict], [mat], [bar] = (boxes(checker, f".tj-{part}") for part in ("verdict", "mat", "bar"))
    assert verdict["bottom"] <= mat["top"] < mat["bottom"] <= bar["top"]
    assert checker.part("verdict").evaluate("it => it.scrollHeight <= it.clientHeight")
    for place, use in zip(places, (lambda at: at.press("Enter"), lambda at: at.tap()), strict=True):
        use(checker.element.locator(f".tj-spot[aria-label^={place}]"))
        head = checker.element.locator(".tj-zone > .tj-head", has_text=place)
        expect(head).to_be_focused()
        expect(head).to_be_in_viewport()


def test_the_verdict_leads_to_the_cures_for_a_refusal(phone, site_url):
    checker = answer(phone, site_url, "rising-sun/mandates/marshal-too-far", "rising-sun/politics")
    checker.part("mat").tap()
    checker.ready().button("What now?").tap()
    expect(checker.button("On our board a border joins Edo and Nagato")).to_be_focused()
    phone.keyboard.press("Enter")
    checker.says("resolved")
