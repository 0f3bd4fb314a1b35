"""Open questions about clans, monsters, season cards and Kami."""

from tablejudge.core import OpenQuestion

LOWEST_HONOR = OpenQuestion(
    "lowest-honor",
    "Among which clans must an Oni's owner have the lowest honor?",
    {
        "all-in-battle": "All in the battle, even with no figure left. Alone, it gets no bonus.",
        "figures-only": "Those with figures there now. Alone, it gets no bonus.",
        "even-alone": "Those with figures there now. Alone, it is the lowest.",
    },
    "The FAQ keeps every clan in a battle to its end. For an Oni alone we follow a fan's "
    "implementation.",
    ("monster.oni-of-skulls", "monster.oni-of-blood"),
)
JUSTICE = OpenQuestion(
    "justice-per-clan",
    "How often does Justice pay when figures of several lower clans die together?",
    {"once": "Once.", "per-clan": "Once for each of those clans."},
    "The card pays for a kill of one or more figures, and the deaths are a single event.",
    ("card.justice",),
)
KOI = OpenQuestion(
    "koi-exchange",
    "Are the ronin from Way of the Ronin part of Koi's exchange?",
    {"always": "Yes: the exchange comes last.", "koi-chooses": "Koi chooses which comes first."},
    "Both happen as the War phase starts, and the guides have Koi go to war with no ronin.",
    ("clan.koi", "card.way-of-the-ronin"),
)
BID_COINS = OpenQuestion(
    "bid-coins-lost",
    "Can Sun or Koneko cost a clan coins that it has already bid?",
    {
        "safe": "No: it loses only unbid coins.",
        "at-risk": "Yes, once its unbid coins run out. The bids stand, but less is paid out.",
    },
    "Coins that are bid are set aside for the reparations, and no source takes them back.",
    ("clan.sun", "monster.koneko"),
)
SINCERITY = OpenQuestion(
    "sincerity-per-hostage",
    "How often does Sincerity pay when Respect takes a second hostage?",
    {"each": "For each hostage.", "once": "Once for the advantage."},
    "The card list ties it to taking a hostage, and not to winning the advantage.",
    ("card.sincerity",),
)
MOON = OpenQuestion(
    "moon-bonus",
    "Does a bonus such as Path of the Lion add to Moon's 2 force?",
    {"adds": "Yes: 2 is the base.", "minimum": "No: a figure has 2, or its usual total if higher."},
    "The FAQ's translation calls it a base force, while a fan's summary calls it a minimum.",
    ("clan.moon",),
)
SUNAKAKE = OpenQuestion(
    "sunakake-vp",
    "Does Sunakake-Baba's hostage come with 1 VP, as in a battle?",
    {"takes-vp": "Yes.", "no-vp": "No: the VP belongs to the war advantage."},
    "The card borrows the advantage's words, and names no difference.",
    ("monster.sunakake-baba",),
)
DAIKAIJU = OpenQuestion(
    "daikaiju-strongholds",
    "Whose strongholds does Daikaiju destroy?",
    {"others": "Every other clan's.", "all": "All of them, its owner's too."},
    "The card list says enemy strongholds. Forum answers and a fan's implementation say all.",
    ("monster.daikaiju",),
)
FUJIN = OpenQuestion(
    "fujin-reward",
    "Is the harvest reward that comes with Fujin's token doubled?",
    {"single": "No: only a Harvest doubles it.", "double": "Yes."},
    "The card gives the doubling and the token's reward as two separate effects.",
    ("kami.fujin",),
)
