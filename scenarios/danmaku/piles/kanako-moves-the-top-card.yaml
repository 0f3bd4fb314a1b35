game: danmaku
question: Can Kanako move the top card before an opponent flips it?
answer: >-
  Yes, at any time, once a round. Here the Spring card goes to the bottom, and Supernatural Border
  flips Winter.
rules: [character.kanako]
standing: second-hand
source: card-list
setup:
  deck: [party, melee]
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, items: [supernatural-border]}
    south: {character: kanako}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: south, ability: kanako, effects: [bottom]}
expect:
  verdict: resolved
  state:
    players:
      east: {life: 3}
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, attack.powerup: kvrtlx, card.shoot: uxegzw,
    card.supernatural-border: fjxzpk, character.kanako: kbutpb, deck.flip: rzjair, deck.seasons:
    yvqgrr, life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, turn.main: qemlwi}
