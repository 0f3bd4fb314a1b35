game: danmaku
question: What if a scenario does not say what Supernatural Border flips?
answer: >-
  The outcome says that Spring or Summer avoids the attack, and works out the rest as a hit. Name
  the flip to settle it.
rules: [card.supernatural-border, deck.flip]
standing: editorial
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, items: [supernatural-border]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  cites: [card.supernatural-border, table.fragment]
  state:
    players:
      east: {life: 3}
reviewed: {attack.hit: gscmvh, attack.powerup: kvrtlx, card.shoot: uxegzw, card.supernatural-border:
    fjxzpk, deck.flip: rzjair, deck.seasons: yvqgrr, life.draw: yhpxmx, limit.danmaku: zrnijx,
    table.distance: khoqps, table.draw: neriqu, table.fragment: cqydod, table.range: ycyanr,
    turn.main: qemlwi}
