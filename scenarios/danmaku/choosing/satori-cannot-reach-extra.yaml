game: danmaku
question: Can Satori's Spell Card use an Extra Character's Spell Card?
answer: >-
  No. It chooses another player's Character.
rules: [extra.not-chosen]
standing: second-hand
source: announcement
setup:
  players:
    north: {character: satori, hand: [spiritual-attack]}
    east: {character: ran, extras: {ran: [patchouli]}}
    south: {character: remilia}
    west: {character: yuuka}
steps:
  - play: {player: north, card: spiritual-attack, target: east, spell: patchouli}
expect:
  verdict: illegal
  step: 1
  cites: [extra.not-chosen]
reviewed: {character.ran: dfmimm, character.satori: izirld, extra.grant: ehscoy, extra.not-chosen:
    jvvojn, extra.one-character: qemllc, extra.sources: ftpiyj}
