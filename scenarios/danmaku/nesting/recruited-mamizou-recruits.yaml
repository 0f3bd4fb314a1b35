game: danmaku
question: Nue has recruited Mamizou. Can she use Mamizou's Ability to recruit again?
answer: >-
  Yes, by this site's ruling. It is a source of its own, so its recruit grants a Spell Card too.
rules: [recruit.nested]
standing: editorial
setup:
  players:
    north: {character: nue, hand: [graze], extras: {nue: [mamizou, aya]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - use-ability:
      player: north
      ability: mamizou
      recruits: [{draw: [marisa, iku], keep: marisa}]
expect:
  verdict: resolved
  cites: [recruit.nested]
  assumed: [nested-source]
  state:
    players:
      north: {abilities: [nue, mamizou, aya, marisa], spells: [nue, marisa]}
reviewed: {ability.use: ujlqhp, character.mamizou: dhlgyb, character.nue: txomkd, extra.grant:
    ehscoy, extra.independent: bdykbs, extra.one-character: qemllc, extra.recruit: cohplg,
    extra.sources: ftpiyj, recruit.nested: wdnkvq, recruit.public: sqvgpt}
