game: danmaku
question: Mamizou dismissed Suika to avoid an attack. Can someone else recruit Suika afterwards?
answer: >-
  Yes. There is no discard pile, so she can be drawn again. That she is there for the very next
  recruit is this site's reading.
rules: [extra.no-discard]
standing: editorial
source: announcement
setup:
  players:
    north: {character: remilia, hand: [shoot, tanuki-leaf]}
    east: {character: mamizou, extras: {mamizou: [suika]}}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: east, ability: mamizou, dismiss: [suika]}
  - play: {player: north, card: tanuki-leaf, recruits: [{draw: [suika, cirno], keep: suika}]}
expect:
  verdict: resolved
  cites: [extra.no-discard]
  assumed: [one-pile]
  state:
    players:
      north: {extras: {tanuki-leaf: [suika]}}
      east: {life: 4, extras: {mamizou: []}}
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.shoot: uxegzw,
    card.tanuki-leaf: zrlnrc, character.mamizou: dhlgyb, extra.dismiss: kqrauf, extra.grant: ehscoy,
    extra.independent: bdykbs, extra.no-discard: lxgutp, extra.one-character: qemllc, extra.recruit:
    cohplg, extra.sources: ftpiyj, limit.danmaku: zrnijx, recruit.pile: ijjisx, recruit.public:
    sqvgpt, table.distance: khoqps, table.range: ycyanr, turn.main: qemlwi}
