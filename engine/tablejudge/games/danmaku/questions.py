"""Where the texts that could be read are silent. Each first reading is this site's default."""

from tablejudge.kit import Question, Reading


class PileOfOne(Question, id="pile-of-one"):
    text = "What does a player recruit when one unused Character card is left?"
    take_it = Reading("The last card.")
    nothing = Reading("Nothing, because two cannot be drawn.")
    reason = "Doing as much as possible is closest to the instruction to recruit."
    rules = ("recruit.short-pile",)


class EmptyPile(Question, id="empty-pile"):
    text = "What happens when a player must recruit and no unused Character card is left?"
    nothing = Reading("The card is played as usual and recruits nobody.")
    forbidden = Reading("A player may not make a play whose recruit cannot happen.")
    reason = "No recruiting card makes a full pile a condition of playing it."
    rules = ("recruit.short-pile",)


class OnePile(Question, id="one-pile"):
    text = "Are the unused Character cards and the “Extra Character pile” the same pile?"
    one = Reading("Yes. A dismissed card can come up in the very next recruit.")
    two = Reading("No. Dismissed cards come up again only when fewer than two others are left.")
    reason = "The announcement uses both names, describes one shuffle and rules out a discard pile."
    rules = ("recruit.pile", "extra.no-discard")


class DefeatedCharacter(Question, id="defeated-character"):
    text = "Can a defeated player's own Character be recruited?"
    stays = Reading("No. It stays at their seat.")
    unused = Reading("Yes. It counts as unused.")
    reason = "Capture Spell Card, Satori and Rin can still choose it, so it is still in use."
    rules = ("recruit.pile",)


class RecruitTwo(Question, id="recruit-two"):
    text = "Is “recruit two” two draws of two cards, or one draw of four?"
    in_sequence = Reading("Two draws. The card put back first can come up in the second.")
    four_at_once = Reading("One draw of four different cards, entered as two pairs.")
    reason = "The announcement defines only a single recruit, so two of them are that, twice."
    rules = ("recruit.two",)


class RejectedCard(Question, id="rejected-card"):
    text = "Do the other players see the card that a recruiting player puts back?"
    private = Reading("No. Only the kept card is shown.")
    shown = Reading("Yes. Both cards are shown.")
    reason = "The player is told to look at the cards, and nobody is told to reveal them."
    rules = ("recruit.public",)
    always = True


class TransferOrder(Question, id="transfer-order"):
    text = (
        "When Tanuki Leaf or Tag Team changes hands, which comes first: dismissing or recruiting?"
    )
    dismiss_first = Reading("The old holder dismisses first, so the new one can draw that card.")
    recruit_first = Reading("The new holder recruits first, and cannot draw it.")
    reason = "One player must lose the card before another has it."
    rules = ("recruit.transfer",)


class DefeatedExtras(Question, id="defeated-extras"):
    text = "Does a defeated player keep their Extra Characters?"
    dismissed = Reading("No. All of them return to the pile.")
    kept = Reading("Yes, except Tanuki Leaf's, which goes with the Leaf.")
    reason = (
        "Nothing can use or choose them any more, so they have no reason to stay out of the pile."
    )
    rules = ("recruit.defeat",)


class AbilitiesOff(Question, id="abilities-off"):
    text = "While a player's Abilities are off, which recruits' Spell Cards can they use?"
    cards_only = Reading("Tag Team's and Tanuki Leaf's. Ran's and Mamizou's grants pause.")
    all = Reading("All that they could use before.")
    none = Reading("None of them.")
    reason = "Ran's and Mamizou's grants are Ability text. A role and an Item are not Abilities."
    rules = ("recruit.switched-off",)


class InertLeaf(Question, id="inert-leaf"):
    text = "What happens to Tanuki Leaf's recruit while Nitori's Spell Card makes the Leaf inert?"
    pauses = Reading("It stays, and grants nothing meanwhile.")
    works = Reading("It stays and still works.")
    reason = "The player still controls the Leaf, but the grant is part of the Leaf's text."
    rules = ("recruit.switched-off",)


