game: danmaku
question: Does avoiding with Erase Shot use my Danmaku card for the round?
answer: >-
  No. That half is a Dodge card.
rules: [card.erase-shot]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, hand: [erase-shot]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: erase-shot}
expect:
  verdict: resolved
  cites: [card.erase-shot]
  state:
    players:
      east: {life: 4, danmaku-played: 0}
reviewed: {attack.avoid: nzmhpp, attack.hit: gscmvh, card.erase-shot: pukhsh, card.shoot: uxegzw,
    limit.danmaku: zrnijx, table.distance: khoqps, table.range: ycyanr, timing.reaction: boxvmd,
    turn.main: qemlwi}
