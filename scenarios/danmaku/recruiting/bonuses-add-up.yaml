game: danmaku
question: Suika and Sakuya both raise my Danmaku limit. Do I get both bonuses?
answer: >-
  Yes, by this site's ruling: 1, plus 1 for Suika, plus 2 for Sakuya.
rules: [extra.sources, table.bonuses]
standing: editorial
setup:
  players:
    north: {character: nue, hand: [shoot], danmaku-played: 3, extras: {nue: [suika, sakuya]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: south}
expect:
  verdict: resolved
  cites: [table.bonuses, extra.grant]
  assumed: [bonuses]
  state:
    players:
      north: {danmaku-limit: 4, range: 2}
      south: {life: 3}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, character.nue: txomkd, character.sakuya: zbpupu,
    character.suika: ghdqmz, extra.grant: ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj,
  life.draw: yhpxmx, limit.danmaku: zrnijx, table.bonuses: rmswxl, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
