game: danmaku
question: Can Rin take back a card that the incident has collected?
answer: >-
  Yes, in place of one card of her draw step. The incident is then one card further from its end.
rules: [character.rin, incidents.collect]
standing: second-hand
source: card-list
setup:
  incident: overdrive
  collected: 3
  deck: [shoot, power]
  discard: [bomb]
  players:
    north: {character: remilia}
    east: {character: rin}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
  - use-ability: {player: east, ability: rin, keep: [graze]}
expect:
  verdict: resolved
  state: {collected: 2, discard: [bomb], players: {east: {hand: [shoot, graze]}}}
reviewed: {ability.use: ujlqhp, character.rin: bcwccd, incidents.collect: cfzwjk, table.draw: neriqu,
  turn.round: umjgjp, turn.steps: tungab}
