game: danmaku
question: Can Iku cancel a Summer card by discarding a Winter one?
answer: No. The two cards must share a season.
rules: [character.iku, deck.seasons]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [shoot-summer]}
    east: {character: iku, hand: [graze-winter]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: east, ability: iku}
expect:
  verdict: illegal
  step: 2
  cites: [deck.seasons]
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, card.shoot: uxegzw, character.iku: ceqtuo,
    deck.seasons: yvqgrr, life.draw: yhpxmx, limit.danmaku: zrnijx, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
