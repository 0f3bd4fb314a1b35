game: danmaku
question: Nue has recruited Utsuho. Which Spell Card does Utsuho's Ability activate?
answer: >-
  In edition 1.0, by this site's ruling, one that Nue may use, so not Utsuho's. In edition 1.1.1
  such an Ability names its own Spell Card, and brings it along.
rules: [recruit.activate]
standing: editorial
source: edition-1-1-1
setup:
  players:
    north: {character: nue, hand: [shoot, graze], extras: {nue: [utsuho, aya]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - use-ability: {player: north, ability: utsuho, spell: utsuho, attack: east}
expect:
  verdict: illegal
  step: 1
  cites: [extra.grant]
  assumed: [ability-activates]
reviewed: {ability.use: ujlqhp, character.nue: txomkd, character.utsuho: mcaoow, extra.grant: ehscoy,
  extra.independent: bdykbs, extra.one-character: qemllc, extra.sources: ftpiyj,
  recruit.activate: iyagnv}
