game: rising-sun
question: May Fox place a Bushi in a province that is not at war?
answer: Yes.
rules: [clan.fox]
standing: second-hand
source: faq-2
setup:
  honor: [fox, koi]
  war: [edo]
steps:
  - start-war: {fox: [kyoto]}
expect:
  verdict: resolved
  cites: [clan.fox]
  state:
    provinces:
      kyoto: {fox: [bushi]}
reviewed: {clan.fox: ohcqwt, tea.ceremony: dwbycd, war.start: zzixue}
