game: danmaku
question: My Shoot was avoided. Can I play another Danmaku card?
answer: >-
  No. It counts whether it hits, is avoided or is cancelled.
rules: [limit.danmaku]
standing: official
source: symbols
setup:
  players:
    north: {character: remilia, hand: [shoot, shoot]}
    east: {character: yuuka, hand: [graze]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: graze}
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: illegal
  step: 3
  cites: [limit.danmaku]
  state:
    players:
      east: {life: 4}
reviewed: {attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj, card.graze@1.1: zrlupb,
    card.shoot: uxegzw, limit.danmaku: zrnijx, table.distance: khoqps, table.range: ycyanr,
    timing.reaction: boxvmd, turn.main: qemlwi, turn.round: umjgjp}
