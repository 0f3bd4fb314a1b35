game: danmaku
question: Can Capture Spell Card use an Extra Character's Spell Card?
answer: >-
  No. Capture Spell Card chooses a player and uses their Character's Spell Card. It never reaches
  an Extra Character.
rules: [extra.not-chosen]
standing: official
source: announcement
setup:
  players:
    north: {character: remilia, hand: [capture-spell-card]}
    east: {character: yuuka, items: [tanuki-leaf], extras: {tanuki-leaf: [patchouli]}}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: capture-spell-card, target: east, spell: patchouli}
expect:
  verdict: illegal
  step: 1
  cites: [extra.not-chosen]
  state: {players: {north: {hand: [capture-spell-card], activated: []}}}
reviewed: {card.capture-spell-card: btawlw, card.tanuki-leaf: zrlnrc, extra.grant: ehscoy,
    extra.not-chosen: jvvojn, extra.one-character: qemllc, extra.sources: ftpiyj}
