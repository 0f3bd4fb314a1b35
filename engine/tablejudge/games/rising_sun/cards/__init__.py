"""Every ability in the game, by id."""

from tablejudge.games.rising_sun.ability import Ability
from tablejudge.games.rising_sun.modes.ninjas import NINJAS
from tablejudge.games.rising_sun.names import CLANS

CATALOGUE = {
    ability.id: ability
    for ability in (
        NINJAS,
        *(Ability(clan, "clan") for clan in CLANS),
        Ability("river-dragon", "monster", force=5),
    )
}
