game: danmaku
question: Does Guerrilla Typhoon stop the Action card that it answers?
answer: >-
  No. That card resolves, and then its player is attacked.
rules: [character.kogasa]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka}
    south: {character: kogasa, hand: [spiritual-attack]}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: south, card: spiritual-attack}
expect:
  verdict: resolved
  cites: [character.kogasa]
  state:
    players:
      north: {life: 3}
      east: {life: 3}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, card.spiritual-attack: xjnxzf, character.kogasa:
    nyvrmp, life.draw: yhpxmx, limit.danmaku: zrnijx, limit.spell: oimxxa, spell.activate: hxqjwr,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, timing.queue: gqlabw, turn.main:
    qemlwi}
