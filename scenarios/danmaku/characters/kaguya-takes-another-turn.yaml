game: danmaku
question: Does Kaguya's extra turn refresh my limits?
answer: >-
  Yes. It is a turn of yours, and so starts a new round.
rules: [character.kaguya]
standing: second-hand
source: card-list
setup:
  deck: [power, party, shoot]
  players:
    north:
      character: remilia
      hand: [spiritual-attack, shoot]
      items: [tanuki-leaf]
      extras: {tanuki-leaf: [kaguya]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: north, card: spiritual-attack, spell: kaguya, effects: [extra-turn]}
  - end-turn
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  cites: [character.kaguya]
  state:
    turn: north
    players:
      east: {life: 2}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, card.spiritual-attack: xjnxzf, card.tanuki-leaf:
    zrlnrc, character.kaguya: mqkvlp, deck.flip: rzjair, deck.seasons: yvqgrr, extra.grant: ehscoy,
    extra.one-character: qemllc, extra.sources: ftpiyj, life.draw: yhpxmx, limit.danmaku: zrnijx,
    limit.spell: oimxxa, recruit.activate: iyagnv, recruit.activate@1.1.1: ofljqc, spell.activate:
    hxqjwr, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr, turn.incident: wpsplf,
    turn.main: qemlwi, turn.round: umjgjp, turn.steps: tungab}
