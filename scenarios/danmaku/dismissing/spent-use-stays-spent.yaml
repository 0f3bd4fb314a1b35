game: danmaku
question: I used my recruit Aya's cancel, dismissed her and recruited her again. Can I cancel again this turn?
answer: >-
  No, by this site's ruling. The use is counted for you, not for the card.
rules: [recruit.afterwards]
standing: editorial
setup:
  unused: []
  players:
    north: {character: sakuya, hand: [shoot, borrow, offering, shoot]}
    east: {character: yuuka, hand: [shoot, shoot], items: [tanuki-leaf], extras: {tanuki-leaf: [aya]}}
    south: {character: remilia}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: east, ability: aya}
  - play: {player: north, card: borrow}
  - play: {player: north, card: offering, target: east}
  - play: {player: north, card: shoot, target: east}
  - use-ability: {player: east, ability: aya}
expect:
  verdict: illegal
  step: 6
  cites: [recruit.afterwards]
  assumed: [after-dismissal]
  state:
    players:
      east: {extras: {tanuki-leaf: [aya]}, life: 3}
