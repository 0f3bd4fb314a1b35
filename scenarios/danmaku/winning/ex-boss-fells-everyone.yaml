game: danmaku
question: My Last Word defeats the Heroine and both Stage Bosses at once. Do I win as EX Boss?
answer: Yes. They are defeated together, so no Stage Boss is standing when goals are looked at.
rules: [role.together, role.ex-boss]
standing: second-hand
source: card-pages
setup:
  players:
    north: {character: remilia, role: ex-boss, hand: [last-word]}
    east: {character: yuuka, role: heroine, life: 1}
    south: {character: tenshi, role: stage-boss, life: 1}
    west: {character: sanae, role: stage-boss, life: 1}
steps:
  - play: {player: north, card: last-word}
expect:
  verdict: resolved
  state: {winners: [north], game-over: true}
reviewed: {attack.hit: gscmvh, card.last-word: khqteu, life.defeat: bwfmal, life.draw: yhpxmx,
    life.zero: pqdrki, limit.danmaku: zrnijx, role.ex-boss: jsnuve, role.order: yssahu, role.reveal:
    txsjae, role.together: pvmdoy, role.winning: jnzvlt, table.draw: neriqu, turn.main: qemlwi}
