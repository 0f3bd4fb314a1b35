game: danmaku
question: >-
  In edition 1.1.1, Nue has recruited Miko and has an empty hand. Can she activate Miko's Spell
  Card?
answer: >-
  Yes, in that edition: the Ability names its Spell Card, and so gives access to it. This scenario
  picks that reading. It is not the site's default, which follows edition 1.0.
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
    answer: >-
      Yes. The Ability names its Spell Card, and so gives access to it.
reviewed: {ability.use: ujlqhp, character.miko: gveime, character.miko@1.1.1: hlyakv, character.nue:
    txomkd, edition.wording@1.1: aqjajj, extra.grant: ehscoy, extra.one-character: qemllc,
    extra.sources: ftpiyj, limit.spell: oimxxa, recruit.activate: iyagnv, recruit.activate@1.1.1:
    ofljqc, spell.activate: hxqjwr, table.draw: neriqu}
