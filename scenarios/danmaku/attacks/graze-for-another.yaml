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
from-edition:
  "1.1":
    answer: >-
      In edition 1.0, no: it is discarded, not played. How Graze now [[edition.behalf|protects]]
      another player is not known here, so read your card.
reviewed: {attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj, card.graze@1.1: zrlupb,
    card.shoot: uxegzw, edition.behalf@1.1: rnmetn, limit.danmaku: zrnijx, table.distance: khoqps,
    table.range: ycyanr, timing.reaction: boxvmd, turn.main: qemlwi}
