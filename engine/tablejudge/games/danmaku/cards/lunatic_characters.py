"""Lunatic Extra's characters, but for the three that are sources of Extras."""

from __future__ import annotations

from tablejudge.games.danmaku.cards.api import *

_BLACK = effect_named("black", "Say “black”")
_WHITE = effect_named("white", "Say “white”")
_SHOW = optional(A_COPY, "Card shown", "For Eiki's Spell Card.", key="show")
_ROLES_OF: dict[Season, str] = {
    "spring": "partner one-true-partner ex-midboss",
    "summer": "heroine rival",
    "autumn": "stage-boss final-boss challenger anti-heroine",
    "winter": "ex-boss ex-boss-revealed phantasm-boss true-phantasm-boss secret-boss "
    "secret-boss-discovered lone-wolf tag-team",
}


def _eiki_spell(play: Play) -> None:
    table, move, player = play.table, play.move, play.player
    calls, named = {_BLACK, _WHITE}.intersection(move.take(Given.effects)), move.take(_SHOW)
    other = choose_player(play, but=(player,), keys=VICTIM[::-1]) if move.names(*VICTIM) else None
    table.referee.glimpse(player.seat if named else None)
    if len(calls) > 1 or (named and {named, UNKNOWN}.isdisjoint(player.hand)):
        raise play.refuse(f"{play.title} takes one word, and one card from {player.name}'s hand.")
    if not player.hand:
        play.say(f"{player.name} has no card to show, so nothing happens.", headline=True)
        return
    held = [card for card in player.hand if card == named or not named]
    cards = [named] if named and (Copy(named).season or not held) else held
    shown = {season for card in cards for season in seasons_of(card)}
    theirs = {s for s in SEASONS if other and other.role in _ROLES_OF[s].split()} or {*SEASONS}
    who = other.name if other else "the chosen player"
    play.say(f"{player.name} lets {who} see a card from {player.name}'s hand.", "deck.seasons")
    if not shown & theirs:
        play.say(f"Its season is not that of {who}'s role, so nothing happens.", headline=True)
    elif not (other and calls) or len(shown | theirs) > 1:
        text = f"If the card's season is that of {who}'s role, “black” costs them 1 life and "
        text += "“white” gives them 1, but not all of that is given (the rest is worked out "
        suppose(table, f"{text}as if nothing happens).", *play.rules)
    elif _BLACK in calls:
        lose_life(table, other, 1, *play.rules)
    else:
        gain_life(table, other, *play.rules)


Character(
    "eiki",
    "Shiki Eiki",
    "Guilty or Not Guilty",
    SPELL(Deed(_eiki_spell, shows=[Given.effects, _SHOW])),
    ABILITY(Deed(lambda play: show_role(play.table, play.player, *play.rules), when=ANY_TIME)),
    DRAWS(lambda _, player: int(player.role_is_public)),
    REVEALS_AT_WILL(),
    asks=[Ask(_SHOW, SPELL_STEPS)],
)


def _flandre_spell(play: Play) -> Flow:
    circle = [*play.table.clockwise(play.target)]
    return attack(play, [*dict.fromkeys([circle[0], circle[1 % len(circle)], circle[-1]])])


def _flandre_ability(play: Play) -> None:
    victim = play.event.subject
    play.move.confirm(victim, Given.target)
    discard_item(play.table, victim, choose_item(play, victim), *play.rules)


Character(
    "flandre",
    "Flandre Scarlet",
    "Laevateinn",
    SPELL(Deed(_flandre_spell, aim=aim_anywhere, uncancellable=True)),
    ABILITY(Deed(_flandre_ability, when=WOUNDS_ANOTHER, shows=[Given.item])),
    SPARES_POWERUPS(),
)


def _another_draws(play: Play) -> None:
    draw(play.table, choose_player(play, but=(play.player,)), 1, *play.rules)


_RHAPSODY: dict[str, Clause] = {
    DRAW: draws(1),
    OTHER_DRAWS: _another_draws,
    HEAL: discard_to_heal,
    RESOLVE_INCIDENT: resolves_incident,
    ATTACK: must_shoot,
}

