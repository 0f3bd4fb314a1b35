game: danmaku
question: Voyage to Makai is turned up. Can EX Boss reveal in response, and gain the life first?
answer: >-
  No. The incident applies from the moment that it is turned up, so the reveal gains no life.
rules: [incident.voyage-to-makai]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia}
    east: {character: yuuka}
    south: {character: tenshi, role: ex-boss, life: 2}
    west: {character: sanae, defeated: true}
steps:
  - end-turn: {incident: voyage-to-makai}
  - reveal-role: {player: south}
expect:
  verdict: resolved
  cites: [incident.voyage-to-makai]
  state:
    players:
      south: {role: ex-boss-revealed, life: 2, max-life: 5}
reviewed: {incident.voyage-to-makai: sxyswi, role.ex-boss: jsnuve, role.ex-boss-revealed: vdxcky,
    role.reveal: txsjae, table.draw: neriqu, turn.incident: wpsplf, turn.round: umjgjp, turn.steps:
    tungab}
