game: danmaku
question: >-
  Sumireko calls the season of a card that she draws. Can she call again for the bonus card?
answer: No. She shows the card and draws one more, and that is all.
rules: [character.sumireko]
standing: second-hand
source: card-list
setup:
  deck: [tempest, melee, party]
  players:
    north: {character: sumireko, hand: [grimoire]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - use-ability: {player: north, ability: sumireko, seasons: [summer, spring]}
  - play: {player: north, card: grimoire}
expect:
  verdict: resolved
  state:
    players:
      north: {hand: [tempest, melee, party]}
reviewed: {ability.use: ujlqhp, card.grimoire: hjtmar, character.sumireko: mhhfav, deck.seasons:
    yvqgrr, table.draw: neriqu, turn.main: qemlwi}
