game: danmaku
question: Nue is hit, but Ghost Lantern saves her life. Does she replace her recruits?
answer: >-
  Not with the released card, which needs her to lose life. With the preview's wording she would.
rules: [character.nue]
standing: editorial
source: card-list
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: nue, hand: [ghost-lantern], extras: {nue: [suika, aya]}}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: ghost-lantern}
  - end-turn
expect:
  verdict: resolved
  assumed: [nue-wording]
  state:
    players:
      east: {life: 4, extras: {nue: [suika, aya]}}
reviewed: {attack.hit: gscmvh, card.ghost-lantern: cexgbe, card.shoot: uxegzw, character.nue: txomkd,
  extra.grant: ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj, limit.danmaku: zrnijx,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, timing.reaction: boxvmd,
    turn.incident: wpsplf, turn.main: qemlwi, turn.round: umjgjp, turn.steps: tungab}
