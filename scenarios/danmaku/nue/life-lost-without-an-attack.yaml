game: danmaku
question: Nue loses life to something that is not an attack. Does she replace her recruits?
answer: >-
  No. Only life lost to an attack counts.
rules: [character.nue]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: yuyuko, hand: [spiritual-attack]}
    east: {character: nue, extras: {nue: [suika, aya]}}
    south: {character: remilia}
    west: {character: yuuka}
steps:
  - play: {player: north, card: spiritual-attack}
  - end-turn
expect:
  verdict: resolved
  cites: [character.nue]
  state:
    players:
      east: {life: 3, extras: {nue: [suika, aya]}}
reviewed: {card.spiritual-attack: xjnxzf, character.nue: txomkd, character.yuyuko: mrjlzk,
    extra.grant: ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj, life.draw: yhpxmx,
    limit.spell: oimxxa, spell.activate: hxqjwr, table.draw: neriqu, turn.incident: wpsplf,
    turn.round: umjgjp, turn.steps: tungab}
