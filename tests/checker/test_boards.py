"""Boards: what is drawn, and what taps on them do, however an author keeps the pieces."""

import math
import re
import sys
from dataclasses import replace
from itertools import permutations
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.campsite import HOSTILE
from support.checker import Visit, parse
from tablejudge.checker.html.element import Links, checker_element
from tablejudge.checker.html.picture import Picture
from tablejudge.content.languages.game_messages import game_messages
from tablejudge.core import (
    Area,
    Board,
    Choice,
    Count,
    Field,
    Flag,
    Game,
    Illegal,
    Label,
    Layout,
    ListOf,
    MapOf,
    Name,
    Option,
    Piece,
    Record,
    Step,
    Vocabulary,
)
from tablejudge.core.messages import Language, speaking
from tablejudge.core.run.judge import judge
from tablejudge.core.schema.scenario import read_scenario
from tablejudge.games import BundledGames
from tablejudge.games.rising_sun.model.board import BORDERS, ROUTES
from tablejudge.games.rising_sun.model.names import PROVINCES

MANUAL = Path(__file__).parents[2] / "docs/manual/boards.md"
NINE = Layout.squares(3, 3, lambda column, row: row * 3 + column + 1)
NUMBER, SQUARE = Count(1, 9), Name(Vocabulary("square", NINE.places))
SIDE, MAN = Name(Vocabulary("side", ["red", "blue"])), Piece("Man", "circle")
LINKS = Links("../", "index.json", {}, {})


@pytest.fixture
def visit(monkeypatch):
    def start(game, setup=None, steps=()):
        monkeypatch.setitem(sys.modules, "board_game", SimpleNamespace(GAME=game))
        data = {"game": game.id, "setup": setup or game.blank, "steps": [*steps]}
        return Visit(data, "board_game")

    return start


def toy(kind=SQUARE, arguments=(), offers=(), **board):
    """`men` is of this kind. Its one step is refused if it goes to 9."""

    def move(referee, given):
        if str(given.get("to")) == "9":
            raise Illegal("Not there.", "toy.move")
        referee.say("Moved.", "toy.move")

    return Game(
        id="toy",
        title="Toy",
        setup=Record(Field("men", kind), Field("kings", ListOf(NUMBER, unique=True))),
        steps=[Step("move", "Move", "toy.move", Record(*arguments), move, lambda _: "A move.")],
        blank={},
        open_table=lambda setup, referee: referee,
        state=lambda table, viewer: {},
        view=lambda table, viewer: [Area("Toy", board=Board(NINE, {1: MAN}, **board))],
        next_steps=lambda table: [Option(f"Go {n}", {"move": a}) for n, a in enumerate(offers)],
        viewers=lambda setup: {"ann": "Ann"},
    )


def drawn(page):
    [svg] = [node for node in page.walk() if node.tag == "svg"]
    return svg.name


def built(game, setup, *steps):
    scenario = read_scenario({"game": game.id, "setup": setup, "steps": [*steps]}, {game.id: game})
    return parse(checker_element(scenario, judge(scenario), LINKS))


def test_the_manuals_game_is_set_up_and_played_by_tapping(visit):
    example = {}
    exec(re.search(r"```python.*\n([^`]*)```", MANUAL.read_text("utf-8"))[1], example)
    reader = visit(example["GAME"])
    reader.tap("b4", "Lily", "a1: Frog", "a2", "d1: Lily", "Remove Lily")
    assert reader.data["setup"] == {"pond": {"a2": "frog", "c3": "lily", "b4": "lily"}}
    reader.tap("Play a move", "a2: Frog")
    assert [node.name[:2] for node in reader.page.all("target")] == ["b4", "c3"]
    reader.tap("c3")
    assert reader.data["steps"] == [{"hop": {"from": "a2", "to": "c3"}}]
    told = "The pond. c3: Frog. b4: Lily. Arrow from a2 to c3. Changed: c3, a2."
    assert drawn(reader.page) == told


