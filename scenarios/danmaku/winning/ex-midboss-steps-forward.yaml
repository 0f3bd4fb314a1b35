game: danmaku
question: The Stage Bosses and the Extra Boss are down. Does EX Midboss stop the Heroine winning?
answer: >-
  Yes. EX Midboss reveals, and must be defeated too.
rules: [role.ex-midboss]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, role: heroine, hand: [shoot]}
    east: {character: yuuka, role: ex-boss, life: 1}
    south: {character: tenshi, role: ex-midboss}
    west: {character: sanae, role: stage-boss, defeated: true}
    centre: {character: marisa, role: stage-boss, defeated: true}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  state: {winners: [], game-over: null, players: {south: {revealed: true}}}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.ex-midboss: keqyie, role.heroine: cuuszh, role.winning:
    jnzvlt, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
