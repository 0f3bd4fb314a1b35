game: danmaku
question: Focus and my recruit Nitori put me out of range. Does Scorched Earth still attack me?
answer: >-
  Yes, if you are in range once your Items are gone. Here Nitori leaves with the Leaf.
rules: [card.scorched-earth]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [scorched-earth]}
    east: {character: yuuka, items: [focus, tanuki-leaf], extras: {tanuki-leaf: [nitori]}}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: scorched-earth, target: east, item: focus}
expect:
  verdict: resolved
  cites: [card.scorched-earth]
  state:
    players:
      east: {life: 3, items: [], extras: {tanuki-leaf: []}}
reviewed: {attack.hit: gscmvh, card.focus: dcxcsh, card.scorched-earth: npereu, card.tanuki-leaf:
    zrlnrc, extra.dismiss: kqrauf, extra.grant: ehscoy, extra.independent: bdykbs, extra.no-discard:
    lxgutp, extra.one-character: qemllc, extra.sources: ftpiyj, life.draw: yhpxmx, limit.danmaku:
    zrnijx, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