def test_a_choice_of_place_is_made_by_a_tap_and_is_no_part_of_the_arrow(visit):
    def move(referee, given):
        if "takes" not in given:
            choices = (Choice(f"Take {n}", n, {"takes": n}) for n in (2, 7))
            referee.choose(choices, "Which?", "toy.move")
        referee.say("Moved.", "toy.move")

    game = toy(arguments=[Field(key, NUMBER) for key in ("from", "to", "takes")])
    game = replace(game, steps=[game.steps[0]._replace(apply=move)])
    reader = visit(game, steps=[{"move": {"from": 1, "to": 4}}])
    reader.tap("Result", "7. Take 7")
    assert reader.data["steps"] == [{"move": {"from": 1, "to": 4, "takes": 7}}]
    assert "Arrow from 1 to 4." in drawn(built(game, {}, *reader.data["steps"]))


def test_a_hex_of_a_rhombus_touches_the_six_that_the_manual_names():
    spots = Layout.hexes(3, 3, rhombus=True).spots
    near = {name for name, at in spots.items() if 0 < math.dist(at[:2], spots["b2"][:2]) < 45}
    assert near == {"a2", "c2", "b1", "b3", "a1", "c3"}


PIECE = Record(Field("side", SIDE, required=True), Field("king", Flag()))
STANDING = Record(Field("side", SIDE, required=True), Field("at", SQUARE, required=True))
RED, BLUE = {"side": "red"}, {"side": "blue", "king": True}


@pytest.mark.parametrize(
    ("kind", "start", "choice", "placed", "moved", "removed"),
    [
        (MapOf(SQUARE, SIDE), {"1": "red"}, "Men: Blue",
         {"1": "red", "5": "blue"}, {"2": "red", "5": "blue"}, {"2": "red"}),
        (MapOf(SQUARE, PIECE), {"1": RED}, "Men: Blue, King",
         {"1": RED, "5": BLUE}, {"2": RED, "5": BLUE}, {"2": RED}),
        (MapOf(SQUARE, Count()), {"1": 3, "2": 0}, "Men: One more",
         {"1": 3, "2": 0, "5": 1}, {"2": 3, "5": 1}, {"2": 3}),
        (MapOf(SQUARE, ListOf(SIDE)), {"1": ["red"]}, "Men: Blue",
         {"1": ["red"], "5": ["blue"]}, {"2": ["red"], "5": ["blue"]}, {"2": ["red"]}),
        (ListOf(NUMBER), [1], "Add to Men", [1, 5], [2, 5], [2]),
        (MapOf(SIDE, ListOf(SQUARE)), {"red": ["1"]}, "Add to Blue",
         {"red": ["1"], "blue": ["5"]}, {"red": ["2"], "blue": ["5"]}, {"red": ["2"]}),
        (ListOf(STANDING), [RED | {"at": "1"}], "Red", [RED | {"at": "1"}, RED | {"at": "5"}],
         [RED | {"at": "2"}, RED | {"at": "5"}], [RED | {"at": "2"}]),
        (MapOf(Label("player"), Record(Field("at", SQUARE))), {"Ann": {"at": "1"}, "Bo": {}}, "Bo",
         {"Ann": {"at": "1"}, "Bo": {"at": "5"}}, {"Ann": {"at": "2"}, "Bo": {"at": "5"}},
         {"Ann": {"at": "2"}, "Bo": {}}),
    ],
)  # fmt: skip
def test_pieces_are_placed_moved_and_removed(visit, kind, start, choice, placed, moved, removed):
    reader = visit(toy(kind, stated_in=["men", "kings"]), {"men": start})
    for taps, men in ((("5", choice), placed), (("1", "2"), moved), (("5", "Remove it"), removed)):
        reader.tap(*taps)
        assert (reader.data["setup"], reader.verdict) == ({"men": men}, "resolved")


def test_a_piece_in_two_lists_moves_and_goes_as_one(visit):
    reader = visit(toy(ListOf(NUMBER), stated_in=["men", "kings"]), {"men": [3, 1, 1]})
    reader.tap("1", "Add to Kings", "1", "2")
    assert reader.data["setup"] == {"men": [3, 2, 2], "kings": [2]}
    reader.tap("2", "Remove it")
    assert reader.data["setup"] == {"men": [3], "kings": []}


