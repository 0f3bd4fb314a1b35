"""The phrases that cards, Spell Cards and Abilities are made of."""

from __future__ import annotations

from collections.abc import Callable

from tablejudge.core import Illegal
from tablejudge.games.danmaku.attacks import attack
from tablejudge.games.danmaku.cards import card_name
from tablejudge.games.danmaku.hands import draw
from tablejudge.games.danmaku.life import gain_life
from tablejudge.games.danmaku.names import INCIDENTS, incident_rule
from tablejudge.games.danmaku.plays import Clause, Flow, Pause, Play
from tablejudge.games.danmaku.reach import cannot_attack, how_reached, out_of_range, reach_rules
from tablejudge.games.danmaku.table import Lasting, Player

# A step may name a victim either way, where nothing else needs `target`.
VICTIM = ("attack", "target")

# Choosing players.


def victim_in_range(play: Play, boost: int = 0) -> Player:
    def objection(other: Player) -> Illegal | None:
        return out_of_range(play.table, play.player, other, boost)

    prompt = f"{play.player.name} must choose a player in range for {play.title}."
    return play.move.pick_player(_victim_keys(play), objection, prompt, *play.rules, "table.range")


def aim_in_range(play: Play) -> None:
    play.target = victim_in_range(play)


def aim_anywhere(play: Play) -> None:
    def objection(other: Player) -> Illegal | None:
        return cannot_attack(play.table, play.player, other)

    prompt = f"{play.player.name} must choose whom {play.title} attacks."
    play.target = play.move.pick_player(_victim_keys(play), objection, prompt, *play.rules)


def choose_player(
    play: Play, *, but: tuple[Player, ...] = (), keys: tuple[str, ...] = ("target",)
) -> Player:
    """Any undefeated player, except those in `but`."""

    def objection(other: Player) -> Illegal | None:
        if other.defeated:
            return Illegal(f"{other.name} is defeated, and cannot be chosen.", "life.defeat")
        if other in but:
            return Illegal(
                f"{play.title} must choose someone other than {other.name}.", *play.rules
            )
        return None

    prompt = f"{play.player.name} must choose a player for {play.title}."
    return play.move.pick_player(keys, objection, prompt, *play.rules)


def aim_at_player(play: Play) -> None:
    play.target = choose_player(play)


def aim_at_another(play: Play) -> None:
    play.target = choose_player(play, but=(play.player,))


def aim_at_victim(play: Play) -> None:
    """Another player, whom the play may go on to attack."""
    play.target = choose_player(play, but=(play.player,), keys=("target", "attack"))


def _victim_keys(play: Play) -> tuple[str, ...]:
    return VICTIM[::-1] if play.card and not play.spells else VICTIM


# Attacks.


def strike(play: Play, times: int = 1) -> Flow:
    """Attacks the player aimed at, who is in range."""
    rules = reach_rules(play.table, play.player, play.target)
    if how := how_reached(play.table, play.player, play.target):
        play.table.say(how, *rules)
    return attack(play, [play.target], *rules, times=times)


def strike_anywhere(play: Play) -> Flow:
    return attack(play, [play.target])


def strike_unavoidably(play: Play) -> Flow:
    return attack(play, [play.target], unavoidable=True)


def strike_everyone(play: Play) -> Flow:
    return attack(play, play.table.others(play.player))


def strike_if_in_range(play: Play) -> Flow:
    if refusal := out_of_range(play.table, play.player, play.target):
        play.say(f"{refusal.text} There is no attack.", *refusal.rules, headline=True)
    else:
        yield from strike(play)


def strike_back(*, times: int = 1, unavoidable: bool = False) -> Clause:
    """Attacks whoever did what the play answers, wherever they are."""

    def clause(play: Play) -> Flow:
        other, named = play.moment.actor, play.move.names("attack")
        if named and named is not other:
            raise play.refuse(f"{play.title} can attack only {other.name} here.")
        play.move.confirm(other, *VICTIM)
        return attack(play, [other], times=times, unavoidable=unavoidable)

    return clause


def must_shoot(play: Play) -> Flow:
    """Attacks a player in range, chosen now, if there is one."""
    table, player = play.table, play.player
    anyone = any(not out_of_range(table, player, other) for other in table.others(player))
    if anyone or play.move.names(*VICTIM):
        aim_in_range(play)
        yield from strike(play)
    else:
        play.say(f"Nobody is in {player.name}'s range, so there is no attack.", "table.range")


def may_shoot(play: Play) -> Flow:
    """The optional attack in range that ends many Spell Cards."""
    if play.move.names(*VICTIM):
        yield from must_shoot(play)


# Everything else.


def later(play: Play) -> Flow:
    """The rest waits its turn behind the card that it answers."""
    if waits := len(play.table.stack) > 1:
        play.say(f"The rest of {play.title} waits for what it answers to finish.", "timing.queue")
    if waits or play.table.queue:
        yield Pause(later=True)


def draws(count: int) -> Clause:
    return lambda play: draw(play.table, play.player, count, *play.rules, headline=not play.spells)


def heals(play: Play) -> None:
    gain_life(play.table, play.player, *play.rules)


def cancels(play: Play) -> None:
    other = play.moment.play
    assert other is not None
    other.cancelled = True
    play.move.take("cancel")
    spent = "limit.spell" if other.spells else "limit.danmaku" if "danmaku" in other.types else ""
    text = f"{other.whose_title} is cancelled."
    play.say(text, "timing.cancel", *filter(None, [spent]), headline=True)


def check_cancel(play: Play) -> None:
    """A step that asks for a cancel must not quietly do something else."""
    if play.move.peek("cancel") and cancels not in play.deed.clauses:
        raise play.refuse(
            f"The step asks for a cancel, and {play.title} cancels nothing.", "timing.cancel"
        )


def collects(play: Play) -> None:
    """Takes into hand the card that the play answers."""
    other = play.moment.play
    assert other is not None
    if other.card is None or other.collected:
        play.say(f"{other.title} is no longer there to be taken.")
    else:
        other.collected = True
        play.player.hand.append(other.card)
        play.say(f"{play.player.name} takes {card_name(other.card)} into hand.", headline=True)


def resolves_incident(play: Play) -> None:
    table, incident = play.table, play.table.incident
    if incident == "none":
        play.say("No incident is in play to resolve.", "turn.incident")
    else:
        table.incident = "none"
        text = f"{INCIDENTS.label(incident)} is resolved, and leaves play."
        play.say(text, "turn.incident", incident_rule(incident), headline=True)


def start_lasting(
    play: Play,
    subject: Player | None,
    text: str,
    *perks: str,
    amount: int = 1,
    this_turn: bool = False,
    rules: tuple[str, ...] = (),
) -> None:
    """Gives `subject`, or everyone, these perks until the player's next turn."""
    for perk in perks:
        effect = Lasting(perk, play.rules[0], text, play.player, subject, amount, this_turn)
        play.table.lasting.append(effect)
    until = "for the rest of this turn" if this_turn else f"until {play.player.name}'s next turn"
    play.say(f"{text} {until}.", *rules, headline=True)


def in_turn(*aims: Callable[[Play], object]) -> Callable[[Play], None]:
    """Several costs and targets, as one `aim`."""

    def aim(play: Play) -> None:
        for each in aims:
            each(play)

    return aim
