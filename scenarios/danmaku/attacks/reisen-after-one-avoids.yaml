game: danmaku
question: Only one player avoids Reisen's Last Word. Can her bonus attack go to that player?
answer: >-
  No. It must go to someone else in range.
rules: [character.reisen]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: reisen, hand: [last-word]}
    east: {character: yuuka, hand: [graze]}
    south: {character: remilia}
    west: {character: tenshi}
steps:
  - play: {player: north, card: last-word}
  - play: {player: east, card: graze}
  - use-ability: {player: north, ability: reisen, attack: east}
expect:
  verdict: illegal
  step: 3
  cites: [character.reisen]
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj,
    card.graze@1.1: zrlupb, card.last-word: khqteu, character.reisen: wndctb, life.draw: yhpxmx,
    limit.danmaku: zrnijx, table.draw: neriqu, timing.reaction: boxvmd, turn.main: qemlwi}
