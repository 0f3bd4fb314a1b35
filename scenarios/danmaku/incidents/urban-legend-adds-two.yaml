game: danmaku
question: Do the incidents that Urban Legend Outbreak adds act at once?
answer: >-
  Yes. Each does what it does on entering, and then takes part in that incident step.
rules: [incident.urban-legend-outbreak, incidents.several]
standing: editorial
source: card-list
setup:
  players:
    north: {character: remilia, items: [power]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn: {incident: urban-legend-outbreak, adds: [worldly-desires, saigyou-ayakashi-blooming]}
expect:
  verdict: resolved
  state: {added-incidents: {worldly-desires: 1, saigyou-ayakashi-blooming: 0}, players: {north: {items: []}, east: {life: 3}}}
reviewed: {card.power: xrxedr, incident.saigyou-ayakashi-blooming: ftfzvs,
    incident.urban-legend-outbreak: xvgcvm, incident.worldly-desires: bfvwrs, incidents.collect:
    cfzwjk, incidents.several: tdsguc, life.draw: yhpxmx, table.draw: neriqu, turn.incident: wpsplf,
    turn.round: umjgjp, turn.steps: tungab}
