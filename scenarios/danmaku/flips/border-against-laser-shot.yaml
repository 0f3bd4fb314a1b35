game: danmaku
question: Can Supernatural Border stop Laser Shot?
answer: >-
  No. The flip only avoids, and Laser Shot cannot be avoided. The Border is then lost, as a Powerup.
rules: [card.supernatural-border, card.laser-shot]
standing: second-hand
source: card-list
setup:
  flips: [spring]
  players:
    north: {character: remilia, hand: [laser-shot]}
    east: {character: yuuka, items: [supernatural-border]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: laser-shot, target: east}
expect:
  verdict: resolved
  state:
    players:
      east: {life: 3, items: []}
reviewed: {attack.hit: gscmvh, attack.powerup: kvrtlx, card.laser-shot: ffytmu,
    card.supernatural-border: fjxzpk, deck.flip: rzjair, deck.seasons: yvqgrr, life.draw: yhpxmx,
    limit.danmaku: zrnijx, table.draw: neriqu, turn.main: qemlwi}
