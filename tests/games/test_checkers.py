"""The checkers template, as `new site` writes it."""

from itertools import product

import pytest

import tablejudge
from support.campsite import Campsite
from tablejudge.checker.hearing import hear
from tablejudge.checker.situations.dispute import Dispute, stage
from tablejudge.content.library import load_library
from tablejudge.core import Dice, Illegal, Referee
from tablejudge.site.starter import new_site

PUBLISHED = [7, 49, 302, 1469, 7361, 36768]
SQUARES = [str(number) for number in range(1, 33)]


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkers")
    new_site(folder, template="checkers")
    return folder


@pytest.fixture(scope="module")
def library(root):
    return load_library(root / "mkdocs.yml")


@pytest.fixture(scope="module")
def game(library):
    return library.rulebooks["checkers"].game


def resolve(game, setup, *moves):
    steps = [{"move": move} for move in moves]
    return tablejudge.resolve({"game": game.id, "setup": setup, "steps": steps}, games=[game])


def offered(game, setup):
    return [option.step["move"] for option in game.next_steps(game.open_table(setup, Referee({})))]


def after(game, setup, move):
    table = game.open_table(setup, Referee({}))
    game.step("move").apply(table, move)
    return game.state(table, None)


def test_it_is_short_and_has_not_even_a_warning(root, library):
    assert len((root / "checkers.py").read_text("utf-8").splitlines()) < 200
    assert library.problems == []
    entries = library.rulebooks["checkers"].entries.values()
    assert len([entry for entry in entries if entry.scenario.expect]) >= 12
    assert not [entry.id for entry in entries if entry.unreviewed]
    assert not [path for path in root.rglob("*") if "campfire" in path.name]


@pytest.mark.parametrize("depth", [3, pytest.param(6, marks=pytest.mark.slow)])
def test_the_moves_on_offer_match_the_published_counts(game, depth):
    counts = [0] * depth

    def walk(setup, ply):
        for move in offered(game, setup):
            counts[ply] += 1
            if ply + 1 < depth:
                walk(after(game, setup, move), ply + 1)

    walk(game.blank, 0)
    assert counts == PUBLISHED[:depth]


# A second model, by the squares' numbers alone: no king appears within six moves of the opening.
def beside(square, down, right):
    row, column = divmod(square - 1, 4)
    column += right - row % 2
    row += 1 if down else -1
    return row * 4 + column + 1 if 0 <= row < 8 and 0 <= column < 4 else None


def turns(board, side):
    """Each legal turn, with the board after it. Jumped pieces stay until it is over."""
    slides, jumps = {}, {}
    for start, piece in ((s, p) for s, p in board.items() if p.startswith(side)):
        rest = {square: other for square, other in board.items() if square != start}
        ways = [*product([True, False] if "king" in piece else [side == "black"], [0, 1])]
        far_row = range(29, 33) if side == "black" else range(1, 5)
        open_ends = [((start,), ())]
        ends = [((start, to), (), slides) for w in ways if (to := beside(start, *w)) not in board]
        while open_ends:
            route, taken = open_ends.pop()
            more = [
                ((*route, to), (*taken, over))
                for way in ways
                if not rest.get(over := beside(route[-1], *way), side).startswith(side)
                and over not in taken
                and (to := beside(over, *way)) not in (None, *rest)
            ]
            open_ends += more
            ends += [(route, taken, jumps)] if taken and not more else []
        for route, taken, kind in (end for end in ends if end[0][-1]):
            left = {square: other for square, other in rest.items() if square not in taken}
            kind[route] = left | {route[-1]: f"{side}-king" if route[-1] in far_row else piece}
    return jumps or slides


def random_position(seed):
    dice, board = Dice(seed), {}
    turn, other = dice.shuffled(["black", "white"])
    for square in dice.shuffled(range(1, 33))[: 2 + dice.below(16)]:
        side = turn if dice.chance(30) else other  # few against many, for long jumps
        is_home = square > 28 if side == "black" else square < 5
        board[square] = f"{side}-{'king' if is_home or dice.chance(40) else 'man'}"
    return {"turn": turn, "board": {str(s): p for s, p in board.items()}}, turns(board, turn)


