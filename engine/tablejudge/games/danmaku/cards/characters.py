"""The base game's characters."""

from __future__ import annotations

from tablejudge.games.danmaku.cards.api import *


def _alice_spell(play: Play) -> None:
    table, player = play.table, play.player
    while (card := flip_for(table, player)) != UNKNOWN:
        play.say(f"{player.name} flips {card_name(card)}.", "deck.flip")
        if "item" in DECK[card].types:
            put_into_play(play.move, player, card, *play.rules)
            return
        to_discard_pile(table, [card])
    lose_track(table)
    text = f"{player.name} flips until an Item appears, and it enters play, but the Item is not "
    suppose(table, f"{text}given (the rest is worked out without it).", *play.rules, "deck.flip")


Character(
    "alice",
    "Alice Margatroid",
    "Artful Sacrifice",
    SPELL(Deed(_alice_spell, may_shoot)),
    KEEPS_POWERUPS(),
    ABILITY(Activation(pay_item, shows=[Given.item, Given.discard])),
)


def _aya_spell(play: Play) -> None:
    shown = show_top(play.table, play.player, 5, *play.rules)
    into_hand(play, of_type("danmaku", shown))
    if UNKNOWN in shown:
        text = f"{play.player.name} also keeps each unknown card that is a Danmaku card."
        suppose(play.table, text, *play.rules, cards_only=True)
    to_discard_pile(play.table, [card for card in shown if "danmaku" not in DECK[card].types])


_DANMAKU = cancelling("another player's Danmaku card", lambda other: "danmaku" in other.types)

Character(
    "aya",
    "Shameimaru Aya",
    "Wind God Girl",
    SPELL(Deed(_aya_spell, may_shoot)),
    ABILITY(
        Deed(
            cancels,
            when=_DANMAKU,
            aim=in_turn(once_a_turn("aya"), pay_danmaku),
            shows=[Given.discard],
        )
    ),
)


def _byakuren_spell(play: Play) -> None:
    text = f"{play.player.name} has +5 Range and +5 Distance"
    start_lasting(play, play.player, text, RANGE, DISTANCE, amount=5)


Character(
    "byakuren",
    "Hijiri Byakuren",
    "Hijiri Byakuren",
    SPELL(Deed(_byakuren_spell, may_shoot)),
    ABILITY(
        Deed(later, strike_back(), when=ANOTHER_ATTACKS, aim=pay_danmaku, shows=[Given.discard])
    ),
)


def _cirno_spell(play: Play) -> None:
    play.target.skips_next = "character.cirno"
    play.say(f"{play.target.name} will skip their next turn.", "turn.skip")


Character(
    "cirno",
    "Cirno",
    "Perfect Freeze",
    SPELL(Deed(strike, _cirno_spell, aim=aim_in_range)),
    RANGE(2),
    BLIND_SPOT(),
)


def _eirin_might_react(table: Table, holder: Player, player: Player, refusal: Illegal) -> str:
    is_hers = holder is player and "timing.reaction" in refusal.rules
    is_able = is_hers and plays_for_others(table, holder)
    return f"{CHARACTERS['eirin'].title}, for {holder.name}," if is_able else ""


_EIRIN_OTHERS = Loophole(
    "playing a Reaction other than Graze or 1UP for another player, as no source says whose "
    "attack or card it then is",
    when=_eirin_might_react,
)


def _eirin_for_another(play: Play) -> None:
    """Computed for Graze, 1UP and Items, but not for the Shots that react."""
    for_another = play.move.names(Given.target) not in (None, play.player, play.table.turn)
    is_shot = types_in("reaction danmaku") <= play.types
    if for_another and is_shot and plays_for_others(play.table, play.player):
        text = f"Eirin's Ability: the checker does not compute {_EIRIN_OTHERS.what}."
        play.table.leave_out(_EIRIN_OTHERS, text)


def _eirin_spell(play: Play) -> None:
    if play.move.names(Given.target, Given.also):
        gain_life(play.table, choose_player(play, but=(play.player,)), *play.rules)


Character(
    "eirin",
    "Yagokoro Eirin",
    "Hourai Elixir",
    SPELL(Deed(heals, _eirin_spell, may_shoot)),
    PLAYS_FOR_OTHERS(),
    ON_ANNOUNCING(_eirin_for_another),
    omits=[_EIRIN_OTHERS],
)