Character(
    "hecatia",
    "Hecatia Lapislazuli",
    "Trinitarian Rhapsody",
    SPELL(Deed(menu(3, _RHAPSODY), shows=[Given.effects, Given.discard])),
    MORE_DANMAKU(lambda _, p: 2 * (p.life == p.max_life)),
    RANGE(lambda _, p: 2 * (1 < p.life < p.max_life)),
    DISTANCE(lambda _, p: 2 * (p.life <= 1)),
)


def _aim_ichirin(play: Play) -> None:
    if "incident.lily-white" in play.event.rules and has_reached(play.table, "1.1.1"):
        return  # the one loss of life that the publisher has ruled on
    if play.event.kind == "life-draw" and play.table.reads(questions.LifeDraw.no):
        raise play.refuse(f"{play.title} cannot answer the draw for lost life.", "life.draw")


Character(
    "ichirin",
    "Kumoi Ichirin",
    "Indisputable Youkai Punch",
    SPELL(
        Deed(
            later,
            strike_back(times=2),
            when=after(("draw", "life-draw"), "when another player draws", by_other),
            aim=_aim_ichirin,
        )
    ),
    VICTIMS_DRAW_LESS(),
)


def _iku_spell(play: Play) -> None:
    table, player, wanted = play.table, play.player, named_seasons(play)
    if wanted and not len(wanted) == len({*wanted}) == 2:
        raise play.refuse(f"{play.title} names two different seasons.")
    kept: list[str] = []
    while wanted and (season := season_of(card := flip_for(table, player))):
        play.say(f"{player.name} flips {copy_name(card)}.", "deck.flip", "deck.seasons")
        if season in wanted:
            wanted.remove(season)
            kept.append(card)
        else:
            to_discard_pile(table, [card])
    if len(kept) < 2:
        kept += [Copy(UNKNOWN, season) for season in wanted] or [UNKNOWN] * 2
        lose_track(table)
        text = f"The seasons are not all given, so what {player.name} keeps is not all known."
        suppose(table, text, *play.rules, "deck.flip", cards_only=True)
    into_hand(play, kept)


def _iku_pays(play: Play) -> None:
    table, player, card = play.table, play.player, answered(play).card or UNKNOWN
    theirs, rules = {*seasons_of(card)}, (*play.rules, "deck.seasons")

    def doubt(held: str) -> int:
        return len(theirs.union(seasons_of(held)))

    fits = sorted((held for held in player.hand if theirs & {*seasons_of(held)}), key=doubt)
    what = f"a card that shares a season with {copy_name(card)}"
    offered = fits if play.move.discards.left else fits[:1]
    paid = fits[fits.index(play.move.pick_card(player, offered, what, *rules))]
    discard(table, player, [paid], *rules)
    if doubt(paid) > 1:
        text = f"{play.title} works only if the two cards share a season, which is not given "
        suppose(table, f"{text}(the rest is worked out as if they do).", *rules)


_ACTION_CARD = cancelling("another player's Action card", lambda other: "action" in other.types)

Character(
    "iku",
    "Nagae Iku",
    "Raiment Like the Sky",
    SPELL(Deed(_iku_spell, may_shoot, shows=[NAMED_SEASONS])),
    ABILITY(
        Deed(
            cancels,
            when=_ACTION_CARD,
            aim=in_turn(once_a_turn("iku"), _iku_pays),
            shows=[Given.discard],
        )
    ),
    asks=[Ask(NAMED_SEASONS, SPELL_STEPS)],
)


def _junko_spell(play: Play) -> None:
    shown = show_top(play.table, play.player, 5, *play.rules)
    kept = claim(play, shown, play.move.take(KEEP))
    if (worth := sum(points_of(card) or 1 for card in kept)) > 5:
        raise play.refuse(f"{play.title} keeps at most 5 points' worth, and those make {worth}.")
    if kept:
        into_hand(play, kept)
    else:
        left_unsaid(play, "which cards, worth up to 5 points, are kept", "none is")
    to_discard_pile(play.table, shown)


Character(
    "junko",
    "Junko",
    "Refinement of Earthen Impurity",
    SPELL(Deed(_junko_spell, may_shoot, shows=[KEEP])),
    MORE_DANMAKU(1),
    POINTS(1),
    asks=[Ask(KEEP, SPELL_STEPS)],
)


_EXTRA_TURN = effect_named("extra-turn", "Discard the hand for an extra turn")