def test_kings_and_multiple_jumps_match_a_second_model(game):
    longest = 0
    for setup, expected in map(random_position, range(1000)):
        played = {
            tuple(map(int, (move["from"], *move.get("via", ()), move["to"]))): {
                int(square): piece for square, piece in after(game, setup, move)["board"].items()
            }
            for move in offered(game, setup)
        }
        assert played == expected
        longest = max([longest, *map(len, played)])
    assert longest >= 5


@pytest.mark.slow
def test_every_other_move_is_refused(game):
    for setup, expected in map(random_position, range(40)):
        legal = {(str(route[0]), str(route[-1])) for route in expected}
        for start, end in {*product(setup["board"], SQUARES)} - legal:
            with pytest.raises(Illegal):
                after(game, setup, {"from": start, "to": end})


@pytest.mark.parametrize(
    ("board", "move", "rule"),
    [
        ({9: "black-man", 22: "white-man"}, {"from": 22, "to": 18}, "move.turn"),
        ({9: "black-man", 22: "white-man"}, {"from": 10, "to": 14}, "move.turn"),
        ({9: "black-man", 22: "white-man"}, {"from": 9, "to": 5}, "move.forward"),
        ({9: "black-man", 13: "white-man"}, {"from": 9, "to": 13}, "move.step"),
        ({9: "black-man", 22: "white-man"}, {"from": 9, "via": [14], "to": 17}, "move.step"),
        (
            {10: "black-man", 15: "white-man", 16: "white-man"},
            {"from": 10, "to": 12},
            "move.forward",
        ),
        ({22: "black-man", 26: "white-man", 27: "white-man"}, {"from": 22, "to": 24}, "king.crown"),
        ({28: "black-man", 32: "white-man"}, {"from": 28, "to": 32}, "end.win"),
    ],
)
def test_a_refusal_gives_the_rule_that_is_broken(game, board, move, rule):
    outcome = resolve(game, {"board": board}, move)
    assert (outcome.verdict, outcome.cites[0]) == ("illegal", rule)


@pytest.mark.slow
def test_random_play_finds_no_broken_promise(root):
    command = ["tablejudge", "test", "checkers", "--no-browser", "--plays", "20"]
    assert "Cited: kept." in Campsite(root, start=False).run(*command).stdout


def test_an_uncrowned_man_on_the_far_row_is_no_position(game):
    with pytest.raises(tablejudge.InvalidScenario, match="would have been crowned"):
        resolve(game, {"board": {30: "black-man"}})


def test_a_move_out_of_turn_has_a_cure(game):
    draft = {"game": game.id, "setup": game.blank, "steps": [{"move": {"from": "22", "to": "18"}}]}
    assert [*hear(game, draft).cures] == ["Let White go first"]
    draft["steps"] = [{"move": {"from": "9", "to": "18"}}]
    assert not hear(game, draft).cures


@pytest.mark.parametrize("piece", ["black-man", "black-king"])
def test_a_move_that_could_repeat_a_position_admits_that_draws_are_left_out(game, piece):
    outcome = resolve(game, {"board": {9: piece, 32: "white-king"}}, {"from": 9, "to": 14})
    assert [part.rule for part in outcome.unmodelled] == ["end.draw"] * (piece == "black-king")


@pytest.mark.parametrize("piece", ["black-man", "black-king"])
@pytest.mark.parametrize("where", ["ahead", "behind", "far"])
def test_only_a_man_with_nothing_ahead_stops_after_a_jump(game, piece, where):
    dispute = Dispute("again", {"piece": [piece], "next": [where]})
    outcome = tablejudge.resolve(stage(game, dispute, {"game": game.id}).draft, games=[game])
    may_stop = piece == "black-man" and where != "ahead"
    assert outcome.verdict == ("resolved" if may_stop else "illegal")
    assert ("the turn ends" if may_stop else "must jump again") in outcome.summary
    assert ("king.crown" in outcome.cites) == (may_stop and where == "far")