def _futo_spell(play: Play) -> None:
    if play.move.names(Given.target, Given.also):
        first = choose_player(play, but=(play.player,))
        second = choose_player(play, but=(play.player, first))
        first.hand, second.hand = second.hand, first.hand
        play.say(f"{first.name} and {second.name} trade hands.", headline=True)


Character(
    "futo",
    "Mononobe no Futo",
    "Oomonoimi's Dinner",
    SPELL(Deed(_futo_spell, may_shoot, shows=[Given.also])),
    ABILITY(Deed(avoid, when=UNDER_ATTACK, aim=pay_item, shows=[Given.item, Given.discard])),
    KEEPS_POWERUPS(),
)


def _keine_draws(move: Move, player: Player) -> None:
    table, rule = move.table, "character.keine"
    draw(table, player, 1, rule)
    top, bottom = move.take(TOP), move.take(BOTTOM)
    table.referee.glimpse(player.seat if top or bottom else None)
    [card, *more] = top + bottom or player.hand[-1:]
    if more or card not in player.hand:
        text = f"{player.name} must put back one card, and it must be from their hand."
        raise Illegal(text, rule, "table.hand", only=player.seat)
    (to_bottom if bottom else to_top)(table, [pull(player.hand, card)])
    if top or bottom:
        end = "bottom" if bottom else "top"
        table.say(f"{player.name} puts a hand card on the {end} of the deck.", rule, headline=True)
    else:
        text = (
            f"The step names no card for {player.name} to put back, so the last drawn goes on top."
        )
        suppose(table, text, rule, cards_only=True)


def _is_action(play: Play) -> bool:
    return "action" in play.types or bool(play.spells and not play.deed.when)


Character(
    "keine",
    "Kamishirasawa Keine",
    "Phantasmal Emperor",
    SPELL(
        Deed(
            cancels,
            later,
            may_shoot,
            when=cancelling("another player's Action card or Action Spell Card", _is_action),
        )
    ),
    AFTER_DRAW_STEP(_keine_draws),
    asks=[Ask(TOP, ["end-turn"]), Ask(BOTTOM, ["end-turn"])],
)


def _marisa_spell(play: Play) -> Flow:
    play.damage = 1 + len(of_type("powerup", play.player.items))
    return strike(play)


def _marisa_ability(play: Play) -> None:
    once_a_turn("marisa")(play)
    aim_at_item(play)
    forgo_a_card(play)
    take_item(play, play.item, play.target, play.player)


Character(
    "marisa",
    "Kirisame Marisa",
    "Master Spark",
    SPELL(Deed(_marisa_spell, aim=aim_in_range)),
    ABILITY(Deed(_marisa_ability, when=OWN_TURN_START, shows=TAKES_AN_ITEM)),
)


def _meiling_rests(play: Play) -> None:
    draw(play.table, play.player, 4, *play.rules, headline=True)
    play.player.windfall += 4


Character(
    "meiling",
    "Hong Meiling",
    "Extreme Color Typhoon",
    SPELL(Deed(later, draws(2), strike_back(), when=ANOTHER_ATTACKS)),
    *skips_turn_for(_meiling_rests),
    off_turn_hand_of(7),
)


def _miko_gives(play: Play) -> None:
    player = play.player
    for _ in range(max(1, len(play.move.discards.left))):
        card = play.move.pick_card(player, player.hand, "a card to give away", *play.rules)
        play.target.hand.append(pull(player.hand, card))
        play.say(f"{player.name} gives {play.target.name} a card.", headline=True)


def _miko_ability(move: Move) -> Deed | Activation:
    move.table.settle()  # what is waiting may yet change her hand
    check_held(move, "miko")
    return (
        Deed(_miko_gives, when=OWN_TURN, aim=aim_at_another) if move.player.hand else Activation()
    )


Character(
    "miko",
    "Toyosatomimi no Miko",
    "Armillary Sphere of Ikaruga-dera",
    SPELL(Deed(lambda play: replace_hand(play, play.target, 3), may_shoot, aim=aim_at_player)),
    ABILITY(Halves(_miko_ability, activates=True, shows=[Given.discard])),
    settled={questions.AbilityActivates: "1.1.1"},
)


def _nitori_spell(play: Play) -> None:
    target = play.target
    by_item = any(held and source in DECK for source, held in target.extras.items())
    rules = ("recruit.switched-off", "extra.grant") if by_item else ()
    start_lasting(play, target, f"{target.name}'s Items do nothing", INERT_ITEMS, rules=rules)


