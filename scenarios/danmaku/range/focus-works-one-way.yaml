game: danmaku
question: My neighbour has Focus. How far apart are we?
answer: >-
  They are at distance 3 from you, and you are at distance 1 from them.
rules: [table.distance]
standing: official
source: how-to-play
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, items: [focus]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: illegal
  step: 1
  cites: [table.distance, card.focus]
  state:
    players:
      north: {distance: {east: 3}}
      east: {distance: {north: 1}}
reviewed: {card.focus: dcxcsh, card.shoot: uxegzw, table.distance: khoqps, table.range: ycyanr}
