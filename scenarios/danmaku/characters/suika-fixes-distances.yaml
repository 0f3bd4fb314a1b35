game: danmaku
question: Suika names 1. Does Focus still protect me?
answer: >-
  No. Every distance is 1 until her next turn, whatever the bonuses.
rules: [character.suika]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: suika, hand: [spiritual-attack]}
    east: {character: remilia}
    south: {character: yuuka, items: [focus]}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, number: 1, attack: south}
expect:
  verdict: resolved
  cites: [character.suika]
  state:
    players:
      north: {distance: {south: 1}}
      south: {life: 3}
reviewed: {attack.hit: gscmvh, card.focus: dcxcsh, card.spiritual-attack: xjnxzf, character.suika:
    ghdqmz, life.draw: yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr}
