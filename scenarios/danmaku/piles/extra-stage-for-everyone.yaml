game: danmaku
question: Who draws from the Lunatic deck for Extra Stage?
answer: Every player. Its own player then draws from the Main deck as well.
rules: [card.extra-stage, deck.lunatic]
standing: second-hand
source: card-list
setup:
  deck: [shoot]
  lunatic-deck: [full-power, interrupt]
  players:
    north: {character: remilia, hand: [extra-stage]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: extra-stage}
expect:
  verdict: resolved
  state:
    players:
      north: {hand: [full-power, shoot]}
      east: {hand: [interrupt]}
      west: {hand: [unknown]}
reviewed: {card.extra-stage: zytmsx, deck.lunatic: ywzspc, table.draw: neriqu, turn.main: qemlwi}
