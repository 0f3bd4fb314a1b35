game: danmaku
question: Can I use Capture Spell Card on a player who has Extra Characters?
answer: >-
  Yes. You get the Spell Card of their Character.
rules: [card.capture-spell-card]
standing: second-hand
source: announcement
setup:
  players:
    north: {character: remilia, hand: [capture-spell-card]}
    east: {character: yuuka, items: [tanuki-leaf], extras: {tanuki-leaf: [patchouli]}}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: capture-spell-card, target: east}
expect:
  verdict: resolved
  cites: [extra.not-chosen]
  state:
    players:
      north: {activated: [yuuka]}
      east: {life: 3}
      south: {life: 3}
      west: {life: 3}
reviewed: {attack.hit: gscmvh, card.capture-spell-card: btawlw, card.tanuki-leaf: zrlnrc,
    character.yuuka: yirgec, extra.grant: ehscoy, extra.not-chosen: jvvojn, extra.one-character:
    qemllc, extra.sources: ftpiyj, life.draw: yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr,
    table.draw: neriqu}
