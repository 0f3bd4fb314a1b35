game: danmaku
question: I am attacked and Supernatural Border flips Summer. Do I need a Graze?
answer: No. Spring or Summer avoids the attack, and you keep the Border.
rules: [card.supernatural-border]
standing: second-hand
source: card-list
setup:
  discard: []
  flips: [summer]
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, items: [supernatural-border]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  state:
    discard: [shoot, summer]
    players:
      east: {life: 4, items: [supernatural-border]}
reviewed: {attack.avoid: nzmhpp, attack.hit: gscmvh, card.shoot: uxegzw, card.supernatural-border:
    fjxzpk, deck.discard: polirt, deck.flip: rzjair, deck.seasons: yvqgrr, limit.danmaku: zrnijx,
    table.distance: khoqps, table.range: ycyanr, turn.main: qemlwi}
