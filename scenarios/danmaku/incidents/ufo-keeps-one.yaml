game: danmaku
question: Undefined Fantastic Object shows Power and Bomb. Can I keep both?
answer: >-
  No, only one. It collects the other two cards.
rules: [incident.undefined-fantastic-object]
standing: second-hand
source: card-list
setup:
  incident: undefined-fantastic-object
  deck: [power, bomb, shoot]
  players:
    north: {character: remilia}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn: {salvage: power}
expect:
  verdict: resolved
  state: {collected: 2, players: {east: {hand: [power, unknown, unknown]}}}
reviewed: {incident.undefined-fantastic-object: gupdpv, incidents.collect: cfzwjk, table.draw:
    neriqu, turn.round: umjgjp, turn.steps: tungab}
