"""Rising Sun, with the three modes of the Comic Book Extras."""

from tablejudge.core import Data, Field, Game, ListOf, MapOf, Option, Record, Step
from tablejudge.games.rising_sun.cards import CATALOGUE
from tablejudge.games.rising_sun.modes import ninjas
from tablejudge.games.rising_sun.names import CLAN, PROVINCE, title
from tablejudge.games.rising_sun.orders import Orders
from tablejudge.games.rising_sun.questions import QUESTIONS
from tablejudge.games.rising_sun.setup import BLANK, SETUP, TARGET, state
from tablejudge.games.rising_sun.table import Table
from tablejudge.games.rising_sun.view import view


def _hide(table: Table, given: Data) -> None:
    table.orders = Orders(given)
    ninjas.hide(table, given)


def _strike(table: Table, given: Data) -> None:
    table.orders = Orders(given)
    ninjas.strike(table, given)


_WHO = Field("clan", CLAN, required=True)
GAME: Game[Table] = Game(
    id="rising-sun",
    title="Rising Sun",
    setup=SETUP,
    steps=[
        Step(
            "hide-ninja",
            "Hide a ninja",
            "ninja.choose",
            Record(_WHO, Field("province", PROVINCE)),
            _hide,
            lambda given: f"{title(given.get('clan', 'a clan'))} hides its ninja.",
            "clan",
        ),
        Step(
            "strike",
            "Strike with a ninja",
            "ninja.strike",
            Record(_WHO, Field("kill", MapOf(CLAN, ListOf(TARGET)))),
            _strike,
            lambda given: f"{title(given.get('clan', 'a clan'))}'s ninja strikes.",
            "clan",
        ),
    ],
    blank=BLANK,
    open_table=lambda setup, referee: Table(setup, referee, CATALOGUE),
    state=state,
    view=view,
    next_steps=lambda table: [
        Option(f"{title(name)} strikes", {"strike": {"clan": name}})
        for name, clan in table.clans.items()
        if "ninjas" in clan.picks and not clan.picks["ninjas"].revealed
    ],
    viewers=lambda setup: {clan: title(clan) for clan in setup["honor"]},
    questions=QUESTIONS,
)
