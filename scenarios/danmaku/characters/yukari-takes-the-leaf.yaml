game: danmaku
question: Can Yukari's Spell Card take Tanuki Leaf from a player who is out of range?
answer: >-
  Yes. Only its attack needs range. The old holder dismisses, and Yukari recruits.
rules: [character.yukari]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: yukari, hand: [spiritual-attack]}
    east: {character: remilia}
    south: {character: yuuka, items: [tanuki-leaf], extras: {tanuki-leaf: [suika]}}
    west: {character: tenshi}
steps:
  - play:
      player: north
      card: spiritual-attack
      target: south
      item: tanuki-leaf
      recruits: [{draw: [cirno, aya], keep: cirno}]
expect:
  verdict: resolved
  cites: [character.yukari]
  state:
    players:
      north: {extras: {tanuki-leaf: [cirno]}}
      south: {life: 4, items: [], extras: {tanuki-leaf: []}}
reviewed: {card.spiritual-attack: xjnxzf, card.tanuki-leaf: zrlnrc, character.yukari: gtbbzb,
    extra.dismiss: kqrauf, extra.grant: ehscoy, extra.independent: bdykbs, extra.no-discard: lxgutp,
    extra.one-character: qemllc, extra.recruit: cohplg, extra.sources: ftpiyj, limit.spell: oimxxa,
    recruit.public: sqvgpt, recruit.transfer: qkzgir, spell.activate: hxqjwr}
