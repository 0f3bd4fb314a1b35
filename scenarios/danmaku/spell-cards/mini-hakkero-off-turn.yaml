game: danmaku
question: Can I use Mini-Hakkero on another player's turn?
answer: >-
  Yes, for a Reaction Spell Card whose moment has come.
rules: [card.mini-hakkero]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka}
    south: {character: meiling, hand: [graze, graze], items: [mini-hakkero]}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: south, ability: mini-hakkero}
expect:
  verdict: resolved
  cites: [character.meiling, timing.queue]
  state:
    players:
      north: {life: 3}
      east: {life: 3}
      south: {activated: [meiling], hand: [unknown, unknown]}
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, card.mini-hakkero: ktsjgx, card.shoot: uxegzw,
    character.meiling: ydncbh, life.draw: yhpxmx, limit.danmaku: zrnijx, limit.spell: oimxxa,
    spell.activate: hxqjwr, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    timing.queue: gqlabw, turn.main: qemlwi}
