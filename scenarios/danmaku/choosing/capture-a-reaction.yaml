game: danmaku
question: Can I capture a Reaction Spell Card?
answer: >-
  Yes, but only at the moment that it names. Here Sakuya's avoids the attack, and strikes back.
rules: [spell.timing]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, hand: [capture-spell-card]}
    south: {character: sakuya}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: capture-spell-card, target: south}
expect:
  verdict: resolved
  cites: [character.sakuya, attack.avoid]
  state:
    players:
      north: {life: 3}
      east: {life: 4, activated: [sakuya]}
reviewed: {attack.avoid: nzmhpp, attack.hit: gscmvh, card.capture-spell-card: btawlw, card.shoot:
    uxegzw, character.sakuya: zbpupu, life.draw: yhpxmx, limit.danmaku: zrnijx, limit.spell: oimxxa,
    spell.activate: hxqjwr, spell.timing: bvgxwn, table.distance: khoqps, table.draw: neriqu,
    table.range: ycyanr, timing.queue: gqlabw, turn.main: qemlwi}
