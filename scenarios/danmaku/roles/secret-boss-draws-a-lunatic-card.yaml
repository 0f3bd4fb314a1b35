game: danmaku
question: Does Secret Boss Discovered draw a Lunatic card on top of the usual two?
answer: >-
  No. It takes the place of one of them.
rules: [role.secret-boss, role.secret-boss-discovered]
standing: second-hand
source: card-list
setup:
  deck: [shoot, graze]
  lunatic-deck: [interrupt]
  players:
    north: {character: remilia, role: heroine}
    east: {character: yuuka, role: secret-boss}
    south: {character: tenshi, role: stage-boss}
    west: {character: sanae, role: stage-boss, defeated: true}
steps:
  - reveal-role: {player: east}
  - end-turn: {lunatic-draws: 1}
expect:
  verdict: resolved
  state: {players: {east: {life: 5, hand: [interrupt, shoot]}}}
reviewed: {deck.lunatic: ywzspc, life.heal: eomyef, role.reveal: txsjae, role.secret-boss: slpzdn,
    role.secret-boss-discovered: lvoogi, table.draw: neriqu, turn.incident: wpsplf, turn.round:
    umjgjp, turn.steps: tungab}
