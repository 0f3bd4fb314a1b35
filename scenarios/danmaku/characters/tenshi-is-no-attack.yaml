game: danmaku
question: Nue loses Tenshi's duel. Does she replace her recruits?
answer: >-
  No. The life that Sword of Swagger costs is not lost to an attack.
rules: [character.tenshi]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: tenshi, hand: [spiritual-attack], life: 3}
    east: {character: remilia}
    south: {character: nue, extras: {nue: [aya, cirno]}}
    west: {character: yuuka}
steps:
  - play: {player: north, card: spiritual-attack, target: south}
  - end-turn
expect:
  verdict: resolved
  cites: [character.tenshi]
  state:
    players:
      north: {life: 4}
      south: {life: 3, extras: {nue: [aya, cirno]}}
reviewed: {card.spiritual-attack: xjnxzf, character.nue: txomkd, character.tenshi: sbnvtx,
    extra.grant: ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj, life.draw: yhpxmx,
    life.heal: eomyef, limit.spell: oimxxa, spell.activate: hxqjwr, table.draw: neriqu,
    turn.incident: wpsplf, turn.round: umjgjp, turn.steps: tungab}
