"""The Items, but for Tanuki Leaf, which is among the sources of Extras."""

from __future__ import annotations

from tablejudge.games.danmaku.cards.api import *

DeckCard("power", "Power", 2, "item powerup", RANGE(1), MORE_DANMAKU(1), main=EVERY_SEASON)

DeckCard("full-power", "Full Power", 4, "item powerup", RANGE(3), MORE_DANMAKU(3), lunatic="spring")

DeckCard("focus", "Focus", 3, "item defense", DISTANCE(2), main="summer autumn", lunatic="autumn")

DeckCard(
    "nimble-cloth",
    "Nimble Cloth",
    2,
    "item defense",
    ABILITY(
        Deed(
            avoid,
            when=UNDER_ATTACK,
            aim=in_turn(once_a_turn("nimble-cloth"), pay),
            shows=[Given.discard],
        )
    ),
    DISTANCE(1),
    main="autumn winter",
)


def _border(made: Attack) -> None:
    rule, is_open = "card.supernatural-border", not (made.unavoidable or made.avoided)
    gives = dict.fromkeys(seasons_in("spring summer" * is_open), "avoids the attack")
    if flip(made.play.table, made.victim, "Supernatural Border", gives, rule) in gives:
        avoid_attack(made, rule)


DeckCard(
    "supernatural-border",
    "Supernatural Border",
    3,
    "item defense powerup",
    ON_ATTACKED(_border),
    main="spring",
    lunatic="spring",
)

DeckCard(
    "mini-hakkero",
    "Mini-Hakkero",
    5,
    "item artifact",
    RANGE(3),
    ABILITY(Activation(pay_two, shows=[Given.discard])),
    main="summer",
)

DeckCard("stopwatch", "Stopwatch", 5, "item artifact", DISTANCE(1), MORE_DANMAKU(2), main="winter")


def _draws_if_in_play(play: Play) -> None:
    if not any(INSTEAD_OF_ITEM.among(play.table.incidents)):
        draw(play.table, play.target, 1, *play.rules)


DeckCard(
    "sorcerers-sutra-scroll",
    "Sorcerer's Sutra Scroll",
    5,
    "item artifact",
    PLAYED(Deed(enters_play, _draws_if_in_play, aim=aim_item)),
    DRAWS(1),
    HAND_OF(7),
    main="autumn",
    aliases=["sutra-scroll"],
)


def _elixir(table: Table, player: Player) -> None:
    gain_life(table, player, "card.hourai-elixir")


DeckCard(
    "hourai-elixir",
    "Hourai Elixir",
    5,
    "item healing artifact",
    ON_ENTRY(lambda move, player: _elixir(move.table, player)),
    AT_TURN_START(_elixir),
    lunatic="winter",
)


def _pagoda_passes(made: Attack) -> None:
    pagoda, old, new = "jeweled-pagoda", made.victim, made.play.player
    play = Play(made.play.move, card_name(pagoda), DECK[pagoda].rule)

    def passes() -> None:
        if pagoda not in old.items:
            return
        own = of_type("artifact", new.items)
        if own and not because(play.table, new, NO_ITEM_LIMIT):
            presume_discard(play, new, [pagoda, *own], "they keep the Artifact that they had")
        take_item(play, pagoda, old, new, forced=True)

    play.table.afterwards.append(passes)


DeckCard(
    "jeweled-pagoda",
    "Jeweled Pagoda",
    5,
    "item artifact",
    RANGE(1),
    UNCANCELLABLE(lambda _: True),
    ON_HIT(_pagoda_passes),
    lunatic="summer",
)


def _sword(table: Table, player: Player) -> None:
    is_falling = not (player.life or table.played)  # defeat comes once played cards have gone
    if not (is_falling or player.defeated or imposed_by(table, player, INERT_ITEMS)):
        draw_lunatic(table, player, 1, "card.seven-star-sword")


DeckCard(
    "seven-star-sword",
    "Seven Star Sword",
    5,
    "item artifact",
    IN_DRAW_STEP(_sword),
    ON_LOSS(_sword),
    lunatic="spring summer",
)


def _camera(move: Move) -> Deed:
    table, player = move.table, move.player

    def is_aimed_here(other: Play) -> bool:
        text = (
            "Since edition 1.1 cards choose players, and a counter-attack chooses nobody. "
            "The checker still lets Spirit Camera cancel whatever is aimed at its holder."
        )
        since_1_1(table, text, "edition.choosing")
        at_all = strike_everyone in other.deed.clauses
        return "danmaku" in other.types and (
            table.reads(questions.CameraAll.yes) if at_all else other.target is player
        )

    waiting = table.pause.play
    if move.discards.left or (waiting and waiting.player is not player):
        when = cancelling("a Danmaku card that is aimed at its holder", is_aimed_here)
        return Deed(cancels, when=when, aim=pay_danmaku)
    when = after("hit", "when they hit a player, or against a Danmaku card", by_self)
    return Deed(later, draws(1), when=when, aim=once_a_turn("spirit-camera"))


DeckCard(
    "spirit-camera",
    "Spirit Camera",
    5,
    "item artifact",
    ABILITY(Halves(_camera, shows=[Given.discard])),
    lunatic="spring",
)


def _mallet_reach(table: Table, player: Player, other: Player) -> str:
    is_near = distance(table, player, other) == 1
    return "" if is_near else f"With Uchide's Mallet, {player.name} attacks only at distance 1."


def _pass_mallet(play: Play) -> None:
    take_item(play, "uchides-mallet", play.player, play.target)


DeckCard(
    "uchides-mallet",
    "Uchide's Mallet",
    5,
    "item artifact",
    ABILITY(
        Deed(
            _pass_mallet,
            when=OWN_TURN,
            aim=in_turn(pay, aim_at_another),
            shows=[Given.target, Given.discard],
        )
    ),
    FIXED_DANMAKU(1),
    DAMAGE(1),
    UNAVOIDABLE(lambda _: True),
    CANNOT_ATTACK(_mallet_reach),
    lunatic="spring",
)
