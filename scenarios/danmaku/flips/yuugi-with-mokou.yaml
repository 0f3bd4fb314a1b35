game: danmaku
question: >-
  Mokou is my Extra, and her flip saves the life that I gave up a Graze for. Does Yuugi still
  attack back?
answer: Yes. The attack back does not need you to lose life.
rules: [character.yuugi, character.mokou]
standing: second-hand
source: card-pages
setup:
  flips: [spring]
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuugi, hand: [graze], items: [tanuki-leaf], extras: {tanuki-leaf: [mokou]}}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: graze}
  - use-ability: {player: east, ability: yuugi}
  - use-ability: {player: east, ability: mokou}
expect:
  verdict: resolved
  state: {players: {north: {life: 3}, east: {life: 4}}}
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj,
    card.graze@1.1: zrlupb, card.shoot: uxegzw, card.tanuki-leaf: zrlnrc, character.mokou: qdlkbq,
    character.yuugi: rnsceg, deck.flip: rzjair, deck.seasons: yvqgrr, extra.grant: ehscoy,
    extra.one-character: qemllc, extra.sources: ftpiyj, life.draw: yhpxmx, limit.danmaku: zrnijx,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, timing.queue: gqlabw,
    timing.reaction: boxvmd, turn.main: qemlwi}
