"""How far a rule or an answer can be trusted, in a reader's words."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from tablejudge.content.model import Rule, Rulebook
from tablejudge.core.messages import phrase, t


class Standing(NamedTuple):
    label: str
    meaning: str


# These say what a rule rests on, and never whose words it is in: only `whose_words` says that.
STANDINGS = {
    "official": Standing(
        phrase("Based on the publisher's text"), phrase("The publisher's text says so.")
    ),
    "derived": Standing(
        phrase("Inferred from the publisher's text"),
        phrase("It follows from the publisher's text, which does not spell it out."),
    ),
    "second-hand": Standing(
        phrase("Based on a fan's copy"),
        phrase("It comes from a fan's copy or translation of the publisher's text."),
    ),
    "editorial": Standing(
        phrase("This site's reading"), phrase("It is this site's own reading, not the publisher's.")
    ),
}


def whose_words(book: Rulebook, rules: Collection[Rule]) -> str:
    """Of some of a game's rules. One with no engine, or with printed numbers, may be a copy."""
    printed = {rule.is_printed for rule in rules if rule.number}
    if True in printed:
        if False in printed:
            return t(
                "The rule numbers are the rulebook's own, except on a page that says otherwise."
            )
        return t("The rule numbers are the rulebook's own.")
    if any(rule.is_printed for rule in book.rules.values()):
        return t("The numbers on this page are not the rulebook's.") if printed else ""
    if book.has_engine:
        return t("The wording and the rule numbers are this site's own.")
    return t("The rule numbers are this site's own.") if printed else ""
