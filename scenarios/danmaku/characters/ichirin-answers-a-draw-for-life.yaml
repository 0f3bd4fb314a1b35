game: danmaku
question: A player draws for life that they lost. Can Ichirin answer with her Spell Card?
answer: >-
  Yes, that is a draw. The publisher says so of Lily White for edition 1.1.1, and this site applies
  it to any lost life. Her victim draws nothing for her two hits.
rules: [character.ichirin]
standing: editorial
source: edition-1-1-1
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka}
    south: {character: ichirin, hand: [spiritual-attack]}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: south, card: spiritual-attack}
expect:
  verdict: resolved
  cites: [character.ichirin]
  assumed: [answer-life-draw]
  state:
    players:
      east: {life: 1, hand: [unknown]}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, card.spiritual-attack: xjnxzf, character.ichirin:
    uwdliz, life.draw: yhpxmx, limit.danmaku: zrnijx, limit.spell: oimxxa, spell.activate: hxqjwr,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
