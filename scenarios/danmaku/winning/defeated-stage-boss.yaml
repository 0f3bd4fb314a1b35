game: danmaku
question: I was defeated earlier. Do I win when the other Stage Boss does?
answer: >-
  No, by this site's ruling. The rulebook's wording could not be read, so agree on it before you
  play.
rules: [role.fallen]
standing: editorial
source: player-summary
setup:
  players:
    north: {character: remilia, role: stage-boss, hand: [shoot]}
    east: {character: yuuka, role: heroine, life: 1}
    south: {character: tenshi, role: ex-boss}
    west: {character: sanae, role: stage-boss, defeated: true}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  assumed: [fallen-winners]
  state: {winners: [north], game-over: true}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, life.defeat: bwfmal, life.draw: yhpxmx, life.zero:
    pqdrki, limit.danmaku: zrnijx, role.ex-boss: jsnuve, role.fallen: pemndz, role.order: yssahu,
    role.reveal: txsjae, role.stage-boss: ubdmad, role.winning: jnzvlt, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
