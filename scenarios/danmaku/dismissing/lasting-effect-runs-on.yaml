game: danmaku
question: I used my recruit Byakuren's Spell Card, and then lost her. Do I keep the +5 Range and Distance?
answer: >-
  Yes, until your next turn, by this site's ruling.
rules: [recruit.afterwards]
standing: editorial
setup:
  players:
    north: {character: remilia, hand: [spiritual-attack, stopwatch], items: [tanuki-leaf], extras: {tanuki-leaf: [byakuren]}}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: spiritual-attack, spell: byakuren}
  - play: {player: north, card: stopwatch, discard: [tanuki-leaf]}
expect:
  verdict: resolved
  cites: [recruit.afterwards]
  assumed: [after-dismissal]
  state:
    players:
      north: {range: 6, abilities: [remilia]}
      east: {distance: {north: 7}}
reviewed: {card.spiritual-attack: xjnxzf, card.stopwatch: vpglrn, card.tanuki-leaf: zrlnrc,
    character.byakuren: ddcogq, extra.dismiss: kqrauf, extra.grant: ehscoy, extra.independent:
    bdykbs, extra.no-discard: lxgutp, extra.one-character: qemllc, extra.sources: ftpiyj,
    limit.items: mekpof, limit.spell: oimxxa, recruit.activate: iyagnv, recruit.activate@1.1.1:
    ofljqc, recruit.afterwards: fhbinr, spell.activate: hxqjwr, turn.main: qemlwi}
