game: danmaku
question: Two players avoid Reisen's Last Word. How many bonus attacks does she get?
answer: >-
  One, and it can go to either of them.
rules: [card.last-word]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: reisen, hand: [last-word]}
    east: {character: yuuka, hand: [graze]}
    south: {character: remilia}
    west: {character: sanae, hand: [graze]}
steps:
  - play: {player: north, card: last-word}
  - play: {player: east, card: graze}
  - play: {player: west, card: graze}
  - use-ability: {player: north, ability: reisen, attack: east}
  - use-ability: {player: north, ability: reisen, attack: west}
expect:
  verdict: illegal
  step: 5
  cites: [character.reisen]
  state:
    players:
      east: {life: 3}
      south: {life: 3}
      west: {life: 4}
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj,
    card.graze@1.1: zrlupb, card.last-word: khqteu, character.reisen: wndctb, life.draw: yhpxmx,
    limit.danmaku: zrnijx, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    timing.queue: gqlabw, timing.reaction: boxvmd, turn.main: qemlwi}
