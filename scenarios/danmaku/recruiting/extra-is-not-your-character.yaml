game: danmaku
question: Does a recruit replace my Character?
answer: >-
  No. You keep your one Character, and the recruit is added beside her.
rules: [extra.one-character]
standing: official
source: announcement
setup:
  players:
    north: {character: remilia, hand: [tanuki-leaf]}
    east: {character: yuuka}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: tanuki-leaf, recruits: [{draw: [suika, cirno], keep: suika}]}
expect:
  verdict: resolved
  cites: [extra.one-character, extra.recruit]
  state:
    players:
      north: {character: remilia, extras: {tanuki-leaf: [suika]}, abilities: [remilia, suika]}
reviewed: {card.tanuki-leaf: zrlnrc, extra.grant: ehscoy, extra.one-character: qemllc, extra.recruit:
    cohplg, extra.sources: ftpiyj, recruit.public: sqvgpt, turn.main: qemlwi}
