game: danmaku
question: Does Overdrive give me a second activation?
answer: >-
  No. It is another way to pay for your one activation a round.
rules: [incident.overdrive]
standing: second-hand
source: card-list
setup:
  incident: overdrive
  players:
    north: {character: yuuka, hand: [spiritual-attack]}
    east: {character: remilia}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - use-ability: {player: north, ability: overdrive}
  - play: {player: north, card: spiritual-attack}
expect:
  verdict: illegal
  step: 2
  cites: [incident.overdrive]
  state:
    players:
      north: {life: 3}
      east: {life: 3}
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, card.spiritual-attack: xjnxzf, character.yuuka:
    yirgec, incident.overdrive: imiyva, life.draw: yhpxmx, limit.spell: oimxxa, spell.activate:
    hxqjwr, table.draw: neriqu, turn.round: umjgjp}
