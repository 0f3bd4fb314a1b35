game: danmaku
question: Which season lets Satori avoid an attack?
answer: Winter. She may flip once for each attack on her.
rules: [character.satori]
standing: second-hand
source: card-list
setup:
  deck: [melee]
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: satori}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: east, ability: satori}
expect:
  verdict: resolved
  state:
    players:
      east: {life: 4}
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.shoot: uxegzw,
    character.satori: izirld, deck.flip: rzjair, deck.seasons: yvqgrr, limit.danmaku: zrnijx,
    table.distance: khoqps, table.range: ycyanr, turn.main: qemlwi}
