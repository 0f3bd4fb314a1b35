"""Open questions about Merciful Conquest."""

from tablejudge.core import OpenQuestion

REVEAL_WHEN = OpenQuestion(
    "merciful-reveal-when",
    "Are the picks revealed before other start-of-war choices, such as Fox's?",
    {"before": "Yes: those choices are made knowing them.", "after": "No: they come last."},
    "Both happen as the War phase starts. The reveal is a rule for everyone, not an ability.",
    ("merciful.reveal",),
    always=True,
)
WHO_SCORES = OpenQuestion(
    "merciful-who-scores",
    "Must the winner have picked the province to gain its VP?",
    {"any-winner": "No.", "picker-only": "Yes."},
    "The text gives the VP to the battle's winner, and sets no condition.",
    ("merciful.vp",),
)
FORETOLD = OpenQuestion(
    "merciful-foretold",
    "Who gains the merciful VP when the Ichiko diverts the token?",
    {"victor": "The battle's victor.", "predictor": "The predictor."},
    "The VP are gained at once, and a prediction moves only the token.",
    ("merciful.vp", "ichiko.reward"),
)
VP_EVENT = OpenQuestion(
    "merciful-vp-moment",
    "Are the merciful VP a gain of their own, for Loyalty?",
    {
        "with-outcome": "No: they are one gain with the Battle Outcome's other VP.",
        "apart": "Yes, so Loyalty pays for them separately.",
    },
    "There is no winner until the Battle Outcome, and the FAQ counts one step as one gain.",
    ("merciful.vp", "card.loyalty"),
)
NINJAS = OpenQuestion(
    "merciful-ninjas",
    "Is a merciful province safe from ninjas?",
    {"not-safe": "No.", "safe": "Yes: a ninja kills nothing there."},
    "The mode starts with the War phase, after the ninjas, and changes only the Battle Outcome.",
    ("merciful.spared", "ninja.strike"),
)
OTHER_DEATHS = OpenQuestion(
    "merciful-other-deaths",
    "Do Seppuku and monsters still kill in a merciful battle?",
    {"still-die": "Yes, and hostages are still taken.", "nobody-dies": "No: nobody dies in it."},
    "The text changes the Battle Outcome and nothing else.",
    ("merciful.spared",),
)
POETS = OpenQuestion(
    "merciful-poets",
    "Do spared figures count for the Imperial Poets?",
    {"do-not-count": "No. Other deaths in the battle do.", "count": "Yes."},
    "The Poets count figures killed, and the rulebook's example does not count a spared ally.",
    ("merciful.spared", "battle.poets"),
)
TRIGGERS = OpenQuestion(
    "merciful-triggers",
    "Do spared figures set off abilities that answer a death?",
    {"silent": "No.", "fire": "Yes, as if they had died."},
    "Those abilities need a kill, and the text says that there is none.",
    ("merciful.spared",),
)
SPARED_GO = OpenQuestion(
    "merciful-spared-stay",
    "Where do the spared figures go?",
    {"stay": "Nowhere: they stay, into the next season.", "to-reserve": "Back to their reserves."},
    "Nothing moves them, and a spared ally stays in the same way.",
    ("merciful.spared",),
)
REPARATIONS = OpenQuestion(
    "merciful-reparations",
    "Does a merciful winner still pay reparations?",
    {"paid": "Yes.", "none": "No: it discards its bid, as the losers do."},
    "The mode does not mention them, so the base rule stands.",
    ("merciful.spared", "battle.reparations"),
)
MERCY = OpenQuestion(
    "merciful-mercy",
    "Does the Mercy card pay in a merciful battle, where nobody would die anyway?",
    {"no-vp": "No.", "pays": "Yes."},
    "Mercy needs a kill to give up.",
    ("merciful.spared", "card.mercy"),
)
KITSUNE = OpenQuestion(
    "merciful-kitsune",
    "Does a loser's Kitsune, alive only because the battle was merciful, pay its 6 VP?",
    {"pays": "Yes.", "no-vp": "No."},
    "The FAQ asks only that Kitsune is alive and there at the end.",
    ("merciful.spared", "monster.kitsune"),
)
