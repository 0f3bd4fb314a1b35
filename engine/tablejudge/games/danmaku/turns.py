"""The start of the game, and the passing of the turn."""

from __future__ import annotations

from tablejudge.core import Illegal
from tablejudge.games.danmaku.defeat import clean_up
from tablejudge.games.danmaku.grants import paused_by
from tablejudge.games.danmaku.hands import draw, trim
from tablejudge.games.danmaku.incidents import incident_step
from tablejudge.games.danmaku.life import gain_life
from tablejudge.games.danmaku.move import Move
from tablejudge.games.danmaku.perks import BASE_HAND, because, max_hand, report_gaps, total
from tablejudge.games.danmaku.plays import Flow
from tablejudge.games.danmaku.sources import recruit_at_game_start, refresh_nue
from tablejudge.games.danmaku.table import Player, Table
from tablejudge.games.danmaku.timing import begin, settle


def start_game(move: Move) -> None:
    table = move.table
    if table.moves:
        raise Illegal("The game has already started.", "table.start")
    table.game_is_starting = True
    text = "The game starts, with the hands that the scenario gives."
    table.say(text, "table.start", "table.seats", "extra.one-character", headline=True)
    recruit_at_game_start(move)


def end_turn(move: Move) -> None:
    table = move.table
    settle(table)
    if not table.living:
        raise Illegal("Everyone is defeated, so no turn follows.", "life.defeat")
    table.moments.clear()
    table.checkpoint()
    table.game_is_starting = False
    begin(move, _pass_turn(move))


def _pass_turn(move: Move) -> Flow:
    table = move.table
    table.say(f"{table.turn.name} ends their main step.", "turn.steps", headline=True)
    for player in table.clockwise(table.turn):
        if len(player.hand) > BASE_HAND:
            rules = (*because(table, player, "hand-of", "max-hand"), *paused_by(table, player))
            size = max_hand(table, player)
            if len(player.hand) <= size:
                text = f"{player.name}'s max hand size is {size}, so they discard nothing."
                table.say(text, "turn.discard", "table.hand", *rules)
            trim(move, player, size, "turn.discard", "table.hand", *rules)
    for player in table.clockwise(table.turn):
        refresh_nue(move, player)
    for player in table.players.values():
        player.was_hit = player.was_wounded = False
        player.used.clear()
    table.lasting = [effect for effect in table.lasting if not effect.this_turn]
    _start_turn(table, _next_player(table))
    incident_step(move)
    yield from clean_up(move)
    if not table.turn.defeated:
        _draw_step(table, table.turn)


def _next_player(table: Table) -> Player:
    table.is_extra_turn = table.extra_turn_due and not table.turn.defeated
    table.extra_turn_due = False
    if table.is_extra_turn:
        return table.turn
    seats, player = [*table.players.values()], table.turn
    while True:
        player = seats[(seats.index(player) + 1) % len(seats)]
        if player.defeated:
            _end_lasting(table, player)
            continue
        frozen, player.skips_next = player.skips_next, False
        if frozen and player.skipped_last:
            table.say(f"{player.name} cannot skip two turns running.", "turn.skip")
        player.skipped_last = frozen and not player.skipped_last
        if not player.skipped_last:
            return player
        table.say(f"{player.name} skips this turn.", "turn.skip", "character.cirno")


def _start_turn(table: Table, player: Player) -> None:
    table.turn, table.turn_is_starting, table.just_drawn = player, True, []
    player.round += 1
    player.danmaku_played, player.spells_used = 0, []
    text = f"{player.name}'s turn starts, and their Danmaku and Spell Card limits refresh."
    table.say(text, "turn.steps", "turn.round")
    _end_lasting(table, player)
    if rules := because(table, player, "heals-each-turn"):
        gain_life(table, player, *rules)
    report_gaps(table, player, "turn-start")


def _end_lasting(table: Table, owner: Player) -> None:
    ended = {(effect.text, effect.rule): None for effect in table.lasting if effect.owner is owner}
    table.lasting = [effect for effect in table.lasting if effect.owner is not owner]
    for text, rule in ended:
        table.say(f"This no longer holds: {text}.", rule)


def _draw_step(table: Table, player: Player) -> None:
    count = 2 + total(table, player, "draws")
    draw(table, player, count, "turn.steps", *because(table, player, "draws"))
    table.just_drawn = player.hand[-count:]
    report_gaps(table, player, "draw-step")
