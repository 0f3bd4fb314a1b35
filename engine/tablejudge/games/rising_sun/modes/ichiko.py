"""The Ichiko."""

from __future__ import annotations

from collections.abc import Iterator

from tablejudge.core import Data, Illegal, Term
from tablejudge.games.rising_sun.model import news
from tablejudge.games.rising_sun.model.abilities import Held, Mode
from tablejudge.games.rising_sun.model.arguments import CLAN, PROVINCE
from tablejudge.games.rising_sun.model.moments import (
    AFTER_PROVINCE,
    AFTER_TIE,
    DELAYS_TOKEN,
    SEASON_END,
    SHOWS_PICK,
    SPARES,
    WAIVES_REPARATIONS,
    Killing,
    Tie,
    Victory,
)
from tablejudge.games.rising_sun.model.names import title, titles
from tablejudge.games.rising_sun.model.pieces import Pieces, named
from tablejudge.games.rising_sun.model.table import Pick, Table
from tablejudge.games.rising_sun.questions.ichiko import (
    IchikoAbsentWinner,
    IchikoBattleStands,
    IchikoHonorWhen,
    IchikoMustReveal,
    IchikoPredictor,
    IchikoSun,
    IchikoThreeRight,
    IchikoWinOnZero,
    NoBattleWin,
)
from tablejudge.games.rising_sun.rules.figures import present
from tablejudge.games.rising_sun.rules.honor import tie_won
from tablejudge.games.rising_sun.rules.tea_ceremony import (
    Picking,
    pick_province,
    require_mode,
    secret_pick,
    tell_pick,
)
from tablejudge.games.rising_sun.rules.tokens import award
from tablejudge.kit import Arguments, Ask, defaulting, list_of, optional


class Predict(Picking):
    winner = optional(CLAN, help="Another clan.")


_CONCEAL = defaulting(
    list_of(CLAN, unique=True),
    [],
    "Hide a prediction",
    "Clans that try not to reveal a right prediction.",
    key="conceal",
)


def predict(table: Table, given: Predict) -> None:
    clan, winner = given.clan, given.winner
    if not winner and len(table.honor) == 1:
        require_mode(table, ICHIKO, "ichiko.predict")
        text = f"{title(clan)} must name another clan, and there is none."
        raise Illegal(text, "ichiko.predict", "ichiko.not-self")
    province, name = pick_province(table, ICHIKO, given), title(clan)
    if winner == clan:
        raise Illegal(
            f"{name} cannot predict its own victory.", "ichiko.not-self", "ichiko.predict"
        )
    if not winner:
        rivals = [c for c in table.honor if c != clan and _may_name(table, clan, c, province)]
        options = (table.orders.option(title(c), c, Predict.winner, c) for c in rivals)
        prompt = f"{name} must name the clan that will win in {title(province)}."
        winner = table.orders.choose(options, prompt, "ichiko.predict", "ichiko.not-self")
    elif not _may_name(table, clan, winner, province):
        raise Illegal(f"{title(winner)} has nothing in {title(province)} yet.", "ichiko.predict")
    screen, pick, rules = table.clans[clan], Pick(province, winner), ["ichiko.single"]
    screen.picks["ichiko"] = pick
    if table.ally(clan) == winner:
        rules.append("ichiko.ally")
    if screen.returned.get("ichiko") == pick:
        rules.append("ichiko.repeat")
    tell_pick(
        table,
        clan,
        f"{name} secretly predicts that {title(winner)} will win in {title(province)}.",
        "ichiko.predict",
        *rules,
        others=f"{name} makes a secret prediction.",
    )


def _may_name(table: Table, clan: str, winner: str, province: str) -> bool:
    # A scenario that leaves the province off its table has not said who is there.
    there = province not in table.provinces or winner in present(table, province)
    return there or table.reads(IchikoAbsentWinner.allowed, clan)


def _predictions(table: Table, province: str) -> Iterator[tuple[str, Pick]]:
    for clan in table.honor:
        if (pick := table.clans[clan].picks.get("ichiko")) and pick.province == province:
            yield clan, pick


def _failure(table: Table, clan: str, pick: Pick, victory: Victory) -> str:
    """Why a prediction does not pay. Until it does, even the questions it raises are secret."""
    return _flaw(table, clan, pick, victory, clan) or _flaw(table, clan, pick, victory, None)


