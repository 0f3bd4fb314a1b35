game: danmaku
question: Lily White strikes me on 2 life and 1UP saves me. How many cards do I draw?
answer: >-
  Two for the life really lost, and then the two of your draw step.
rules: [incident.lily-white, life.draw]
standing: second-hand
source: card-pages
setup:
  incident: lily-white
  flips: [spring]
  players:
    north: {character: remilia}
    east: {character: yuuka, life: 2, hand: [1up]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
  - play: {player: east, card: 1up}
expect:
  verdict: resolved
  state: {players: {east: {life: 1, hand: [unknown, unknown, unknown, unknown]}}}
reviewed: {card.one-up: lopics, deck.flip: rzjair, deck.seasons: yvqgrr, incident.lily-white: kpajbm,
  life.draw: yhpxmx, life.heal: eomyef, life.zero: pqdrki, table.draw: neriqu, timing.reaction:
    boxvmd, turn.round: umjgjp, turn.steps: tungab}