def _kaguya_spell(play: Play) -> None:
    if _EXTRA_TURN in play.move.take(Given.effects):
        if play.table.is_extra_turn:
            raise play.refuse("An extra turn cannot follow an extra turn.")
        discard(play.table, play.player, play.player.hand, *play.rules)
        play.table.extra_turn_due = True
        play.say(f"{play.player.name} will take another turn after this one.", headline=True)


def _kaguya_flips(table: Table, player: Player) -> None:
    rule, is_hurt = "character.kaguya", player.life < player.max_life
    gives = dict.fromkeys(seasons_in("autumn winter" * is_hurt), "gives 1 life")
    if flip(table, player, "Kaguya's Ability", gives, rule) in gives:
        gain_life(table, player, rule)


Character(
    "kaguya",
    "Houraisan Kaguya",
    "End of Imperishable Night -Dawn-",
    SPELL(Deed(may_shoot, _kaguya_spell, shows=[Given.effects])),
    AT_TURN_START(_kaguya_flips),
)


_TO_BOTTOM = effect_named("bottom", "Put the card on the bottom")


def _kanako_ability(play: Play) -> None:
    sort_top(play, 1, all_under=_TO_BOTTOM in play.move.take(Given.effects))


Character(
    "kanako",
    "Yasaka Kanako",
    "Omiwatari Walked by the Kami",
    SPELL(Deed(resolves_incident, sort_top, may_shoot, shows=SORTING)),
    ABILITY(
        Deed(
            _kanako_ability,
            when=BEFORE_ANY_FLIP,
            aim=once_a_round("kanako"),
            shows=[WHICH_DECK, Given.effects],
        )
    ),
    STEERS_FLIPS(),
    RANGE(1),
    asks=ASKS_SORTING,
)


_DECLINE = effect_named("decline", "Do not play the card")


def _kogasa_flips(play: Play) -> None:
    """The card is played as the Ability is announced, so that its targets are named then."""
    table, player = play.table, play.player
    if not any(
        season_of(c) == "spring" for m in table.events if m.kind == "discard" for c in m.cards
    ):
        text = f"{play.title} needs the discarded card to be Spring, which is not given "
        suppose(table, f"{text}(the rest is worked out as if it is).", *play.rules)
    card = flip_for(table, player)
    play.say(f"{player.name} flips {card_name(card)}.", "deck.flip", headline=True)
    if "action" in DECK[card].types and _DECLINE not in play.move.take(Given.effects):
        course = play_at_once(play.move, card, *play.rules)
        play.deed = Deed(lambda _: course)
        return
    if card == UNKNOWN:
        text = f"If the flipped card is an Action, {player.name} may play it at once "
        suppose(table, f"{text}(the rest is worked out without it).", *play.rules)
    to_discard_pile(table, [card])


_SPRING_DISCARD = after(
    "discard",
    "when a Spring card reaches the discard pile",
    lambda _, event: "spring" in seasons_of(event.cards[0]),
)
_ANOTHERS_ACTION = card_played("when another player plays an Action card", by_other, "action")

Character(
    "kogasa",
    "Tatara Kogasa",
    "Guerrilla Typhoon",
    SPELL(Deed(later, strike_back(unavoidable=True), when=_ANOTHERS_ACTION, uncancellable=True)),
    ABILITY(
        Deed(
            lambda play: play.say("The flipped card is not played.", "deck.discard"),
            when=_SPRING_DISCARD,
            aim=in_turn(once_a_turn("kogasa"), _kogasa_flips),
            shows=[Given.target, Given.effects],
        )
    ),
)


def _koishi_spell(play: Play) -> None:
    target = play.target
    rules = ("recruit.switched-off", "extra.grant") if target.recruits else ()
    start_lasting(play, target, f"{target.name} has no Abilities", NO_ABILITIES, rules=rules)


Character(
    "koishi",
    "Komeiji Koishi",
    "Danmaku Paranoia",
    SPELL(Deed(_koishi_spell, may_shoot, aim=aim_at_another)),
    ABILITY(Deed(copies_ability("koishi"), when=ANY_TURN_START, shows=[Given.target, COPIED])),
    copies=lambda character: not is_recruiter(character),
    asks=[Ask(COPIED, ABILITY_STEPS)],
)


