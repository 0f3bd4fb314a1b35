game: danmaku
question: Two players answer my attack with attacks of their own. What resolves first?
answer: >-
  Your attack finishes, and then their responses resolve in the order in which they were made.
rules: [timing.queue]
standing: second-hand
source: designer-post
setup:
  deck: [graze, bomb, power]
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, hand: [revenge-shot]}
    south: {character: meiling, hand: [spiritual-attack]}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: revenge-shot}
  - play: {player: south, card: spiritual-attack}
expect:
  verdict: resolved
  cites: [timing.queue]
  state:
    players:
      north: {life: 2, hand: [bomb, unknown]}
      east: {life: 3, hand: [graze]}
      south: {hand: [power, unknown]}
reviewed: {attack.hit: gscmvh, card.revenge-shot: mrlfas, card.shoot: uxegzw, card.spiritual-attack:
    xjnxzf, character.meiling: ydncbh, life.draw: yhpxmx, limit.danmaku: zrnijx, limit.spell: oimxxa,
  spell.activate: hxqjwr, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    timing.queue: gqlabw, timing.reaction: boxvmd, turn.main: qemlwi}
