game: danmaku
question: Nue has recruited Reimu, and attacks me. Is Graze alone enough?
answer: >-
  No. Reimu's Ability works for Nue, so you must discard another card as well.
rules: [character.reimu]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: nue, hand: [shoot], extras: {nue: [reimu, aya]}}
    east: {character: yuuka, hand: [graze]}
    south: {character: remilia}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: graze}
expect:
  verdict: illegal
  step: 2
  cites: [character.reimu, extra.grant]
  state:
    players:
      east: {life: 3}
reviewed: {attack.hit: gscmvh, card.graze: ipysjj, card.graze@1.1: zrlupb, card.shoot: uxegzw,
    character.nue: txomkd, character.reimu: klryav, extra.grant: ehscoy, extra.one-character: qemllc,
  extra.sources: ftpiyj, life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
