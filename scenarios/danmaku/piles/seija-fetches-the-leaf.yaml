game: danmaku
question: Can Seija start the game with Tanuki Leaf?
answer: Yes. She may search any deck for an Artifact, and the Leaf recruits as it enters play.
rules: [character.seija, card.tanuki-leaf]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: seija}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - start-game
  - use-ability: {player: north, ability: seija, item: tanuki-leaf, recruits: [{draw: [suika, cirno], keep: suika}]}
expect:
  verdict: resolved
  state:
    players:
      north: {items: [tanuki-leaf], extras: {tanuki-leaf: [suika]}}
reviewed: {ability.use: ujlqhp, card.tanuki-leaf: zrlnrc, character.seija: fnvduu, extra.grant:
    ehscoy, extra.one-character: qemllc, extra.recruit: cohplg, extra.sources: ftpiyj,
    recruit.public: sqvgpt, table.seats: wtzrqa, table.start: qyxuzc}
