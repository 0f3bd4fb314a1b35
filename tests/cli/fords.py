"""A small map game on the kit, for tests that put one mistake into it."""

from tablejudge import kit
from tablejudge.core import Area, Board, Illegal, Layout, Piece, Vocabulary, Zone, phrase

TITLES = {"mill": "The Old Mill", "ford": "Ford", "keep": "Keep"}
ROADS = [("mill", "ford"), ("ford", "keep")]
MAP = Layout.graph({"mill": (0, 0), "ford": (9, 0), "keep": (9, 9)}, ROADS, size=(9, 9))
PLACE = kit.name(Vocabulary("place", [*TITLES]))


class Setup(kit.Arguments):
    carts = kit.required(kit.list_of(PLACE))


class Drive(kit.Arguments):
    from_ = kit.required(PLACE)
    to = kit.required(PLACE)


class Table(kit.BaseTable):
    def __init__(self, setup, referee):
        super().__init__(referee)
        self.carts = Setup(setup).carts


def drive(table, given):
    start, end = TITLES[given.from_], TITLES[given.to]
    if given.from_ not in table.carts or (given.from_, given.to) not in ROADS:
        raise Illegal(f"No cart goes from {start} to {end}.", "road.drive")
    table.carts.remove(given.from_)
    table.carts.append(given.to)
    table.say(phrase("A cart reaches {place}.", place=end), "road.drive")


def describe(given):
    return phrase("Drive to {place}.", place=given.to)


def route(step, given):
    return [given["from"], given["to"]]


def view(table, viewer):
    pieces = dict.fromkeys(table.carts, Piece("Cart", "square"))
    board = Board(MAP, pieces, notes={"keep": "2"}, stated_in=["carts"], route=route)
    return [Area("The map", [Zone("Yard", badges=["empty"])], board=board)]


def state(table):
    return {"carts": [*table.carts]}


def offers(table):
    return [kit.Offer(DRIVE, {"from": start, "to": end}) for start, end in ROADS]


DRIVE = kit.make_step("drive", "Drive", "road.drive", Drive, drive, describe)
GAME = kit.make_game(
    id="fords",
    title="Fords",
    setup=Setup.record(),
    steps=[DRIVE],
    blank={"carts": ["mill", "mill"]},
    open_table=Table,
    state=state,
    view=view,
    offers=offers,
)
