game: danmaku
question: A 1UP saves me from 0 life. Do I still draw for the life that I lost?
answer: >-
  Yes.
rules: [card.one-up]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, life: 1, hand: [1up]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: 1up}
expect:
  verdict: resolved
  cites: [life.zero, life.draw]
  state:
    players:
      east: {life: 1, defeated: false, hand: [unknown]}
reviewed: {attack.hit: gscmvh, card.one-up: lopics, card.shoot: uxegzw, life.draw: yhpxmx, life.heal:
    eomyef, life.zero: pqdrki, limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, timing.reaction: boxvmd, turn.main: qemlwi}
