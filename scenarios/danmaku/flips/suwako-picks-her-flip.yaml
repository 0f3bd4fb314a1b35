game: danmaku
question: Can Suwako flip two cards for Supernatural Border?
answer: Yes, for any flip of hers. Here she picks the Spring card, and avoids the attack.
rules: [character.suwako]
standing: second-hand
source: card-list
setup:
  flips: [winter, spring]
  players:
    north: {character: remilia, hand: [shoot], items: [power]}
    east: {character: suwako, items: [supernatural-border]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: east, ability: suwako, seasons: [spring]}
expect:
  verdict: resolved
  state:
    players:
      east: {life: 4}
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.power: xrxedr,
    card.shoot: uxegzw, card.supernatural-border: fjxzpk, character.suwako: uoffyf, deck.flip:
    rzjair, deck.seasons: yvqgrr, limit.danmaku: zrnijx, table.distance: khoqps, table.range: ycyanr,
  turn.main: qemlwi}
