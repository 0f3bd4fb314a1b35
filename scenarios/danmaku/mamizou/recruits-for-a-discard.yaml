game: danmaku
question: How does Mamizou get a recruit?
answer: >-
  She may discard a hand card as the game or her turn starts, if her Ability has none.
rules: [character.mamizou]
standing: second-hand
source: card-faces
setup:
  turn: west
  players:
    north: {character: mamizou, hand: [graze]}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - end-turn
  - use-ability:
      player: north
      ability: mamizou
      discard: [graze]
      recruits: [{draw: [suika, aya], keep: suika}]
expect:
  verdict: resolved
  cites: [extra.recruit]
  state:
    players:
      north: {hand: [unknown, unknown], abilities: [mamizou, suika], spells: [mamizou, suika]}
reviewed: {ability.use: ujlqhp, character.mamizou: dhlgyb, extra.grant: ehscoy, extra.one-character:
    qemllc, extra.recruit: cohplg, extra.sources: ftpiyj, recruit.public: sqvgpt, table.draw: neriqu,
  turn.incident: wpsplf, turn.round: umjgjp, turn.steps: tungab}
