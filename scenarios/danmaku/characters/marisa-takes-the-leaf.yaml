game: danmaku
question: Marisa gives up a draw to take Tanuki Leaf. Does she recruit?
answer: >-
  Yes. She gains control of it, so its old holder dismisses and she recruits.
rules: [character.marisa]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: remilia}
    east: {character: marisa}
    south: {character: yuuka, items: [tanuki-leaf], extras: {tanuki-leaf: [suika]}}
    west: {character: tenshi}
steps:
  - end-turn
  - use-ability:
      player: east
      ability: marisa
      item: tanuki-leaf
      recruits: [{draw: [cirno, aya], keep: cirno}]
expect:
  verdict: resolved
  cites: [character.marisa]
  state:
    players:
      east: {hand: [unknown], extras: {tanuki-leaf: [cirno]}}
      south: {extras: {tanuki-leaf: []}}
reviewed: {ability.use: ujlqhp, card.tanuki-leaf: zrlnrc, character.marisa: qldqhq, extra.dismiss:
    kqrauf, extra.grant: ehscoy, extra.independent: bdykbs, extra.no-discard: lxgutp,
    extra.one-character: qemllc, extra.recruit: cohplg, extra.sources: ftpiyj, recruit.public:
    sqvgpt, recruit.transfer: qkzgir, table.draw: neriqu, turn.incident: wpsplf, turn.round: umjgjp,
    turn.steps: tungab}
