game: danmaku
question: Master Spark costs me 2 life. How many Powerups do I discard?
answer: >-
  One, by this site's reading. You still draw a card for each life.
rules: [attack.powerup]
standing: editorial
setup:
  players:
    north: {character: marisa, hand: [spiritual-attack], items: [power]}
    east: {character: yuuka, items: [power, power]}
    south: {character: remilia}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, attack: east}
expect:
  verdict: resolved
  cites: [attack.powerup, life.draw]
  assumed: [powerup-loss]
  state:
    players:
      east: {life: 2, items: [power], hand: [unknown, unknown]}
reviewed: {attack.hit: gscmvh, attack.powerup: kvrtlx, card.power: xrxedr, card.spiritual-attack:
    xjnxzf, character.marisa: qldqhq, life.draw: yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr,
  table.distance: khoqps, table.draw: neriqu, table.range: ycyanr}
