"""Campfire, an invented game. Its rules are in docs/campfire/fire.md, in the same order.

This file also runs in the reader's browser: import only tablejudge.core and the standard library.
A `phrase` is text that can be translated, in translations/. Steps, fields and names need none.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from tablejudge.core import (
    Area,
    Choice,
    Count,
    Data,
    Effect,
    Field,
    Game,
    Group,
    Illegal,
    Label,
    ListOf,
    MapOf,
    Name,
    OpenQuestion,
    Option,
    Piece,
    Record,
    Referee,
    Step,
    Vocabulary,
    Zone,
    phrase,
)

HEAT = {"twig": 1, "branch": 2, "log": 3}
HOTTEST = 6
WOOD = Vocabulary("wood", HEAT)
NOUNS = {"twig": phrase("twig"), "branch": phrase("branch"), "log": phrase("log")}  # in a sentence

EMBERS = OpenQuestion(
    id="embers",
    text="How far does the fire die down after a toast?",
    readings={"out": "To heat 0.", "glowing": "To heat 1, as embers are left."},
    reason="The game starts at heat 0, and no rule speaks of embers.",
    rules=("fire.toast",),
)


@dataclass
class Camp:
    referee: Referee
    heat: int
    wood: dict[str, list[str]]
    toasts: dict[str, int]


def open_table(setup: Data, referee: Referee) -> Camp:
    players = setup["players"]
    return Camp(
        referee,
        heat=setup.get("heat", 0),
        wood={name: [*player.get("wood", [])] for name, player in players.items()},
        toasts={name: player.get("toasts", 0) for name, player in players.items()},
    )


def stoke(camp: Camp, step: Data) -> None:
    player = step["player"]
    wood = step.get("wood") or choose_wood(camp, player)
    words = {"player": player, "wood": NOUNS[wood], "most": HOTTEST}
    if wood not in camp.wood[player]:
        raise Illegal(phrase("{player} holds no {wood}.", **words), "fire.stoke")
    if not fits(camp, wood):
        raise Illegal(phrase("A {wood} would take the heat past {most}.", **words), "fire.limit")
    camp.wood[player].remove(wood)
    camp.heat += HEAT[wood]
    text = phrase("{player} burns a {wood}: the heat is {heat}.", heat=camp.heat, **words)
    camp.referee.say(text, "fire.stoke")
    if camp.heat == HOTTEST:
        toast(camp, player)


def fits(camp: Camp, wood: str) -> bool:
    return camp.heat + HEAT[wood] <= HOTTEST


def burnable(camp: Camp, player: str) -> list[str]:
    return [wood for wood in WOOD if wood in camp.wood[player] and fits(camp, wood)]


def choose_wood(camp: Camp, player: str) -> str:
    choices = [
        Choice(phrase("Burn a {wood}", wood=NOUNS[wood]), wood, {"wood": wood})
        for wood in burnable(camp, player)
    ]
    prompt = phrase("{player} must choose what to burn.", player=player)
    return camp.referee.choose(choices, prompt, "fire.stoke")


def toast(camp: Camp, player: str) -> None:
    camp.toasts[player] += 1
    text = phrase("{player} toasts a marshmallow.", player=player)
    camp.referee.say(text, "fire.toast", headline=True)
    camp.heat = 1 if camp.referee.reading(EMBERS) == "glowing" else 0
    camp.referee.say(phrase("The fire dies down to heat {heat}.", heat=camp.heat), "fire.toast")


def state(camp: Camp, viewer: str | None) -> Data:
    players = {
        name: {"wood": [*camp.wood[name]], "toasts": camp.toasts[name]} for name in camp.wood
    }
    return {"heat": camp.heat, "players": players}


def view(camp: Camp, viewer: str | None) -> list[Area]:
    zones = [Zone(phrase("The fire"), stats=[(phrase("Heat"), camp.heat)], colour="#d9541e")]
    for name, held in camp.wood.items():
        pieces = [Piece(WOOD.label(wood), "hexagon") for wood in held]
        pile = Group(phrase("Wood"), pieces, colour="#9a6a3a", place=("players", name, "wood"))
        zones.append(Zone(name, [pile], stats=[(phrase("Toasts"), camp.toasts[name])]))
    return [Area(phrase("The camp"), zones)]


def next_steps(camp: Camp) -> Iterator[Option]:
    for player in camp.wood:
        if burnable(camp, player):
            label = phrase("{player} stokes the fire", player=player)
            yield Option(label, {"stoke": {"player": player}})


def describe(step: Data) -> str:
    wood = NOUNS[step["wood"]] if "wood" in step else phrase("wood")
    return phrase("{player} stokes the fire with {wood}.", player=step["player"], wood=wood)


PLAYER = Record(Field("wood", ListOf(Name(WOOD))), Field("toasts", Count()))
STOKE = Step(
    name="stoke",
    label="Stoke the fire",
    rule="fire.stoke",
    arguments=Record(
        Field("player", Label("player", among="players"), required=True),
        Field("wood", Name(WOOD)),
    ),
    apply=stoke,
    describe=describe,
)

GAME = Game(
    id="campfire",
    title="Campfire",
    setup=Record(
        Field("heat", Count(0, HOTTEST - 1), default=0),
        Field("players", MapOf(Label("player"), PLAYER, least=1, most=6), required=True),
    ),
    steps=[STOKE],
    blank={"players": {"Ann": {"wood": ["twig", "log"]}, "Bo": {"wood": ["branch", "log"]}}},
    open_table=open_table,
    state=state,
    view=view,
    next_steps=next_steps,
    questions=[EMBERS],
    effects=[
        Effect("Burning wood", "The fire", "fire.stoke", "yes"),
        Effect("Toasting", "The fire", "fire.toast", "yes"),
        Effect("Winning", "The end", "game.win", "no", "Compare the toasts yourself."),
    ],
)
