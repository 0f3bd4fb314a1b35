game: danmaku
question: Does Hell's Wheel of Pain avoid the attack that it answers?
answer: >-
  No. Yuugi is hit, and then draws, gains the life back and may attack.
rules: [character.yuugi]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuugi, life: 2, hand: [spiritual-attack]}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: spiritual-attack, attack: north}
expect:
  verdict: resolved
  cites: [character.yuugi]
  state:
    players:
      north: {life: 3}
      east: {life: 2, hand: [unknown, unknown]}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, card.spiritual-attack: xjnxzf, character.yuugi:
    rnsceg, life.draw: yhpxmx, life.heal: eomyef, limit.danmaku: zrnijx, limit.spell: oimxxa,
    spell.activate: hxqjwr, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    timing.queue: gqlabw, turn.main: qemlwi}