_HUMORS: dict[Season, str] = {
    "spring": "lets a player draw",
    "summer": "attacks a player in range",
    "autumn": "makes a player discard",
    "winter": "discards an Item",
}


def _kokoro_spell(play: Play) -> Flow:
    """A flip that the step names nobody more for goes to the last player named for its kind."""
    move = play.move
    seasons = [flip(play.table, play.player, play.title, _HUMORS, *play.rules) for _ in range(3)]
    last: dict[bool, Player] = {}
    aimed = []
    for season in filter(None, seasons):
        attacks = season == "summer"
        keys = VICTIM if {*seasons} <= {"summer", None} else (VICTIM[not attacks],)
        if move.names(*keys, Given.also):
            last[attacks] = choose_player(play, keys=keys)
        if attacks in last:
            if attacks and (refusal := out_of_range(play.table, play.player, last[attacks])):
                raise play.refuse(refusal.text, *refusal.rules)
            aimed.append((season, last[attacks]))
    for season, play.target in aimed:
        yield from _humor(play, season) or ()


def _humor(play: Play, season: Season) -> Flow | None:
    table, move, other = play.table, play.move, play.target
    if season == "summer":
        return strike_if_in_range(play)
    if season == "spring":
        draw(table, other, 1, *play.rules)
        other.windfall += 1
    elif season == "autumn" and other.hand:
        presume_discard(play, other, other.hand, "it is their first card")
        card = move.pick_card(other, other.hand, "a hand card", *play.rules, forced=True)
        discard(table, other, [card], *play.rules)
    elif season == "winter" and other.items:
        named = move.peek(Given.item)
        if not named and len({*other.items}) > 1:
            left_unsaid(play, "which Item goes", "it is their first", cards_only=False)
        discard_item(
            table, other, choose_item(play, other) if named else other.items[0], *play.rules
        )
    return None


def _kokoro_gives(play: Play) -> None:
    if answered(play).cancelled:
        raise play.refuse("A cancelled card cannot be handed on.", "timing.cancel")
    if play.move.names(Given.target):
        collects(play, taker := choose_player(play, but=(play.player,)))
        taker.windfall += 1
    else:
        left_unsaid(play, "who gets the card", "it is discarded as usual")


_OWN_CARD = card_played(
    "when they play a Danmaku or Invocation card", by_self, "danmaku", "invocation"
)

Character(
    "kokoro",
    "Hata no Kokoro",
    "Four Humors Possession",
    SPELL(Deed(_kokoro_spell, shows=[Given.also, Given.item, Given.gives_up])),
    ABILITY(Deed(later, _kokoro_gives, when=_OWN_CARD, shows=[Given.target])),
)


def _komachi_spell(play: Play) -> Flow:
    victim = undo_avoid(play).victim
    play.move.confirm(victim, *VICTIM)
    yield from later(play)
    yield from attack(play, [victim])


def _salvage(play: Play, count: int, depth: int) -> None:
    """Takes `count` of the discard pile's top cards: the topmost, where the step names too few."""
    table, named = play.table, play.move.take(KEEP)
    if len(named) > count:
        raise play.refuse(f"{play.title} takes only {cards_in_words(count)}.")
    listed = len(table.discard_pile)
    cards = off_the_discards(table, depth)
    kept = claim(play, cards, named)
    if len(kept) < count < len(cards) + len(kept) and len({*cards}) > 1:
        left_unsaid(play, "which discards are taken", "they are the topmost")
    short = count - len(kept)
    into_hand(play, kept + cards[:short], " from the discard pile", "deck.discard")
    del cards[:short]
    while listed < depth and table.setup.discard is None and cards[-1:] == [UNKNOWN]:
        cards.pop()
    table.discard_pile[:0] = cards


Character(
    "komachi",
    "Onozuka Komachi",
    "Scythe of Final Judgment",
    SPELL(Deed(_komachi_spell, when=DODGE_UNDER_WAY)),
    *skips_turn_for(lambda play: _salvage(play, 3, 7), shows=[KEEP]),
    off_turn_hand_of(7),
    asks=[Ask(KEEP, ABILITY_STEPS)],
)


def _mokou_spell(play: Play) -> Flow:
    life = play.player.life
    return strike(play, times=1 if life == play.player.max_life else 2 if life > 1 else 3)