class SecondArtifact(Question, id="second-artifact"):
    text = "Does Tanuki Leaf recruit if it is discarded at once as a second Artifact?"
    recruits = Reading("Yes, and that recruit is then dismissed.")
    no_recruit = Reading("No.")
    reason = "The FAQ for “Borrow” has the player gain control before choosing which to keep."
    rules = ("recruit.fleeting-leaf",)


class WorldlyLeaf(Question, id="worldly-leaf"):
    text = "Does Tanuki Leaf recruit if it is played under Worldly Desires?"
    no_recruit = Reading("No.")
    recruits = Reading("Yes, and that recruit is then dismissed.")
    reason = "Worldly Desires discards an Item instead of letting it into play."
    rules = ("recruit.fleeting-leaf",)


class OwnItem(Question, id="own-item"):
    text = "Can Seal Away, Purification or Scorched Earth discard its own player's Item?"
    yes = Reading("Yes, and there is no attack.")
    no = Reading("No. It must choose another player.")
    reason = "These cards choose “a player”, where others say “another player”."
    rules = ("card.seal-away",)


class NestedSource(Question, id="nested-source"):
    text = "Does a recruited Nue, Mamizou or Ran recruit in turn?"
    own_source = Reading("Yes, as a separate source, but a start-of-game recruit has been missed.")
    at_once = Reading("Yes, and Nue and Ran make their start-of-game recruits on arriving.")
    never = Reading("No. A recruit's Ability never recruits.")
    reason = "The player gains the whole Ability, and each part of it happens when it says."
    rules = ("recruit.nested",)


class NestedDismissal(Question, id="nested-dismissal"):
    text = "When a recruited Nue, Mamizou or Ran is dismissed, what happens to her own recruits?"
    go_too = Reading("They are dismissed with her.")
    stay = Reading("They stay and keep working.")
    reason = "Otherwise they would belong to a source that the player no longer has."
    rules = ("recruit.nested",)


class SpellLimit(Question, id="spell-limit"):
    text = "Does a player with several Spell Cards get more activations?"
    one_in_all = Reading("No. One a round, whichever it is.")
    one_each = Reading("Yes. Each once a round.")
    reason = "The limit is the player's, and Ran's Ability would be needless otherwise."
    rules = ("recruit.activate", "limit.spell")


class InvokeRecruit(Question, id="invoke-recruit"):
    text = "Can Bomb, Spiritual Attack or Mini-Hakkero activate a recruit's Spell Card?"
    yes = Reading("Yes, if its source grants it.")
    no = Reading("No. They reach only the player's Character.")
    reason = (
        "Raiko's text takes it for granted, and a granted Spell Card would otherwise be of "
        "little use."
    )
    rules = ("recruit.activate",)


class AbilityActivates(Question, id="ability-activates"):
    text = "Which Spell Card does the Ability of Alice, Miko, Raiko or Utsuho activate?"
    any = Reading("Any that the player may activate.")
    her_own = Reading("That character's own, even if its source does not grant it.")
    reason = (
        "The 1.0 cards name no Spell Card. In 1.1.1 Miko's names her own, which settles "
        "it for her there. The other three's new texts could not be read."
    )
    rules = ("recruit.activate",)


class RestrictedSpell(Question, id="restricted-spell"):
    text = "Can a player who has Nue or Rin as a recruit use her restricted Spell Card?"
    allowed = Reading("Yes. The player counts as that character.")
    forbidden = Reading("No.")
    reason = "Edition 1.1.1 settles it for Rin, Ran and Seija. It does not mention Nue."
    rules = ("recruit.restricted",)


class CopyRecruit(Question, id="copy-recruit"):
    text = "Can Reisen copy the Spell Card of another player's Extra Character?"
    allowed = Reading("Yes.")
    forbidden = Reading("No. She can only cancel it.")
    reason = "She answers an activation, and chooses neither a player nor a Character."
    rules = ("character.reisen", "extra.not-chosen")


