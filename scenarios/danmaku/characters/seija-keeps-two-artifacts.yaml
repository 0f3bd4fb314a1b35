game: danmaku
question: My Tanuki Leaf recruits Seija. Can I keep my Stopwatch as well?
answer: >-
  Yes, by this site's reading. You recruit before the limit on Artifacts is checked, and her Ability
  lifts it.
rules: [character.seija]
standing: editorial
setup:
  players:
    north: {character: remilia, hand: [tanuki-leaf], items: [stopwatch]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: tanuki-leaf, recruits: [{draw: [seija, aya], keep: seija}]}
expect:
  verdict: resolved
  cites: [character.seija]
  assumed: [leaf-before-limit]
  state:
    players:
      north: {items: [stopwatch, tanuki-leaf], extras: {tanuki-leaf: [seija]}}
reviewed: {card.tanuki-leaf: zrlnrc, character.seija: fnvduu, extra.grant: ehscoy,
    extra.one-character: qemllc, extra.recruit: cohplg, extra.sources: ftpiyj, limit.items: mekpof,
    recruit.public: sqvgpt, turn.main: qemlwi}
