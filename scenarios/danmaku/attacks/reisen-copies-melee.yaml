game: danmaku
question: Reisen cancels Melee and copies it against me. Can I copy it on?
answer: >-
  Yes, as with any other Melee.
editions: ["1.0"]
rules: [card.melee]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [melee]}
    east: {character: reisen, hand: [spiritual-attack]}
    south: {character: yuuka}
    west: {character: tenshi, hand: [shoot]}
steps:
  - play: {player: north, card: melee, target: east}
  - play: {player: east, card: spiritual-attack, attack: west}
  - play: {player: west, card: melee, discard: [shoot], target: south}
expect:
  verdict: resolved
  cites: [card.melee]
  state:
    players:
      east: {life: 4}
      west: {life: 3}
      south: {life: 3}
reviewed: {attack.hit: gscmvh, card.melee: bzefyr, card.spiritual-attack: xjnxzf, character.reisen: wndctb,
  life.draw: yhpxmx, limit.danmaku: zrnijx, limit.spell: oimxxa, spell.activate: hxqjwr,
  table.draw: neriqu, timing.cancel: tavtdq, timing.queue: gqlabw, timing.reaction: boxvmd,
  turn.main: qemlwi}