JUMP = Field("to", NUMBER), Field("via", ListOf(NUMBER, ordered=True)), Field("from", NUMBER)
JUMPS = [{"from": 1, "via": [3], "to": 7}, {"from": 1, "via": [5], "to": 7}, {"from": 1, "to": 2}]


@pytest.mark.parametrize(
    ("taps", "played"),
    [(["2"], 2), (["5", "7"], 1), (["7", "Go 0"], 0), (["Go 1"], 1)],
)
def test_a_move_is_tapped_until_only_one_offer_fits(visit, taps, played):
    reader = visit(toy(arguments=JUMP, offers=JUMPS))
    reader.tap("Play a move", "1", *taps[:-1])
    assert not reader.data.get("steps")
    reader.tap(taps[-1])
    assert reader.data["steps"] == [{"move": JUMPS[played]}]


def test_a_place_with_no_offer_says_so_and_a_refused_step_stops_play(visit):
    reader = visit(toy(arguments=JUMP, offers=JUMPS))
    reader.tap("Result", "4")
    assert "No step on offer starts at 4" in reader.page.one("guide").text
    reader = visit(toy(arguments=JUMP, offers=JUMPS), steps=[{"move": {"from": 1, "to": 9}}])
    reader.tap("Result")
    assert "settle step 1" in reader.page.one("guide").text
    assert not reader.page.all("ready")


def test_a_move_that_is_not_on_offer_is_asked_about_by_tapping(visit):
    for offers in (JUMPS, ()):
        reader = visit(toy(arguments=JUMP, offers=offers))
        reader.tap("Play a move", "1", "9. Ask about moving here")
        assert reader.data["steps"] == [{"move": {"from": 1, "to": 9}}]
        assert reader.verdict == "illegal"


def test_the_result_draws_the_refused_move_alone(visit):
    steps = [{"move": {"from": 1, "to": to}} for to in (2, 3, 4, 5, 6, 9)]
    reader = visit(toy(arguments=JUMP), steps=steps)
    reader.tap("Result")
    assert re.findall(r"from 1 to (\d)", drawn(reader.page)) == ["9"]
    assert "A red, dashed arrow is not allowed." in reader.page.one("board").text


def test_a_move_can_be_stopped_part_of_the_way(visit):
    reader = visit(toy(arguments=JUMP, offers=JUMPS))
    reader.tap("Play a move", "1", "5", "Stop at 5")
    assert reader.data["steps"] == [{"move": {"from": 1, "to": 5}}]


def test_a_tap_on_a_friend_or_on_a_piece_that_can_move_picks_it_instead(visit):
    foe = MAN._replace(colour="#ffffff")
    board = Board(NINE, {1: MAN, 2: MAN, 3: foe, 4: foe})
    game = toy(arguments=JUMP, offers=[{"from": 4, "to": 7}])
    reader = visit(replace(game, view=lambda table, viewer: [Area("Toy", board=board)]))
    reader.tap("Result", "1")
    asked = [spot.name[0] for spot in reader.page.all("spot") if "Ask about" in spot.name]
    assert asked == [*"356789"]
    reader.tap("6")
    assert reader.data["steps"] == [{"move": {"from": 1, "to": 6}}]


def test_of_several_steps_between_two_places_the_reader_chooses_and_fills_in_the_rest(visit):
    game = toy(arguments=JUMP)
    fields = Field("archer", SQUARE), Field("mark", SQUARE), Field("side", SIDE, required=True)
    shoot = game.steps[0]._replace(name="shoot", label="Shoot", arguments=Record(*fields))
    reader = visit(replace(game, steps=[*game.steps, shoot]))
    reader.tap("Result", "1", "8")
    assert [choice.text for choice in reader.page.one("tray").all("choice")] == ["Move", "Shoot"]
    reader.tap("Shoot")
    assert reader.data["steps"] == [{"shoot": {"archer": "1", "mark": "8"}}]
    assert reader.verdict is None
    reader.enter("Side", "red")
    assert reader.verdict == "resolved"


