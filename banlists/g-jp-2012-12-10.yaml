version: 1
format: g
edition: jp
effective: 2012-12-10
complete: false
source: news reports on vanguardus.net and cardfightcoalition.com, players' blogs, and the wiki's page Fight Formats
entries:
  - {kind: not-first-vanguard, cards: [Barcgal], seen: 2012-12-10}
  - kind: limit
    limit: 2
    cards:
      - King of Knights, Alfred
      - Majesty Lord Blaster
      - Wingal Brave
      - Lizard Soldier, Conroe
      - Dragonic Overlord the End
      - Silent Tom
      - Godhawk, Ichibyoshi
      - Goddess of the Full Moon, Tsukuyomi
    from: 2013-01-01
    until: 2013-05-11
  - kind: limit
    limit: 2
    cards:
      - Eradicator, Dragonic Descendant
      - Majesty Lord Blaster
      - Goddess of the Full Moon, Tsukuyomi
    from: 2013-05-11
  - {kind: not-first-vanguard, cards: ["Lizard Soldier, Conroe"], from: 2014-01-01, seen: 2014-01-01}
  - {kind: limit, limit: 2, cards: [Calamity Tower Wyvern], from: 2015-02-14, seen: 2015-02-14}
  - {kind: limit, limit: 1, cards: [Commander Laurel], from: 2015-03-02, seen: 2015-03-02}
  - kind: condition
    cards: ["Jewel Knight, Swordmy"]
    condition: {grade: 3, name_contains: Jewel Knight}
    from: 2016-01-22
  - {kind: limit, limit: 1, cards: [Doctoroid Refros], from: 2016-05-17, seen: 2016-05-17}
  - {kind: limit, limit: 1, cards: ["Cosmos Pixy, Lizbeth"], from: 2016-05-17, seen: 2016-05-17}
  - {kind: limit, limit: 1, cards: ["Seven Seas Apprentice, Nightrunner"], from: 2017-01-10, seen: 2017-01-10}
  - {kind: not-first-vanguard, cards: ["Seven Seas Apprentice, Nightrunner"], from: 2017-01-10, seen: 2017-01-10}
  - {kind: limit, limit: 1, cards: ["Steam Battler, Ur-Watar"], from: 2017-01-10, seen: 2017-01-10}
  - {kind: limit, limit: 1, cards: [Sanctuary Guard Dragon], from: 2017-01-10, until: 2017-09-18, seen: 2017-01-10}
