game: danmaku
question: I lose the Leaf that gave me Mamizou. What happens to the character that Mamizou recruited?
answer: >-
  She is dismissed too, by this site's ruling.
rules: [recruit.nested]
standing: editorial
setup:
  players:
    north: {character: remilia, hand: [seal-away]}
    east: {character: yuuka, items: [tanuki-leaf], extras: {tanuki-leaf: [mamizou], mamizou: [suika]}}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: seal-away, target: east, item: tanuki-leaf}
expect:
  verdict: resolved
  cites: [recruit.nested]
  assumed: [nested-dismissal]
  state:
    players:
      east: {extras: {tanuki-leaf: [], mamizou: []}, abilities: [yuuka]}
reviewed: {attack.hit: gscmvh, card.seal-away: fancvf, card.tanuki-leaf: zrlnrc, character.mamizou:
    dhlgyb, extra.dismiss: kqrauf, extra.grant: ehscoy, extra.independent: bdykbs, extra.no-discard:
    lxgutp, extra.one-character: qemllc, extra.sources: ftpiyj, life.draw: yhpxmx, limit.danmaku:
    zrnijx, recruit.nested: wdnkvq, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    turn.main: qemlwi}
