game: danmaku
question: What does Stopwatch change?
answer: >-
  You are 1 further from everyone who counts their distance to you, and you can play three Danmaku
  cards a round.
rules: [card.stopwatch]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [stopwatch]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: stopwatch}
expect:
  verdict: resolved
  cites: [card.stopwatch]
  state:
    players:
      north: {danmaku-limit: 3, distance: {east: 1}}
      east: {distance: {north: 2}}
reviewed: {card.stopwatch: vpglrn, turn.main: qemlwi}
