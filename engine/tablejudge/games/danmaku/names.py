"""The names of the roles, the incidents and the sources of Extra Characters."""

from __future__ import annotations

from typing import NamedTuple

from tablejudge.core import Term, Vocabulary

ROLES = Vocabulary(
    "role",
    [
        *("unknown", "heroine", "rival", "partner", "one-true-partner"),
        Term("ex-midboss", "EX Midboss"),
        *("stage-boss", "final-boss", "challenger"),
        Term("anti-heroine", "Anti-Heroine"),
        Term("ex-boss", "EX Boss", ("Extra Boss",)),
        Term("ex-boss-revealed", "EX Boss Revealed"),
        *("phantasm-boss", "true-phantasm-boss", "secret-boss", "secret-boss-discovered"),
        Term("lone-wolf", "Lone Wolf", ("Lone Fox",)),
        "tag-team",
    ],
)
# An Extra Boss's hidden role, and the one that revealing it gives.
TRUE_FORMS = {
    "ex-boss": "ex-boss-revealed",
    "phantasm-boss": "true-phantasm-boss",
    "secret-boss": "secret-boss-discovered",
    "lone-wolf": "tag-team",
}
FACE_UP = ("heroine", *TRUE_FORMS.values())

INCIDENTS = Vocabulary(
    "incident",
    [
        "none",
        Term("crisis-of-faith", "Crisis of Faith"),
        Term("crossing-to-higan", "Crossing to Higan"),
        *("dream-world", "endless-party", "eternal-night", "five-impossible-requests"),
        *("great-barrier-weakening", "great-fairy-wars", "lily-white", "lunar-wars", "overdrive"),
        *("rekindle-blazing-hell", "saigyou-ayakashi-blooming", "scarlet-weather-rhapsody"),
        *("shining-needle-castle", "spring-snow", "undefined-fantastic-object"),
        "urban-legend-outbreak",
        Term("voyage-to-makai", "Voyage to Makai"),
        "worldly-desires",
    ],
)


class Source(NamedTuple):
    """A card that recruits: what its recruits grant, and how many it holds."""

    name: str
    rule: str
    ability: bool
    spell: bool
    holds: int = 1

    @property
    def grant(self) -> str:
        if self.ability and self.spell:
            return "Ability and Spell Card"
        return "Ability only" if self.ability else "Spell Card only"


SOURCES = {
    "tag-team": Source("Tag Team", "role.tag-team", ability=True, spell=True),
    "tanuki-leaf": Source("Tanuki Leaf", "card.tanuki-leaf", ability=True, spell=True),
    "nue": Source("Nue's Ability", "character.nue", ability=True, spell=False, holds=2),
    "mamizou": Source("Mamizou's Ability", "character.mamizou", ability=True, spell=True),
    "ran": Source("Ran's Ability", "character.ran", ability=False, spell=True),
}
# The sources that are a character's Ability, under that character's id.
RECRUITERS = ("nue", "mamizou", "ran")


def role_rule(role: str) -> str:
    return f"role.{role}"


def incident_rule(incident: str) -> str:
    return f"incident.{incident}"
