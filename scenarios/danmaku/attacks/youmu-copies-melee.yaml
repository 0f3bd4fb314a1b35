game: danmaku
question: Youmu copies Melee. Does she get her second attack?
answer: >-
  Yes. A copy counts as playing a Danmaku card, for her Ability and for anything else that watches
  for one.
editions: ["1.0"]
rules: [card.melee]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [melee]}
    east: {character: youmu, hand: [shoot]}
    south: {character: yuuka}
    west: {character: tenshi}
steps:
  - play: {player: north, card: melee, target: east}
  - play: {player: east, card: melee, discard: [shoot], target: west}
  - use-ability: {player: east, ability: youmu, attack: south}
expect:
  verdict: resolved
  cites: [card.melee]
  state:
    players:
      east: {life: 3}
      south: {life: 3}
      west: {life: 3}
reviewed: {ability.use: ujlqhp, attack.hit: gscmvh, card.melee: bzefyr, character.youmu: lobebt,
  life.draw: yhpxmx, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
  timing.queue: gqlabw, timing.reaction: boxvmd, turn.main: qemlwi}
