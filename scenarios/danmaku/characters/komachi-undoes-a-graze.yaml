game: danmaku
question: I Graze, and Komachi activates her Spell Card. How much life do I lose?
answer: >-
  Two, unless you avoid her too: one to the first attack, and one to hers.
rules: [character.komachi]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, hand: [graze]}
    south: {character: tenshi}
    west: {character: komachi, hand: [spiritual-attack]}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: graze}
  - play: {player: west, card: spiritual-attack}
expect:
  verdict: resolved
  cites: [character.komachi]
  state:
    players:
      east: {life: 2}
reviewed: {attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj, card.graze@1.1: zrlupb,
    card.shoot: uxegzw, card.spiritual-attack: xjnxzf, character.komachi: ktrsjd, life.draw: yhpxmx,
    limit.danmaku: zrnijx, limit.spell: oimxxa, spell.activate: hxqjwr, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr, timing.queue: gqlabw, timing.reaction: boxvmd,
    turn.main: qemlwi}