def _mokou_flips(play: Play) -> None:
    made = once_an_attack(play)
    gives = dict.fromkeys(seasons_in("spring summer"), "prevents the loss of life")
    if flip(play.table, play.player, play.title, gives, *play.rules) in gives:
        made.harmless = play.rules


Character(
    "mokou",
    "Fujiwara no Mokou",
    "Fire Bird -Soaring Phoenix Wings-",
    SPELL(Deed(_mokou_spell, aim=aim_in_range)),
    ABILITY(Deed(_mokou_flips, when=BEING_HIT)),
    ANSWERS_HITS(),
)


_STREAK = optional(
    count(0, 20), "Rounds running", "Of Pristine Beat, just before the scenario.", key="streak"
)


def _pay_points(play: Play) -> None:
    """Raiko's cost: hand cards worth 3 points."""
    player, cards, paid = play.player, [*play.player.hand], list[str]()
    bonus = because(play.table, player, POINTS)

    def worth(some: list[str]) -> int:
        return sum((points_of(card) or 1) + bool(bonus) for card in some)

    play.table.referee.glimpse(player.seat)
    if worth(cards) < 3:
        text = f"{player.name}'s hand is not known to be worth 3 points."
        raise Illegal(text, *play.rules, only=player.seat)
    all_go = worth(cards) - min(worth([card]) for card in cards) < 3
    while worth(paid) < 3:
        offered = next_of_all(play.move, cards) if all_go else cards
        paid.append(play.move.pick_card(player, offered, "cards worth 3 points", *play.rules))
        cards.remove(paid[-1])
    discard(play.table, player, paid, *play.rules, *bonus)


def _raiko_spell(play: Play) -> Flow:
    player = play.player
    beats: frozenset[int] = player.memory.get("raiko", frozenset())  # rounds in which it worked
    while player.round - play.damage in beats:
        play.damage += 1
    if player.round - play.damage < 0:
        earlier = play.move.take(_STREAK) or 0
        beats |= {*range(-earlier, 0)}
        play.damage += earlier
        if play.move.names(*VICTIM) and not earlier:
            play.say(f"No success before this scenario is given, so the damage is {play.damage}.")
    player.memory["raiko"] = beats | {player.round}
    yield from may_shoot(play)


Character(
    "raiko",
    "Horikawa Raiko",
    "Pristine Beat",
    SPELL(Deed(_raiko_spell, shows=[_STREAK])),
    UNCANCELLABLE(lambda play: bool(play.spells and play.card)),
    ABILITY(Activation(_pay_points, shows=[Given.discard])),
    asks=[Ask(_STREAK, SPELL_STEPS)],
)


def _rin_needs_defeated(play: Play, reached: str) -> None:
    owner = play.table.holder(reached)
    if owner and not owner.defeated:
        text = f"Rin's Spell Card needs a defeated player, and {owner.name} is not one."
        raise play.refuse(text, "character.rin")


_COLLECTED = effect_named("collected", "Take a card that the incident has collected")


def _rin_scavenges(play: Play) -> None:
    """The card is a discard, unless the step says otherwise or it cannot be one."""
    table, named = play.table, play.move.peek(KEEP)
    forgo_a_card(play)
    card, top = named[0] if named else UNKNOWN, table.discard_pile[:3]
    is_open = UNKNOWN in top or (table.setup.discard is None and len(top) < 3)
    is_asked = _COLLECTED in play.move.take(Given.effects)
    is_no_discard = not (is_open or (card in top if named else top))
    if (is_asked or is_no_discard) and not named[1:] and (taken := give_back(table, card)):
        play.move.take(KEEP)
        into_hand(play, [taken], " from the incident", "incidents.collect")
    elif is_asked and not named[1:]:
        raise play.refuse("No incident has collected such a card.", "incidents.collect")
    else:
        _salvage(play, 1, 3)


def _opens_own_turn(move: Move) -> bool:
    """Whether this is the first thing in the player's turn, with no defeat to answer."""
    table = move.table.once_settled()
    fallen = any(event.kind == "defeat" for event in table.events)
    return table.turn.seat == move.player.seat and table.turn_is_starting and not fallen


