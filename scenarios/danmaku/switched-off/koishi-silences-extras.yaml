game: danmaku
question: Koishi's Spell Card chooses a player. Does it reach their Extra Characters' Abilities?
answer: >-
  Yes, because it says so. It does not choose the Extras, and it does not dismiss them.
rules: [character.koishi]
standing: editorial
source: card-list
setup:
  players:
    north: {character: koishi, hand: [spiritual-attack]}
    east: {character: nue, extras: {nue: [nitori, patchouli]}}
    south: {character: remilia}
    west: {character: yuuka}
steps:
  - play: {player: north, card: spiritual-attack, target: east, attack: east}
expect:
  verdict: resolved
  cites: [recruit.switched-off]
  state:
    players:
      east: {abilities: [], extras: {nue: [nitori, patchouli]}, max-hand: 4, life: 3}
reviewed: {attack.hit: gscmvh, card.spiritual-attack: xjnxzf, character.koishi: llktgw,
    character.nue: txomkd, extra.grant: ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj,
    life.draw: yhpxmx, limit.spell: oimxxa, recruit.switched-off: ubsaca, spell.activate: hxqjwr,
    table.distance: khoqps, table.draw: neriqu, table.range: ycyanr}
