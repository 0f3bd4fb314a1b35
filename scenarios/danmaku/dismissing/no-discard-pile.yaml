game: danmaku
question: Is a dismissed Extra Character out of the game?
answer: No. Extra Characters have no discard pile, so she can be recruited again.
rules: [extra.no-discard]
standing: official
source: announcement
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: mamizou, extras: {mamizou: [suika]}}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: east, ability: mamizou, dismiss: [suika]}
expect:
  verdict: resolved
  cites: [extra.no-discard]
  state:
    players:
      east: {extras: {mamizou: []}}
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.shoot: uxegzw,
    character.mamizou: dhlgyb, extra.dismiss: kqrauf, extra.grant: ehscoy, extra.independent: bdykbs,
  extra.no-discard: lxgutp, extra.one-character: qemllc, extra.sources: ftpiyj, limit.danmaku:
    zrnijx, table.distance: khoqps, table.range: ycyanr, turn.main: qemlwi}
