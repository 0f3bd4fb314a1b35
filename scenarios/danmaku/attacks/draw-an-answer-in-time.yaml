game: danmaku
question: An attack is announced, and I draw cards with an Instant. Can I answer the attack with one of them?
answer: >-
  Yes, by this site's reading. An Instant can be played at any time, and the attack is still
  waiting.
rules: [timing.reaction]
standing: editorial
setup:
  deck: [graze]
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, hand: [gift-of-yatagarasu]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: gift-of-yatagarasu}
  - play: {player: east, card: graze}
expect:
  verdict: resolved
  cites: [attack.avoid]
  assumed: [drawn-answer]
  state:
    players:
      east: {life: 4, hand: [unknown]}
reviewed: {attack.avoid: nzmhpp, attack.hit: gscmvh, card.gift-of-yatagarasu: cclepg, card.graze:
    ipysjj, card.graze@1.1: zrlupb, card.shoot: uxegzw, limit.danmaku: zrnijx, table.distance:
    khoqps, table.draw: neriqu, table.range: ycyanr, timing.reaction: boxvmd, turn.main: qemlwi}
