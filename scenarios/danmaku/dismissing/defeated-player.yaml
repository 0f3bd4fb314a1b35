game: danmaku
question: Does a defeated player keep their Extra Characters?
answer: >-
  No, by this site's ruling. All of them return to the pile.
rules: [recruit.defeat]
standing: editorial
setup:
  unused: [cirno]
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: nue, life: 1, items: [tanuki-leaf], extras: {nue: [suika, aya], tanuki-leaf: [patchouli]}}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  cites: [recruit.defeat, life.defeat]
  assumed: [defeated-extras]
  unmodelled: [role.winning]
  state:
    unused: [cirno, suika, aya, patchouli]
    players:
      east: {defeated: true, extras: {nue: [], tanuki-leaf: []}}