@pytest.mark.parametrize(
    ("fields", "board"),
    [
        ([Field("giver", Label("player")), Field("taker", Label("player"))], {}),
        ([Field(key, NUMBER) for key in ("one", "two", "three")], {}),
        (JUMP, {"route": lambda step, given: []}),
    ],
)
def test_no_move_is_made_up_from_places_whose_meaning_is_unknown(visit, fields, board):
    reader = visit(toy(arguments=fields, **board))
    reader.tap("Result", "1", "8")
    assert not reader.data.get("steps")
    assert "Try any step" in reader.page.one("guide").text


def test_putting_a_piece_down_takes_one_tap_and_other_numbers_are_no_places(visit):
    fields = Field("die", Count(1, 6)), Field("coins", Count()), Field("at", NUMBER)
    offer = {"die": 2, "coins": 3, "at": 8}
    reader = visit(toy(arguments=fields, offers=[offer]))
    reader.tap("Result")
    assert [node.name for node in reader.page.all("ready")] == ["8. Go 0"]
    reader.tap("8")
    assert reader.data["steps"] == [{"move": offer}]


def test_a_route_finds_places_that_arguments_hide(visit):
    fields, offers = [Field("code", Label("code"))], [{"code": "1x6"}]
    reader = visit(toy(SQUARE, fields, offers, route=lambda step, given: given["code"].split("x")))
    reader.tap("Play a move", "1", "6")
    assert reader.data["steps"] == [{"move": offers[0]}]


def test_a_built_answer_draws_its_steps_as_far_as_the_refused_one():
    steps = [{"move": {"from": start, "to": end}} for start, end in ((1, 2), (2, 9), (3, 4))]
    told = drawn(built(toy(arguments=JUMP), {}, *steps))
    assert (
        told == "Toy. 1: Man. Arrow from 1 to 2. Arrow from 2 to 9, in a step that is not allowed."
    )


@pytest.mark.parametrize("frame", ["setup", "1", "result"])
def test_one_viewer_learns_nothing_of_the_setup_or_the_steps_from_the_board(visit, frame):
    def seen(secret):
        game = toy(ListOf(NUMBER), JUMP, [{"from": secret, "to": 2}], stated_in=["men"])
        reader = visit(game, {"men": [secret]}, [{"move": {"from": secret, "to": 3}}])
        reader.look(viewer="ann", frame=frame, pick=f'["board",0,"{secret}"]')
        return reader.page.one("board")

    assert seen(4) == seen(5)


def test_the_order_in_which_pieces_are_given_does_not_show():
    def html(*places):
        board = Board(NINE, dict.fromkeys(places, MAN), highlights=places)
        return Picture().draw([Area("Toy", board=board)])

    assert html(1, 2) == html(2, 1) != html(1, 3)


def test_a_board_for_other_rules_is_left_out_and_waits_in_a_fold(visit):
    game, step = toy(for_rules=["toy.move"]), {"move": {}}
    assert built(game, {}, step).all("board")
    assert not built(game, {}).all("board")
    reader = visit(game)
    assert not reader.page.all("board")
    reader.unfold("Toy")
    assert drawn(reader.page) == "Toy. 1: Man."


