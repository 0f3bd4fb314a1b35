game: danmaku
question: Does Player 2 keep what she copied once that player is defeated?
answer: >-
  Yes. Her pick lasts all game. Here she picked Yuuka, who has fallen, and Hakurei Fantasy still
  attacks everyone, as Yuuka's Spell Card does. Yuuka's Ability then draws her a card.
rules: [character.player-2]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: player-2, copying: yuuka, hand: [spiritual-attack]}
    east: {character: yuuka, defeated: true}
    south: {character: remilia}
    west: {character: sanae}
steps:
  - play: {player: north, card: spiritual-attack}
  - use-ability: {player: north, ability: yuuka}
expect:
  verdict: resolved
  cites: [character.player-2, character.yuuka]
  state:
    players:
      north: {abilities: [player-2, yuuka], activated: [player-2, yuuka], hand: [unknown]}
      south: {life: 3}
      west: {life: 3}
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, card.spiritual-attack: xjnxzf,
    character.player-2: tbnoxg, character.yuuka: yirgec, life.draw: yhpxmx, limit.spell: oimxxa,
    spell.activate: hxqjwr, table.draw: neriqu}
