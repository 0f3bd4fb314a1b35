game: danmaku
question: Do I draw a card when I “Borrow” Sorcerer's Sutra Scroll?
answer: >-
  No. Taking an Item is not playing it.
rules: [card.sorcerers-sutra-scroll]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [borrow]}
    east: {character: yuuka, items: [sorcerers-sutra-scroll]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: borrow}
expect:
  verdict: resolved
  cites: [card.borrow]
  state:
    players:
      north: {hand: [], max-hand: 7}
reviewed: {card.borrow: qimvwy, card.sorcerers-sutra-scroll: ffhvmk, turn.main: qemlwi}
