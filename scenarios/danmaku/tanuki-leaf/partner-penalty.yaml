game: danmaku
question: A Partner is defeated while the Heroine has Tanuki Leaf. What happens to its recruit?
answer: >-
  The Heroine discards her Items at once, so the recruit is dismissed. She also keeps only two
  hand cards.
rules: [role.partner]
standing: second-hand
source: card-faq
setup:
  players:
    north: {character: remilia, hand: [shoot]}
    east: {character: yuuka, role: partner, life: 1}
    south: {character: tenshi, role: heroine, hand: [shoot, shoot, shoot], items: [tanuki-leaf], extras: {tanuki-leaf: [suika]}}
    west: {character: sanae}
steps:
  - play: {player: north, card: shoot, target: east}
expect:
  verdict: resolved
  cites: [role.partner, extra.dismiss]
  state:
    players:
      south: {items: [], hand: [shoot, shoot], abilities: [tenshi]}
reviewed: {attack.hit: gscmvh, card.shoot: uxegzw, card.tanuki-leaf: zrlnrc, extra.dismiss: kqrauf,
    extra.grant: ehscoy, extra.independent: bdykbs, extra.no-discard: lxgutp, extra.one-character:
    qemllc, extra.sources: ftpiyj, life.defeat: bwfmal, life.draw: yhpxmx, life.zero: pqdrki,
    limit.danmaku: zrnijx, role.partner: ohdmjv, role.winning: jnzvlt, table.distance: khoqps,
    table.draw: neriqu, table.range: ycyanr, turn.main: qemlwi}