class Bonuses(Question, id="bonuses"):
    text = "Do the bonuses of several Abilities add up?"
    add = Reading("Yes.")
    highest = Reading("No. Only the highest counts.")
    reason = "Items' bonuses add up, and a fan's engine adds those of Abilities too."
    rules = ("table.bonuses",)


class HandOfSeven(Question, id="hand-of-seven"):
    text = "Does a role's +1 to max hand size count on top of a max hand size of 7?"
    adds = Reading("Yes, making 8.")
    seven = Reading("No. It is 7.")
    reason = "One card sets the size and the other is a bonus, so both can apply."
    rules = ("table.hand",)


class AfterDismissal(Question, id="after-dismissal"):
    text = "Does dismissing an Extra Character undo what it has already done?"
    runs_on = Reading("No. Its lasting effects run on, and a once-a-turn use stays spent.")
    wiped = Reading("Yes. Its lasting effects end, and it is fresh if it is recruited again.")
    reason = "An effect states its own duration, and a use is counted for the player."
    rules = ("recruit.afterwards",)


class LastMomentReveal(Question, id="last-moment-reveal"):
    text = "Can Lone Wolf or Secret Boss reveal on 0 life and survive?"
    survives = Reading("Yes.")
    too_late = Reading("No.")
    reason = "The FAQ allows it for the two base Extra Bosses, whose wording is the same."
    rules = ("role.reveal", "role.lone-wolf")


class StartOrder(Question, id="start-order"):
    text = "In what order do several players make their start-of-game recruits?"
    turn_order = Reading("In turn order, from the Heroine.")
    reverse = Reading("In reverse turn order.")
    reason = "A note in a fan's engine goes in turn order, and nothing suggests another."
    rules = ("table.start",)


class NueWording(Question, id="nue-wording"):
    text = "Which printing of Houjuu Nue is in play?"
    released = Reading("The released card: she must lose life, and Chimera dismisses only her own.")
    preview = Reading("The preview: being hit is enough, and Chimera can dismiss any two Extras.")
    reason = "The preview's card number does not fit the box as it was released."
    rules = ("character.nue",)


class PowerupLoss(Question, id="powerup-loss"):
    text = "How many Powerups does a player discard when one attack costs them several life?"
    per_attack = Reading("One.")
    per_life = Reading("One for each life lost.")
    reason = "The reminder on Power speaks of the attack, not of each point."
    rules = ("attack.powerup",)


class BorrowAgain(Question, id="borrow-satori"):
    text = "Can Rin's Spell Card use a defeated Satori's?"
    forbidden = Reading("No.")
    allowed = Reading("Yes, and through it a third player's.")
    reason = (
        "The publisher bars Capture Spell Card and its like from Satori's, and does not name Rin."
    )
    rules = ("character.satori", "character.rin")


class LeafLimit(Question, id="leaf-before-limit"):
    text = "Does a new Tanuki Leaf recruit before the limit on Artifacts is checked?"
    recruit_first = Reading("Yes, so a Seija that it recruits lifts the limit in time.")
    limit_first = Reading("No. One Artifact goes, whomever the Leaf recruits.")
    reason = "The FAQ for “Borrow” has the player gain control before choosing which to keep."
    rules = ("recruit.fleeting-leaf", "limit.items")


class DrawnAnswer(Question, id="drawn-answer"):
    text = "Can a card drawn with an Instant answer an attack that is already waiting?"
    in_time = Reading("Yes.")
    too_late = Reading("No. The Instant's cards arrive after the attack.")
    reason = "An Instant can be played at any time, and the attack is still open to Reactions."
    rules = ("timing.reaction", "card.gift-of-yatagarasu")


class LifeDraw(Question, id="answer-life-draw"):
    text = "Is the card drawn for lost life a draw that Ichirin's Spell Card can answer?"
    yes = Reading("Yes.")
    no = Reading("No.")
    reason = (
        "The publisher says so of Lily White for edition 1.1.1, and we apply it to any lost life."
    )
    rules = ("character.ichirin", "life.draw")


