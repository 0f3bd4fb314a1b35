"""Playing a card from the hand."""

from __future__ import annotations

from tablejudge.core import Illegal
from tablejudge.games.danmaku.rules.abilities import use_named_ability
from tablejudge.games.danmaku.rules.items import put_into_play
from tablejudge.games.danmaku.rules.model import news
from tablejudge.games.danmaku.rules.model.arguments import Given, Played
from tablejudge.games.danmaku.rules.model.copies import pull
from tablejudge.games.danmaku.rules.model.editions import plays_for_others
from tablejudge.games.danmaku.rules.model.grants import paused_by
from tablejudge.games.danmaku.rules.model.kinds import DECK, UNKNOWN, DeckCard, card_name
from tablejudge.games.danmaku.rules.model.moments import (
    ABILITY,
    BANNED,
    FIXED_DANMAKU,
    MORE_DANMAKU,
    NO_DANMAKU_LIMIT,
    ON_ANNOUNCING,
    PLAYED,
    Activation,
    Halves,
    Use,
)
from tablejudge.games.danmaku.rules.model.perks import because, bonuses, danmaku_limit, in_force
from tablejudge.games.danmaku.rules.model.table import Deed, Flow, Move, Play
from tablejudge.games.danmaku.rules.reach import aim_at_player
from tablejudge.games.danmaku.rules.spell_cards import Means, activate
from tablejudge.games.danmaku.rules.timing import (
    announce,
    check_cancel,
    launch,
    safe_from_cancels,
    wait_for_timing,
)


def play_card(move: Move) -> None:
    card = DECK[move.get(Played.card)]
    if ABILITY in card.hooks and _is_in_play(move, card.id):
        use_named_ability(move, card.id)
        return
    use = use_of(card)
    use = use.pick(move) if isinstance(use, Halves) else use
    if isinstance(use, Activation):
        activate(
            move, Means(card.name, (card.rule,), _check_card, _leave_hand, use.captures, card.id)
        )
    else:
        _play(move, card.id, use)


def play_at_once(move: Move, card: str, *rules: str) -> Flow:
    """Plays an Action that is not from the hand, whoever's turn it is and outside the limit."""
    move.player.hand.insert(0, card)
    use = use_of(DECK[card])
    use = use.pick(move) if isinstance(use, Halves) else use
    assert isinstance(use, Deed)
    play = Play(move, card_name(card), DECK[card].rule, *rules)
    play.deed, play.card, play.types = use, card, use.types or DECK[card].types
    if use.when and "action" not in play.types:
        raise play.refuse(f"{play.title} can be played here only as an Action.")
    _check_card(play)
    play.uncancellable = (*(play.rules if use.uncancellable else ()), *safe_from_cancels(play))
    _leave_hand(play)
    play.say(f"{move.player.name} plays {play.title} at once.", headline=True)
    return announce(play)


def use_of(card: DeckCard) -> Use:
    """An Item that declares nothing else simply enters play."""
    return next(iter(PLAYED.of(card)), _PLAIN_ITEM)


def _is_in_play(move: Move, item: str) -> bool:
    """A step may `play` an Item that is already in play, meaning to use it."""
    player = move.table.once_settled().players[move.player.seat]
    return item in player.items + move.player.items and item not in player.hand


def _play(move: Move, card: str, use: Deed) -> None:
    table, player = move.table, move.player
    play = Play(move, card_name(card), DECK[card].rule)
    play.deed = use
    play.card = card if use.from_hand else None
    play.types = use.types or DECK[card].types
    check_cancel(play)
    for each in in_force(table, player, ON_ANNOUNCING):
        each.effect(play)
    wait_for_timing(play)
    _check_card(play)
    rules = _count_danmaku(play) if "danmaku" in play.types and not use.unlimited else ()
    own = play.rules if use.uncancellable else ()
    play.uncancellable = (*own, *safe_from_cancels(play))
    _leave_hand(play)
    timing = "timing.reaction" if use.when else "turn.main"
    verb = "plays" if use.from_hand else "copies"
    text = f"{player.name} {verb} {play.title}."
    table.say(text, *play.rules, timing, *rules, headline=True, news=news.ATTEMPTS(text))
    launch(play)


def _check_card(play: Play) -> None:
    table, player, card = play.table, play.player, play.card
    player.check_undefeated()
    if card and card not in player.hand:
        hint = " Name the Main deck's top cards to draw them." if UNKNOWN in player.hand else ""
        hint = " One is on the discard pile." * (card in table.discard_pile) + hint
        text = f"{player.name} does not hold {card_name(card)}.{hint}"
        only = player.seat if player.hand else None
        table.referee.call_bluff(Illegal(text, "table.hand", DECK[card].rule, only=only))
        player.hand[-1] = card
    for card_type in sorted(play.types):
        if banned := because(table, player, BANNED[card_type]):
            raise play.refuse(f"{card_type.capitalize()} cards cannot be played now.", *banned)


def _leave_hand(play: Play) -> None:
    if play.card:
        play.card = pull(play.player.hand, play.card)


def _count_danmaku(play: Play) -> tuple[str, ...]:
    """Counts the card against the limit, and gives the rules that set it."""
    table, player = play.table, play.player
    added = ("table.bonuses",) if bonuses(table, player, MORE_DANMAKU)[1:] else ()
    perks = because(table, player, MORE_DANMAKU, FIXED_DANMAKU, NO_DANMAKU_LIMIT)
    rules = ("limit.danmaku", *perks, *added, *paused_by(table, player))
    limit = danmaku_limit(table, player)
    if player.danmaku_played >= limit and not because(table, player, NO_DANMAKU_LIMIT):
        text = f"{player.name}'s Danmaku limit is {limit}, "
        text += f"and they have played {player.danmaku_played} this round."
        raise play.refuse(text, *rules, "turn.round")
    player.danmaku_played += 1
    return rules


def aim_item(play: Play) -> None:
    named = play.move.names(Given.target)
    if named and named is not play.player and not plays_for_others(play.table, play.player):
        raise play.refuse(
            f"{play.player.name} can play an Item only in front of themselves.", "turn.main"
        )
    if named:
        aim_at_player(play)


def enters_play(play: Play) -> None:
    assert play.card is not None
    helper = plays_for_others(play.table, play.player) * (play.target is not play.player)
    play.collected = True
    put_into_play(play.move, play.target, play.card, *play.rules, *helper)


_PLAIN_ITEM = Deed(enters_play, aim=aim_item)
