game: danmaku
question: I have two Spell Cards. Can I activate each of them in one round?
answer: >-
  No, by this site's ruling. The limit is yours, not each character's.
rules: [recruit.activate]
standing: editorial
setup:
  players:
    north: {character: yuuka, hand: [bomb, spiritual-attack], items: [tanuki-leaf], extras: {tanuki-leaf: [patchouli]}}
    east: {character: remilia}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: bomb, spell: patchouli}
  - play: {player: north, card: spiritual-attack, spell: yuuka}
expect:
  verdict: illegal
  step: 2
  cites: [limit.spell]
  assumed: [spell-limit]
reviewed: {card.bomb: zxalzo, card.spiritual-attack: xjnxzf, card.tanuki-leaf: zrlnrc,
    character.patchouli: dcbqsz, character.yuuka: yirgec, extra.grant: ehscoy, extra.one-character:
    qemllc, extra.sources: ftpiyj, limit.spell: oimxxa, recruit.activate: iyagnv,
    recruit.activate@1.1.1: ofljqc, spell.activate: hxqjwr, table.draw: neriqu, turn.round: umjgjp}
