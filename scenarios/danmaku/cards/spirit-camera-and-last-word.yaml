game: danmaku
question: Can Spirit Camera cancel Last Word?
answer: >-
  Yes, for everyone, by this site's reading. It is aimed at the Camera's holder among others.
rules: [card.spirit-camera]
standing: editorial
source: card-list
setup:
  players:
    north: {character: remilia, hand: [last-word]}
    east: {character: yuuka, items: [spirit-camera], hand: [shoot]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: last-word}
  - use-ability: {player: east, ability: spirit-camera}
expect:
  verdict: resolved
  assumed: [camera-last-word]
  state:
    players:
      east: {life: 4, hand: []}
      south: {life: 4}
reviewed: {ability.use: ujlqhp, card.last-word: khqteu, card.spirit-camera: hnwbdk,
    edition.choosing@1.1: aucgmt, edition.wording@1.1: aqjajj, limit.danmaku: zrnijx, timing.cancel:
    tavtdq, turn.main: qemlwi}
