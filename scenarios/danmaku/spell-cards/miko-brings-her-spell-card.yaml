game: danmaku
question: >-
  Our table reads Miko as edition 1.1.1 does. Can Nue, who has recruited her, activate her Spell
  Card?
answer: >-
  Only by that house reading: this site's own ruling for editions 1.0 and 1.1 is no. The scenario
  below picks the later reading, in which the Ability names its Spell Card and so gives access to it.
rules: [character.miko]
standing: second-hand
source: edition-1-1-1
rulings: {ability-activates: her-own}
setup:
  players:
    north: {character: nue, extras: {nue: [miko, aya]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - use-ability: {player: north, ability: miko, spell: miko, target: north}
expect:
  verdict: resolved
  cites: [character.miko]
  state:
    players:
      north: {activated: [miko], hand: [unknown, unknown, unknown]}
from-edition:
  "1.1.1":
    question: Nue has recruited Miko and has an empty hand. Can she activate Miko's Spell Card?
    answer: >-
      Yes. The Ability names its Spell Card, and so gives access to it.
reviewed: {ability.use: ujlqhp, character.miko: gveime, character.miko@1.1.1: hlyakv, character.nue:
    txomkd, extra.grant: ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj, limit.spell:
    oimxxa, recruit.activate: iyagnv, recruit.activate@1.1.1: ofljqc, spell.activate: hxqjwr,
    table.draw: neriqu}