def _rin_ability(move: Move) -> Deed:
    if move.names(*VICTIM):
        when = after("play", "when they use her Spell Card", own_spell(lambda p: "rin" in p.spells))
        return Deed(later, must_shoot, when=when)
    if _opens_own_turn(move):
        return Deed(_rin_scavenges, when=OWN_TURN_START, aim=once_a_turn("rin"))
    return Deed(draws(2), when=after("defeat", "when another player is defeated", by_other))


Character(
    "rin",
    "Kaenbyou Rin",
    "Vengeful Cannibal Spirit",
    SPELL(Loan(check=_rin_needs_defeated, waives=questions.ChainDemands.first)),
    ABILITY(Halves(_rin_ability, shows=[Given.attack, KEEP, Given.effects])),
    asks=[Ask(KEEP, ABILITY_STEPS)],
    restricted=True,
    settled={questions.RestrictedSpell: "1.1.1"},
)


def _seija_spell(play: Play) -> Flow:
    play.damage = max((DECK[item].points for item in play.target.items), default=1)
    return strike(play)


def _aim_seija(play: Play) -> None:
    def objection(other: Player) -> Illegal | None:
        if other.has("seija") and other is not play.player:
            return Illegal(f"{play.title} can never attack Seija.", *play.rules)
        return out_of_range(play.table, play.player, other)

    prompt = f"{play.player.name} must choose a player in range for {play.title}."
    play.target = play.move.pick_player(VICTIM, objection, prompt, *play.rules)


def _seija_fetches(play: Play) -> None:
    table, item = play.table, play.move.take(Given.item)
    if item is None:
        what = "which Artifact is fetched"
        left_unsaid(play, what, "the rest is worked out without one", cards_only=False)
        return
    if "artifact" not in DECK[item].types or any(item in p.items for p in table.living):
        raise play.refuse(f"{card_name(item)} is not an Artifact that is still in a deck.")
    lose_track(table, lunatic=bool(is_lunatic(item)))
    play.say(f"{play.player.name} searches for {card_name(item)}, and shuffles that deck.")
    put_into_play(play.move, play.player, item, *play.rules)


_FIRST_TURN = whenever(
    "as the game starts",
    lambda play: play.table.turn_is_starting and not any(p.round for p in play.table.living),
)

Character(
    "seija",
    "Kijin Seija",
    "Reverse Hierarchy",
    SPELL(Deed(_seija_spell, aim=_aim_seija)),
    ABILITY(
        Deed(
            _seija_fetches,
            when=_FIRST_TURN,
            aim=once_a_turn("seija"),
            shows=[Given.item, Given.recruits],
        )
    ),
    NO_ITEM_LIMIT(),
)


def _aim_shou(play: Play) -> None:
    aim_in_range(play)
    if play.move.peek(Given.item) or play.move.discards.left:
        play.damage = DECK[pay_item(play)].points


Character(
    "shou",
    "Toramaru Shou",
    "Radiant Treasure Gun",
    SPELL(Deed(strike, aim=_aim_shou, shows=[Given.item])),
    ABILITY(Deed(draws(1), when=after("item-gained", "when they gain an Item", to_self))),
    KEEPS_POWERUPS(),
)


def _sumireko_spell(play: Play) -> Flow:
    hand = play.target.hand
    best = max((DECK[card].points for card in hand), default=0)
    play.say(f"{play.target.name} shows their hand. Its highest point value is {best}.")
    if UNKNOWN in hand and best < 5:
        text = f"If an unknown card of {play.target.name}'s is worth 5 points there are three "
        text += "attacks, and for 3 or 4 two (the rest is worked out as if it is worth less)."
        suppose(play.table, text, *play.rules)
    return strike(play, times=3 if best >= 5 else 2 if best >= 3 else 1)


def _sumireko_calls(table: Table, drawn: Event, calls: list[Season]) -> None:
    player, rules = drawn.actor, ("character.sumireko", "deck.seasons")
    if not calls:
        text = f"The step calls no season, so {player.name} draws no bonus card."
        suppose(table, text, *rules, cards_only=True)
    for card, call in zip(drawn.cards, calls, strict=False):
        said = f"{player.name} calls {call.capitalize()}"
        if season_of(card) == call:
            table.say(f"{said}, and shows {copy_name(card)}.", *rules, headline=True)
            draw(table, player, 1, *rules)
        elif call in seasons_of(card):
            text = f"{said}, and draws a bonus card if that is right, which is not given."
            suppose(table, text, *rules, cards_only=True)
        else:
            table.say(f"{said}, and is wrong.", *rules, headline=True)


