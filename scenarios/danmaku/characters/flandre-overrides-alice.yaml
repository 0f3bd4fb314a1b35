game: danmaku
question: Alice keeps her Powerups when she loses life. Can Flandre still discard one?
answer: >-
  Yes. Flandre picks an Item in place of the usual Powerup, so Alice's Ability does not protect it.
rules: [character.flandre, character.alice]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: flandre, hand: [shoot]}
    east: {character: alice, items: [power]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: north, ability: flandre}
expect:
  verdict: resolved
  state: {players: {east: {life: 3, items: []}}}
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, attack.powerup: kvrtlx, card.power: xrxedr,
    card.shoot: uxegzw, character.alice: lsqoeq, character.flandre: hdtspt, life.draw: yhpxmx,
    limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    turn.main: qemlwi}
