game: danmaku
question: Does Kaguya's extra turn refresh my limits?
answer: >-
  Yes. It is a turn of yours, and so starts a new round.
rules: [character.kaguya]
standing: second-hand
source: card-list
setup:
  deck: [power, shoot]
  players:
    north:
      character: remilia
      hand: [spiritual-attack, shoot]
      items: [tanuki-leaf]
      extras: {tanuki-leaf: [kaguya]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: north, card: spiritual-attack, spell: kaguya, effects: [extra-turn]}
  - end-turn
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  cites: [character.kaguya]
  unmodelled: [character.kaguya]
  state:
    turn: north
    players:
      east: {life: 2}
