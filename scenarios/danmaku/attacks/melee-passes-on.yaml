game: danmaku
question: Melee takes me to 0 life. Can I still copy it, and against whom?
answer: >-
  Yes, against anyone. Everyone who is on 0 life after the last copy falls together.
rules: [card.melee]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [melee]}
    east: {character: yuuka, life: 1, hand: [shoot]}
    south: {character: tenshi}
    west: {character: sanae, life: 1}
steps:
  - play: {player: north, card: melee, target: east}
  - play: {player: east, card: melee, discard: [shoot], target: west}
expect:
  verdict: resolved
  cites: [card.melee, life.defeat]
  state:
    players:
      east: {defeated: true}
      west: {defeated: true}
from-edition:
  "1.1":
    answer: >-
      In edition 1.0, yes, against anyone, and everyone on 0 life after the last copy falls together.
      Melee is now [[edition.replaying|replayed]], which the checker does not compute.
reviewed: {attack.hit: gscmvh, card.melee: bzefyr, card.melee@1.1: sebkxh, edition.replaying@1.1:
    fyuujk, life.defeat: bwfmal, life.draw: yhpxmx, life.zero: pqdrki, role.winning: jnzvlt,
    table.draw: neriqu, timing.queue: gqlabw, timing.reaction: boxvmd, turn.main: qemlwi}
