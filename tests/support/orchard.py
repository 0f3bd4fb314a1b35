"""An invented game, small enough to test the core without leaning on a real one."""

from copy import deepcopy
from types import SimpleNamespace

from tablejudge.core import (
    Choice,
    Count,
    Fault,
    Field,
    Flag,
    Game,
    Illegal,
    Label,
    ListOf,
    MapOf,
    Name,
    OpenQuestion,
    Option,
    Record,
    Step,
    Term,
    Vocabulary,
)

FRUIT = Vocabulary("fruit", ["apple", "pear", Term("acai", "Açaí Berry", ("palm berry",))])
ONE_FRUIT = Record(
    Field("fruit", Name(FRUIT), required=True), Field("bruised", Flag()), shorthand="fruit"
)
PICKER = Field("picker", Label("picker", among="pickers"), required=True)
PEARS = OpenQuestion(
    "pear-score",
    "What is a pear worth?",
    {"one": "One.", "two": "Two."},
    "Like an apple.",
    ("pick.score",),
)


def open_table(setup, referee):
    return SimpleNamespace(
        referee=referee,
        tree=[*setup.get("tree", ())],
        pickers={name: {"score": 0} | deepcopy(p) for name, p in setup["pickers"].items()},
    )


def pick(table, step):
    picker = table.pickers[step["picker"]]
    picker["score"] += 1  # before the refusal, so that tests see it undone
    fruit = step.get("fruit") or table.referee.choose(
        (Choice(f, f, {"fruit": f}) for f in dict.fromkeys(table.tree)), "Which fruit?", "pick.one"
    )
    if fruit not in table.tree:
        raise Illegal(f"No {fruit} hangs there.", "pick.one")
    table.tree.remove(fruit)
    picker.setdefault("basket", []).append(fruit)
    if table.referee.reading(PEARS) == "two" and fruit == "pear":
        picker["score"] += 1
    table.referee.say(f"{step['picker']} picks one {fruit}.", "pick.one", headline=True)
    if fruit == "acai":
        table.referee.not_computed("The berry's stain is not computed.", "fruit.acai")
    table.referee.say("The branch sways.", "pick.score")


def wish(table, step):
    picker = step["picker"]
    if step.get("fruit") not in table.tree:
        raise Illegal(f"No {step.get('fruit')} hangs there.", "wish.on-tree")
    table.pickers[picker]["wish"] = step["fruit"]
    text = f"{picker} wishes for {step['fruit']}."
    table.referee.say(text, "wish.make", "wish.on-tree", only=picker, others=f"{picker} wishes.")


def rest(table, step):
    table.referee.say("All rest.", "rest.any")


def state(table, viewer):
    pickers = {
        name: {k: v for k, v in picker.items() if k != "wish" or viewer in (None, name)}
        for name, picker in table.pickers.items()
    }
    return deepcopy({"pickers": pickers, "tree": table.tree})


def check_setup(setup):
    if setup.get("tree", []).count("acai") > 1:
        yield Fault(("tree",), "Only one berry grows.", "Remove one.")


ARGUMENTS = Record(PICKER, Field("fruit", Name(FRUIT)))
GAME = Game(
    id="orchard",
    title="Orchard",
    setup=Record(
        Field(
            "pickers",
            MapOf(
                Label("picker"),
                Record(
                    Field("score", Count()),
                    Field("basket", ListOf(ONE_FRUIT)),
                    Field("wish", Name(FRUIT), computed=True),
                ),
                least=1,
            ),
            required=True,
        ),
        Field("tree", ListOf(Name(FRUIT))),
        Field("ripening", ListOf(Name(FRUIT), unique=True, ordered=True)),
        Field("grafts", ListOf(ListOf(Name(FRUIT, among="ripening"), least=2, most=2))),
    ),
    steps=(
        Step("pick", "Pick", "pick.one", ARGUMENTS, pick, str),
        Step("wish", "Wish", "wish.make", ARGUMENTS, wish, str, secret_of="picker"),
        Step("rest", "Rest", "rest.any", Record(), rest, str),
    ),
    blank={"pickers": {"Ann": {}, "Bo": {}}, "tree": ["apple", "pear", "pear"]},
    open_table=open_table,
    state=state,
    view=lambda table, viewer: (),
    next_steps=lambda table: [
        Option(p, {"pick": {"picker": p}}) for p in table.pickers if table.tree
    ],
    check_setup=check_setup,
    viewers=lambda setup: {name: name for name in setup["pickers"]},
    questions=(PEARS,),
)
GAMES = {GAME.id: GAME}


def orchard(*steps, tree=("apple", "pear"), **keys):
    setup = {"pickers": {"Ann": {}, "Bo": {}}, "tree": [*tree]}
    return {"game": "orchard", "setup": setup, "steps": [*steps], **keys}
