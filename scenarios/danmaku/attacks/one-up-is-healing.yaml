game: danmaku
question: Is the half of 1UP that saves a player from 0 life a Healing card?
answer: >-
  Yes, by an erratum. Both halves are Healing.
rules: [card.one-up]
standing: second-hand
source: card-faq
reviewed: {card.one-up: lopics}