@pytest.mark.parametrize("layout", [Layout.ring([HOSTILE]), Layout.hexes(1, 1, lambda *_: HOSTILE)])
def test_text_stays_text(layout):
    piece = Piece(HOSTILE, "star", HOSTILE, glyph=HOSTILE)
    board = Board(layout, {HOSTILE: [piece, piece, MAN]}, notes={HOSTILE: HOSTILE})
    html = Picture().draw([Area(HOSTILE, board=board)])
    assert "<img" not in html
    assert drawn(parse(html)).count(HOSTILE) >= 5


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Board(NINE, {10: MAN}), "A piece names “10”, which is not on the board (1, 2,"),
        (lambda: Board(NINE, {1: "man"}), "“1” holds 'man', which is not a Piece"),
        (lambda: Board(NINE, {1: Piece("Man", "cirle")}), "Did you mean “circle”?"),
        (lambda: Board(NINE, {1: [MAN._replace(colour="#11111")]}), "has the colour “#11111”"),
        (lambda: Board(NINE, arrows=[(1, 0)]), "An arrow names “0”"),
        (lambda: Board(NINE, arrows=(1, 2)), "An arrow is a list of two or more places, not 1"),
        (lambda: Board(NINE, highlights=["x"]), "A highlight names “x”"),
        (lambda: Board(NINE, notes={"x": "y"}), "A note names “x”"),
        (lambda: Board(NINE, stated_in="men"), "write ['men']"),
        (lambda: Board(Layout.squares), "A board's layout"),
        (lambda: Layout.squares(0, 8), "not 0 by 8"),
        (lambda: Layout.hexes(2, 2, lambda x, y: x), "Two places on the board are named “0”"),
        (lambda: Layout.ring([]), "at least one place"),
        (lambda: Layout.ring(["a"], titles={"b": "B"}), "A title names “b”"),
        (lambda: Layout.graph({"a": (0, 0)}, [("a", "b")]), "An edge names “b”"),
        (lambda: Layout.graph({"a": (0, 0)}, [("a", "b", "c")]), "An edge joins two places"),
        (lambda: Layout.graph({"a": (0, 0), "b": (0, 0)}), "“a” and “b” are too close"),
        (lambda: Layout.graph({"a": (9, 0)}, size=(5, 5)), "“a” is at (9, 0), outside 5 by 5"),
        (lambda: Layout.graph({"a": (0, 0)}, picture="a.png"), "Give the size"),
        (lambda: Layout.ring(["a"], picture="https://x.invalid/a.png"), "docs folder"),
        (lambda: Layout.ring(["a"], picture="//x.invalid/a.png"), "docs folder"),
        (lambda: Layout.ring(["a"], picture="../a.png"), "docs folder"),
    ],
)
def test_a_faulty_board_says_what_is_wrong(make, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        make()


@pytest.mark.parametrize(
    ("key", "words"),
    [("man", "“man”, which is no key of `setup`"), ("men", "“men”, which holds no place")],
)
def test_a_wrong_stated_in_is_a_fault_of_the_build(key, words):
    with pytest.raises(ValueError, match=words):
        built(toy(Flag(), stated_in=[key]), {})


def test_rising_suns_map_has_the_engines_links_and_the_readers_own():
    game = BundledGames()["rising-sun"]

    def links(**setup):
        table = judge(
            read_scenario({"game": game.id, "setup": game.blank | setup}, {game.id: game})
        )
        [area] = [area for area in game.view(table.table, None) if area.board]
        assert "Second-hand" in area.note
        return {frozenset(edge[:2]): edge[2] for edge in area.board.layout.edges}

    usual = {frozenset(pair): pair in ROUTES for pair in (*BORDERS, *ROUTES)}
    assert links() == usual
    del usual[frozenset(("edo", "oshu"))]
    own = links(map={"edo": {"oshu": "none", "nagato": "route"}})
    assert own == usual | {frozenset(("edo", "nagato")): True}


def test_no_link_on_rising_suns_map_could_run_through_a_third_province():
    game = BundledGames()["rising-sun"]
    table = judge(read_scenario({"game": game.id, "setup": game.blank}, {game.id: game})).table
    [spots] = [area.board.layout.spots for area in game.view(table, None) if area.board]
    assert {*spots} == {*PROVINCES.terms}
    for start, end, other in permutations((complex(x, y) for x, y, _ in spots.values()), 3):
        along = (other - start) / (end - start)
        assert not 0 < along.real < 1 or abs(along.imag * (end - start)) > 17  # a disc's radius


def test_danmakus_ring_gives_distances_without_the_defeated(visit):
    names = ("reimu", "marisa", "cirno", "sanae", "youmu")
    players = {seat: {"character": name} for seat, name in zip("ABCDE", names, strict=True)}
    players["B"]["defeated"] = True
    reader = visit(BundledGames()["danmaku"], {"players": players, "turn": "A"})
    reader.unfold("Distances from A")
    assert "B: defeated. C, E: distance 1, from A. D: distance 2, from A." in drawn(reader.page)


def lettering(board):
    return [
        node.text
        for node in parse(Picture().draw([Area("", board=board)])).walk()
        if node.tag == "text"
    ]


def test_a_maps_titles_are_listed_and_translated_but_a_players_name_is_not(tmp_path):
    layout = Layout.graph(
        {"old-mill": (0, 0), "port": (1, 0), "a1": (2, 0)}, titles={"port": "Harbour"}
    )
    boards = Board(layout), Board(Layout.ring(["a"], titles={"a": "Harbour"}))
    game = replace(toy(), view=lambda table, viewer: [Area("Toy", board=boards[0])])
    listed = {marked.one for marked in game_messages(game, tmp_path)}
    assert listed & {"Old mill", "Harbour", "a1"} == {"Old mill", "Harbour"}
    words = {"Old mill": ["Alte Mühle"], "Harbour": ["Hafen"]}
    assert lettering(boards[0]) == ["Old mill", "Harbour", "a1"]
    with speaking(Language("de", games={"toy": words}, original="en")):
        assert [*map(lettering, boards)] == [["Alte Mühle", "Hafen", "a1"], ["Harbour"]]


@pytest.mark.parametrize(
    ("title", "lines"),
    [
        ("St Petersburg (North Coast)", ["St Petersburg", "(North Coast)"]),
        ("サンクトペテルブルクの北海岸", ["サンクトペテルブル", "クの北海岸"]),
        ("a" * 99, ["a" * 19 + "…"]),
        ("harbour " * 99, [*["harbour harbour"] * 3, "harbour harbour harbou…"]),
        ("", []),
    ],
)
def test_a_long_name_wraps_and_only_an_endless_one_is_cut(title, lines):
    layout = Layout.graph({"a": (50, 50)}, titles={"a": title}, size=(100, 100))
    assert lettering(Board(layout)) == lines


def test_arrows_there_and_back_take_different_courses():
    layout = Layout.graph({"a": (40, 50), "b": (60, 50), "c": (50, 65)}, size=(100, 100))
    page = parse(Picture().draw([Area("", board=Board(layout, arrows=[("a", "b"), ("b", "a")]))]))
    bends = [re.search(r"Q\S+ (\S+)", halo.attributes["d"])[1] for halo in page.all("halo")]
    assert min(map(int, bends)) < 180 < max(map(int, bends))


def test_a_target_that_holds_a_piece_is_marked_beside_it(visit):
    reader = visit(toy(arguments=JUMP, offers=[{"from": 2, "to": 1}, {"from": 2, "to": 3}]))
    reader.tap("Result", "2")
    assert [[n.name[0] for n in reader.page.all(kind)] for kind in ("target", "held")] == [
        ["1", "3"],
        ["1"],
    ]


def test_a_tap_on_a_province_leads_to_its_zone_and_adds_one_that_is_missing(visit):
    game = BundledGames()["rising-sun"]
    reader = visit(game, game.blank | {"provinces": {"edo": {"koi": ["bushi"]}}})
    reader.unfold("Map")
    spots = {spot.attributes["data-key"]: spot for spot in reader.page.all("spot")}
    assert {*spots} == {*PROVINCES.terms}
    assert "data-edit" not in spots["edo"].attributes
    reader.use(spots["nagato"])
    heads = {head.attributes["data-fold"]: head.text for head in reader.page.all("head")}
    for name in ("edo", "nagato"):
        assert heads[spots[name].attributes["data-zone"]].startswith(name.title())


def test_a_boards_note_does_not_run_on_from_its_title():
    page = parse(Picture().draw([Area("Map", note="Not to scale.", board=Board(NINE))]))
    assert [caption.text for caption in page.all("caption")] == ["Map", "Not to scale."]
