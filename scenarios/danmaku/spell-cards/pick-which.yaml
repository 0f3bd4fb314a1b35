game: danmaku
question: I have two Spell Cards and play Bomb. Which one does it activate?
answer: >-
  Whichever you pick, by this site's ruling.
rules: [recruit.activate]
standing: editorial
setup:
  players:
    north: {character: yuuka, hand: [bomb], items: [tanuki-leaf], extras: {tanuki-leaf: [patchouli]}}
    east: {character: remilia}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: bomb}
expect:
  verdict: needs-choice
  step: 1
  cites: [recruit.activate]
  assumed: [invoke-recruit]
reviewed: {card.tanuki-leaf: zrlnrc, extra.grant: ehscoy, extra.one-character: qemllc, extra.sources:
    ftpiyj, recruit.activate: iyagnv, recruit.activate@1.1.1: ofljqc, spell.activate: hxqjwr}
