"""Short ways to write Danmaku!! scenarios in tests."""

import yaml

import tablejudge

FILLERS = {"north": "remilia", "east": "yuuka", "south": "tenshi", "west": "sanae"}
_SPARES = ("keine", "iku")


def scenario(players="", steps="", setup="", rulings=""):
    """Each argument is the inside of a YAML flow collection. Four seats are always taken."""
    given = yaml.safe_load(f"{{{players}}}")
    taken = {player.get("character") for player in given.values()}
    spares = iter(_SPARES)
    seats = {
        seat: {"character": next(spares) if filler in taken else filler} | given.get(seat, {})
        for seat, filler in FILLERS.items()
    }
    return {
        "game": "danmaku",
        "rulings": yaml.safe_load(f"{{{rulings}}}"),
        "setup": {"players": seats, **yaml.safe_load(f"{{{setup}}}")},
        "steps": yaml.safe_load(f"[{steps}]"),
    }


def resolve(*parts, **named):
    return tablejudge.resolve(scenario(*parts, **named))


def seats(outcome, key):
    """One value for each seat, clockwise from north."""
    return [player.get(key) for player in outcome.state["players"].values()]


def play(player, card, more=""):
    return f"{{play: {{player: {player}, card: {card}, {more}}}}},"


def use(player, ability, more=""):
    return f"{{use-ability: {{player: {player}, ability: {ability}, {more}}}}},"