def _may_shoot_target(play: Play) -> Flow:
    if named := play.move.names(Given.attack):
        if named is not play.target:
            raise play.refuse(f"{play.title} can attack only {play.target.name}, whom it chose.")
        yield from must_shoot(play)


def _aim_with_optional_attack(play: Play) -> None:
    """`attack` alone names the player too, and asks for the attack."""
    named = play.move.names(Given.attack)
    if named and not play.move.names(Given.target, Given.also):
        if refusal := cannot_attack(play.table, play.player, named):
            raise refusal
        play.target = named
    else:
        aim_at_player(play)


Character(
    "nitori",
    "Kawashiro Nitori",
    "Kappa's Flash Flood",
    SPELL(Deed(_nitori_spell, _may_shoot_target, aim=_aim_with_optional_attack)),
    ABILITY(Deed(draws(1), when=OWN_TURN, aim=pay_item, shows=[Given.item, Given.discard])),
    DISTANCE(1),
)

Character(
    "patchouli",
    "Patchouli Knowledge",
    "Philosopher's Stone",
    SPELL(Deed(draws(2), may_shoot)),
    HAND_OF(7),
    omits=[Omission("the opening hand, as the rules for dealing one could not be read")],
)


def _player_2_picks(play: Play) -> None:
    if "player-2" in play.player.copies:
        raise play.refuse(f"{play.player.name} has already picked a character, for the whole game.")
    copies_ability("player-2")(play)
    picked = play.player.copies["player-2"]
    if picked in SOURCES and may_recruit(play.table, play.player, picked):
        recruit(play.move, play.player, picked, "table.start", count=SOURCES[picked].at_start)


def _player_2_picked(table: Table) -> str | None:
    holder = table.holder("player-2")
    return holder.copies.get("player-2") if holder else None


_GAME_START = whenever("as the game starts", lambda play: play.table.game_is_starting)

Character(
    "player-2",
    "Player 2",
    "Hakurei Fantasy",
    SPELL(Loan(whose=_player_2_picked)),
    ABILITY(Deed(_player_2_picks, when=_GAME_START, shows=[Given.target, COPIED])),
    asks=[Ask(COPIED, ABILITY_STEPS)],
    copies=lambda _: True,
    shuffled_in=False,
)


_BAN = optional(
    name(Vocabulary("card type", ["danmaku", "dodge", "invocation", "item"])),
    "Type banned",
    "For Reimu's Spell Card.",
    key="ban",
)


def _reimu_spell(play: Play) -> None:
    if banned := play.move.take(_BAN):
        start_lasting(play, None, f"Nobody may play {banned.capitalize()} cards", BANNED[banned])
    else:
        what = "whether Danmaku, Dodge, Invocation or Item cards are banned"
        left_unsaid(play, what, "the rest is worked out with no ban", cards_only=False)


Character(
    "reimu",
    "Hakurei Reimu",
    "Fantasy Seal",
    SPELL(Deed(_reimu_spell, may_shoot, shows=[_BAN])),
    ON_DODGE(lambda dodge, rules: pay(dodge, *rules)),
    asks=[Ask(_BAN, SPELL_STEPS)],
)


_COPY = effect_named("copy", "Copy what was cancelled")
_REISEN_REACTION = Omission("the copy of a Reaction, as no source says what it would answer")


def _reisen_spell(play: Play) -> Flow:
    move, original = play.move, answered(play)
    if _COPY not in move.take(Given.effects) and not move.names(*VICTIM):
        return
    if original.spells and CHARACTERS[original.spells[-1]].restricted:
        raise play.refuse(f"No other player can use {original.title}.", original.rules[0])
    rules = ("extra.not-chosen",) if original.source else ()
    if rules and play.table.reads(questions.CopyRecruit.forbidden):
        raise play.refuse("An Extra Character's Spell Card cannot be copied.", *rules)
    if original.deed.when:
        play.leave_out(_REISEN_REACTION)
        return
    yield from later(play)
    if not (original.spells and has_reached(play.table, "1.1.1")):  # she performs its effects
        warn_of_replaying(play.table)
    copy = Play(move, original.title, original.rules[0], character_rule("reisen"))
    copy.deed, copy.types = original.deed, original.types
    play.player.activated += original.spells[-1:]
    copy.say(f"{play.player.name} copies {original.title}.", *rules, headline=True)
    if copy.deed.aim:
        copy.deed.aim(copy)
    yield from perform(copy)


def _reisen_ability(play: Play) -> Flow:
    avoiders = {made.victim for made in answered(play).attacks if made.avoided}
    return shoot_except(play, avoiders if len(avoiders) == 1 else set())


