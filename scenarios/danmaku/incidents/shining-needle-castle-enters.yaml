game: danmaku
question: What happens to my Lunatic cards when Shining Needle Castle enters?
answer: >-
  Those in your hand are discarded, and you draw as many from the Main deck. Items in play stay.
rules: [incident.shining-needle-castle]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [interrupt, shoot], items: [jeweled-pagoda]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn: {incident: shining-needle-castle}
expect:
  verdict: resolved
  state: {collected: 1, players: {north: {hand: [shoot, unknown], items: [jeweled-pagoda]}}}
reviewed: {incident.shining-needle-castle: wpfoev, incidents.collect: cfzwjk, table.draw: neriqu,
    turn.incident: wpsplf, turn.round: umjgjp, turn.steps: tungab}
