game: danmaku
question: Does revealing save an Extra Boss on 0 life during Voyage to Makai?
answer: >-
  No. They gain no life, and are defeated.
rules: [incident.voyage-to-makai]
standing: second-hand
source: card-faq
setup:
  incident: voyage-to-makai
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
  cites: [incident.voyage-to-makai, life.defeat]
  state:
    players:
      east: {defeated: true}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, incident.voyage-to-makai: sxyswi, life.defeat:
    bwfmal, life.draw: yhpxmx, life.zero: pqdrki, limit.danmaku: zrnijx, role.ex-boss: jsnuve,
    role.ex-boss-revealed: vdxcky, role.reveal: txsjae, role.winning: jnzvlt, table.distance: khoqps,
  table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
