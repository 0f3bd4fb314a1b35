game: danmaku
question: Can Phantasm Boss reveal on 0 life and survive?
answer: >-
  Yes, if another player is already defeated.
rules: [role.phantasm-boss, role.reveal]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, role: heroine, hand: [shoot]}
    east: {character: yuuka, role: phantasm-boss, life: 1}
    south: {character: tenshi, role: stage-boss}
    west: {character: sanae, role: stage-boss, defeated: true}
steps:
  - play: {player: north, card: shoot, target: east}
  - reveal-role: {player: east}
expect:
  verdict: resolved
  state: {players: {east: {role: true-phantasm-boss, life: 1, defeated: false}}}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.draw: yhpxmx, life.heal: eomyef, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.phantasm-boss: eplssa, role.reveal: txsjae,
    role.true-phantasm-boss: iwosqy, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
  turn.main: qemlwi}
