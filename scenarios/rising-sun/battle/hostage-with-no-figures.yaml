game: rising-sun
question: Fire Dragon burns my only figure as the battle starts. Can I still bid and take a hostage?
answer: Yes. You stay in the battle to its end, and here you even win it on honor.
rules: [battle.clans]
standing: second-hand
source: faq-2
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {lotus: [bushi], turtle: [fire-dragon]}
  clans:
    lotus: {coins: 1}
steps:
  - resolve:
      province: edo
      bids:
        lotus: {hostage: 1}
expect:
  verdict: resolved
  cites: [battle.clans]
  state:
    clans:
      lotus:
        hostages: {turtle: [fire-dragon]}
        tokens: {spring: [edo]}
reviewed: {battle.advantages: xumhhr, battle.bids: nhhhbl, battle.clans: ajmeqa, battle.hostage: pkttcx,
  battle.outcome: eoiprk, battle.reparations: flbwkw, battle.start: fvfbxv,
  figure.force: euixnm, figure.kill: eoozdj, honor.ties: bcpzof, monster.fire-dragon: acpvhz,
  tea.ceremony: dwbycd, war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
