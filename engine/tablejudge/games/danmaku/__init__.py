"""Danmaku!! with Lunatic Extra: edition 1.0, and what is known of 1.1 and 1.1.1."""

from __future__ import annotations

from tablejudge.games.danmaku import questions
from tablejudge.games.danmaku.cards import KINDS
from tablejudge.games.danmaku.chance import random_setup
from tablejudge.games.danmaku.rules.model.arguments import Setup
from tablejudge.games.danmaku.rules.model.editions import EDITIONS
from tablejudge.games.danmaku.rules.model.table import Table
from tablejudge.games.danmaku.rules.seats import check_setup, open_table
from tablejudge.games.danmaku.rules.turns import end_scenario
from tablejudge.games.danmaku.situations import SITUATIONS, cures, our_table
from tablejudge.games.danmaku.steps import STEPS, might_allow, offers
from tablejudge.games.danmaku.view import state, take_stock, view, viewers
from tablejudge.kit import make_game


def _finish(table: Table) -> None:
    end_scenario(table)
    take_stock(table)


GAME = make_game(
    id="danmaku",
    title="Danmaku!!",
    setup=Setup.record(),
    steps=STEPS,
    blank={
        "players": {
            "north": {"character": "remilia"},
            "east": {"character": "yuuka"},
            "south": {"character": "tenshi"},
            "west": {"character": "sanae"},
        }
    },
    open_table=open_table,
    state=state,
    view=view,
    offers=offers,
    cards=KINDS,
    questions=[questions],
    check_setup=check_setup,
    finish=_finish,
    viewers=viewers,
    might_allow=might_allow,
    random_setup=random_setup,
    situations=SITUATIONS,
    our_table=our_table,
    cures=cures,
    editions=EDITIONS,
    default_edition="1.0",
)
