game: rising-sun
question: Does Boldness pay when my Fire Dragon kills an Oni?
answer: Yes, 4 VP. That kill is in the battle.
rules: [card.boldness]
standing: second-hand
source: forum-digest
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [fire-dragon], lotus: [oni-of-skulls]}
  clans:
    koi: {cards: [boldness]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [card.boldness]
  state:
    clans:
      koi: {vp: 4}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  battle.start: fvfbxv, card.boldness: zgfmin, figure.force: euixnm, figure.kill: eoozdj,
  monster.fire-dragon: acpvhz, tea.ceremony: dwbycd, war.order: hfuzpy,
  war.start: zzixue, war.token: hfxqzu}