class RanCancel(Question, id="ran-cancel"):
    text = "Does cancelling the Spell Card of Ran's recruit stop the one that Ran added to it?"
    separate = Reading("No. Each takes a cancel of its own.")
    together = Reading("Yes.")
    reason = "Her Ability adds a second Spell Card, and a cancel names one."
    rules = ("character.ran", "timing.cancel")


class ChainDemands(Question, id="chain-demands"):
    text = "Can Rin's Spell Card use a defeated Nue's, which no other player can use?"
    all = Reading("No. Every demand in the chain must be met.", settled_in="1.1.1")
    first = Reading("Yes. Only Rin's own counts.")
    reason = "The publisher says so for edition 1.1.1, and we apply it to 1.0."
    rules = ("character.rin", "character.nue")


class BorrowedSafety(Question, id="borrowed-uncancellable"):
    text = "If Satori or Rin uses a Spell Card that cannot be cancelled, can hers be?"
    safe = Reading("No. She takes on its properties.", settled_in="1.1.1")
    open = Reading("Yes. She takes only its effects.")
    reason = "The publisher says so for edition 1.1.1, and we apply it to 1.0."
    rules = ("character.satori", "character.rin")


class CameraAll(Question, id="camera-last-word"):
    text = "Can Spirit Camera cancel Last Word, which attacks everyone and chooses nobody?"
    yes = Reading("Yes. It is aimed at each player whom it attacks.")
    no = Reading("No. It must have chosen the Camera's holder.")
    reason = (
        "Edition 1.0 speaks of targets, and its FAQ lets Last Word be cancelled like any other."
    )
    rules = ("card.spirit-camera",)


class Reshuffle(Question, id="reshuffle"):
    text = "When is the discard pile shuffled into a new deck?"
    when_needed = Reading("When a card is needed and the deck has none.")
    at_once = Reading("As soon as the deck's last card is taken.")
    reason = "Endless Party shows that the deck is reshuffled, and nothing that was read says when."
    rules = ("deck.discard",)


class FallenWinners(Question, id="fallen-winners"):
    text = "Does a defeated player share the win of their side?"
    no = Reading("No. Only undefeated players win.")
    yes = Reading("Yes, if their own goal is met too.")
    reason = (
        "A player's summary says that you must stay alive to win, and the publisher's examples "
        "name no defeated winner."
    )
    rules = ("role.fallen",)


class GoalOrder(Question, id="goal-order"):
    text = "Can Final Boss or Anti-Heroine still win if the Heroine falls too early?"
    any_order = Reading("Yes, once the other player that they need has fallen too.")
    in_order = Reading("No. That player must fall before the Heroine, or with her.")
    reason = "The publisher says so of the Extra Bosses and Challenger, whose goals read alike."
    rules = ("role.order", "role.final-boss", "role.anti-heroine")


class PartnerAlone(Question, id="partner-alone"):
    text = "Can a plain Partner win once the Heroine is down for good?"
    no = Reading("No.")
    yes = Reading("Yes, once all the bosses are defeated.")
    reason = (
        "The card's FAQ lets it outlast the Heroine only while the Rival lives. The publisher "
        "lets One True Partner win without her, and does not name this role."
    )
    rules = ("role.partner",)


class CrisisOrder(Question, id="crisis-order"):
    text = "Who flips first for Crisis of Faith?"
    turn = Reading("The player whose turn it is, and then clockwise.")
    heroine = Reading("The player after the Heroine, and then clockwise.")
    reason = "The card gives no order, and the incident enters play in that player's turn."
    rules = ("incident.crisis-of-faith",)


class BarrierDraw(Question, id="barrier-draw"):
    text = "Does Great Barrier Weakening change a card that you draw in another player's turn?"
    any_turn = Reading("Yes, if it is your first of that turn.")
    own_turn = Reading("No. It changes only the first of your own turn.")
    reason = "The card speaks of each turn, where other incidents speak of a step of your own."
    rules = ("incident.great-barrier-weakening",)
