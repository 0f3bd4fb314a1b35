game: danmaku
question: When does Kaguya flip for life?
answer: As her turn starts, before she draws. Autumn or Winter gives her 1 life.
rules: [character.kaguya]
standing: second-hand
source: card-list
setup:
  discard: []
  deck: [voile, shoot, graze]
  players:
    north: {character: remilia}
    east: {character: kaguya, life: 2}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - end-turn
expect:
  verdict: resolved
  state:
    discard: [voile]
    players:
      east: {life: 3, hand: [shoot, graze]}
reviewed: {character.kaguya: mqkvlp, deck.discard: polirt, deck.flip: rzjair, deck.seasons: yvqgrr,
    life.heal: eomyef, table.draw: neriqu, turn.incident: wpsplf, turn.round: umjgjp, turn.steps:
    tungab}
