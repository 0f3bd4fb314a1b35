game: danmaku
question: Utsuho's Spell Card attacks me three times. Does one Graze avoid them all?
answer: >-
  No. Avoiding stops one attack, so the other two still hit.
rules: [attack.avoid]
standing: derived
source: card-faq
setup:
  players:
    north: {character: utsuho, hand: [spiritual-attack]}
    east: {character: yuuka, hand: [graze]}
    south: {character: remilia}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, attack: east}
  - play: {player: east, card: graze}
expect:
  verdict: resolved
  cites: [attack.avoid, life.draw]
  state:
    players:
      north: {life: 3}
      east: {life: 2, hand: [unknown, unknown]}
reviewed: {attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj, card.graze@1.1: zrlupb,
    card.spiritual-attack: xjnxzf, character.utsuho: mcaoow, life.draw: yhpxmx, limit.spell: oimxxa,
    spell.activate: hxqjwr, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    timing.reaction: boxvmd}
