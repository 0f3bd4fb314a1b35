"""Open questions about the base game, and about playing the modes together."""

from tablejudge.core import OpenQuestion

MIXED_MODES = OpenQuestion(
    "mixed-modes",
    "May one game use more than one of the three modes?",
    {"allowed": "Yes, unofficially.", "forbidden": "No: one mode to a game."},
    "The text says that each mode can be added alone. It neither allows nor forbids a mix.",
    ("modes.standalone",),
)
SHARED_PICK = OpenQuestion(
    "shared-pick",
    "With modes mixed, does a clan pick a province for each?",
    {
        "independent": "Yes, and the picks may name the same province or not.",
        "one-for-all": "No: one Province card serves every mode.",
        "different": "Yes, and as each uses up a card, they must all differ.",
    },
    "Each mode takes a card from the same deck, and was written as if it were the only one.",
    ("modes.standalone",),
)
PROTECTED_SEPPUKU = OpenQuestion(
    "protected-seppuku",
    "Does a figure marked as unkillable die in its own clan's Seppuku?",
    {"survives": "No. It stays, and earns no VP or honor.", "dies": "Yes, like any other."},
    "The mark does not say which effect protects the figure, so it is taken at its word.",
    ("figure.unkillable",),
)