_FOILED = after("avoid", "when their attack is avoided, once a card", by_self, per_card=True)

Character(
    "reisen",
    "Reisen Udongein Inaba",
    "Lunatic Red Eyes",
    SPELL(
        Deed(
            cancels,
            _reisen_spell,
            when=AGAINST_DANMAKU_OR_SPELL,
            shows=[Given.effects],
            omits=[_REISEN_REACTION],
        )
    ),
    ABILITY(Deed(later, _reisen_ability, when=_FOILED, shows=[Given.attack])),
)

Character(
    "remilia",
    "Remilia Scarlet",
    "Spear the Gungnir",
    SPELL(Deed(strike_unavoidably, aim=aim_anywhere, uncancellable=True)),
    ABILITY(Deed(later, draws(1), when=AVOIDED)),
)


def _sakuya_spell(play: Play) -> None:
    start_lasting(play, None, "Nobody may play Action cards", BANNED["action"], this_turn=True)


def _named_victim(play: Play) -> Player | None:
    """`target` says which attack is meant, unless it names the attacker."""
    named = play.move.names(Given.target)
    return named if any(made.victim is named for made in play.table.pause.attacks) else None


Character(
    "sakuya",
    "Izayoi Sakuya",
    "The World",
    SPELL(
        Deed(
            avoid,
            _sakuya_spell,
            later,
            strike_back(),
            when=avoiding("while someone is being attacked", _named_victim),
        )
    ),
    MORE_DANMAKU(2),
)


def _sanae_spell(play: Play) -> Flow:
    hand = play.target.hand
    count = len(of_type("danmaku", hand))
    play.say(f"{play.target.name} shows their hand. Danmaku cards in it: {count}.")
    if (most := count + hand.count(UNKNOWN)) > max(1, count):
        text = f"If {play.target.name}'s unknown cards are Danmaku cards, there are up to {most} "
        suppose(play.table, f"{text}attacks (the rest is worked out as if none is).", *play.rules)
    return strike(play, times=max(1, count))


_DISCARD_IT = effect_named("discard", "Discard the card")


def _sanae_ability(play: Play) -> None:
    table, player = play.table, play.player
    cards = off_the_deck(table, 1)
    look_at(play, cards, "the deck's top card")
    if play.move.names(Given.target):
        other = choose_player(play, but=(player,))
        other.hand += cards
        other.windfall += 1
        play.say(f"{player.name} puts it in {other.name}'s hand.", headline=True)
    elif _DISCARD_IT in play.move.take(Given.effects):
        play.say(f"{player.name} discards {cards_listed(cards)}.", "deck.discard", headline=True)
        to_discard_pile(table, cards)
    else:
        to_top(table, cards)
        play.say(f"{player.name} leaves it there.")


_OWN_DANMAKU = card_played("when they play a Danmaku card", by_self, "danmaku")

Character(
    "sanae",
    "Kochiya Sanae",
    "Miracle Fruit",
    SPELL(Deed(_sanae_spell, aim=aim_in_range)),
    ABILITY(Deed(later, _sanae_ability, when=_OWN_DANMAKU, shows=[Given.target, Given.effects])),
)


def _satori_flips(play: Play) -> None:
    gives: dict[Season, str] = {"winter": "avoids the attack"}
    if flip(play.table, play.player, play.title, gives, *play.rules) in gives:
        avoid(play)


def _satori_looks(play: Play) -> None:
    if play.move.names(Given.target):
        other = choose_player(play)
        look_at(play, other.hand, f"{other.name}'s hand")
    else:
        play.say(f"{play.player.name} looks at a player's hand.", headline=True)


def _satori_ability(move: Move) -> Deed:
    if move.names(Given.target) in (None, move.player) and is_attacked(move):
        return Deed(_satori_flips, when=UNDER_ATTACK, aim=once_an_attack)
    return Deed(_satori_looks, when=ANY_TIME, aim=once_a_round("satori"))


Character(
    "satori",
    "Komeiji Satori",
    "Terrifying Hypnotism",
    SPELL(Loan()),
    ABILITY(Halves(_satori_ability, shows=[Given.target])),
)


_NUMBER = optional(count(1, 5), "Distance named", "For Suika's Spell Card.", key="number")


