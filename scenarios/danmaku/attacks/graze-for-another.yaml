game: danmaku
question: I discard a Danmaku card to Graze for someone else. Does it count toward my Danmaku limit?
answer: >-
  No. It is discarded, not played.
rules: [card.graze]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka}
    south: {character: tenshi, hand: [graze, shoot]}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: south, card: graze, target: east, discard: [shoot]}
expect:
  verdict: resolved
  cites: [attack.avoid]
  state:
    players:
      east: {life: 4}
      south: {hand: [], danmaku-played: 0}
reviewed: {attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj, card.shoot: uxegzw,
    edition.behalf@1.1: rnmetn, edition.wording@1.1: aqjajj, limit.danmaku: zrnijx, table.distance:
    khoqps, table.range: ycyanr, timing.reaction: boxvmd, turn.main: qemlwi}
