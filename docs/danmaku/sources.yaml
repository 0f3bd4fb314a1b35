announcement:
  title: The publisher's announcement of Extra Characters
  note: Posted for the game's first anniversary, before Lunatic Extra was released. Read in full.
how-to-play:
  title: How to Play, on the publisher's site
  url: https://danmaku.party/rules/howtoplay/
  note: Only its opening was read. It uses some older terms.
symbols:
  title: Symbols, on the publisher's site
  url: https://danmaku.party/rules/howtoplay/symbols/
  note: Only its opening was read. It uses some older terms.
edition-1-1:
  title: The publisher's release notes for edition 1.1
  url: https://danmaku.party/danmaku-digital-1-1-release/
  note: Only their opening was read. The reworded cards were not.
edition-1-1-1:
  title: The publisher's release notes for edition 1.1.1
  url: https://danmaku.party/danmaku-digital-1-1-1-release/
  note: Only their opening was read. They may not hold for edition 1.0.
card-pages:
  title: The publisher's pages for each card
  url: https://danmaku.party/rules/cards/
  note: Known here from a model's notes on some of them, not at first hand.
designer-post:
  title: A designer's forum post on timing
  url: https://www.shrinemaiden.org/forum/index.php?topic=16321.510
  note: It calls itself a first attempt. Only its opening was read.
designer-incidents:
  title: A designer's forum post on incidents
  url: https://www.shrinemaiden.org/forum/index.php?topic=16321.msg1083837
  note: Written before the game was released. Known here from a model's notes, not at first hand.
card-faces:
  title: Pictures of some of the cards, in a fan's repository
  url: https://github.com/EricRamirezS/DanmakuCardGame
  note: The faces of Nue, Mamizou and Tanuki Leaf appear to be previews.
card-list:
  title: A fan's transcription of the cards
  url: https://github.com/EricRamirezS/Kotohime-bot
  note: Made in 2020. It has typing mistakes, and leaves out some lines.
card-faq:
  title: Card FAQ notes, kept in a fan's engine
  url: https://github.com/EricRamirezS/DanmakuCardGameEngine
  note: They appear to be copied from the publisher's card pages, which has not been checked.
fan-engine:
  title: A fan's unfinished engine
  url: https://github.com/EricRamirezS/DanmakuCardGameEngine
  note: By the same fan as the card list, the pictures and the FAQ notes, so they do not confirm each other.
player-summary:
  title: A player's summary of the rules
  url: https://forum.mafiascum.net/viewtopic.php?f=63&t=71090
  note: From 2017. Only its opening was read.
fan-wiki:
  title: A Japanese fan wiki
  url: https://w.atwiki.jp/danmakujp/pages/143.html
  note: Only its opening was read.
