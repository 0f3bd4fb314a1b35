game: danmaku
question: Can Spiritual Attack cancel a card, as Bomb can?
answer: >-
  No. It only activates your Spell Card, so it cancels only if that Spell Card does, like Keine's or
  Reisen's.
rules: [card.spiritual-attack]
standing: second-hand
source: card-faces
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, hand: [spiritual-attack]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: spiritual-attack, cancel: true}
expect:
  verdict: illegal
  step: 2
  cites: [card.spiritual-attack]
  state:
    players:
      east: {life: 3}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, card.spiritual-attack: xjnxzf, character.yuuka:
    yirgec, life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, timing.cancel: tavtdq, turn.main: qemlwi}
