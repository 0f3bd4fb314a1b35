game: danmaku
question: Meiling holds six cards as another player's turn ends. Must she discard?
answer: >-
  No. Her max hand size is 7 outside her own turn.
rules: [character.meiling]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia}
    east: {character: yuuka}
    south: {character: meiling, hand: [shoot, shoot, graze, graze, bomb, power]}
    west: {character: tenshi}
steps:
  - end-turn
expect:
  verdict: resolved
  cites: [character.meiling]
  state:
    players:
      south: {max-hand: 7, hand: [shoot, shoot, graze, graze, bomb, power]}
reviewed: {character.meiling: ydncbh, table.draw: neriqu, table.hand: vdohgp, turn.discard: pbgnnd,
    turn.incident: wpsplf, turn.round: umjgjp, turn.steps: tungab}
