game: danmaku
question: What does Eiki's “black” do if the card matches the player's role?
answer: >-
  They lose 1 life, which is not an attack. Stage Bosses are Autumn, Extra Bosses Winter, Partners
  Spring, and the Heroine and Rival Summer.
rules: [character.eiki]
standing: second-hand
source: card-list
setup:
  players:
    north: {character: eiki, hand: [spiritual-attack, sorcerers-sutra-scroll]}
    east: {character: yuuka}
    south: {character: tenshi, role: stage-boss}
    west: {character: sanae}
steps:
  - play: {player: north, card: spiritual-attack, target: south, effects: [black], show: sorcerers-sutra-scroll}
expect:
  verdict: resolved
  state:
    players:
      south: {life: 3}
reviewed: {card.spiritual-attack: xjnxzf, character.eiki: ckgqkt, deck.seasons: yvqgrr, life.draw:
    yhpxmx, limit.spell: oimxxa, spell.activate: hxqjwr, table.draw: neriqu}
