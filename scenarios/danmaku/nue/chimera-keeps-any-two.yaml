game: danmaku
question: With Danmaku Chimera, must Nue dismiss the two that she had before?
answer: >-
  No. She recruits two, and then dismisses any two of the four.
rules: [character.nue]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: nue, hand: [spiritual-attack], extras: {nue: [suika, aya]}}
    east: {character: remilia}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play:
      player: north
      card: spiritual-attack
      recruits: [{draw: [cirno, iku], keep: iku}, {draw: [patchouli, futo], keep: patchouli}]
      dismiss: [aya, iku]
      attack: south
expect:
  verdict: resolved
  cites: [extra.recruit, extra.dismiss]
  state:
    players:
      north: {extras: {nue: [suika, patchouli]}, activated: [nue]}
      south: {life: 3}
