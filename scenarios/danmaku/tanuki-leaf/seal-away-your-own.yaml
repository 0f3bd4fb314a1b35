game: danmaku
question: Can I Seal Away my own Tanuki Leaf, to be rid of its recruit?
answer: >-
  Yes, by this site's ruling. The recruit is dismissed, and there is no attack.
rules: [card.seal-away]
standing: editorial
setup:
  players:
    north:
      character: remilia
      hand: [seal-away]
      items: [tanuki-leaf]
      extras: {tanuki-leaf: [cirno]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: seal-away, target: north, item: tanuki-leaf}
expect:
  verdict: resolved
  cites: [card.seal-away, extra.dismiss]
  assumed: [own-item]
  state:
    players:
      north: {life: 4, items: [], extras: {tanuki-leaf: []}}
reviewed: {attack.hit: gscmvh, card.seal-away: fancvf, card.tanuki-leaf: zrlnrc, extra.dismiss:
    kqrauf, extra.grant: ehscoy, extra.independent: bdykbs, extra.no-discard: lxgutp,
    extra.one-character: qemllc, extra.sources: ftpiyj, limit.danmaku: zrnijx, turn.main: qemlwi}
