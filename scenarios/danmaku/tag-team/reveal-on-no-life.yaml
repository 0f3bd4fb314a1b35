game: danmaku
question: Lone Wolf loses their last life. Can they reveal and survive?
answer: >-
  Yes, by this site's ruling, as the base game's Extra Bosses can. They go to 1 life and recruit.
rules: [role.reveal]
standing: editorial
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, role: lone-wolf, life: 1}
    south: {character: tenshi, defeated: true}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
  - reveal-role: {player: east, recruits: [{draw: [suika, aya], keep: suika}]}
expect:
  verdict: resolved
  cites: [life.zero]
  assumed: [last-moment-reveal]
  state:
    players:
      east: {defeated: false, life: 1, role: tag-team, extras: {tag-team: [suika]}}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, extra.grant: ehscoy, extra.one-character: qemllc,
    extra.recruit: cohplg, extra.sources: ftpiyj, life.draw: yhpxmx, life.heal: eomyef, life.zero:
    pqdrki, limit.danmaku: zrnijx, recruit.public: sqvgpt, role.lone-wolf: ktsncc, role.reveal:
    txsjae, role.tag-team: kznygf, table.distance: khoqps, table.draw: neriqu, table.range: ycyanr,
    turn.main: qemlwi}
