game: danmaku
question: Where does a dismissed Extra Character go?
answer: >-
  She is shuffled back into the pile. Her Ability and Spell Card stop at once.
rules: [extra.dismiss]
standing: official
source: announcement
setup:
  unused: [aya]
  players:
    north: {character: remilia, hand: [seal-away]}
    east: {character: yuuka, items: [tanuki-leaf], extras: {tanuki-leaf: [suika]}}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: seal-away, target: east, item: tanuki-leaf}
expect:
  verdict: resolved
  cites: [extra.dismiss]
  state:
    unused: [aya, suika]
    players:
      east: {items: [], abilities: [yuuka], spells: [yuuka], range: 1, life: 3}
reviewed: {attack.hit: gscmvh, card.seal-away: fancvf, card.tanuki-leaf: zrlnrc, extra.dismiss:
    kqrauf, extra.grant: ehscoy, extra.independent: bdykbs, extra.no-discard: lxgutp,
    extra.one-character: qemllc, extra.sources: ftpiyj, life.draw: yhpxmx, limit.danmaku: zrnijx,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
