game: danmaku
question: Does Spring Snow stop an Extra Character's Spell Card?
answer: >-
  Yes, like any other. Her Ability still works.
rules: [incident.spring-snow]
standing: second-hand
source: card-list
setup:
  incident: spring-snow
  players:
    north: {character: remilia, hand: [bomb], items: [tanuki-leaf], extras: {tanuki-leaf: [patchouli]}}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: bomb, spell: patchouli}
expect:
  verdict: illegal
  step: 1
  cites: [incident.spring-snow]
  state:
    players:
      north: {max-hand: 7}
reviewed: {card.bomb: zxalzo, card.tanuki-leaf: zrlnrc, character.patchouli: dcbqsz, extra.grant:
    ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj, incident.spring-snow: rqplqz}
