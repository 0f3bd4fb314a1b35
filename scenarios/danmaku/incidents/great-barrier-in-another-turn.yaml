game: danmaku
question: During Great Barrier Weakening, does the card that I draw for lost life come from the discard pile?
answer: >-
  Yes, by this site's ruling, if it is your first card of that turn.
rules: [incident.great-barrier-weakening]
standing: editorial
source: card-list
setup:
  incident: great-barrier-weakening
  discard: [graze]
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  assumed: [barrier-draw]
  state: {players: {east: {hand: [graze]}}}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, deck.discard: polirt,
    incident.great-barrier-weakening: iabmyp, limit.danmaku: zrnijx, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
