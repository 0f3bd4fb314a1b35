"""Checkers, or English draughts. Each string such as "jump.forced" is a rule in docs/checkers/."""

from collections.abc import Iterator
from itertools import pairwise, product

from tablejudge import core, kit

# The dark squares by (column, row), numbered from Black's side, which is drawn at the top.
SQUARES = {(x, y): str(y * 4 + x // 2 + 1) for y in range(8) for x in range(8) if (x + y) % 2}
SPOTS = {square: spot for spot, square in SQUARES.items()}
LAYOUT = core.Layout.squares(8, 8, lambda x, y: SQUARES.get((x, y)), chequered=True)
PIECES = {
    "black-man": core.Piece("Black man", "circle", colour="#222222"),
    "black-king": core.Piece("Black king", "circle", colour="#222222", glyph="♛"),
    "white-man": core.Piece("White man", "circle", colour="#ffffff"),
    "white-king": core.Piece("White king", "circle", colour="#ffffff", glyph="♛"),
}
OPENING = {str(n): "black-man" if n < 13 else "white-man" for n in [*range(1, 13), *range(21, 33)]}
CROWNED_ON = {"black-man": ("29", "30", "31", "32"), "white-man": ("1", "2", "3", "4")}
FORWARD = {"black-man": [1], "white-man": [-1]}
OTHER = {"black": "white", "white": "black"}
SQUARE = kit.name(core.Vocabulary("square", SPOTS))
SIDE = kit.name(core.Vocabulary("side", OTHER))
Board = dict[str, str]  # square -> piece
Route = list[str]  # where a piece starts, and each square that it lands on


class Setup(kit.Arguments):
    turn = kit.defaulting(SIDE, "black", "Whose turn")
    board = kit.required(kit.map_of(SQUARE, kit.name(core.Vocabulary("piece", PIECES))))
    winner = kit.optional(SIDE, computed=True)


class Move(kit.Arguments):
    from_ = kit.required(SQUARE)
    via = kit.optional(kit.list_of(SQUARE, ordered=True), "Landing on the way", rare=True)
    to = kit.required(SQUARE)


class Table(kit.BaseTable):
    headlines = core.Topic[str](1, list)

    def __init__(self, setup: core.Data, referee: core.Referee) -> None:
        super().__init__(referee)
        self.turn, self.board = Setup(setup).turn, Setup(setup).board
        self.arrows: list[Route] = []

    def state(self) -> core.Data:
        won = {} if legal_routes(self) else {"winner": OTHER[self.turn]}
        return {"turn": self.turn, "board": {**self.board}, **won}


def diagonals(board: Board, start: str) -> Iterator[tuple[str, str]]:
    """The next two squares in each direction that the piece may go. Off the board is ""."""
    x, y = SPOTS[start]
    for dx, dy in product([-1, 1], FORWARD.get(board[start], [-1, 1])):
        yield SQUARES.get((x + dx, y + dy), ""), SQUARES.get((x + 2 * dx, y + 2 * dy), "")


def slides(board: Board, start: str) -> list[Route]:
    return [[start, near] for near, _ in diagonals(board, start) if near and near not in board]


def jumps(board: Board, start: str) -> list[Route]:
    """Each followed to its end. A man stops on the far row, as it is crowned only afterwards."""
    routes, enemy = [], OTHER[board[start].split("-")[0]]
    for near, far in diagonals(board, start):
        if board.get(near, "").startswith(enemy) and far and far not in board:
            after = {s: p for s, p in board.items() if s not in (start, near)} | {far: board[start]}
            routes += [[start, *rest] for rest in jumps(after, far) or [[far]]]
    return routes


def legal_routes(table: Table) -> list[Route]:
    own = [square for square in SPOTS if table.board.get(square, "").startswith(table.turn)]
    forced = [route for square in own for route in jumps(table.board, square)]
    return forced or [route for square in own for route in slides(table.board, square)]


def matching(move: Move, routes: list[Route], *, partly: bool = False) -> list[Route]:
    """The routes that the move could mean. With `partly`, their beginnings count too."""
    if partly:
        routes = [route[:n] for route in routes for n in range(2, len(route) + 1)]
    ends = [route for route in routes if (route[0], route[-1]) == (move.from_, move.to)]
    return [route for route in ends if not move.via or move.via == route[1:-1]]


def refusal(table: Table, move: Move) -> core.Illegal:
    """Why a move is none of the legal ones: the reason is what settles a dispute."""
    board, start, side = table.board, move.from_, table.turn.title()
    if not (legal := legal_routes(table)):
        return core.Illegal(f"{side} has no move, and has lost the game.", "end.win")
    if not board.get(start, "").startswith(table.turn):
        return core.Illegal(f"{side} is to move, and has no piece on {start}.", "move.turn")
    if matching(move, legal, partly=True):
        return core.Illegal(f"The piece must jump again from {move.to}.", "jump.again")
    if matching(move, slides(board, start)):
        return core.Illegal(f"{side} must jump, as the piece on {legal[0][0]} can.", "jump.forced")
    as_king = board | {start: f"{table.turn}-king"}
    if routes := matching(move, slides(as_king, start) + jumps(as_king, start), partly=True):
        if any(square in CROWNED_ON[board[start]] for square in routes[0][1:-1]):
            return core.Illegal("A man's turn ends when it is crowned.", "king.crown")
        return core.Illegal("A man cannot move or jump backward.", "move.forward")
    rules = ("move.step" if board[start] in FORWARD else "king.move", "jump.capture")
    return core.Illegal(f"No such move or jump leads from {start} to {move.to}.", *rules)


def play(table: Table, move: Move) -> None:
    if not (routes := matching(move, legal_routes(table))):
        raise refusal(table, move)
    options = (table.orders.option(" → ".join(r), r, Move.via, r[1:-1]) for r in routes)
    route = table.orders.choose(options, "Which way does the piece jump?", "jump.choice")
    board, piece, side = table.board, table.board[move.from_], table.turn.title()
    for start, end in pairwise(route):
        over = next((near for near, far in diagonals(board, start) if far == end), None)
        board[end] = board.pop(start)
        if over:
            del board[over]
            table.say(f"{side} jumps over {over} to {end}.", "jump.capture", headline=True)
        else:
            table.say(f"{side} moves from {start} to {end}.", "move.step", headline=True)
    if move.to in CROWNED_ON.get(piece, ()):
        board[move.to] = f"{table.turn}-king"
        table.say("The man is crowned, and the turn ends.", "king.crown", headline=True)
    elif over:
        table.say("The piece has no further jump, and the turn ends.", "jump.again", headline=True)
    table.turn, table.arrows = OTHER[table.turn], [route]
    table.say(f"It is {table.turn.title()}'s turn.", "move.turn")
    if not legal_routes(table):
        table.say(f"{side} wins, as {table.turn.title()} has no move.", "end.win", headline=True)
    elif piece.endswith("king") and not over:  # no other move can repeat a position
        table.leave_out(DRAWS)


def offers(table: Table) -> Iterator[kit.Offer]:
    for start, *via, end in legal_routes(table):
        arguments = {"from": start, **({"via": via} if via else {}), "to": end}
        yield kit.Offer(MOVE, arguments, " → ".join([start, *via, end]))


def check_setup(setup: core.Data) -> Iterator[core.Fault]:
    for square, piece in setup["board"].items():
        if square in CROWNED_ON.get(piece, ()):
            yield core.Fault(("board", square), f"A man on {square} would have been crowned.")


def view(table: Table, viewer: str | None) -> list[core.Area]:
    pieces = {square: PIECES[piece] for square, piece in table.board.items()}
    board = core.Board(LAYOUT, pieces, arrows=table.arrows, stated_in=["board"])
    return [core.Area(f"{table.turn.title()} to move", board=board, settings=["turn"])]


def cures(setup: core.Data, table: Table, step: str, move: core.Data, _: object) -> list[core.Cure]:
    other = OTHER[Setup(setup).turn]
    cure = core.Cure(f"Let {other.title()} go first", {("turn",): other})
    return [cure] if table.board.get(move["from"], "").startswith(OTHER[table.turn]) else []


def after_a_jump(ask: core.Interview) -> core.Staging:
    """A situation: a few questions in a player's words, from which it makes a scenario."""
    piece = ask.one("piece", "What jumped?", {"black-man": "A man", "black-king": "A king"})
    lies = {"ahead": "Ahead", "behind": "Behind", "far": "Behind, as it landed on the far row"}
    where = ask.one("next", "Where is the next enemy piece with an empty square beyond it?", lies)
    cases = {"ahead": "10 15 19 23", "behind": "10 15 19 16", "far": "22 26 31 27"}
    start, jumped, end, beside = cases[where].split()
    board = {start: piece, jumped: "white-man", beside: "white-man"}
    return core.Staging({"board": board}, [{"move": {"from": start, "to": end}}])


def from_nothing(ask: core.Interview) -> core.Staging:
    ask.note("Tap “Show the whole table”, and then tap the squares to place your pieces.")
    return core.Staging({"board": {}})


DRAWS = kit.Omission("a draw by agreement, by repetition or after 40 moves", whole=True)
PARTS = kit.Cards[kit.Card]("The game")  # the rows of the page "What is computed"
PARTS.add(kit.Card("play", rule="move.turn", name="Moves, jumps, crowning and wins"))
PARTS.add(kit.Card("draws", rule="end.draw", omits=[DRAWS]))
MOVE = kit.make_step(
    "move", "Move", "move.turn", Move, play, lambda m: f"Move {m.from_ or '…'} → {m.to or '…'}."
)
GAME = kit.make_game(
    id="checkers",
    title="Checkers",
    setup=Setup.record(),
    steps=[MOVE],
    blank={"board": OPENING},
    open_table=Table,
    state=Table.state,
    view=view,
    offers=offers,
    check_setup=check_setup,
    cards=[PARTS],
    cures=cures,
    situations=[
        core.Situation("again", "After a jump", "May the piece stop there?", after_a_jump),
        core.Situation("own", "Our position", "Start from an empty board.", from_nothing),
    ],
)
