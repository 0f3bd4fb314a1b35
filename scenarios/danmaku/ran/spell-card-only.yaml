game: danmaku
question: Ran recruits Suika. Does she get Suika's +1 Range?
answer: >-
  No. Ran's Ability grants the Spell Card only.
rules: [extra.grant]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: ran, hand: [shoot], extras: {ran: [suika]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: south}
expect:
  verdict: illegal
  step: 1
  cites: [table.range, extra.grant]
  state:
    players:
      north: {range: 1, abilities: [ran], spells: [ran, suika]}
reviewed: {card.shoot: uxegzw, character.ran: dfmimm, extra.grant: ehscoy, extra.one-character:
    qemllc, extra.sources: ftpiyj, table.distance: khoqps, table.range: ycyanr}
