"""Whose Abilities and Spell Cards a player has, through their Character and their Extras."""

from __future__ import annotations

from tablejudge.games.danmaku import questions
from tablejudge.games.danmaku.names import RECRUITERS, SOURCES
from tablejudge.games.danmaku.table import Player, Table


def lasting_rule(table: Table, player: Player, perk: str) -> str | None:
    """The rule of a lasting effect of this kind on the player, if there is one."""
    for effect in table.lasting:
        if effect.perk == perk and effect.subject in (player, None):
            return effect.rule
    return None


def silenced_by(table: Table, player: Player) -> str | None:
    """The rule that has switched the player's Abilities off, if one has."""
    if table.incident == "dream-world":
        return "incident.dream-world"
    return lasting_rule(table, player, "no-abilities")


def abilities(table: Table, player: Player) -> list[str]:
    if player.defeated or silenced_by(table, player):
        return []
    found = [player.character]
    for source, held in player.extras.items():
        if held and SOURCES[source].ability and _is_granting(table, player, source):
            found += held
    if player.copying and "koishi" in found and player.copying not in found:
        found.append(player.copying)
    return found


def granted_spells(table: Table, player: Player) -> list[str]:
    if player.defeated:
        return []
    found = [player.character]
    for source, held in player.extras.items():
        if not (held and SOURCES[source].spell and _is_granting(table, player, source)):
            continue
        if silenced_by(table, player):
            reading = table.referee.reading(questions.ABILITIES_OFF)
            if reading == "none" or (reading == "cards-only" and source in RECRUITERS):
                continue
        found += held
    return found


def spells(table: Table, player: Player) -> list[str]:
    return [] if table.incident == "spring-snow" else granted_spells(table, player)


def may_recruit(table: Table, player: Player, recruiter: str) -> bool:
    """Whether Nue's, Mamizou's or Ran's Ability recruits for this player now."""
    if recruiter not in abilities(table, player):
        return False
    return recruiter == player.character or not table.reads(questions.NESTED_SOURCE, "never")


def through_extra(player: Player, character: str) -> tuple[str, ...]:
    """The rules by which the player has this character's Ability or Spell Card, if an Extra's."""
    source = player.source_of(character)
    if source is None:
        return ()
    nested = ("recruit.nested",) if player.source_of(source) else ()
    return ("extra.grant", "extra.one-character", "extra.sources", SOURCES[source].rule, *nested)


def paused_by(table: Table, player: Player) -> tuple[str, ...]:
    """The rules that are holding back some of what the player's cards would grant."""
    rules = (silenced_by(table, player), lasting_rule(table, player, "inert-items"))
    found = tuple(filter(None, rules))
    return (*found, "recruit.switched-off", "extra.grant") if found and player.recruits else found


def _is_granting(table: Table, player: Player, source: str) -> bool:
    """Follows a source that is itself a recruit back to the card that it all rests on."""
    for _ in SOURCES:
        if source == "tanuki-leaf" and lasting_rule(table, player, "inert-items"):
            return table.reads(questions.INERT_LEAF, "works")
        parent = player.source_of(source)
        if parent is None:
            return True
        if table.reads(questions.NESTED_SOURCE, "never"):
            return False
        source = parent
    return True  # they recruited each other, which only the reading `stay` allows
