game: danmaku
question: What happens between my main step and the next player's?
answer: >-
  Everyone discards down to their max hand size. Then the next undefeated player's limits refresh,
  the incident step passes, and they draw two cards.
rules: [turn.steps]
standing: second-hand
source: fan-engine
setup:
  incident: spring-snow
  deck: [shoot, bomb, graze]
  players:
    north: {character: remilia}
    east: {character: yuuka, defeated: true}
    south: {character: tenshi, danmaku-played: 1, spell-used: true}
    west: {character: sanae}
steps:
  - end-turn
expect:
  verdict: resolved
  cites: [turn.steps, turn.round]
  state:
    turn: south
    deck: [graze]
    players:
      south: {hand: [shoot, bomb], danmaku-played: 0, spell-used: false}
reviewed: {table.draw: neriqu, turn.round: umjgjp, turn.steps: tungab}
