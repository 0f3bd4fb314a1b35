game: danmaku
question: Nue has Tanuki Leaf. When her Ability dismisses, does the Leaf's recruit go too?
answer: >-
  No. Her Ability dismisses only the two that it recruited.
rules: [extra.independent]
standing: official
source: announcement
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: nue, items: [tanuki-leaf], extras: {nue: [suika, aya], tanuki-leaf: [patchouli]}}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - end-turn:
      recruits: [{draw: [cirno, iku], keep: cirno}, {draw: [sakuya, futo], keep: sakuya}]
expect:
  verdict: resolved
  cites: [extra.independent, extra.dismiss]
  state:
    players:
      east: {extras: {nue: [cirno, sakuya], tanuki-leaf: [patchouli]}}
