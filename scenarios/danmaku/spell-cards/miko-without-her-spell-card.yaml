game: danmaku
question: I have Miko's Ability, but not her Spell Card. Can the Ability activate that Spell Card?
answer: >-
  No, by this site's ruling. The Ability activates “your Spell Card”, and Miko's is not one of
  yours.
rules: [character.miko]
standing: editorial
setup:
  players:
    north: {character: nue, extras: {nue: [miko, aya]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - use-ability: {player: north, ability: miko, spell: miko, target: north}
expect:
  verdict: illegal
  step: 1
  assumed: [ability-activates]
from-edition:
  "1.1.1":
    answer: Yes. The Ability now names its Spell Card, and so gives access to it.
    standing: second-hand
    source: edition-1-1-1
    expect:
      verdict: resolved
      assumed: []
      state:
        players:
          north: {activated: [miko], hand: [unknown, unknown, unknown]}
reviewed: {ability.use: ujlqhp, character.miko: gveime, character.miko@1.1.1: hlyakv, character.nue:
    txomkd, extra.grant: ehscoy, extra.independent: bdykbs, extra.one-character: qemllc,
    extra.sources: ftpiyj, limit.spell@1.1.1: oimxxa, recruit.activate: iyagnv,
    recruit.activate@1.1.1: ofljqc, spell.activate@1.1.1: hxqjwr, table.draw@1.1.1: neriqu}
