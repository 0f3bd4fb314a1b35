game: danmaku
question: Do I gain life when I “Borrow” Hourai Elixir?
answer: >-
  Yes. It heals when you gain it, however you do.
rules: [card.hourai-elixir]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, life: 2, hand: [borrow]}
    east: {character: yuuka, items: [hourai-elixir]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: borrow, target: east, item: hourai-elixir}
expect:
  verdict: resolved
  cites: [card.hourai-elixir]
  state:
    players:
      north: {life: 3}
reviewed: {card.borrow: qimvwy, card.hourai-elixir: fjllhg, life.heal: eomyef, turn.main: qemlwi}
