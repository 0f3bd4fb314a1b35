game: danmaku
question: My recruit is Junko. How many Danmaku cards can I play?
answer: >-
  Two a round. A third is refused.
rules: [character.junko]
standing: second-hand
source: card-list
setup:
  players:
    north:
      character: remilia
      hand: [shoot, shoot, shoot]
      items: [tanuki-leaf]
      extras: {tanuki-leaf: [junko]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: north, card: shoot, target: east}
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: illegal
  step: 3
  cites: [character.junko]
  state:
    players:
      north: {danmaku-limit: 2}
      east: {life: 2}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, card.tanuki-leaf: zrlnrc, character.junko: hwxbzu,
  extra.grant: ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj, life.draw: yhpxmx,
    limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    turn.main: qemlwi, turn.round: umjgjp}
