"""The table, and what is under way on it: moves, plays, attacks, and the events that they leave."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, Self, TypeAlias

from tablejudge.core import Data, Dice, Field, Illegal, News, Referee, listing
from tablejudge.games.danmaku.rules.model import news
from tablejudge.games.danmaku.rules.model.arguments import Actor, Setup
from tablejudge.games.danmaku.rules.model.choices import Choices
from tablejudge.games.danmaku.rules.model.copies import Copy
from tablejudge.games.danmaku.rules.model.hauls import opening_hauls
from tablejudge.games.danmaku.rules.model.kinds import (
    CHARACTERS,
    HEROINE,
    INCIDENTS,
    NO_INCIDENT,
    CardType,
    Incident,
    Part,
    types_in,
)
from tablejudge.games.danmaku.rules.model.player import EventKind, Lasting, Player
from tablejudge.games.danmaku.rules.model.result import Result
from tablejudge.kit import Argument, Omission, Reading, copied, reactions


class Pause(NamedTuple):
    """What is open to a reaction: a play to cancel, or attacks to avoid.

    A `window` is open only to `player`, and only for a trigger that names it.
    """

    play: Play | None = None
    attacks: tuple[Attack, ...] = ()
    window: Literal["", "hit", "turn", "flip"] = ""
    player: Player | None = None
    hit: Attack | None = None


Flow: TypeAlias = Iterator[Pause | reactions.Later]


class Table(reactions.Table[Pause]):
    headlines = news.EFFECTS

    def __init__(self, setup: Setup, referee: Referee) -> None:
        super().__init__(referee)
        self.setup = setup
        self.players = {seat: Player(seat, given) for seat, given in setup.players.items()}
        first = next(iter(self.living or self.players.values()))
        self.turn = self.players[setup.turn or first.seat]
        self.hauls = opening_hauls(setup.incident, setup.data)  # by each incident in play
        self.result = Result()
        self.deck: list[str] = [Copy(card, lunatic=False) for card in setup.deck]
        self.lunatic_deck: list[str] = [Copy(card, lunatic=True) for card in setup.lunatic_deck]
        self.discard_pile = setup.discard or []
        self.rest_of_deck = setup.rest_of_deck
        self.flips = setup.flips
        self.newly_discarded: list[str] = []
        self.played: list[Play] = []  # whose cards are on their way to the discard pile
        self.afterwards: list[Callable[[], None]] = []  # due once nothing waits to resolve
        # By rule: something unsaid has mattered, perhaps only to who holds which card.
        self.supposed: list[tuple[str, bool]] = []
        self.dice = Dice(setup.seed)
        seated = {c for p in self.players.values() for c in (p.character, *p.recruits)}
        self.unused = {*default_pile()} - seated if setup.unused is None else {*setup.unused}
        self.dismissed: set[str] = set()  # in this scenario, and not recruited since
        self.rejected: dict[str, Player] = {}  # who last put each card back
        self.lasting: list[Lasting] = []
        # The turn.
        self.game_is_starting = False
        self.turn_is_starting = True  # nothing has been played in it yet
        self.main_step_is_over = False
        self.just_drawn: list[str] = []  # in this turn's draw step
        self.extra_turn_due = False
        self.is_extra_turn = False
        self.events: list[Event] = []  # since the last Action
        self.moves: list[Move] = []
        self.final_figures: dict[str, Data] = {}  # by seat, once the scenario has ended

    def copy_at_rest(self, referee: Referee) -> Self:
        table = super().copy_at_rest(referee)
        table.dice = copied(self.dice)
        twin = {player: copied(player) for player in self.players.values()}
        for player in twin.values():
            player.extras = {source: [*held] for source, held in player.extras.items()}
        table.players = {player.seat: player for player in twin.values()}
        table.turn = twin[self.turn]
        table.rejected = {card: twin[player] for card, player in self.rejected.items()}
        table.lasting = [
            effect._replace(
                owner=twin[effect.owner], subject=effect.subject and twin[effect.subject]
            )
            for effect in self.lasting
        ]
        return table

    def on_settled(self) -> None:
        """Nothing that a step says is dropped in silence."""
        for move in self.moves:
            if not move.is_closed and (keys := move.unheard()):
                self.referee.step = move.number
                given = listing(f"“{move.fields[key].title}”" for key in keys)
                text = (
                    f"The step gives more under {given} than its effect uses, and that is ignored."
                )
                self.say(text, "table.fragment", news=news.EFFECTS(text))
            move.is_closed = True

    @property
    def pause(self) -> Pause:
        return self.paused_at or Pause()

    @property
    def incidents(self) -> list[Incident]:
        return [INCIDENTS[incident] for incident in self.hauls]

    @property
    def incident(self) -> Incident:
        """The first of those in play, which brought any others."""
        return INCIDENTS[next(iter(self.hauls), NO_INCIDENT)]

    @property
    def living(self) -> list[Player]:
        return [player for player in self.players.values() if not player.defeated]

    @property
    def heroine(self) -> Player | None:
        return next((player for player in self.living if player.role == HEROINE), None)

    def clockwise(self, first: Player) -> Iterator[Player]:
        """The undefeated players, starting with `first`."""
        seats = [*self.players.values()]
        start = seats.index(first)
        return (player for player in seats[start:] + seats[:start] if not player.defeated)

    def others(self, player: Player) -> list[Player]:
        return [other for other in self.clockwise(player) if other is not player]

    def holder(self, character: str) -> Player | None:
        """Whoever has this card, as their Character or as an Extra."""
        return next((player for player in self.players.values() if player.has(character)), None)

    def has_ruling(self, reading: Reading) -> bool:
        """As `reads`, where nothing in the outcome turns on it yet."""
        question = reading.question
        return self.referee.rulings.get(question.id, question.default) == reading.id


def default_pile() -> list[str]:
    return [name for name, character in CHARACTERS.items() if character.shuffled_in]


# Makes a step. A rehearsal that makes it again passes on what the first time found out.
Maker: TypeAlias = Callable[[Table, Data, dict[str, bool]], None]


class Move(Choices):
    """One step, with what is left of its arguments."""

    def __init__(self, table: Table, given: Data, make: Maker, verdicts: dict[str, bool]) -> None:
        super().__init__(table.referee, given, table.players)
        self.table = table
        self.number = table.referee.step
        self.is_closed = False  # no more of its arguments will be needed
        self.fields: dict[str, Field] = {}  # of its step
        self._make = make
        self._verdicts = verdicts

    @property
    def player(self) -> Player:
        return self.players[self.get(Actor.player)]

    def again(self, table: Table) -> None:
        self._make(table, self.given | self.filled, self._verdicts)

    def would_be_legal(self, more: Data) -> bool:
        """Whether this step would be legal with these arguments added."""

        def make(table: Table, given: Data) -> None:
            self._make(table, given, {})

        # Kept, or each Graze in a chain would try all those before it again.
        given = self.given | self.filled | more
        if (key := repr(given)) not in self._verdicts:
            self._verdicts[key] = self.table.allows(lambda table: table.try_step(make, given))
        return self._verdicts[key]


class Play:
    """A card played, a Spell Card activated or an Ability used."""

    def __init__(self, move: Move, title: str, *rules: str) -> None:
        self.move = move
        self.table = move.table
        self.player = move.player
        self.title = title
        self.rules = rules
        self.card: str | None = None
        self.spells: list[str] = []  # the Spell Card, after any through which it was reached
        self.source: str | None = None  # of the Extra Character whose Spell Card this is
        self.types: frozenset[CardType] = frozenset()
        self.uncancellable: tuple[str, ...] = ()  # the rules that make it so
        self.cancelled = False
        self.collected = False
        self.target = self.player  # until it is aimed
        self.item = ""  # the Item that it is aimed at
        self.count = 0  # of the cards paid for it
        self.damage = 1
        self.attacks: list[Attack] = []
        self.deed = NOTHING
        self.event = Event("play", self.player, self.player)  # until it answers one

    @property
    def whose_title(self) -> str:
        kind = "Spell Card " if self.spells else ""
        return f"{self.player.name}'s {kind}{self.title}"

    def say(self, text: str, *rules: str, headline: bool = False, news: News | None = None) -> None:
        self.table.say(text, *rules, *self.rules, headline=headline, news=news)

    def leave_out(self, omission: Omission) -> None:
        self.table.leave_out(
            omission, f"{self.title}: the checker does not compute {omission.what}."
        )

    def refuse(self, text: str, *rules: str) -> Illegal:
        return Illegal(text, *rules, *self.rules)


class Attack:
    def __init__(
        self, play: Play, victim: Player, unavoidable: tuple[str, ...], damage: int
    ) -> None:
        self.play = play
        self.victim = victim
        self.damage = damage
        self.unavoidable = unavoidable  # the rules that make it so
        self.avoided = False
        self.wounded = False
        self.harmless: tuple[str, ...] = ()  # the rules by which the hit costs no life


class Event:
    """Something that `actor` did, to `subject` if to anyone, which a reaction may answer."""

    def __init__(
        self,
        kind: EventKind,
        actor: Player,
        subject: Player,
        play: Play | None = None,
        attack: Attack | None = None,
        cards: Sequence[str] = (),
    ) -> None:
        self.kind = kind
        self.cards = cards  # drawn or discarded
        self.rules: tuple[str, ...] = ()  # for a draw for lost life: what took the life
        self.actor = actor
        self.subject = subject
        self.play = play
        self.attack = attack
        self.answered: set[tuple[str, str]] = set()


class Trigger(NamedTuple):
    """When a reaction may be made. `find` may raise `Illegal` to explain a near miss."""

    text: str
    find: Callable[[Play], Event | None]
    window: str = ""


Clause: TypeAlias = Callable[[Play], Flow | None]


class Deed(Part):
    """What a card, Spell Card or Ability does: its `clauses`, in order, unless it is cancelled.

    Without `when` it is an Action. `aim` names targets and pays costs as it is announced. `gap` is
    a part that is never computed, and `omits` are those that its clauses leave out in some cases.
    `types` replace a deck card's own, where it has two halves.
    """

    def __init__(
        self,
        *clauses: Clause,
        when: Trigger | None = None,
        aim: Callable[[Play], object] | None = None,
        uncancellable: bool = False,
        types: str = "",
        unlimited: bool = False,  # outside the Danmaku limit
        from_hand: bool = True,
        gap: Omission | str = "",
        omits: Sequence[Omission] = (),
        shows: Sequence[Argument[Any]] = (),
    ) -> None:
        self.gap = (Omission(gap) if gap else None) if isinstance(gap, str) else gap
        super().__init__(shows, [*filter(None, [self.gap]), *omits])
        self.is_computed = bool(clauses)
        self.clauses = clauses
        self.when = when
        self.aim = aim
        self.uncancellable = uncancellable
        self.types = types_in(types)
        self.unlimited = unlimited
        self.from_hand = from_hand


NOTHING = Deed()
