game: rising-sun
question: Does an enemy's Oni help my Path of Might?
answer: Yes. Your Bushi is 2 and your Favored Shinto 3, against Oni of Blood's 4.
rules: [card.path-of-the-favored, card.path-of-might]
standing: second-hand
source: card-list
setup:
  honor: [koi, lotus, turtle]
  provinces:
    edo: {koi: [bushi, shinto], lotus: [oni-of-blood]}
  clans:
    koi: {cards: [path-of-the-favored, path-of-might]}
steps:
  - resolve: {province: edo}
expect:
  verdict: resolved
  cites: [card.path-of-the-favored, card.path-of-might]
  state:
    clans:
      koi:
        tokens: {spring: [edo]}
reviewed: {battle.advantages: xumhhr, battle.clans: ajmeqa, battle.outcome: eoiprk,
  card.path-of-might: nmrgjp, card.path-of-the-favored: rvmjke, figure.force: euixnm,
  figure.kill: eoozdj, monster.oni-of-blood: ynxmea, tea.ceremony: dwbycd,
  war.order: hfuzpy, war.start: zzixue, war.token: hfxqzu}
