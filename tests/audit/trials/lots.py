"""Lots, an invented game of the core alone, with secrets of each sort. Tests break it."""

from types import SimpleNamespace

from tablejudge.core import (
    Area,
    Choice,
    Count,
    Field,
    Game,
    Illegal,
    Label,
    ListOf,
    MapOf,
    Name,
    Option,
    Record,
    Situation,
    Staging,
    Step,
    Vocabulary,
    Zone,
)

GEM = Vocabulary("gem", ["ruby", "opal", "jade", "onyx"])
WORTH = {"ruby": 3, "opal": 2, "jade": 1, "onyx": 1}
PLAYER = Field("player", Label("player", among="players"), required=True)


def open_table(setup, referee):
    players = setup["players"]
    return SimpleNamespace(
        referee=referee,
        bag=[*setup.get("bag", ())],
        hands={name: [*each.get("hand", ())] for name, each in players.items()},
        coins={name: each.get("coins", 0) for name, each in players.items()},
        bids={},
    )


def draw(table, step):
    player = step["player"]
    if not table.bag:
        raise Illegal("The bag is empty.", "lot.draw")
    gem = table.bag.pop(0)
    table.hands[player].append(gem)
    table.referee.say(f"{player} draws {gem}.", "lot.draw", only=player, others=f"{player} draws.")


def sell(table, step):
    player, hand = step["player"], table.hands[step["player"]]
    gem = step.get("gem") or choose(table, player)
    if gem not in hand:
        raise Illegal(f"{player} holds no {gem}.", "lot.sell", only=player)
    hand.remove(gem)
    table.coins[player] += WORTH[gem]
    table.referee.say(f"{player} sells {gem}.", "lot.sell")


def choose(table, player):
    gems = [Choice(gem, gem, {"gem": gem}) for gem in sorted(set(table.hands[player]))]
    return table.referee.choose(gems, "Which gem?", "lot.sell", only=player)


def bid(table, step):
    player, coins = step["player"], step["coins"]
    table.bids[player] = coins
    table.referee.say(f"{player} bids {coins}.", "lot.bid", only=player, others=f"{player} bids.")


def state(table, viewer):
    players = {name: {"coins": coins} for name, coins in table.coins.items()}
    for name, player in players.items():
        if viewer in (None, name):
            player["hand"] = [*table.hands[name]]
        if viewer in (None, name) and name in table.bids:
            player["bid"] = table.bids[name]
    return {"players": players, "bag": [] if viewer else [*table.bag]}


def view(table, viewer):
    zones = [Zone(name, stats=[("Gems", len(hand))]) for name, hand in table.hands.items()]
    return [Area("Stalls", zones)]


def next_steps(table):
    for name, hand in table.hands.items():
        if table.bag:
            yield Option(f"{name} draws", {"draw": {"player": name}})
        if hand:
            yield Option(f"{name} sells", {"sell": {"player": name}})


def describe(step):
    return f"{step['player']} acts."


def a_sale(ask):
    gem = ask.one("gem", "Which gem?", {gem: gem for gem in GEM}, "ruby")
    return Staging({"players": {"Ann": {"hand": [gem]}, "Bo": {}}}, [{"sell": {"player": "Ann"}}])


STALL = Record(
    Field("hand", ListOf(Name(GEM))), Field("coins", Count()), Field("bid", Count(), computed=True)
)
BID = Record(PLAYER, Field("coins", Count(0, 9), required=True))
GAME = Game(
    id="lots",
    title="Lots",
    setup=Record(
        Field("players", MapOf(Label("player"), STALL, least=2, most=4), required=True),
        Field("bag", ListOf(Name(GEM), ordered=True)),
    ),
    steps=[
        Step("draw", "Draw", "lot.draw", Record(PLAYER), draw, describe),
        Step("sell", "Sell", "lot.sell", Record(PLAYER, Field("gem", Name(GEM))), sell, describe),
        Step("bid", "Bid", "lot.bid", BID, bid, describe, secret_of="player"),
    ],
    blank={"players": {"Ann": {"hand": ["ruby", "opal", "jade"]}, "Bo": {}}, "bag": ["onyx"]},
    open_table=open_table,
    state=state,
    view=view,
    next_steps=next_steps,
    viewers=lambda setup: {name: name for name in setup["players"]},
    situations=[Situation("sale", "A sale", "Who gets what.", a_sale)],
)
