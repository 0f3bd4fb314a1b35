game: danmaku
question: Supernatural Border flips Winter. Can I still Graze?
answer: Yes. The flip comes as you are attacked, and the attack is still open to Reactions.
rules: [card.supernatural-border]
standing: editorial
source: card-list
setup:
  deck: [stopwatch]
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, items: [supernatural-border], hand: [graze]}
    south: {character: tenshi}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - play: {player: east, card: graze}
expect:
  verdict: resolved
  state:
    players:
      east: {life: 4, hand: []}
reviewed: {attack.avoid: nzmhpp, attack.hit: gscmvh, card.graze: ipysjj, card.graze@1.1: zrlupb,
    card.shoot: uxegzw, card.supernatural-border: fjxzpk, deck.flip: rzjair, deck.seasons: yvqgrr,
    limit.danmaku: zrnijx, table.distance: khoqps, table.range: ycyanr, timing.reaction: boxvmd,
    turn.main: qemlwi}
