game: danmaku
question: Reisen cancels and copies Last Word. Can she leave anyone out?
answer: >-
  No. The copy attacks every other player.
rules: [card.last-word]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [last-word]}
    east: {character: reisen, hand: [spiritual-attack]}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: last-word}
  - play: {player: east, card: spiritual-attack, effects: [copy]}
expect:
  verdict: resolved
  cites: [character.reisen]
  state:
    players:
      north: {life: 3}
      east: {life: 4}
      south: {life: 3}
      west: {life: 3}
from-edition:
  "1.1":
    answer: >-
      In edition 1.0, no: the copy attacks every other player. A card is now
      [[edition.replaying|replayed]], which the checker does not compute.
reviewed: {attack.hit: gscmvh, card.last-word: khqteu, card.spiritual-attack: xjnxzf,
    character.reisen: wndctb, edition.replaying@1.1: fyuujk, life.draw: yhpxmx, limit.danmaku:
    zrnijx, limit.spell: oimxxa, spell.activate: hxqjwr, table.draw: neriqu, timing.cancel: tavtdq,
    timing.queue: gqlabw, turn.main: qemlwi}
