game: danmaku
question: My recruit is Hecatia. Whose life decides which of her bonuses I get?
answer: >-
  Yours. At max life you have two more Danmaku cards, and below it, while above 1 life,
  you have +2 Range instead.
rules: [character.hecatia]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: nue, extras: {nue: [hecatia, aya]}}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  cites: [attack.hit]
  state:
    players:
      east: {life: 3, range: 3, danmaku-limit: 1}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, character.hecatia: zzwqpr, character.nue: txomkd,
    extra.grant: ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj, life.draw: yhpxmx,
    limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    turn.main: qemlwi}