def _suika_spell(play: Play) -> Flow:
    if number := play.move.take(_NUMBER):
        start_lasting(play, None, f"Every distance is {number}", FIXED_DISTANCE, amount=number)
        yield from may_shoot(play)
        return
    what = "which number from 1 to 5 every distance becomes"
    left_unsaid(play, what, "distances are shown as they were", cards_only=False)
    if play.move.names(*VICTIM):  # the number could be 1, which puts anyone in range
        aim_anywhere(play)
        yield from attack(play, [play.target])


Character(
    "suika",
    "Ibuki Suika",
    "Gathering and Dissipating",
    SPELL(Deed(_suika_spell, shows=[_NUMBER])),
    RANGE(1),
    MORE_DANMAKU(1),
    asks=[Ask(_NUMBER, SPELL_STEPS)],
)


def _tenshi_spell(play: Play) -> None:
    """Each discards for as long as the step says, the other player first."""
    move, side = play.move, play.target
    while True:
        forced = side is not play.player
        if not (move.forced_on(side) if forced else move.discards).left:
            break
        cards = of_type("danmaku", side.hand)
        card = move.pick_card(side, cards, "a Danmaku card", *play.rules, forced=forced)
        discard(play.table, side, [card], *play.rules)
        side = play.player if forced else play.target
    play.say(f"{side.name} discards no Danmaku card. What follows is not an attack.")
    lose_life(play.table, side, 1, *play.rules)


Character(
    "tenshi",
    "Hinanawi Tenshi",
    "Sword of Swagger",
    SPELL(Deed(heals, _tenshi_spell, aim=aim_at_victim, shows=[Given.discard, Given.gives_up])),
    ABILITY(Deed(draws(1), when=after("life-lost", "when they lose life", to_self))),
)


def _utsuho_spell(play: Play) -> Flow:
    yield from strike(play, times=3)
    lose_life(play.table, play.player, 1, *play.rules)


Character(
    "utsuho",
    "Reiuji Utsuho",
    "Nuclear Excursion",
    SPELL(Deed(_utsuho_spell, aim=aim_in_range)),
    ABILITY(Activation(pay_two, shows=[Given.discard])),
)


def _youmu_spell(play: Play) -> Flow:
    start_lasting(play, play.player, f"Everyone is in {play.player.name}'s range", ALL_IN_RANGE)
    victims: list[Player] = [play.target]
    if play.move.names(Given.also, Given.target):
        victims.append(choose_player(play, but=(play.player, play.target)))
    return attack(play, victims)


def _youmu_ability(play: Play) -> Flow:
    if answered(play).cancelled:
        raise play.refuse("The Danmaku card was cancelled.", "timing.cancel")
    return shoot_except(play, {made.victim for made in answered(play).attacks})


Character(
    "youmu",
    "Konpaku Youmu",
    "200 Yojana in One Slash",
    SPELL(Deed(_youmu_spell, aim=aim_anywhere, shows=[Given.also])),
    ABILITY(Deed(later, _youmu_ability, when=_OWN_DANMAKU, shows=[Given.attack])),
)


_TAKE = optional(A_CARD, "Hand card taken", "For Yukari's Spell Card.", key="take")


def _yukari_spell(play: Play) -> Flow:
    move, player = play.move, play.player
    if not (move.names(*VICTIM, Given.also) or move.peek(Given.item) or move.peek(_TAKE)):
        return
    _aim_with_optional_attack(play)
    if play.target is player:
        raise play.refuse(f"{play.title} must choose another player.")
    if move.peek(Given.item):
        take_item(play, choose_item(play, play.target), play.target, player)
    elif card := move.take(_TAKE):
        play.table.referee.glimpse(play.target.seat)
        if card not in play.target.hand:
            raise play.refuse(f"{play.target.name} does not hold {card_name(card)}.")
        player.hand.append(pull(play.target.hand, card))
        play.say(f"{player.name} takes a card from {play.target.name}'s hand.", headline=True)
    else:
        play.say(f"{player.name} looks at {play.target.name}'s hand, and takes nothing.")
    yield from _may_shoot_target(play)


Character(
    "yukari",
    "Yakumo Yukari",
    "Yakumo Yukari's Spiriting Away",
    SPELL(Deed(_yukari_spell, shows=[*TAKES_AN_ITEM, _TAKE])),
    ABILITY(Deed(later, must_shoot, when=AVOIDED, shows=[Given.attack])),
    asks=[Ask(_TAKE, SPELL_STEPS)],
)

Character(
    "yuuka",
    "Kazami Yuuka",
    "The Reflowering of Gensokyo",
    SPELL(Deed(strike_everyone)),
    ABILITY(Deed(draws(1), when=WOUNDS_ANOTHER)),
)
