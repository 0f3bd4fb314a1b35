"""Activating a Spell Card: whose it is, whether the player may, and when."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tablejudge.core import Choice, Illegal
from tablejudge.games.danmaku import questions
from tablejudge.games.danmaku.rules.model.arguments import Given
from tablejudge.games.danmaku.rules.model.editions import is_settled
from tablejudge.games.danmaku.rules.model.grants import (
    granted_spells,
    imposed_by,
    paused_by,
    through_extra,
)
from tablejudge.games.danmaku.rules.model.kinds import (
    CHARACTERS,
    SOURCES,
    character_rule,
    given_name,
    spell_title,
    types_in,
)
from tablejudge.games.danmaku.rules.model.moments import NO_SPELLS, SPELL, Loan
from tablejudge.games.danmaku.rules.model.player import Player
from tablejudge.games.danmaku.rules.model.table import Deed, Move, Play, Table
from tablejudge.games.danmaku.rules.timing import (
    check_cancel,
    launch,
    safe_from_cancels,
    wait_for_timing,
)


class Means(NamedTuple):
    """A way to activate a Spell Card. `check` refuses it, and `pay` takes its cost."""

    title: str
    rules: tuple[str, ...]
    check: Callable[[Play], None]
    pay: Callable[[Play], object] | None
    captures: bool  # another player's Spell Card
    card: str | None = None  # an Invocation card
    ability: str | None = None  # the character whose Ability it is


def activate(move: Move, means: Means) -> None:
    captured = means.captures
    spells = _choose_spells(move, means, captured)
    rules = (*map(character_rule, reversed(spells)), *means.rules)
    play = Play(move, spell_title(spells[-1]), *rules)
    deed = spell_of(spells[-1])
    assert isinstance(deed, Deed)
    play.spells, play.deed, play.card = spells, deed, means.card
    play.types = types_in("invocation" if means.card else "")
    check_cancel(play)
    try:
        wait_for_timing(play)
    except Illegal as refusal:
        if move.table.referee.step != move.number:  # it is an earlier step that is refused
            raise
        _check(play, means, captured)  # a better reason, if there is one
        raise Illegal(refusal.text, *refusal.rules, "spell.timing") from None
    access = _check(play, means, captured)
    table, player = play.table, play.player
    sure = safe_from_cancels(play)
    is_safe = play.deed.uncancellable
    is_safe = is_safe and not (spells[1:] and table.reads(questions.BorrowedSafety.open))
    play.uncancellable = (*(play.rules[:1] if is_safe else ()), *sure)
    play.source = None if captured or spells[1:] else player.source_of(spells[0])
    cost = Play(move, means.title, *means.rules)
    cost.card = means.card
    if means.pay:
        means.pay(cost)
    play.card = cost.card  # the very copy that left the hand
    player.spells_used.append(spells[0])
    through = "".join(f", through {spell_title(spell)}" for spell in spells[:-1])
    text = f"{player.name} uses {means.title} to activate {given_name(spells[-1])}'s Spell Card"
    play.say(f"{text}, {play.title}{through}.", "spell.activate", "limit.spell", *access)
    launch(play)


# Whose Spell Card.


def spell_of(character: str) -> Deed | Loan:
    [spell] = SPELL.of(CHARACTERS[character])
    return spell


def _names_its_spell(table: Table, ability: str) -> bool:
    question = questions.AbilityActivates
    return is_settled(table, ability, question) or table.reads(question.her_own)


def _is_loan(character: str) -> bool:
    return isinstance(spell_of(character), Loan)


def _could_lend(table: Table, borrower: str, wanted: str) -> bool:
    loan = spell_of(borrower)
    return isinstance(loan, Loan) and (not loan.whose or loan.whose(table) == wanted)


def _choose_spells(move: Move, means: Means, captured: bool) -> list[str]:
    """The Spell Card to be performed, after any through which it is reached."""
    spells = [_borrow(move, means.rules, [])] if captured else [_choose_own(move, means)]
    while isinstance(loan := spell_of(spells[-1]), Loan):
        if CHARACTERS[spells[-1]].restricted and (captured or spells[1:]):
            raise _restricted(spells[-1], means.rules)
        if captured or spells[1:]:
            _check_borrowed_again(move, spells[-1], captured and not spells[1:], means.rules)
        rules = (character_rule(spells[-1]),)
        if not loan.whose:
            spells.append(_borrow(move, rules, spells))
            continue
        title, lent, named = spell_title(spells[-1]), loan.whose(move.table), move.take(Given.spell)
        if lent is None:
            raise Illegal(f"{title} has no Spell Card to use, as nobody has been picked.", *rules)
        if named not in (None, lent):
            raise Illegal(f"{title} uses only {given_name(lent)}'s Spell Card.", *rules)
        spells.append(lent)
    return spells


def _check_borrowed_again(move: Move, spell: str, captured: bool, rules: tuple[str, ...]) -> None:
    """A Spell Card that only borrows another has no timing of its own to be used at."""
    if captured or move.table.reads(questions.BorrowAgain.forbidden):
        text = f"{given_name(spell)}'s {spell_title(spell)} has no timing of its own, "
        raise Illegal(f"{text}so no other player can use it.", character_rule(spell), *rules)


def _choose_own(move: Move, means: Means) -> str:
    table, player = move.table, move.player
    named = move.peek(Given.spell)
    if named:
        spell = spell_of(named)
        if not player.has(named) and not (isinstance(spell, Deed) and spell.when):
            table.settle()  # what is waiting may yet recruit it
        borrowers = [s for s in CHARACTERS if _is_loan(s) and s in granted_spells(table, player)]
        if borrowers and not player.has(named) and (table.holder(named) or move.peek(Given.target)):
            return max(borrowers, key=lambda borrower: _could_lend(table, borrower, named))
        move.take(Given.spell)
        return named
    if means.ability and _names_its_spell(table, means.ability):
        return means.ability
    then = table.once_settled() if table.stack else table
    held = [*granted_spells(table, player), *granted_spells(then, then.players[player.seat])]
    held = [*dict.fromkeys([player.character, *held])]
    choices = [
        Choice(f"{given_name(s)}: {spell_title(s)}", s, Given.spell.stating(s)) for s in held
    ]
    choices = move.workable(choices, move.would_be_legal)
    prompt = f"{player.name} has several Spell Cards, and must choose one."
    return move.ask(choices, prompt, "spell.activate", "recruit.activate", "extra.grant")


def _borrow(move: Move, rules: tuple[str, ...], chain: list[str]) -> str:
    """Chooses another player, and gives their Character."""
    table, player = move.table, move.player
    named = move.peek(Given.spell)
    if named and named not in (p.character for p in table.players.values()):
        table.settle()
        refuse_extra(move, named, *rules)
        raise Illegal(f"{given_name(named)} is no player's Character.", *rules, "extra.not-chosen")

    def objection(other: Player) -> Illegal | None:
        if other is player or other.character in chain:
            return Illegal(f"{player.name} must choose a player other than {other.name}.", *rules)
        lends_on = _is_loan(other.character) and move.names(Given.target)
        if named and other.character != named and not lends_on:
            return Illegal(f"{given_name(named)} is not {other.name}'s Character.", *rules)
        return None

    prompt = f"Whose Character's Spell Card does {player.name} use?"
    viable = move.would_be_legal
    other = move.pick_player((Given.target,), objection, prompt, *rules, viable=viable)
    if named == other.character:
        move.take(Given.spell)
    if other.recruits:
        text = f"Choosing {other.name} reaches {given_name(other.character)}, their Character, "
        table.say(f"{text}and none of their Extras.", "extra.not-chosen", *rules)
    return other.character


def refuse_extra(move: Move, character: str, *rules: str) -> None:
    """Choosing a player or their Character never reaches an Extra Character."""
    holder = move.table.holder(character)
    if holder and holder.character != character:
        text = f"{given_name(character)} is {holder.name}'s Extra Character, and choosing a player "
        text += "or their Character never reaches an Extra."
        raise Illegal(text, "extra.not-chosen", "extra.one-character", *rules)


# Whether the player may.


def _check(play: Play, means: Means, captured: bool) -> tuple[str, ...]:
    """Refuses the activation, or gives the rules that allow it."""
    table, player, spells = play.table, play.player, play.spells
    means.check(play)
    if barred := imposed_by(table, player, NO_SPELLS):
        during = next(each.name for each in table.incidents if each.rule == barred)
        text = f"No Spell Card can be activated during {during}."
        raise play.refuse(text, barred, *through_extra(player, spells[0]))
    rules = () if captured else _check_access(play, means)
    loans = [loan for loan in map(spell_of, spells) if isinstance(loan, Loan)]
    is_barred = CHARACTERS[spells[-1]].restricted and (captured or spells[1:])
    if is_barred and not any(loan.waives and table.reads(loan.waives) for loan in loans):
        raise _restricted(spells[-1], play.rules)
    for loan, reached in zip(loans, spells[1:], strict=True):
        if loan.check:
            loan.check(play, reached)
    if player.spells_used:
        several = spells[0] not in player.spells_used and player.recruits
        if not (several and table.reads(questions.SpellLimit.one_each)):
            text = f"{player.name} has already activated a Spell Card this round."
            raise play.refuse(text, "limit.spell", "turn.round", *rules)
    return rules


def _check_access(play: Play, means: Means) -> tuple[str, ...]:
    table, player, spell = play.table, play.player, play.spells[0]
    name, source = given_name(spell), player.source_of(spell)
    if means.ability and _names_its_spell(table, means.ability):
        if spell != means.ability:
            raise play.refuse(f"{means.title} activates only her own.", "recruit.activate")
        return ("recruit.activate",)
    if spell == player.character:
        return ("extra.one-character",) if player.recruits else ()
    if source is None:
        holder = table.holder(spell)
        theirs = ("extra.not-chosen",) if holder and holder.source_of(spell) else ()
        text = f"{name} is neither {player.name}'s Character nor one of their Extra Characters."
        raise play.refuse(text, "spell.activate", "extra.grant", "extra.one-character", *theirs)
    rules = (*through_extra(player, spell), "recruit.activate")
    if not SOURCES[source].spell:
        text = f"{SOURCES[source].name} grants {name}'s Ability, and not her Spell Card."
        raise play.refuse(text, *rules, "extra.independent")
    if spell not in granted_spells(table, player):
        text = f"{SOURCES[source].name} is not granting {name}'s Spell Card at present."
        raise play.refuse(text, *rules, *paused_by(table, player))
    if not means.ability and table.reads(questions.InvokeRecruit.no):
        raise play.refuse(f"{means.title} reaches only {player.name}'s Character.", *rules)
    if CHARACTERS[spell].restricted:
        is_open = not is_settled(table, spell, questions.RestrictedSpell)
        if is_open and table.reads(questions.RestrictedSpell.forbidden):
            raise _restricted(spell, ("recruit.restricted",))
        rules = (*rules, "recruit.restricted")
    return (*rules, *paused_by(table, player))


def _restricted(spell: str, rules: tuple[str, ...]) -> Illegal:
    text = f"No other player can use {given_name(spell)}'s {spell_title(spell)}."
    return Illegal(text, character_rule(spell), *rules)
