game: danmaku
question: Someone is already defeated, and the hidden EX Boss loses their last life. Can they reveal?
answer: >-
  Yes. They gain 1 life and survive.
rules: [life.zero]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, role: ex-boss, life: 1}
    south: {character: tenshi, defeated: true}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - reveal-role: {player: east}
expect:
  verdict: resolved
  cites: [role.reveal]
  state:
    players:
      east: {role: ex-boss-revealed, life: 1, defeated: false, max-hand: 5}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.draw: yhpxmx, life.heal: eomyef, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.ex-boss: jsnuve, role.ex-boss-revealed: vdxcky, role.reveal:
    txsjae, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
