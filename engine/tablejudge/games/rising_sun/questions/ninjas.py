"""Open questions about Ninjas of the Rising Sun."""

from tablejudge.core import OpenQuestion

INTERRUPTS = OpenQuestion(
    "ninja-interrupts",
    "May a ninja strike in the middle of a mandate or a shrine?",
    {"between-turns": "No: only between turns and shrines.", "any-time": "Yes, at any instant."},
    "The mode allows any point before the War phase, but the FAQ treats a mandate as one instant.",
    ("ninja.strike",),
)
TWO_AT_ONCE = OpenQuestion(
    "ninja-order",
    "Two clans want to strike at the same moment. Who goes first?",
    {
        "honor": "The higher honor chooses first or last, and the second sees the new board.",
        "first-to-speak": "Whoever reveals a card first.",
    },
    "The mode is silent, and honor settles every other clash of timing.",
    ("ninja.strike", "honor.timing"),
)
LATE = OpenQuestion(
    "ninja-after-war-start",
    "May a ninja answer an effect that acts as the War phase starts?",
    {"too-late": "No: its card is already back.", "allowed": "Yes, until a province resolves."},
    "Those effects belong to the War phase, and a ninja strikes before it.",
    ("ninja.unused",),
)
COUNT = OpenQuestion(
    "ninja-count",
    "With two or more targets, may a ninja kill just one?",
    {"exactly-two": "No: two die.", "up-to-two": "Yes, except where one of its own is forced."},
    "Being forced to kill your own figure makes sense only if the second kill is compulsory.",
    ("ninja.strike",),
)
OWN_FIGURES = OpenQuestion(
    "ninja-own-by-choice",
    "May a ninja kill its own clan's figures when it does not have to?",
    {
        "allowed": "Yes, even where only its own figures stand.",
        "only-when-forced": "No: only as the second kill beside a single enemy.",
    },
    "The mode lets it kill any two figures, and names no exception.",
    ("ninja.strike", "ninja.own-figure"),
)
PROTECTED_ENEMY = OpenQuestion(
    "ninja-protected-enemy",
    "One enemy can be killed and another cannot. Must the ninja's own figure die?",
    {"own-dies": "Yes.", "own-lives": "No: more than one enemy is there."},
    "A figure that cannot be targeted cannot be the second kill, so another must be.",
    ("ninja.own-figure", "ninja.unkillable"),
)
NO_TARGET = OpenQuestion(
    "ninja-no-target",
    "May a ninja be revealed where it can kill nothing?",
    {"allowed": "Yes. Nothing happens, and it is spent.", "forbidden": "No."},
    "The mode sets no condition on revealing the card.",
    ("ninja.strike",),
)
STRONGHOLDS = OpenQuestion(
    "ninja-turtle-strongholds",
    "Can a ninja kill one of Turtle's strongholds?",
    {"not-targets": "No, nor does one count as a second kill.", "targets": "Yes, like a figure."},
    "They move and fight like figures, but the FAQ calls them tokens, which cannot be killed.",
    ("ninja.unkillable", "figure.stronghold"),
)
PHOENIX = OpenQuestion(
    "ninja-phoenix",
    "Phoenix comes back at once. Can it be both of a ninja's kills?",
    {"once": "No: the kills are two different figures.", "twice": "Yes, one after the other."},
    "The mode speaks of two figures, not of two kills.",
    ("ninja.strike",),
)
TRIGGERS = OpenQuestion(
    "ninja-triggers",
    "Do a ninja's kills set off abilities that answer a death?",
    {"fire": "Yes, with both deaths at the same instant.", "silent": "No."},
    "The mode uses the same word, kill, as the cards do.",
    ("ninja.strike", "figure.kill"),
)
KILLER = OpenQuestion(
    "ninja-killer",
    "Is the ninja's clan the killer, for a card such as Justice?",
    {"its-clan": "Yes.", "nobody": "No: the guild did it."},
    "The mode tells the player to do the killing.",
    ("ninja.strike",),
)
ALLY = OpenQuestion(
    "ninja-ally-cost",
    "Does killing an ally's figure cost anything?",
    {"free": "No.", "betrayal": "Yes: the alliance ends and the killer loses honor."},
    "The mode allows it and names no price. In the base game only Betray breaks an alliance.",
    ("ninja.allies",),
)
POETS = OpenQuestion(
    "ninja-poets",
    "Do a ninja's kills count for the Imperial Poets in that province?",
    {"do-not-count": "No.", "count": "Yes."},
    "The Poets count deaths during the battle, and the ninja strikes before the War phase.",
    ("ninja.strike",),
)
MERCY = OpenQuestion(
    "ninja-mercy",
    "May Mercy spare a ninja's victims?",
    {"allowed": "Yes, for 2 VP. A figure of your own still dies.", "forbidden": "No."},
    "Mercy covers any kill of opposing figures, and does nothing for your own.",
    ("ninja.strike", "card.mercy"),
)
