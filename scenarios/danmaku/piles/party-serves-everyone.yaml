game: danmaku
question: Does the player of Party get one of its cards too?
answer: Yes, like each undefeated player, and then draws another.
rules: [card.party]
standing: second-hand
source: card-list
setup:
  deck: [shoot, graze, bomb, power]
  players:
    north: {character: remilia, hand: [party]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae, defeated: true}
steps:
  - play: {player: north, card: party, gives: {north: bomb, east: graze, south: shoot}}
expect:
  verdict: resolved
  state:
    players:
      north: {hand: [bomb, power]}
      east: {hand: [graze]}
      south: {hand: [shoot]}
reviewed: {card.party: iarhkz, table.draw: neriqu, turn.main: qemlwi}
