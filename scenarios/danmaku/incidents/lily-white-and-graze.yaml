game: danmaku
question: Can I Graze Lily White?
answer: >-
  No. It is not an attack.
rules: [incident.lily-white]
standing: second-hand
source: card-pages
setup:
  incident: lily-white
  flips: [spring]
  players:
    north: {character: remilia}
    east: {character: yuuka, hand: [graze]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
  - play: {player: east, card: graze}
expect:
  verdict: illegal
  step: 2
reviewed: {card.graze: ipysjj, card.graze@1.1: zrlupb, deck.flip: rzjair, deck.seasons: yvqgrr,
    incident.lily-white: kpajbm, life.draw: yhpxmx, table.draw: neriqu, timing.reaction: boxvmd,
    turn.round: umjgjp, turn.steps: tungab}
