game: danmaku
question: An incident collects Melee. Can its victim still copy it?
answer: >-
  Yes. Where the card itself goes makes no difference. The checker does not compute collecting.
editions: ["1.0"]
rules: [card.melee]
standing: second-hand
source: card-faq
reviewed: {card.melee: bzefyr}
