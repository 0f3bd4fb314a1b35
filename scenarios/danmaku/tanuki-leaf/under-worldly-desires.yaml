game: danmaku
question: Does Tanuki Leaf recruit under Worldly Desires?
answer: >-
  No, by this site's ruling. It is discarded instead of entering play.
rules: [recruit.fleeting-leaf]
standing: editorial
setup:
  incident: worldly-desires
  players:
    north: {character: remilia, hand: [tanuki-leaf]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: tanuki-leaf}
expect:
  verdict: resolved
  cites: [incident.worldly-desires]
  assumed: [worldly-leaf]
  state:
    players:
      north: {items: [], hand: [], abilities: [remilia]}
reviewed: {card.tanuki-leaf: zrlnrc, incident.worldly-desires: bfvwrs, incidents.collect: cfzwjk,
    recruit.fleeting-leaf: mwzczl, turn.main: qemlwi}