def _flaw(table: Table, clan: str, pick: Pick, victory: Victory, only: str | None) -> str:
    battle = table.battle
    if pick.winner != victory.victor:
        return f"{title(pick.winner)} did not win"
    if not battle:
        if table.reads(NoBattleWin.does_not_count, only):
            return "there was no battle"
    elif not battle.winning_force and table.reads(IchikoWinOnZero.does_not_count, only):
        return "the battle was won with no force"
    elif table.reads(
        IchikoPredictor.absent if clan in battle.clans else IchikoPredictor.present, only
    ):
        return f"it was {'' if clan in battle.clans else 'not '}in the battle"
    if clan in table.orders.get(_CONCEAL):
        if table.reads(IchikoMustReveal.compulsory, only):
            raise Illegal(f"{title(clan)} predicted rightly, and must reveal it.", "ichiko.reward")
        return "it keeps its cards hidden"
    return ""


def _foretold(table: Table, mode: Held, victory: Victory) -> bool:
    predictions = _predictions(table, victory.province)
    return any(not _failure(table, clan, pick, victory) for clan, pick in predictions)


def _reveal(table: Table, mode: Held, victory: Victory) -> None:
    table.orders.get(_CONCEAL)  # hiding a wrong prediction is no offence
    right, where = [], title(victory.province)
    for clan, pick in _predictions(table, victory.province):
        if why := _failure(table, clan, pick, victory):
            text = f"{title(clan)}'s prediction for {where} does not pay: {why}."
            table.say(text, "ichiko.reward", headline=True, only=clan, news=news.GAINS(text))
            continue
        table.clans[clan].picks["ichiko"] = pick._replace(revealed=True)
        right.append(clan)
        text = f"{title(clan)} reveals its prediction that {title(pick.winner)} wins in {where}."
        table.say(text, "ichiko.reward", *["ichiko.ally"] * (table.ally(clan) == pick.winner))
    if len(right) > 2 and table.reads(IchikoThreeRight.victor_keeps):
        award(table, victory, "ichiko.tie")
    elif right:
        taker = _break_tie(table, right) if len(right) > 1 else right[0]
        award(table, victory._replace(taker=taker), "ichiko.reward")


def _break_tie(table: Table, right: list[str]) -> str:
    if table.reads(IchikoHonorWhen.at_prediction):
        right = sorted(right, key=table.honor_at_tea.index)
    first, *beaten = right
    text = f"{titles(right)} predicted the same. Of these, {title(first)} has most honor."
    told = news.ASIDES(f"{titles(right)} predicted alike, and {title(first)} has most honor.")
    table.say(text, "ichiko.tie", "honor.ties", news=told)
    bonus = AFTER_TIE.holders(table.abilities_of(first))
    if bonus and table.reads(IchikoSun.applies):
        tie_won(table, Tie(first, tuple(beaten)))
    return first


def _voided(table: Table, mode: Held, victory: Victory) -> bool:
    return _foretold(table, mode, victory) and table.reads(IchikoBattleStands.void)


def _spare_if_voided(table: Table, mode: Held, killing: Killing) -> Pieces:
    victory = Victory(killing.province, killing.killer, killing.killer, fought=True)
    if killing.cause == "battle-outcome" and killing.victims and _voided(table, mode, victory):
        text = f"The victory was foretold, which spares {named(killing.victims)}."
        table.say(text, "ichiko.reward", news=news.FIGURES(text))
        return killing.victims
    return ()


def _return_cards(table: Table, mode: Held) -> None:
    for clan in table.clans.values():
        clan.returned.pop("ichiko", None)
        if pick := clan.picks.pop("ichiko", None):
            clan.returned["ichiko"] = pick._replace(revealed=False)
    table.say("All prediction cards go back to their decks.", "ichiko.return")


class _Prediction(Arguments):
    province = optional(PROVINCE)
    winner = optional(CLAN)


_SHOWN = optional(
    _Prediction.value(), key="prediction", computed=True, secret=secret_pick("ichiko")
)


def _show(table: Table, mode: Held, clan: str, pick: Pick) -> tuple[Data, str]:
    both = _Prediction.province.stating(pick.province) | _Prediction.winner.stating(pick.winner)
    return _SHOWN.stating(_Prediction(both)), f"{title(clan)} predicts {title(pick.winner)}"


ICHIKO: Mode = Mode(
    Term("ichiko", "The Ichiko"),
    SHOWS_PICK(_show),
    DELAYS_TOKEN(_foretold),
    SPARES(_spare_if_voided),
    WAIVES_REPARATIONS(_voided),
    AFTER_PROVINCE(_reveal),
    SEASON_END(_return_cards),
    step="predict",
    duty="make a prediction",
    doing="makes its prediction",
    compelled_by=["ichiko.predict", "ichiko.single"],
    shown_as=_SHOWN,
    asks=[Ask(_CONCEAL, ["resolve"])],
)
