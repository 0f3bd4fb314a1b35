game: danmaku
question: Does Suwako's Spell Card stop the card that she takes?
answer: >-
  No. It resolves first, and then goes to her hand.
rules: [character.suwako]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [grimoire]}
    east: {character: suwako, hand: [spiritual-attack]}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: grimoire}
  - play: {player: east, card: spiritual-attack}
expect:
  verdict: resolved
  cites: [character.suwako]
  state:
    players:
      north: {hand: [unknown, unknown]}
      east: {hand: [grimoire]}
reviewed: {card.grimoire: hjtmar, card.spiritual-attack: xjnxzf, character.suwako: uoffyf,
    limit.spell: oimxxa, spell.activate: hxqjwr, table.draw: neriqu, timing.queue: gqlabw, turn.main:
    qemlwi}