_CALL = AtADraw("sumireko", _sumireko_calls)

Character(
    "sumireko",
    "Usami Sumireko",
    "Psychexplosion",
    SPELL(Deed(_sumireko_spell, aim=aim_in_range)),
    ABILITY(Deed(_CALL.use, when=ANY_TIME, shows=[NAMED_SEASONS])),
    _CALL.hook,
    asks=[Ask(NAMED_SEASONS, ABILITY_STEPS)],
)


def _suwako_redraws(table: Table, drawn: Event, _: list[Season]) -> None:
    player, cards, rule = drawn.actor, [*drawn.cards], "character.suwako"
    discard(table, player, cards, rule)
    (draw_lunatic if Copy(cards[0]).lunatic else draw)(table, player, len(cards), rule)


def _suwako_will_pick(play: Play) -> None:
    play.move.take(Given.effects)
    play.player.memory["flip-two"] = tuple(named_seasons(play))
    play.say(f"{play.player.name} will flip two cards for their next flip.", headline=True)


def _suwako_picks(table: Table, player: Player) -> str | None:
    """The one of the season that comes first among those named, or else the first card."""
    if (liked := player.memory.pop("flip-two", None)) is None:
        return None
    cards = [turn_over(table), turn_over(table)]
    picked, other = sorted(cards, key=lambda c: [*liked, season_of(c)].index(season_of(c)))
    text = f"{player.name} flips two cards, and picks {copy_name(picked)} over {copy_name(other)}."
    table.say(text, "character.suwako", "deck.flip", headline=True)
    to_discard_pile(table, [other])
    return picked


_FLIP_TWO = effect_named("flip-two", "Flip two cards and pick one")
_REDRAW = AtADraw("suwako", _suwako_redraws)


def _suwako_ability(move: Move) -> Deed:
    if move.peek(NAMED_SEASONS) or _FLIP_TWO in move.peek(Given.effects):
        return Deed(_suwako_will_pick, when=BEFORE_ANY_FLIP)
    return Deed(_REDRAW.use, when=ANY_TIME, aim=once_a_turn("suwako"))


Character(
    "suwako",
    "Moriya Suwako",
    "The Snake Eats the Croaking Frog",
    STEERS_FLIPS(),
    SPELL(
        Deed(
            later,
            collects,
            may_shoot,
            when=card_played(
                "when another player plays an Action or Reaction card",
                by_other,
                "action",
                "reaction",
            ),
        )
    ),
    ABILITY(Halves(_suwako_ability, shows=[Given.effects, NAMED_SEASONS])),
    _REDRAW.hook,
    INSTEAD_OF_FLIP(_suwako_picks),
    DISTANCE(1),
    asks=[Ask(NAMED_SEASONS, ABILITY_STEPS)],
)


def _yuugi_takes_it(play: Play) -> Flow:
    undo_avoid(play).unavoidable = play.rules  # the time for Reactions has passed
    yield from later(play)
    is_near = not out_of_range(play.table, play.player, play.event.actor)
    yield from strike_back(unavoidable=is_near)(play) or ()


Character(
    "yuugi",
    "Hoshiguma Yuugi",
    "Hell's Wheel of Pain",
    SPELL(
        Deed(
            later,
            draws(1),
            heals,
            may_shoot,
            when=after(("attack", "life-lost"), "when they are attacked or lose life", to_self),
        )
    ),
    ABILITY(Deed(_yuugi_takes_it, when=OWN_DODGE_UNDER_WAY)),
    KEEPS_POWERUPS(),
)


def _yuyuko_spell(play: Play) -> None:
    for other in play.table.others(play.player):
        if other.life > 1:
            lose_life(play.table, other, 1, *play.rules)
    play.say("That was not an attack, and it takes nobody below 1 life.")


Character(
    "yuyuko",
    "Saigyouji Yuyuko",
    "Eternal Sleep in Dreamland",
    SPELL(Deed(_yuyuko_spell)),
    IN_RANGE(lambda victim: victim.life == 1),
    UNAVOIDABLE(lambda victim: victim.life == 1),
)
