game: danmaku
question: Nue has recruited Utsuho. Which Spell Card does Utsuho's Ability activate?
answer: >-
  By this site's ruling, one that Nue may use, so not Utsuho's. In edition 1.1.1 an Ability that
  names its Spell Card brings it along, so if your Utsuho card names hers, Nue may use it.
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
  extra.independent: bdykbs, extra.one-character: qemllc, extra.sources: ftpiyj, recruit.activate:
    iyagnv, recruit.activate@1.1.1: ofljqc}
