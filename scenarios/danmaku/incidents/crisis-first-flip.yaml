game: danmaku
question: Who flips first for Crisis of Faith?
answer: >-
  The player whose turn it is, by this site's ruling. The Heroine does not flip.
rules: [incident.crisis-of-faith]
standing: editorial
source: card-list
setup:
  flips: [spring, autumn]
  players:
    north: {character: remilia, role: stage-boss}
    east: {character: yuuka, role: ex-boss}
    south: {character: tenshi, role: heroine}
    west: {character: sanae, role: stage-boss}
steps:
  - end-turn: {incident: crisis-of-faith}
expect:
  verdict: resolved
  assumed: [crisis-order]
  state: {players: {west: {role: heroine, life: 5}, south: {role: stage-boss, life: 4}}}
reviewed: {deck.flip: rzjair, incident.crisis-of-faith: xrapnr, life.heal: eomyef, table.draw:
    neriqu, turn.incident: wpsplf, turn.round: umjgjp, turn.steps: tungab}
