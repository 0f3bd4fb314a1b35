game: danmaku
question: When Nue replaces her recruits, can she draw the same two again?
answer: >-
  Yes. She dismisses first, so both are in the pile when she recruits.
rules: [extra.no-discard]
standing: second-hand
source: card-list
setup:
  unused: [aya]
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: nue, extras: {nue: [suika, kanako]}}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: shoot, target: east}
  - end-turn:
      recruits: [{draw: [suika, aya], keep: suika}, {draw: [kanako, aya], keep: kanako}]
expect:
  verdict: resolved
  cites: [extra.no-discard, extra.dismiss]
  state:
    unused: [aya]
    players:
      east: {extras: {nue: [suika, kanako]}}
