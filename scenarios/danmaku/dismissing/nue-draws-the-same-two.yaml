game: danmaku
question: When Nue replaces her recruits, can she draw the same two again?
answer: >-
  Yes. She dismisses first, so both are in the pile when she recruits.
rules: [extra.no-discard]
standing: second-hand
source: card-list
setup:
  unused: [aya]
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: nue, extras: {nue: [suika, kanako]}}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - end-turn:
      recruits: [{draw: [suika, aya], keep: suika}, {draw: [kanako, aya], keep: kanako}]
expect:
  verdict: resolved
  cites: [extra.no-discard, extra.dismiss]
  state:
    unused: [aya]
    players:
      east: {extras: {nue: [suika, kanako]}}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, character.nue: txomkd, extra.dismiss: kqrauf,
    extra.grant: ehscoy, extra.independent: bdykbs, extra.no-discard: lxgutp, extra.one-character:
    qemllc, extra.recruit: cohplg, extra.sources: ftpiyj, life.draw: yhpxmx, limit.danmaku: zrnijx,
    recruit.pile: ijjisx, recruit.public: sqvgpt, recruit.two: kuzucb, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr, turn.incident: wpsplf, turn.main: qemlwi, turn.round:
    umjgjp, turn.steps: tungab}
