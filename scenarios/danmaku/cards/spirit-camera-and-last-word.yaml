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
from-edition:
  "1.1":
    answer: >-
      In edition 1.0, yes, by this site's reading. Cards now [[edition.choosing|choose players]], and
      what that changes here is not known, so read your card.
reviewed: {ability.use: ujlqhp, card.last-word: khqteu, card.spirit-camera: hnwbdk,
    card.spirit-camera@1.1: alwyog, edition.choosing@1.1: aucgmt, limit.danmaku: zrnijx,
    timing.cancel: tavtdq, turn.main: qemlwi}
