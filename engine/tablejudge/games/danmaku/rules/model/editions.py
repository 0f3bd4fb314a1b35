"""What editions 1.1 and 1.1.1 are known to change, and what of that is not computed."""

from __future__ import annotations

from tablejudge.core import Edition
from tablejudge.games.danmaku.rules.model.kinds import CHARACTERS
from tablejudge.games.danmaku.rules.model.moments import PLAYS_FOR_OTHERS
from tablejudge.games.danmaku.rules.model.perks import because
from tablejudge.games.danmaku.rules.model.player import Player
from tablejudge.games.danmaku.rules.model.table import Table
from tablejudge.kit import Question

_UNREAD = (
    "Edition 1.1 reworded every card, and the new texts could not be read for this site. Apart "
    "from the changes that it names, it follows edition 1.0. If your card differs, trust the card."
)
EDITIONS = (Edition("1.0"), Edition("1.1", note=_UNREAD), Edition("1.1.1", note=_UNREAD))


def has_reached(table: Table, edition: str) -> bool:
    """A table that a program lays out with a bare `Referee` is of the first edition."""
    return bool(table.referee.edition.id) and table.referee.edition >= edition


def is_settled(table: Table, character: str, question: type[Question]) -> bool:
    edition = CHARACTERS[character].settled.get(question)
    return edition is not None and has_reached(table, edition)


def since_1_1(table: Table, text: str, rule: str) -> None:
    """Tells a reader of a later edition that something which it changed has come up."""
    if has_reached(table, "1.1"):
        table.referee.not_computed(text, rule)


def warn_of_gifts(table: Table) -> None:
    """Eirin may give cards away at a moment that no step shows."""
    for player in table.living:
        plays_for_others(table, player)


def warn_of_replaying(table: Table) -> None:
    text = "Since edition 1.1 a card is replayed, not copied. The checker still makes a copy."
    since_1_1(table, text, "edition.replaying")


def plays_for_others(table: Table, player: Player) -> tuple[str, ...]:
    """The rules that let them, which only edition 1.0 has."""
    if not has_reached(table, "1.1"):
        return because(table, player, PLAYS_FOR_OTHERS)
    if rules := because(table, player, PLAYS_FOR_OTHERS):
        text = "Since edition 1.1 Eirin gives cards away, which the checker does not compute."
        since_1_1(table, text, rules[0])
    return ()
