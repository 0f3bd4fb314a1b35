game: danmaku
question: Can Mamizou dismiss her recruit to avoid Laser Shot?
answer: >-
  No. Nothing avoids it, and she keeps the recruit.
rules: [card.laser-shot]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia, hand: [laser-shot]}
    east: {character: yuuka}
    south: {character: mamizou, extras: {mamizou: [suika]}}
    west: {character: tenshi}
steps:
  - play: {player: north, card: laser-shot, target: south}
  - use-ability: {player: south, ability: mamizou, dismiss: [suika]}
expect:
  verdict: illegal
  step: 2
  cites: [card.laser-shot]
  state:
    players:
      south: {life: 3, extras: {mamizou: [suika]}}
reviewed: {ability.use: ujlqhp, attack.avoid: nzmhpp, attack.hit: gscmvh, card.laser-shot: ffytmu,
    character.mamizou: dhlgyb, extra.grant: ehscoy, extra.one-character: qemllc, extra.sources:
    ftpiyj, life.draw: yhpxmx, limit.danmaku: zrnijx, table.draw: neriqu, turn.main: qemlwi}
