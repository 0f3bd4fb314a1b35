game: danmaku
question: Who must pay when Great Fairy Wars enters play?
answer: >-
  Everyone: the others as it enters, and you in your incident step. Each discards a Danmaku card
  or loses 1 life.
rules: [incident.great-fairy-wars]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka}
    south: {character: tenshi, hand: [shoot]}
    west: {character: sanae}
steps:
  - end-turn: {incident: great-fairy-wars, gives-up: {north: [shoot]}, loses-life: [south]}
expect:
  verdict: resolved
  state: {collected: 1, players: {north: {life: 4, hand: []}, east: {life: 3}, south: {life: 3}, west: {life: 3}}}
reviewed: {incident.great-fairy-wars: yabuqp, incidents.collect: cfzwjk, life.draw: yhpxmx,
    table.draw: neriqu, turn.incident: wpsplf, turn.round: umjgjp, turn.steps: tungab}
