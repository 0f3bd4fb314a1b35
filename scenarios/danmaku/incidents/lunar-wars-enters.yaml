game: danmaku
question: How many Lunatic cards can I draw in the turn that Lunar Wars enters?
answer: >-
  Two: one as it enters, like everyone, and one in place of a card of your draw step.
rules: [incident.lunar-wars]
standing: second-hand
source: card-list
setup:
  lunatic-deck: [interrupt, bomb, voile, focus, full-power]
  players:
    north: {character: remilia}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn: {incident: lunar-wars, lunatic-draws: 1}
expect:
  verdict: resolved
  state: {players: {east: {hand: [interrupt, full-power, unknown]}, south: {hand: [bomb]}}}
reviewed: {deck.lunatic: ywzspc, incident.lunar-wars: cljsth, table.draw: neriqu, turn.incident:
    wpsplf, turn.round: umjgjp, turn.steps: tungab}
