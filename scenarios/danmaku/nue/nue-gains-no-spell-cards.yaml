game: danmaku
question: Can Nue activate the Spell Card of a character that her Ability recruited?
answer: >-
  No. The recruiting card says what you gain, and Nue's Ability grants only Abilities.
rules: [extra.grant]
standing: editorial
source: card-list
setup:
  players:
    north: {character: nue, hand: [spiritual-attack], extras: {nue: [patchouli, yuuka]}}
    east: {character: remilia}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: spiritual-attack, spell: patchouli}
expect: {verdict: illegal, step: 1, cites: [extra.grant]}
from-edition:
  "1.1.1":
    answer: >-
      No, as Nue's Ability grants only Abilities. But a recruit's Ability that names her Spell Card,
      as [[character.miko|Miko's]] does, can activate it.
reviewed: {card.spiritual-attack: xjnxzf, character.miko@1.1.1: hlyakv, character.nue: txomkd,
    character.patchouli: dcbqsz, extra.grant: ehscoy, extra.independent: bdykbs, extra.one-character:
    qemllc, extra.sources: ftpiyj, recruit.activate: iyagnv, recruit.activate@1.1.1: ofljqc}
