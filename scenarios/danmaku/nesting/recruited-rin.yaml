game: danmaku
question: Only Rin can use her Spell Card. Can I, if she is my recruit?
answer: >-
  Yes. The publisher says so for edition 1.1.1, and this site applies it to 1.0.
rules: [recruit.restricted]
standing: editorial
source: edition-1-1-1
setup:
  players:
    north: {character: remilia, hand: [spiritual-attack], items: [tanuki-leaf], extras: {tanuki-leaf: [rin]}}
    east: {character: yuuka}
    south: {character: patchouli, defeated: true}
    west: {character: tenshi}
steps:
  - play: {player: north, card: spiritual-attack, spell: rin, target: south}
expect:
  verdict: resolved
  cites: [recruit.restricted]
  assumed: [restricted-spell]
  state:
    players:
      north: {activated: [rin, patchouli], hand: [unknown, unknown]}
from-edition:
  "1.1.1":
    answer: >-
      Yes. The publisher says that you count as Rin.
    expect:
      verdict: resolved
      cites: [recruit.restricted]
      state:
        players:
          north: {activated: [rin, patchouli], hand: [unknown, unknown]}
reviewed: {card.spiritual-attack: xjnxzf, card.tanuki-leaf: zrlnrc, character.patchouli: dcbqsz,
    character.rin: bcwccd, extra.grant: ehscoy, extra.one-character: qemllc, extra.sources: ftpiyj,
    limit.spell: oimxxa, recruit.activate: iyagnv, recruit.activate@1.1.1: ofljqc,
    recruit.restricted: wfaqgi, recruit.restricted@1.1.1: stampb, spell.activate: hxqjwr, table.draw:
    neriqu}
