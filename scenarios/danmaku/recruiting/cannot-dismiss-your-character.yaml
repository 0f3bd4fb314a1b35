game: danmaku
question: Can Mamizou's Spell Card swap Mamizou herself for someone else?
answer: >-
  No. She is the player's Character, and only an Extra Character can be dismissed.
rules: [extra.one-character]
standing: second-hand
source: announcement
setup:
  players:
    north: {character: mamizou, hand: [spiritual-attack], extras: {mamizou: [suika]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play:
      player: north
      card: spiritual-attack
      spell: mamizou
      dismiss: [mamizou]
      attack: east
expect:
  verdict: illegal
  step: 1
  cites: [extra.one-character]
reviewed: {card.spiritual-attack: xjnxzf, character.mamizou: dhlgyb, extra.dismiss: kqrauf,
    extra.grant: ehscoy, extra.independent: bdykbs, extra.one-character: qemllc, extra.sources:
    ftpiyj}
